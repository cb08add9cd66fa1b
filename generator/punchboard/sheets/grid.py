"""Rectangles of one size in rows and columns, with crop marks outside the block."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from punchboard.components.piece import Piece
from punchboard.core.geometry import Box, Size
from punchboard.sheets.sheet import Area, Line, Paper, Placement, Sheet, no_room

LEAST_BLEED = 1.5
MOST_BLEED = 3.0
_OUTER_BLEED = 2.0
_LEAST_RIM = 1.0  # the shortest crop mark that can be followed needs this much round the block
_MARK_GAP = 0.3
_SHORTEST_MARK = 2.5
_LONGEST_MARK = 4.0
_MARK_REACH = _MARK_GAP + _LONGEST_MARK
"""Of a crop mark, past the bleed."""


class Grid(NamedTuple):
    paper: Paper
    area: Area
    cell: Size
    turn: int
    columns: int
    rows: int
    bleed: float
    """Round each piece. 0 if neighbours share their cuts."""

    @property
    def holds(self) -> int:
        return self.columns * self.rows

    @property
    def rim(self) -> float:
        """What is left round a full block, on its tighter axis."""
        room, gutter = self.area.room, 2 * self.bleed
        across, down = self.columns * (self.cell.width + gutter), self.rows * (self.cell.height + gutter)
        return min(room.width - across, room.height - down) / 2


def grid(pieces: Sequence[Piece], paper: Paper, bleed: bool = False, keep_order: bool = True) -> list[Sheet]:
    """Lays equal rectangles out in a grid, on the fewest sheets: upright, unless sideways saves one."""
    size = pieces[0].size
    ways = [_grid(paper, area, *way, bleed) for area in paper.areas() for way in ((size, 0), (size.turned, 90))]
    if not (ways := [way for way in ways if way.holds]):
        raise no_room(pieces[0], paper)

    def cost(way: Grid) -> tuple[float, ...]:
        return math.ceil(len(pieces) / way.holds), way.turn, -min(way.holds, len(pieces)), -min(way.rim, 2.5)

    best = min(ways, key=cost)
    pieces = pieces if keep_order else _like_together(pieces, best.holds)
    return [_sheet(pieces[start : start + best.holds], best) for start in range(0, len(pieces), best.holds)]


def _grid(paper: Paper, area: Area, cell: Size, turn: int, bleed: bool) -> Grid:
    axes = [(room - 2 * _LEAST_RIM, length) for room, length in zip(area.room.size, cell, strict=True)]
    counts = [max(0, int(room / (length + 2 * LEAST_BLEED * bleed) + 1e-9)) for room, length in axes]
    spare = min((room / max(count, 1) - length) / 2 for (room, length), count in zip(axes, counts, strict=True))
    return Grid(paper, area, cell, turn, counts[0], counts[1], min(spare, MOST_BLEED) if bleed else 0)


def _look(piece: Piece) -> int:
    """Gives a key that is equal for pieces whose backs have the same art, which is the first thing drawn."""
    return id(piece.back[0]) if piece.back else 0


def _like_together(pieces: Sequence[Piece], count: int) -> list[Piece]:
    """Orders the pieces so that the fewest sheets mix decks: whole sheets of one deck each, then the rest."""
    decks: dict[int, list[Piece]] = {}
    for piece in pieces:
        decks.setdefault(_look(piece), []).append(piece)
    ends = [(deck, len(deck) - len(deck) % count) for deck in decks.values()]
    return [p for deck, end in ends for p in deck[:end]] + [p for deck, end in ends for p in deck[end:]]


def _sheet(pieces: Sequence[Piece], way: Grid) -> Sheet:
    looks, columns = [_look(piece) for piece in pieces], way.columns
    across = frozenset(i % columns for i in range(len(looks)) if i % columns and looks[i] != looks[i - 1])
    down = frozenset(i // columns for i in range(columns, len(looks)) if looks[i] != looks[i - columns])
    spots, marks = _spots(way, len(pieces), across, down)
    placements = (Placement(piece, "front", *spot, way.turn) for piece, spot in zip(pieces, spots, strict=True))
    return Sheet(way.paper, tuple(placements), crop_marks=marks, footer=way.area.footer)


@lru_cache(maxsize=256)
def _spots(
    way: Grid, count: int, across: frozenset[int], down: frozenset[int]
) -> tuple[list[tuple[Box, Box]], tuple[Line, ...]]:
    """Each piece's box without and with its bleed, and the marks. Unlike backs meet before `across` and `down`."""
    room, cell, outer = way.area.room, way.cell, way.bleed or _OUTER_BLEED
    xs = _starts(min(count, way.columns), cell.width, room.width, way.bleed, across)
    ys = _starts(math.ceil(count / way.columns), cell.height, room.height, way.bleed, down)
    # A partly filled sheet starts where a full one does, which leaves its rest in one piece.
    full = (way.columns * (cell.width + 2 * way.bleed), way.rows * (cell.height + 2 * way.bleed))
    used, rim = (xs[-1] + cell.width, ys[-1] + cell.height), outer + _MARK_REACH
    lengths = zip(used, full, room.size, strict=True)
    size = Size(*(max(least, min(most - 2 * way.bleed, space - 2 * rim)) for least, most, space in lengths))
    block = way.paper.centred(size, room, rim)
    spots = []
    for index in range(count):
        row, column = divmod(index, way.columns)
        box = Box(block.x + xs[column], block.y + ys[row], *cell)
        left = (xs[column] - xs[column - 1] - cell.width) / 2 if column else outer
        top = (ys[row] - ys[row - 1] - cell.height) / 2 if row else outer
        right = (xs[column + 1] - xs[column] - cell.width) / 2 if column + 1 < len(xs) and index + 1 < count else outer
        bottom = (ys[row + 1] - ys[row] - cell.height) / 2 if index + way.columns < count else outer
        visible = Box.between(box.x - left, box.y - top, box.right + right, box.bottom + bottom)
        spots.append((box, visible.intersection(room)))
    return spots, crop_marks([box for box, _ in spots], room, outer)


