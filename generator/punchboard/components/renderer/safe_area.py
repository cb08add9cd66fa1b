"""The part of a piece that no cut reaches."""

from punchboard.core.geometry import Box, Point, Size
from punchboard.scene import paths
from punchboard.scene.paths import Outline
from punchboard.scene.within import clearance

_MARGIN = 3.0
_SMALL_PIECES = 1 / 12  # of the shorter side, where that is less


class SafeArea:
    def __init__(self, size: Size, outline: Outline | None) -> None:
        self.margin = min(_MARGIN, min(size) * _SMALL_PIECES)
        self._size = size
        self._rings = outline and paths.flattened(outline, 8)

    def clearance(self, *points: Point) -> float:
        """Measures how near the points come to the cut. It is negative if one is beyond it."""
        if self._rings:
            return min(clearance(point, self._rings) for point in points)
        return min(min(x, y, self._size.width - x, self._size.height - y) for x, y in points)


def side_middles(box: Box) -> tuple[Point, ...]:
    """Gives the points at which any round or square thing in a box touches it."""
    x, y = box.centre
    return (box.x, y), (box.right, y), (x, box.y), (x, box.bottom)
