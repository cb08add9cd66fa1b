"""The paper that is glued round one half of a rigid box: a face, four walls, and edges that are turned in."""

from dataclasses import dataclass

from punchboard.core.geometry import Box, Matrix, Point, Size, rotate, translate
from punchboard.scene import paths
from punchboard.scene.paths import Outline

_EAR = 12.0  # how far the long walls' paper runs round each corner, under that of the short walls
_TAPER = 2.0


@dataclass(frozen=True)
class Tray:
    face: Size
    """Measured outside."""
    depth: float
    turn_in: float

    @property
    def size(self) -> Size:
        return self.face.box.grown(self.depth + self.turn_in).size

    @property
    def panel(self) -> Box:
        return Box.centred(self.size.box.centre, self.face)

    def walls(self, lid: bool) -> list[tuple[Size, Matrix]]:
        """Each wall's size, and what places a drawing on it so that it stands upright on the closed box."""
        walls = []
        for turn in (0, 90, 180, 270):
            length, reach = self.face.turned if turn % 180 else self.face
            size = Size(length, self.depth)
            upright = rotate(0 if lid else 180) @ translate(-length / 2, -self.depth / 2)
            outwards = translate(*self.panel.centre) @ rotate(turn) @ translate(0, (reach + self.depth) / 2)
            walls.append((size, outwards @ upright))
        return walls

    @property
    def outline(self) -> Outline:
        (x, y), rim, edge = self.face, self.depth, self.depth + self.turn_in
        # One corner, from the top edge round to the right one, measured from the corner of the face.
        corner = [
            (-_TAPER, -edge),
            (0, -rim),
            (_EAR, _TAPER - rim),
            (_EAR, -2 * _TAPER),
            (0, 0),
            (rim, 0),
            (edge, _TAPER),
        ]
        points: list[Point] = []
        for across, down in ((1, 1), (1, -1), (-1, -1), (-1, 1)):
            steps = corner if across == down else corner[::-1]
            points += [(across * (x / 2 + dx), down * (dy - y / 2)) for dx, dy in steps]
        return paths.transformed(paths.polygon(points), translate(*self.panel.centre))

    @property
    def folds(self) -> Outline:
        face = self.panel
        rim = face.grown(self.depth)
        across = ([(face.x, y), (face.right, y)] for y in (rim.y, face.y, face.bottom, rim.bottom))
        down = ([(x, face.y), (x, face.bottom)] for x in (rim.x, face.x, face.right, rim.right))
        ears = ([(x, a), (x, b)] for x in (face.x, face.right) for a, b in ((rim.y, face.y), (face.bottom, rim.bottom)))
        return paths.polylines((*across, *down, *ears))
