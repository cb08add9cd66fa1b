"""Puts pieces in rows within a room, each with its bleed all round."""

from collections.abc import Sequence

from punchboard.components.piece import Piece
from punchboard.core.diagnostics import InputError, error
from punchboard.core.geometry import Box, Size
from punchboard.core.wording import phrase
from punchboard.sheets.sheet import Paper, Placement, Sheet


def pack(pieces: Sequence[Piece], paper: Paper, rooms: tuple[Box, Box], bleed: float) -> list[Sheet]:
    """Packs pieces in whichever room takes the fewest sheets: upright, unless sideways saves one."""
    ways = [sheets for turn in (0, 90) for room in rooms if (sheets := _rows(pieces, room, bleed, turn))]
    if not ways:
        piece = max(pieces, key=lambda piece: max(piece.size))
        across, down = (room.grown(-bleed - 0.25).size for room in rooms)
        most = {"width_across": across.width, "height_across": across.height}
        most |= {"width_down": down.width, "height_down": down.height}
        subject = phrase("piece", type=piece.kind, id=piece.id)
        raise InputError(error("no-room.cutter", None, subject=subject, **piece.size._asdict(), **most))
    return [Sheet(paper, tuple(placements)) for placements in min(ways, key=len)]


def _rows(pieces: Sequence[Piece], room: Box, bleed: float, turn: int) -> list[list[Placement]]:
    """Fills sheets row by row.

    Empty if a piece is too large. Every sheet starts at the same place, so that full ones cut alike.
    """
    sheets: list[list[tuple[Piece, Box]]] = [[]]
    left = top = row = 0.0
    for piece in pieces:
        cell: Size = (piece.size.turned if turn else piece.size).box.grown(bleed).size
        if not room.size.box.contains(cell.box):
            return []
        if left + cell.width > room.width + 1e-6:
            left, top, row = 0, top + row, 0
        if top + cell.height > room.height + 1e-6:
            sheets.append([])
            left = top = row = 0
        sheets[-1].append((piece, Box(left, top, *cell)))
        left, row = left + cell.width, max(row, cell.height)
    used = Box.around(corner for sheet in sheets for _, box in sheet for corner in box.corners)
    x, y = Box.centred(room.centre, used.size)[:2]
    moved = ([(piece, box.moved(x, y)) for piece, box in sheet] for sheet in sheets)
    return [[Placement(piece, "front", box.grown(-bleed), box, turn) for piece, box in sheet] for sheet in moved]
