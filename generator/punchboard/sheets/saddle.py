"""A booklet's pages on sheets that are stacked, folded in half and stapled."""

import math
from collections.abc import Sequence

from punchboard.components.piece import Piece, Side
from punchboard.core.geometry import Box
from punchboard.sheets.sheet import Paper, Placement, Sheet


def saddle(pages: Sequence[Piece], paper: Paper, rtl: bool = False) -> list[tuple[Sheet, Sheet]]:
    """Imposes pages for folding: each sheet's outside and inside, the outermost first.

    The pages lie sideways on a portrait sheet.

    The last page is the back cover, where players look things up, so any blank pages come before it.
    """
    last, (width, height) = 4 * math.ceil(len(pages) / 4) - 1, paper.size
    at = dict(enumerate(pages))
    if len(pages) > 1:
        at[last] = at.pop(len(pages) - 1)
    halves = (Box(0, 0, width, height / 2), Box(0, height / 2, width, height / 2))[:: -1 if rtl else 1]

    def sheet(side: Side, upper: int, lower: int) -> Sheet:
        turn, spots = 90 if side == "front" else 270, zip((upper, lower), halves, strict=True)
        placed = (Placement(at[index], "front", half, half, turn) for index, half in spots if index in at)
        footer = paper.area().footer
        return Sheet(paper, tuple(placed), side, footer=footer if side == "front" else footer.mirrored(width))

    return [(sheet("front", last - n, n), sheet("back", last - n - 1, n + 1)) for n in range(0, last // 2, 2)]
