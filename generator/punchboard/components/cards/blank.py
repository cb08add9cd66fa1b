"""Cards with lines to write on, whose backs match their deck's."""

from collections.abc import Mapping

from punchboard.components.cards.design import CardDesign
from punchboard.components.cards.records import DECK, NAME, Asked, CardRecord
from punchboard.components.piece import Component, Form, Piece
from punchboard.components.sorts import Card
from punchboard.components.workshop import Workshop
from punchboard.core.diagnostics import Place
from punchboard.core.words import Words
from punchboard.model.records import NUMBER
from punchboard.scene.items import Item

Sides = tuple[tuple[Item, ...], tuple[Item, ...]]


def blank_record(design: CardDesign, name: Words, foot: float) -> CardRecord:
    words, place = {NAME: name, DECK: name}, name.place or Place("")
    return CardRecord(
        "blank", place, {NUMBER: ""}, words, look=design.look, asked=Asked(Words("")), foot=foot, role="blank"
    )


def blank_component(workshop: Workshop, decks: Mapping[str, Sides]) -> list[Component]:
    """Makes the style's number of cards for each named deck. Empty if that is none."""
    ids = ((f"blank-{name}-{n + 1}", name) for name in decks for n in range(workshop.style.blank_cards))
    pieces = tuple(
        Piece("blank-card", each, Card(is_blank=True), workshop.style.card, *decks[name]) for each, name in ids
    )
    title = pieces and workshop.say("component.blank-cards")
    return [Component("blank-cards", title, Form.CARDS, "card", pieces)] if title else []
