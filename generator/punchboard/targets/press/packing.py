"""How the board folds, and how large a box the contents need."""

import math
from collections.abc import Sequence

from punchboard.components.piece import Component, Form
from punchboard.components.retail_box.wrap import Tray
from punchboard.core.geometry import Size
from punchboard.targets.press.figures import PressSettings
from punchboard.targets.press.parts import Making, Part

_LEAST_FLOOR = Size(220, 160)  # with room for all that the box must say
_LID_PLAY = 0.5
_THIN_PART = 1.0
_CARD_PILES = 2


def folded(board: Size, settings: PressSettings) -> tuple[Size, int]:
    """The board's size in the box, and how many panels it has."""
    panels = 1
    while max(board) > settings.largest_panel:
        width, height = board
        board, panels = Size(width / 2, height) if width > height else Size(width, height / 2), panels * 2
    return board, panels


def trays(components: Sequence[Component], parts: Sequence[Part], settings: PressSettings) -> tuple[Tray, Tray]:
    """The lid and the base. Their width and height depend on the components alone."""
    flat = [_floor(piece.size, component.form, settings) for component in components for piece in component.pieces]
    wall, spare = settings.greyboard, 2 * (settings.box_clearance + settings.greyboard)
    width, height = (math.ceil(max(side(size) for size in (*flat, _LEAST_FLOOR)) + spare) for side in (max, min))
    stack = wall + settings.box_clearance + sum(_thickness(part, settings) for part in parts)
    depth, over = max(settings.box_least_depth, 5 * math.ceil(stack / 5)), 2 * (wall + _LID_PLAY)
    turn_in = wall + settings.box_turn_in
    return Tray(Size(width + over, height + over), depth, turn_in), Tray(Size(width, height), depth, turn_in)


def largest_punchboard(components: Sequence[Component], settings: PressSettings) -> Size:
    lid, base = trays(components, (), settings)
    inside = base.face.box.grown(-settings.greyboard - settings.box_clearance)
    return Size(*map(min, inside.size, lid.face.box.grown(-settings.punchboard_inset / 2).size))


def _floor(piece: Size, form: Form, settings: PressSettings) -> Size:
    """The room that a piece needs. A punched one comes in a sheet, which must stay smaller than the lid."""
    if form is Form.PUNCHED:
        return piece.box.grown(settings.piece_gap + settings.punchboard_inset / 2).size
    return folded(piece, settings)[0] if form is Form.BOARD else piece


def _thickness(part: Part, settings: PressSettings) -> float:
    if part.making is Making.CARDS:
        return len(part.pieces) * settings.card_thickness / _CARD_PILES
    if part.making is Making.BOARD:
        return sum(folded(piece.size, settings)[1] for piece in part.pieces) * settings.greyboard
    return len(part.fronts) * settings.greyboard if part.making is Making.PUNCHBOARD else _THIN_PART
