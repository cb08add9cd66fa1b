"""How the board folds, and how large a box the contents need."""

import math
from collections.abc import Sequence

from punchboard.components.piece import Component, Form
from punchboard.components.retail_box.wrap import Tray
from punchboard.core.geometry import Size
from punchboard.targets.press.figures import PressFigures
from punchboard.targets.press.parts import Making, Part

_LEAST_FLOOR = Size(220, 160)  # with room for all that the box must say
_LID_PLAY = 0.5
_THIN_PART = 1.0
_SHEET = 0.12
_CARD_PILES = 2


def folded(board: Size, figures: PressFigures) -> tuple[Size, int]:
    """The board's size in the box, and how many panels it has."""
    panels = 1
    while max(board) > figures.largest_panel:
        width, height = board
        board, panels = Size(width / 2, height) if width > height else Size(width, height / 2), panels * 2
    return board, panels


def trays(components: Sequence[Component], parts: Sequence[Part], figures: PressFigures) -> tuple[Tray, Tray]:
    """The lid and the base. Their width and height depend on the components alone."""
    flat = [_floor(piece.size, component.form, figures) for component in components for piece in component.pieces]
    wall, spare = figures.greyboard, 2 * (figures.box_clearance + figures.greyboard)
    width, height = (math.ceil(max(side(size) for size in (*flat, _LEAST_FLOOR)) + spare) for side in (max, min))
    stack = wall + figures.box_clearance + sum(_thickness(part, figures) for part in parts)
    depth, over = max(figures.box_least_depth, 5 * math.ceil(stack / 5)), 2 * (wall + _LID_PLAY)
    turn_in = wall + figures.box_turn_in
    return Tray(Size(width + over, height + over), depth, turn_in), Tray(Size(width, height), depth, turn_in)


def largest_punchboard(components: Sequence[Component], figures: PressFigures) -> Size:
    lid, base = trays(components, (), figures)
    inside = base.face.box.grown(-figures.greyboard - figures.box_clearance)
    return Size(*map(min, inside.size, lid.face.box.grown(-figures.punchboard_inset / 2).size))


def _floor(piece: Size, form: Form, figures: PressFigures) -> Size:
    """The room that a piece needs. A punched one comes in a sheet, which must stay smaller than the lid."""
    if form is Form.PUNCHED:
        return piece.box.grown(figures.piece_gap + figures.punchboard_inset / 2).size
    return folded(piece, figures)[0] if form is Form.BOARD else piece


def _thickness(part: Part, figures: PressFigures) -> float:
    if part.making is Making.CARDS:
        return len(part.pieces) * figures.card_thickness / _CARD_PILES
    if part.making is Making.SHEETS:
        return len(part.pieces) * _SHEET
    if part.making is Making.BOARD:
        return sum(folded(piece.size, figures)[1] for piece in part.pieces) * figures.greyboard
    return len(part.fronts) * figures.greyboard if part.making is Making.PUNCHBOARD else _THIN_PART
