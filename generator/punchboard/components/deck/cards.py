"""A teacher's questions as records, and both sides of them for every copy and every set."""

from collections.abc import Iterator, Sequence
from functools import cache

from punchboard.components.cards.blank import Sides, blank_record
from punchboard.components.cards.design import CardDesign, CardSide, Feet
from punchboard.components.cards.records import ANSWER, DECK, NAME, Asked, CardRecord, Look, emphasis
from punchboard.components.deck.backs import Backs
from punchboard.components.deck.numbered import NumberedQuestion
from punchboard.components.deck.options import DeckOptions
from punchboard.components.deck.set_marks import set_mark
from punchboard.components.piece import Piece
from punchboard.components.sorts import Card
from punchboard.components.workshop import Workshop
from punchboard.core.geometry import Box
from punchboard.core.words import TITLE, Words, category_subject
from punchboard.model.records import NUMBER
from punchboard.scene.items import Item

_FEET = Feet((1, 1.4, 1.9, 2.5, 3.2, 4), smallest_type=8, least_body=0.2)
_CARD = Card()


class CardMaker:
    def __init__(self, workshop: Workshop, options: DeckOptions) -> None:
        self._workshop = workshop
        self._options = options
        self._backs = Backs(workshop, Words(options.title, None, TITLE))
        self._design = cache(self._new_design)
        self._names: dict[str, dict[str, Words]] = {}
        self._marks: dict[tuple[int, Box], tuple[Item, ...]] = {}

    def pieces(self, entries: Sequence[NumberedQuestion]) -> Iterator[Piece]:
        """One whole set after another. Ids are "007", "007-2" for a second copy, and "007-set3"."""
        drawn, sets = [self.sides(entry) for entry in entries], self._options.sets
        for in_set in range(1, sets + 1):
            for entry, sides in zip(entries, drawn, strict=True):
                front, back = (self.marked(side, in_set) for side in sides)
                for copy in range(1, entry.question.copies + 1):
                    name = f"{entry.number:03}{f'-{copy}' * (copy > 1)}{f'-set{in_set}' * (sets > 1)}"
                    yield Piece("card", name, _CARD, self._workshop.style.card, front, back)

    def sides(self, entry: NumberedQuestion) -> tuple[CardSide, CardSide]:
        card, design = self._record(entry), self._design(entry.look)
        has_answer = self._options.answers == "back" and ANSWER in card.words
        return design.front(card), self._backs.with_answer(design, card) if has_answer else self._backs.plain(
            design, card
        )

    def marked(self, side: CardSide, in_set: int) -> tuple[Item, ...]:
        """The side with its set's shape and number, if there are several sets."""
        if self._options.sets == 1 or side.mark is None:
            return side.items
        if (in_set, side.mark) not in self._marks:
            self._marks[in_set, side.mark] = set_mark(self._workshop, in_set, side.mark)
        return (*side.items, *self._marks[in_set, side.mark])

    def blank(self, entry: NumberedQuestion) -> Sides:
        """Draws a card to write on, with the back that the entry's category has."""
        design = self._design(entry.look)
        front = design.front(blank_record(design, self._named(entry)[NAME], _FEET.heights[0]))
        return front.items, self._backs.plain(design, self._record(entry)).items

    def _new_design(self, look: Look) -> CardDesign:
        return CardDesign(self._workshop, look, _FEET, marked=self._options.sets > 1)

    def _named(self, entry: NumberedQuestion) -> dict[str, Words]:
        if (category := entry.question.category) not in self._names:
            name = Words(category, entry.question.place, category_subject(category))
            self._names[category] = {NAME: name if category else self._workshop.say("deck.question"), DECK: name}
        return self._names[category]

    def _record(self, entry: NumberedQuestion) -> CardRecord:
        workshop, question, words = self._workshop, entry.question, self._named(entry)
        if (answer := entry.answer(workshop)).text:
            words = {**words, ANSWER: answer}
        text, options = entry.asked(workshop), tuple(entry.options(workshop))
        share = 0.5 if question.true_false else 0.44 if options else 0.64
        asked = Asked(text, options, question.true_false, entry.picture, share, 1 if entry.picture else emphasis(text))
        foot, number = _FEET.heights[0] if answer.text and self._options.answers == "front" else 0, str(entry.number)
        return CardRecord(
            number, question.place, {NUMBER: number}, words, look=entry.look, asked=asked, foot=foot, right=entry.right
        )
