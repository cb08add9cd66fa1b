"""Lays a sheet out for a cutting machine: its registration marks, and pieces in rows in the room that they leave."""

from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import Field

from punchboard.components.piece import Piece
from punchboard.core.diagnostics import InputError, error
from punchboard.core.geometry import Box, Size
from punchboard.core.wording import phrase
from punchboard.model.spec import Spec
from punchboard.scene import paths
from punchboard.scene.colour import BLACK
from punchboard.scene.items import Item, Role, Shape, Stroke
from punchboard.sheets.sheet import FOOTER, Paper, Placement, Sheet


class CutterFigures(Spec):
    """A machine's figures, as in templates/shops/cutter.yaml. Lengths are millimetres."""

    format: Literal[1]
    marks: Annotated[int, Field(ge=3, le=4)]
    mark_inset: Annotated[float, Field(ge=5, le=20)]
    mark_length: Annotated[float, Field(ge=5, le=20)]
    mark_thickness: Annotated[float, Field(ge=0.1, le=2)]
    mark_square: Annotated[float, Field(ge=1, le=10)]
    mark_clearance: Annotated[float, Field(ge=0, le=5)]
    bleed: Annotated[float, Field(ge=0, le=10)]
    card_corner: Annotated[float, Field(ge=0, le=25)]


def registration_marks(page: Size, figures: CutterFigures) -> list[Item]:
    frame, arm = page.box.grown(-figures.mark_inset), figures.mark_length
    pen = Stroke(BLACK, figures.mark_thickness, cap="butt", join="miter")
    inwards = ((arm, arm), (-arm, arm), (-arm, -arm), (arm, -arm))
    corners: list[Item] = [
        Shape(paths.polyline([(x + dx, y), (x, y), (x, y + dy)]), stroke=pen, role=Role.MARK)
        for (x, y), (dx, dy) in zip(frame.corners, inwards, strict=True)
    ]
    if figures.marks == 4:
        return corners
    square = Box(frame.x, frame.y, figures.mark_square, figures.mark_square)
    return [Shape(paths.rectangle(square), BLACK, role=Role.MARK), corners[1], corners[3]]


def rooms(page: Size, figures: CutterFigures) -> tuple[Box, Box]:
    """Gives where pieces may lie: across the sheet between the upper and lower marks, or down it between the others.

    All four corners stay blank, so that nothing on the back shows through at a mark either.
    """
    frame, zone = page.box.grown(-figures.mark_inset), _mark_zone(figures)
    across = Box.between(frame.x, frame.y + zone, frame.right, frame.bottom - zone)
    down = Box.between(frame.x + zone, frame.y, frame.right - zone, frame.bottom - FOOTER)
    return across, down


def footer_room(page: Size, figures: CutterFigures) -> Box:
    down = rooms(page, figures)[1]
    return Box(down.x + 1, down.bottom, down.width - 2, FOOTER)


def _mark_zone(figures: CutterFigures) -> float:
    return max(figures.mark_length, figures.mark_square, FOOTER) + figures.mark_clearance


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
