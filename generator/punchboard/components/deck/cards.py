"""A teacher's cards: both sides, for every copy and every set."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from punchboard.components.cards.frame import CardFrame
from punchboard.components.cards.question import ANSWER, answer_label, answer_room, lettered
from punchboard.components.deck.backs import Backs, CardSide
from punchboard.components.deck.faces import face
from punchboard.components.deck.numbered import NumberedQuestion
from punchboard.components.deck.options import DeckOptions
from punchboard.components.piece import Piece
from punchboard.components.sorts import Card
from punchboard.components.workshop import Workshop
from punchboard.core.geometry import Box
from punchboard.core.words import TITLE, Words, category_subject
from punchboard.scene.items import Item
from punchboard.text.paragraph import Paragraph
from punchboard.text.style import TextStyle

_FEET = (1, 1.4, 1.9, 2.5, 3.2, 4)
_ANSWER = replace(ANSWER, smallest=8)
_SHAPES = ("circle", "triangle", "square", "star", "heart", "diamond")
_SET_NUMBER = TextStyle("bold", 11, 6, align="centre", leading=1, translated=False)
_CARD = Card()
_LEAST_BODY = 0.2  # of the card's height


class CardMaker:
    def __init__(self, workshop: Workshop, options: DeckOptions) -> None:
        self._workshop = workshop
        self._options = options
        self._title = Words(options.title, None, TITLE)
        self._backs = Backs(workshop, self._title)
        self._frames: dict[tuple[str, float], CardFrame] = {}
        self._labels: dict[CardFrame, list[Item]] = {}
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
        workshop, answer = self._workshop, entry.answer(self._workshop)
        shown = self._options.answers if answer.text else "key"
        frame, foot = self._with_answer(entry, answer) if shown == "front" else (self.frame(entry, 0), [])
        front = (*frame.front, *face(frame, entry), *foot, *frame.numeral(str(entry.number)))
        if shown == "back":
            back = self._backs.with_answer(frame, entry, lettered(workshop, answer, entry.right))
        else:
            back = self._backs.plain(frame, entry)
        return CardSide(front, frame.slots.get("mark")), back

    def marked(self, side: CardSide, in_set: int) -> tuple[Item, ...]:
        """The side with its set's shape and number, if there are several sets."""
        if self._options.sets == 1 or side.mark is None:
            return side.items
        if (in_set, side.mark) not in self._marks:
            workshop, box = self._workshop, side.mark
            shape = workshop.art.draw(f"badges/{_SHAPES[(in_set - 1) % len(_SHAPES)]}", colour=str(workshop.ink))
            left = box._replace(width=box.width * 0.47)
            right = Box.between(left.right, box.y, box.right, box.bottom)
            numeral = workshop.type.set(Words(str(in_set)), workshop.inked(_SET_NUMBER), right)
            self._marks[in_set, box] = (shape.fitted(left), *numeral)
        return (*side.items, *self._marks[in_set, side.mark])

    def blank(self, entry: NumberedQuestion) -> CardFrame:
        """For cards to write on, with the back that the entry's category has."""
        frame = self.frame(entry, _FEET[0])
        frame.back = self._backs.plain(frame, entry).items
        return frame

    def frame(self, entry: NumberedQuestion, foot: float) -> CardFrame:
        category = entry.question.category
        if (category, foot) not in self._frames:
            name = Words(category, entry.question.place, category_subject(category))
            name = name if category else self._workshop.say("deck.question")
            frame = CardFrame(self._workshop, entry.look, name, foot, marked=self._options.sets > 1)
            self._frames[category, foot], self._labels[frame] = frame, answer_label(frame)
        return self._frames[category, foot]

    def _with_answer(self, entry: NumberedQuestion, answer: Words) -> tuple[CardFrame, list[Item]]:
        """The frame with the lowest foot that holds the answer. A long option is not repeated: its letter will do."""
        workshop = self._workshop
        wordings = [answer]
        if entry.right:
            wordings = [lettered(workshop, words, entry.right) for words in (answer, answer.with_spans(()))]
        frame = self.frame(entry, _FEET[0])
        for foot in _FEET:
            if (
                (taller := self.frame(entry, foot)).body.height
                < workshop.style.card.height * _LEAST_BODY
                < frame.body.height
            ):
                break
            frame, room = taller, answer_room(taller)
            for words in wordings:
                if (block := self._set(frame, words)).fits(room.size):
                    return frame, [*self._labels[frame], *block.placed(room, "top")]
        workshop.type.report_overflow(answer, self._set(frame, wordings[-1]), answer_room(frame).size)
        return self.frame(entry, _FEET[0]), []

    def _set(self, frame: CardFrame, answer: Words) -> Paragraph:
        return self._workshop.type.fit(answer, frame.sized(_ANSWER), answer_room(frame).size)
