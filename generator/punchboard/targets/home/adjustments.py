"""Changes to a kit's components that only a home print makes."""

from collections.abc import Sequence
from dataclasses import replace

from punchboard.components.piece import Component, Form, Piece
from punchboard.components.scaling import scaled
from punchboard.components.sorts import Card
from punchboard.core.diagnostics import Problems

_PAWN_SCALES = (0.6, 1.5)  # a smaller one cannot be folded, and a larger one does not stand


def at_board_scale(component: Component, factor: float) -> Component:
    """Scales the board, and what stands on its spaces."""
    if component.form is Form.BOARD:
        return replace(component, pieces=tuple(scaled(piece, factor) for piece in component.pieces))
    factor = min(max(factor, _PAWN_SCALES[0]), _PAWN_SCALES[1])
    return replace(component, pieces=tuple(scaled(p, factor) if p.lies_on_board else p for p in component.pieces))


def fronts_only(component: Component, problems: Problems) -> Component:
    """Drops the backs. A board keeps both sides, and a reference card's back becomes a card of its own."""
    if component.form is Form.BOARD:
        return component
    pieces: list[Piece] = []
    for piece in component.pieces:
        pieces.append(replace(piece, back=None))
        if isinstance(piece.sort, Card) and piece.sort.has_two_faces and piece.back:
            pieces.append(replace(piece, kind=f"{piece.kind.removesuffix('-card')}-back", front=piece.back, back=None))
    if _have_own_backs([piece for piece in component.pieces if piece.sort == Card() and piece.back]):
        problems.warning("backs-left-out", None)
    return replace(component, pieces=tuple(pieces))


def _have_own_backs(cards: Sequence[Piece]) -> bool:
    """Tells whether the backs differ from card to card, as those of flash cards do."""
    return len({card.back for card in cards}) >= len({card.front for card in cards}) > 1
