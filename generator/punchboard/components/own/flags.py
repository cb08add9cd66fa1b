"""What the flags that change pieces mean for a game's own."""

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from punchboard.components.piece import Component
from punchboard.components.scaling import scaled
from punchboard.components.sorts import Token
from punchboard.components.style import Style
from punchboard.core.diagnostics import Problem, warning
from punchboard.core.sizes import token_size

if TYPE_CHECKING:  # it needs pydantic, which a lone deck does without
    from punchboard.model.spec import GameSpec


def at_token_size(component: Component, style: Style) -> Component:
    """Scales tokens, so that their shorter side is what `--token-size` says."""
    if not (width := token_size(style.token_size)) or component.pieces[0].sort != Token():
        return component
    return replace(component, pieces=tuple(scaled(piece, width / min(piece.size)) for piece in component.pieces))


def flags_without_effect(style: Style, spec: "GameSpec") -> Iterator[Problem]:
    """Warns of flags that find nothing to change in a game whose pieces are all its own."""
    kinds = {entry.kind for entry in spec.pieces.values()}
    has_deck = any(entry.kind == "cards" and entry.table for entry in spec.pieces.values())
    idle = {
        "blank-cards": style.blank_cards and not has_deck,
        "token-size": style.token_size and "tokens" not in kinds,
        "token-shape": style.token_shape != Style.token_shape,
        "board-scale": style.board_scale != 1 and not kinds & {"board", "tiles", "standees"},
    }
    for flag in filter(idle.get, idle):
        yield warning(f"no-effect.{flag}", None, game=spec.id)