def _starts(count: int, length: float, room: float, bleed: float, unlike: frozenset[int]) -> list[float]:
    """Gives where the pieces start along one axis.

    With shared cuts, spare room parts unlike backs, or drift would show one on the other.
    """
    spare = (room - count * length - 2 * LEAST_BLEED) / max(len(unlike), 1)
    parting = min(spare, 2 * _OUTER_BLEED) if spare >= LEAST_BLEED else 0
    gutters = [2 * bleed or parting * (index in unlike) for index in range(1, count)]
    return [0, *accumulate(length + gutter for gutter in gutters)]


def crop_marks(boxes: Sequence[Box], room: Box, bleed: float) -> tuple[Line, ...]:
    """Puts a mark at both ends of every cut, clear of the pieces: past the bleed or, where room is short, on it."""
    block = Box.around(corner for box in boxes for corner in box.corners)

    def span(edge: float, limit: float) -> tuple[float, float]:
        outwards, end = (1 if limit > edge else -1), min(abs(limit - edge), bleed + _MARK_REACH)
        start = max(_MARK_GAP, min(bleed + _MARK_GAP, end - _SHORTEST_MARK))
        return edge + outwards * start, edge + outwards * end

    xs = sorted({round(x, 4) for box in boxes for x in (box.x, box.right)})
    ys = sorted({round(y, 4) for box in boxes for y in (box.y, box.bottom)})
    upright = [((x, a), (x, b)) for x in xs for a, b in (span(block.y, room.y), span(block.bottom, room.bottom))]
    level = [((a, y), (b, y)) for y in ys for a, b in (span(block.x, room.x), span(block.right, room.right))]
    return (*upright, *level)
