"""What all cards of one deck share: the art and name on the front, and the whole back."""

import math
from dataclasses import dataclass, replace
from functools import cached_property

from punchboard.components.cards.numbers import Numbers
from punchboard.components.style import POKER_CARD
from punchboard.components.workshop import Workshop
from punchboard.core.geometry import Box
from punchboard.core.words import Words
from punchboard.scene.colour import Colour, colour
from punchboard.scene.items import Item, Picture
from punchboard.text.style import TextStyle

BACK_NAME = TextStyle("title", 16, 7, leading=1.1, balance=True, align="centre")
_NAME = TextStyle("title", 16, 7, leading=1.08, balance=True, align="centre")


@dataclass(frozen=True)
class Look:
    """A deck shows its ornament's pattern or, if it has none, a picture."""

    colour: str
    pattern: str | None
    picture: str | None = None


class CardFrame:
    """The art and names of a deck's cards.

    `foot` is the height of the answer's strip, where 1 is the usual one. `marked` leaves room for a set's mark. `deck`
    is the id by which a game can give the deck art of its own.
    """

    def __init__(
        self,
        workshop: Workshop,
        look: Look,
        name: Words,
        foot: float = True,
        marked: bool = False,
        deck: str | None = None,
    ) -> None:
        self.workshop = workshop
        self.colour: Colour = colour(look.colour)
        self._values = {"colour": look.colour, "pattern": look.pattern, "picture": look.picture, "marked": marked}
        art, slots = workshop.art.variant("card-front", deck), ("name", "body", "foot", "number")
        front = workshop.face(art, workshop.style.card, slots, (), POKER_CARD, foot=foot, **self._values)
        self.slots = front.slots
        self.body: Box = front.slots["body"]
        self.foot: Box = front.slots["foot"]
        self.front = (*front.items, *workshop.type.set(name, workshop.inked(_NAME), front.slots["name"]))
        self.numeral = Numbers(workshop, front.slots["number"]).set
        self._name, self._deck = name, deck
        self._styles: dict[tuple[TextStyle, float], TextStyle] = {}
        # In quarters, so that cards of nearly the same size get the same type.
        self._zoom = max(1, int(4 * math.sqrt(math.prod(workshop.style.card) / math.prod(POKER_CARD))) / 4)

    @cached_property
    def back_art(self) -> Picture:
        art, size = self.workshop.art, self.workshop.style.card
        return art.face(art.variant("card-back", self._deck), size, (), ("name",), POKER_CARD, **self._values)

    @cached_property
    def back(self) -> tuple[Item, ...]:
        return (*self.back_art.items, *self.workshop.set_in_slot(self._name, BACK_NAME, self.back_art, "name"))

    def sized(self, style: TextStyle, emphasis: float = 1) -> TextStyle:
        """Gives the style in the game's ink, larger on a larger card and in large print."""
        if (found := self._styles.get((style, emphasis))) is None:
            scale = self.workshop.style.text_scale
            size = round(2 * style.size * max(scale, self._zoom) * emphasis) / 2
            smallest = (style.smallest or style.size) * scale
            found = self._styles[style, emphasis] = replace(
                style, size=size, smallest=smallest, colour=self.workshop.ink
            )
        return found
