"""Cards with lines to write on, whose backs match their deck's."""

from collections.abc import Mapping

from punchboard.components.cards.frame import CardFrame
from punchboard.components.piece import Component, Form, Piece
from punchboard.components.sorts import Card
from punchboard.components.workshop import Workshop
from punchboard.scene import paths
from punchboard.scene.items import Item, Role, Shape, Stroke

_LINE_HEIGHT = 8.5


def blank_component(workshop: Workshop, frames: Mapping[str, CardFrame]) -> list[Component]:
    """The style's number of cards for each named frame. Empty if that is none."""
    pieces: list[Piece] = []
    for name, frame in frames.items():
        front, card = (*frame.front, *_ruled(frame)), workshop.style.card
        ids = (f"blank-{name}-{n + 1}" for n in range(workshop.style.blank_cards))
        pieces += [Piece("blank-card", card_id, Card(is_blank=True), card, front, frame.back) for card_id in ids]
    if not pieces:
        return []
    return [Component("blank-cards", workshop.say("component.blank-cards"), Form.CARDS, "card", tuple(pieces))]


def _ruled(frame: CardFrame) -> list[Item]:
    body, stroke = frame.body, Stroke(frame.workshop.ink.tinted(0.6), 0.2)
    levels = [body.y + _LINE_HEIGHT * line for line in range(1, int(body.height / _LINE_HEIGHT) + 1)]
    return [Shape(paths.polyline([(body.x, y), (body.right, y)]), stroke=stroke, role=Role.TEXT_AID) for y in levels]
