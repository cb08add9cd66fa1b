"""The flat pattern of a tuck box. From the left: glue flap, back, side, front, side."""

from dataclasses import dataclass

from punchboard.core.geometry import Box, Point, Size, rotate
from punchboard.scene import paths
from punchboard.scene.paths import Outline, Segment

_TUCK = 14.0
_GLUE = 10.0
_DUST = 13.0
_NOTCH = 9.0
_PLAY = 0.6
"""How much narrower a flap is than its opening, on each side."""


@dataclass(frozen=True)
class TuckNet:
    """Both lids hang from the back and tuck in behind the front, so the front shows no seam."""

    width: float
    height: float
    depth: float

    @property
    def size(self) -> Size:
        return Size(self.right.right, self.height + 2 * (self.depth + _TUCK))

    @property
    def glue(self) -> Box:
        return Box(0, self.depth + _TUCK, min(_GLUE, self.depth - _PLAY), self.height)

    @property
    def back(self) -> Box:
        return self.glue._replace(x=self.glue.right, width=self.width)

    @property
    def left(self) -> Box:
        return self.back._replace(x=self.back.right, width=self.depth)

    @property
    def front(self) -> Box:
        return self.back._replace(x=self.left.right)

    @property
    def right(self) -> Box:
        return self.left._replace(x=self.front.right)

    @property
    def top(self) -> Box:
        return self.back._replace(y=_TUCK, height=self.depth)

    @property
    def bottom(self) -> Box:
        return self.top._replace(y=self.back.bottom)

    @property
    def outline(self) -> Outline:
        glue, (middle, rim) = self.glue, (self.front.centre[0], self.front.y)
        handle = _NOTCH * 0.55
        notch: list[Segment] = [
            ("L", (middle - _NOTCH, rim)),
            ("C", (middle - _NOTCH, rim + handle, middle - handle, rim + _NOTCH, middle, rim + _NOTCH)),
            ("C", (middle + handle, rim + _NOTCH, middle + _NOTCH, rim + handle, middle + _NOTCH, rim)),
        ]
        upper = [*self._lid(), *_lines(self._dust(self.left)), *notch, *_lines(self._dust(self.right))]
        lower = [*self._dust(self.left), *self._dust(self.right)]
        # The lower lid is the upper one turned half round about the middle of the back.
        turned = paths.transformed(tuple(self._lid()), rotate(180, self.back.centre))
        return (
            ("M", (0, glue.y + 4)),
            *upper,
            *_lines([(x, self.size.height - y) for x, y in reversed(lower)]),
            *turned[1:],
            ("L", (0, glue.bottom - 4)),
            ("Z", ()),
        )

    @property
    def folds(self) -> Outline:
        lines = [
            ((panel.x, panel.y), (panel.x, panel.bottom)) for panel in (self.back, self.left, self.front, self.right)
        ]
        for panel in (self.top, self.bottom, self.left, self.right):
            lines += [((panel.x, y), (panel.right, y)) for y in (panel.y, panel.bottom)]
        return paths.polylines(lines)

    def _lid(self) -> list[Segment]:
        top = self.top
        left, right, shoulder, corner = top.x + _PLAY, top.right - _PLAY, _TUCK - 4, min(10, self.width / 3)
        return [
            *_lines([(top.x, top.bottom), (top.x, top.y), (left, top.y), (left, shoulder)]),
            ("C", (left, shoulder * 0.45, left + corner * 0.45, 0, left + corner, 0)),
            ("L", (right - corner, 0)),
            ("C", (right - corner * 0.45, 0, right, shoulder * 0.45, right, shoulder)),
            *_lines([(right, top.y), (top.right, top.y), (top.right, top.bottom)]),
        ]

    def _dust(self, side: Box) -> list[Point]:
        """The flap on top of a side. It slants, so that scissors get between it and the lid."""
        tip, slant = side.y - min(_DUST, self.width / 2 - _PLAY), min(3, self.depth / 4)
        return [(side.x, side.y), (side.x + slant, tip), (side.right - slant, tip), (side.right, side.y)]


def _lines(points: list[Point]) -> list[Segment]:
    return [("L", point) for point in points]
