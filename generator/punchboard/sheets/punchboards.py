"""Packs pieces on the fewest and smallest sheets that a die can cut."""

import math
from collections.abc import Sequence

from punchboard.components.piece import Piece
from punchboard.core.geometry import Size
from punchboard.sheets.sheet import Paper, Placement, Sheet, no_room

_Row = list[Piece]
_WIDTH_STEP = 5


def punchboards(pieces: Sequence[Piece], largest: Size, gap: float, bleed: float, turn: bool = True) -> list[Sheet]:
    """Packs sheets of one size, with `gap` between cuts and from a cut to the edge. They may `turn` `largest`."""
    choices = [
        boards
        for room in ((largest, largest.turned) if turn else (largest,))
        for width in range(math.floor(room.width), 0, -_WIDTH_STEP)
        if (boards := _pack(pieces, Size(width, math.floor(room.height)), gap))
    ]
    if not choices:
        raise no_room(max(pieces, key=lambda piece: max(piece.size)), Paper(largest, gap))

    def cost(boards: list[list[_Row]]) -> tuple[int, float]:
        # Half the perimeter, not the area, which would favour long strips that break.
        return len(boards), sum(_size(boards, gap))

    best = min(choices, key=cost)
    paper = Paper(_size(best, gap), gap)
    return [Sheet(paper, _placements(rows, paper, min(bleed, gap / 2))) for rows in best]


def _pack(pieces: Sequence[Piece], room: Size, gap: float) -> list[list[_Row]]:
    """Packs the pieces into the room. The result is empty if one is too large."""
    if any(p.size.width + 2 * gap > room.width or p.size.height + 2 * gap > room.height for p in pieces):
        return []
    rows: list[_Row] = [[]]
    for piece in pieces:
        if _width([*rows[-1], piece], gap) > room.width:
            rows.append([])
        rows[-1].append(piece)
    boards: list[list[_Row]] = [[]]
    for row in rows:
        if _height([*boards[-1], row], gap) > room.height:
            boards.append([])
        boards[-1].append(row)
    return boards


def _width(row: _Row, gap: float) -> float:
    return gap + sum(piece.size.width + gap for piece in row)


def _height(rows: list[_Row], gap: float) -> float:
    return gap + sum(max(piece.size.height for piece in row) + gap for row in rows)


def _size(boards: list[list[_Row]], gap: float) -> Size:
    width = max(_width(row, gap) for rows in boards for row in rows)
    return Size(math.ceil(width), math.ceil(max(_height(rows, gap) for rows in boards)))


def _placements(rows: list[_Row], paper: Paper, bleed: float) -> tuple[Placement, ...]:
    gap, placements = paper.margin, []
    top = gap + (paper.size.height - _height(rows, gap)) / 2
    for row in rows:
        left = gap + (paper.size.width - _width(row, gap)) / 2
        for piece in row:
            box = piece.size.box.moved(left, top)
            placements.append(Placement(piece, "front", box, box.grown(bleed)))
            left = box.right + gap
        top += max(piece.size.height for piece in row) + gap
    return tuple(placements)
