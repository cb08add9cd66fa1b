"""Short lines that show where to cut, none of which touches a piece."""

from collections.abc import Sequence

from punchboard.core.geometry import Box
from punchboard.sheets.sheet import Line

_GAP = 0.3
_SHORTEST = 2.5
_LONGEST = 4.0
LONGEST_REACH = _GAP + _LONGEST
"""Past the bleed."""


def crop_marks(boxes: Sequence[Box], room: Box, bleed: float) -> tuple[Line, ...]:
    """Puts a mark at both ends of every cut. It starts past the bleed or, where room is short, on it."""
    block = Box.around(corner for box in boxes for corner in box.corners)

    def span(edge: float, limit: float) -> tuple[float, float]:
        outwards, end = (1 if limit > edge else -1), min(abs(limit - edge), bleed + LONGEST_REACH)
        start = max(_GAP, min(bleed + _GAP, end - _SHORTEST))
        return edge + outwards * start, edge + outwards * end

    xs = sorted({round(x, 4) for box in boxes for x in (box.x, box.right)})
    ys = sorted({round(y, 4) for box in boxes for y in (box.y, box.bottom)})
    upright = [((x, a), (x, b)) for x in xs for a, b in (span(block.y, room.y), span(block.bottom, room.bottom))]
    level = [((a, y), (b, y)) for y in ys for a, b in (span(block.x, room.x), span(block.right, room.right))]
    return (*upright, *level)
