"""The answer in a card's foot, away from what is read out."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from itertools import product
from typing import NamedTuple, cast

from punchboard.components.cards.option_pills import option_letters
from punchboard.components.cards.records import ANSWER, CardRecord
from punchboard.components.renderer.parts import Filling, Part
from punchboard.components.renderer.slots import LARGE_LABEL
from punchboard.components.workshop import Workshop
from punchboard.core.geometry import PT, Box
from punchboard.core.words import CODE, Span, Words
from punchboard.scene.items import Item
from punchboard.text.paragraph import Paragraph
from punchboard.text.style import TextStyle

_LABEL = TextStyle("medium", 6.5, 6, leading=1)
_LABEL_HEIGHT = 2.9
_LARGE_LABELS = (LARGE_LABEL, 9.5, 8, _LABEL.size)
"""In large print the label takes the first of these sizes that leaves the answer its room."""
_LEAST_PICTURE = 13
_PICTURE_SHARE = 0.5  # of the foot's width


def lettered(workshop: Workshop, answer: Words, right: Sequence[int]) -> Words:
    """The answer after the letters of the options that it repeats."""
    letters = option_letters(workshop, max(right, default=-1) + 1)
    between = workshop.after_letter
    if answer.spans and answer.spans[0].emphasis.family == CODE and "\n" in answer.text:
        between = "\n"  # or the first line of a program would be out of line
    start = ", ".join(letters[index].text for index in right) + between * bool(right and answer.text)
    return answer.with_spans([Span(start), *(answer.spans or [Span(answer.text)])])


class _Setting(NamedTuple):
    card: CardRecord
    words: Words
    paragraph: Paragraph
    fits: bool
    label_size: float


def _label_height(size: float) -> float:
    return _LABEL_HEIGHT + (size - _LABEL.size) * PT


class AnswerSlot(Part):
    """The answer under its label, and its picture beside both. A long option is not repeated: its letter will do."""

    def __init__(self, style: TextStyle, foot: Box) -> None:
        self._style = style
        self._foot = foot
        self._labels: dict[float, list[Item]] = {}
        self._rooms = cache(self._below_label)
        self._last: _Setting | None = None

    def holds(self, workshop: Workshop, card: CardRecord) -> bool:
        if card.own_answer_picture and self._foot.height < _LEAST_PICTURE:
            return False
        return self._fitted(workshop, card).fits

    def _below_label(self, label_size: float) -> Box:
        foot = self._foot
        return Box.between(foot.x, foot.y + _label_height(label_size), foot.right, foot.bottom)

    def _divided(self, workshop: Workshop, card: CardRecord, label_size: float) -> tuple[Box, list[Item]]:
        """Gives the room for the words, and the picture, whose place does not depend on them."""
        foot, room = self._foot, self._rooms(label_size)
        if not (picture := card.own_answer_picture):
            return room, []
        width = min(foot.width * _PICTURE_SHARE, foot.height * picture.size.width / picture.size.height)
        room = room._replace(width=foot.width - width - 1.5)
        spot = Box(foot.right - width, foot.y, width, foot.height)
        if workshop.rtl:
            room, spot = (each.mirrored(foot.x + foot.right) for each in (room, spot))
        return room, [picture.fitted(spot)]

    def draw(self, filling: Filling) -> Sequence[Item]:
        workshop, card = filling.workshop, cast(CardRecord, filling.record)
        _, words, paragraph, _, size = self._fitted(workshop, card)
        if size not in self._labels:
            style, box = workshop.inked(replace(_LABEL, size=size)), self._foot._replace(height=_label_height(size))
            self._labels[size] = workshop.type.set(workshop.say("card.answer"), style, box, "top")
        room, pictures = self._divided(workshop, card, size)
        return [*self._labels[size], *workshop.type.place(words, paragraph, room, "top"), *pictures]

    def _fitted(self, workshop: Workshop, card: CardRecord) -> _Setting:
        """Keeps the last result, as a card is drawn right after its foot has been chosen."""
        if not (self._last and self._last.card is card):
            answer = card.words[ANSWER]
            sizes = _LARGE_LABELS if workshop.style.text_scale > 1 else (_LABEL.size,)
            for said, size in product((answer, answer.with_spans(())) if card.right else (answer,), sizes):
                words = lettered(workshop, said, card.right) if card.right else said
                room = self._divided(workshop, card, size)[0].size
                if fits := (paragraph := workshop.type.fit(words, self._style, room)).fits(room):
                    break
            self._last = _Setting(card, words, paragraph, fits, size)
        return self._last
