"""Everything in the box of a `track` game."""

from collections.abc import Iterable, Sequence

from punchboard.components.booklet.booklet import booklet_pages
from punchboard.components.booklet.script import Script
from punchboard.components.cards.effects import describe
from punchboard.components.cards.game_cards import blank_cards, deck_cards
from punchboard.components.contents import Contents
from punchboard.components.die import die
from punchboard.components.piece import Component, Form, Piece
from punchboard.components.style import Style
from punchboard.components.workshop import Workshop
from punchboard.core.settings import check_choice
from punchboard.families.track.pieces.board import board
from punchboard.families.track.pieces.cards import reference_cards
from punchboard.families.track.pieces.illustrations import illustrations
from punchboard.families.track.pieces.pawns import pawns
from punchboard.families.track.pieces.spaces import deck_look, kinds_on
from punchboard.families.track.pieces.tokens import labels, tokens
from punchboard.families.track.spec import TrackSpec
from punchboard.model.effects import Effect
from punchboard.model.game import Edition, Game


def components(workshop: Workshop, game: Game[TrackSpec], edition: Edition) -> list[Component]:
    spec, box = _as_chosen(game.spec, workshop.style), Contents(workshop)
    counts = spec.components

    def decks(names: Iterable[str]) -> list[Piece]:
        looks = {name: deck_look(workshop, spec, spec.decks[name]) for name in names}
        return [
            card
            for name, look in looks.items()
            for card in deck_cards(workshop, game, edition, name, look, spec.decks[name].kind)
        ]

    box.add("board", Form.BOARD, "card", lambda: [board(workshop, spec)])
    box.add("cards", Form.CARDS, "card", lambda: decks(spec.board_decks) + reference_cards(workshop, spec))
    box.add("little-cards", Form.CARDS, "card", lambda: decks(d for d in spec.decks if d not in spec.board_decks))
    with workshop.problems.collecting():
        box.components += _blank_cards(workshop, spec)
    box.add("tokens", Form.PUNCHED, "card", lambda: tokens(workshop, counts.tokens))
    box.add("labels", Form.PUNCHED, "paper", lambda: labels(workshop, counts.tokens if counts.labels else 0))
    box.add(
        "pawns", Form.PUNCHED, "card", lambda: [*pawns(workshop, spec), die(workshop, spec.rules.die)], "note.pawns"
    )
    if not spec.rulebook:
        box.add("rules", Form.BOOKLET, "paper", lambda: _booklet(workshop, spec, box.pieces))
    return box.components


def _as_chosen(spec: TrackSpec, style: Style) -> TrackSpec:
    """Puts in the chosen number of tokens, which the booklet then states too."""
    check_choice("variant", style.variant, spec.variant_names)
    if style.tokens is None:
        return spec
    return spec.model_copy(update={"components": spec.components.model_copy(update={"tokens": style.tokens})})


def _blank_cards(workshop: Workshop, spec: TrackSpec) -> list[Component]:
    decks = spec.board_decks if workshop.style.blank_cards else {}
    return blank_cards(workshop, {name: deck_look(workshop, spec, deck) for name, deck in decks.items()})


def _booklet(workshop: Workshop, spec: TrackSpec, pieces: Sequence[Piece]) -> tuple[Piece, ...]:
    script = Script(workshop)

    def effect(described: Effect | str) -> str:
        """An effect, or a bare action, in words."""
        if isinstance(described, str):
            described = Effect.model_validate({"do": described})
        return script.quote(describe(workshop, described))

    values = {"game": spec, "effect": effect, "on_loop": kinds_on(spec, "loop"), "on_path": kinds_on(spec, "path")}
    pictures = illustrations(workshop, spec, pieces)
    return booklet_pages(workshop, "track", script, values | {"pictures": set(pictures)}, pictures)
