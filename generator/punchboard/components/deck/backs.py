"""The layouts of a teacher's card's back: its category and title, or its answer."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import cast

from punchboard.components.cards.answer import lettered
from punchboard.components.cards.design import BACK_NAME, CardDesign, CardSide
from punchboard.components.cards.frame import CardFrame
from punchboard.components.cards.records import ANSWER, CARD_COLUMNS, DECK, CardRecord, emphasis
from punchboard.components.renderer.parts import Filling, Fixed, Layout, Part
from punchboard.components.renderer.slots import NumberSlot
from punchboard.components.workshop import Workshop
from punchboard.core.geometry import Box
from punchboard.core.words import Words
from punchboard.scene.items import Item
from punchboard.text.style import TextStyle

_ANSWER = TextStyle("bold", 14, 8, align="centre", balance=True)
_LABEL = TextStyle("title", 10, 6, align="centre", leading=1.1)
_SMALL = TextStyle("medium", 8, 6, align="centre", leading=1.05, balance=True)
_TITLE_SHARE = 0.62


@dataclass
class _Names(Part):
    """The title above the category. If both do not fit, the category is left to the front."""

    title: Words
    box: Box

    def draw(self, filling: Filling) -> Sequence[Item]:
        workshop, title, category, box = filling.workshop, self.title, filling.record.words[DECK], self.box
        large, small = workshop.inked(BACK_NAME), workshop.inked(_SMALL)
        if title.text and category.text:
            upper = box._replace(height=box.height * _TITLE_SHARE)
            lower = Box.between(box.x, upper.bottom, box.right, box.bottom)
            first, second = workshop.type.fit(title, large, upper.size), workshop.type.fit(category, small, lower.size)
            if first.fits(upper.size) and second.fits(lower.size):
                return [*first.placed(upper), *second.placed(lower)]
        name = title if title.text else category if category.text else workshop.say("deck.title")
        return workshop.type.set(name, replace(large, size=max(large.size, round(box.height * 1.4))), box)


@dataclass
class _LargeAnswer(Part):
    frame: CardFrame

    def draw(self, filling: Filling) -> Sequence[Item]:
        card = cast(CardRecord, filling.record)
        answer = lettered(filling.workshop, card.words[ANSWER], card.right)
        return filling.workshop.type.set(answer, self.frame.sized(_ANSWER, emphasis(answer)), self.frame.body)


class Backs:
    def __init__(self, workshop: Workshop, title: Words) -> None:
        self._workshop = workshop
        self._title = title
        self._plain: dict[str, CardSide] = {}
        self._notes: dict[CardDesign, tuple[Layout, Box]] = {}

    def plain(self, design: CardDesign, card: CardRecord) -> CardSide:
        """Draws the back that all cards of a category share, so that it gives nothing away."""
        if (category := card.words[DECK].text) not in self._plain:
            art = design.back_art()
            layout = Layout([Fixed(art.items), _Names(self._title, art.slots["name"])])
            items = layout.draw(Filling(self._workshop, CARD_COLUMNS, card))
            self._plain[category] = CardSide(items, art.slots.get("mark"))
        return self._plain[category]

    def with_answer(self, design: CardDesign, card: CardRecord) -> CardSide:
        layout, mark = self._notes.get(design) or self._notes.setdefault(design, self._note(design))
        return CardSide(layout.draw(Filling(self._workshop, CARD_COLUMNS, card)), mark)

    def _note(self, design: CardDesign) -> tuple[Layout, Box]:
        workshop, look = self._workshop, design.look
        art = workshop.frame("card-answer", workshop.style.card, (), colour=look.colour, pattern=look.pattern)
        label = workshop.type.set(workshop.say("card.answer"), workshop.inked(_LABEL), art.slots["name"])
        title = workshop.type.set(self._title, workshop.inked(_SMALL), art.slots["title"])
        answer, number = _LargeAnswer(design.frame(art.slots["body"])), NumberSlot(art.slots["number"])
        return Layout([Fixed((*art.items, *label, *title)), answer, number]), art.slots["mark"]
