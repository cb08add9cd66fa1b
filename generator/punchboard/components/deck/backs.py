"""The back of a teacher's card: its category and title, or its answer."""

from dataclasses import replace
from typing import NamedTuple

from punchboard.components.cards.frame import BACK_NAME, CardFrame
from punchboard.components.cards.numbers import Numbers
from punchboard.components.deck.faces import emphasis
from punchboard.components.deck.numbered import NumberedQuestion
from punchboard.components.workshop import Workshop
from punchboard.core.geometry import Box
from punchboard.core.words import Words, category_subject
from punchboard.scene.items import Item, Picture
from punchboard.text.style import TextStyle

_ANSWER = TextStyle("bold", 14, 8, align="centre", balance=True)
_LABEL = TextStyle("title", 10, 6, align="centre", leading=1.1)
_SMALL = TextStyle("medium", 8, 6, align="centre", leading=1.05, balance=True)
_TITLE_SHARE = 0.62


class CardSide(NamedTuple):
    items: tuple[Item, ...]
    mark: Box | None
    """Where a set's mark belongs."""


class Backs:
    def __init__(self, workshop: Workshop, title: Words) -> None:
        self._workshop = workshop
        self._title = title
        self._plain: dict[str, CardSide] = {}
        self._numbers: Numbers | None = None
        self._notes: dict[str, Picture] = {}

    def plain(self, frame: CardFrame, entry: NumberedQuestion) -> CardSide:
        """The same for all cards of a category, so that a back gives nothing away."""
        category = entry.question.category
        if category not in self._plain:
            art = frame.back_art
            names = self._names(Words(category, entry.question.place, category_subject(category)), art.slots["name"])
            self._plain[category] = CardSide((*art.items, *names), art.slots.get("mark"))
        return self._plain[category]

    def with_answer(self, frame: CardFrame, entry: NumberedQuestion, answer: Words) -> CardSide:
        workshop, note = self._workshop, self._note(entry)
        text = workshop.type.set(answer, frame.sized(_ANSWER, emphasis(answer)), note.slots["body"])
        self._numbers = self._numbers or Numbers(workshop, note.slots["number"])
        number = self._numbers.set(str(entry.number))
        return CardSide((*note.items, *text, *number), note.slots["mark"])

    def _names(self, category: Words, box: Box) -> list[Item]:
        """The title above the category. If both do not fit, the category is left to the front."""
        workshop, title = self._workshop, self._title
        large, small = workshop.inked(BACK_NAME), workshop.inked(_SMALL)
        if title.text and category.text:
            upper = box._replace(height=box.height * _TITLE_SHARE)
            lower = Box.between(box.x, upper.bottom, box.right, box.bottom)
            first, second = workshop.type.fit(title, large, upper.size), workshop.type.fit(category, small, lower.size)
            if first.fits(upper.size) and second.fits(lower.size):
                return [*first.placed(upper), *second.placed(lower)]
        name = title if title.text else category if category.text else workshop.say("deck.title")
        return [*workshop.type.set(name, replace(large, size=max(large.size, round(box.height * 1.4))), box)]

    def _note(self, entry: NumberedQuestion) -> Picture:
        workshop, look, category = self._workshop, entry.look, entry.question.category
        if category not in self._notes:
            art = workshop.frame("card-answer", workshop.style.card, (), colour=look.colour, pattern=look.pattern)
            label = workshop.type.set(workshop.say("card.answer"), workshop.inked(_LABEL), art.slots["name"])
            title = workshop.type.set(self._title, workshop.inked(_SMALL), art.slots["title"])
            self._notes[category] = replace(art, items=(*art.items, *label, *title))
        return self._notes[category]
