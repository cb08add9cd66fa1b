"""What shows how a board's sheets go together: seam lines, joining marks and a map.

A sheet is cut along its left and top seams, and laid over its neighbours. Every mark lies in a strip that is then cut
off or covered, so none is left on the finished board.
"""

from punchboard.components.workshop import Workshop
from punchboard.core.geometry import Box, Matrix, Size, fit, rotate, translate
from punchboard.core.words import Words
from punchboard.scene import paths
from punchboard.scene.colour import BLACK, WHITE, Colour
from punchboard.scene.items import Group, Item, Role, Shape, Stroke
from punchboard.sheets.tiling import OVERLAP, Tiling
from punchboard.text.style import TextStyle

_SIGN = TextStyle("bold", 8, 6, align="centre", leading=1, translated=False)
_DASHES = Stroke(BLACK, 0.25, cap="butt", dash=(2, 1.5))
_THIN = Stroke(BLACK, 0.2)
_SHADED = Colour(190, 190, 190)
_STRIP = OVERLAP / 2


def joining_marks(workshop: Workshop, tiling: Tiling, index: int) -> Item:
    share, placement = tiling.shares[index], tiling.sheets[index].placements[0]
    items: list[Item] = []
    # Each edge is drawn as if it were the top one: along x, with the strip above it.
    for turn, corner, length in zip((0, 90, 180, 270), share.corners, (*share.size, *share.size), strict=True):
        edge = translate(*corner) @ rotate(turn)
        beyond = Box(*edge.point(length / 2, -1), 0, 0)
        for neighbour, other in enumerate(tiling.shares):
            if other.contains(beyond):
                sign = "✂" if neighbour < index else str(neighbour + 1)
                items += _edge(workshop, edge, length, sign)
    return Group(tuple(items), placement.matrix)


def _edge(workshop: Workshop, edge: Matrix, length: float, sign: str) -> list[Item]:
    line = paths.polyline([(0, -0.3), (length, -0.3)])
    marks = [Shape(line, stroke=Stroke(WHITE, 0.5, cap="butt")), Shape(line, stroke=_DASHES, role=Role.MARK)]
    for share in (0.1, 0.35, 0.65, 0.9):
        x = length * share
        marks.append(
            Shape(paths.polygon([(x, -0.15), (x - 2, -3.6), (x + 2, -3.6)]), BLACK, Stroke(WHITE, 0.3), Role.MARK)
        )
    disc = Box.centred(edge.point(length / 2, -_STRIP / 2 - 0.2), Size(4.2, 4.2))
    label = workshop.type.set(Words(sign), _SIGN, disc)
    return [Group(tuple(marks), edge), Shape(paths.ellipse(disc), WHITE, _THIN), *label]


def assembly_map(workshop: Workshop, tiling: Tiling, index: int, box: Box) -> list[Item]:
    """Draws all the sheets in small, numbered where there is room, with this one shaded."""
    matrix = fit(tiling.sheets[index].placements[0].piece.size, box)
    items: list[Item] = []
    for number, share in enumerate(tiling.shares):
        cell = matrix.box(share)
        fill = _SHADED if number == index else WHITE
        items.append(Shape(paths.rectangle(cell), fill, _THIN, Role.MARK if number == index else Role.FIGURE))
        label = workshop.type.fit(Words(str(number + 1)), _SIGN, cell.size)
        items += label.placed(cell) if label.fits(cell.size) and len(label.lines) == 1 else []
    return items
