"""A question with all that cards, key and worksheet must agree on: its number, look, picture and words."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from punchboard.components.cards.frame import Look
from punchboard.components.deck.looks import looks_of
from punchboard.components.workshop import Workshop
from punchboard.core.diagnostics import InputError, Problems
from punchboard.core.files import read_bytes
from punchboard.core.wording import Phrase, phrase
from punchboard.core.words import Words, answer_subject, card_subject
from punchboard.model.questions import Question
from punchboard.scene.items import Picture

Pictures = dict[Path | bytes, Picture]
"""Those that are already read, by their source."""

_LONGEST_SIDE = 1600  # pixels: 300 dpi across an index card


@dataclass(frozen=True, slots=True)
class NumberedQuestion:
    number: int
    question: Question
    look: Look
    picture: Picture | None

    @property
    def subject(self) -> Phrase:
        if not (start := " ".join(self.question.question[:60].split())):
            return card_subject(str(self.number))
        return phrase("question-card", number=self.number, start=start[:30].rstrip() + "…" * (len(start) > 30))

    def words(self, text: str) -> Words:
        return Words(text, self.question.place, self.subject)

    def options(self, workshop: Workshop) -> list[Words]:
        if self.question.true_false:
            return [workshop.say("deck.true"), workshop.say("deck.false")]
        return [self.words(option) for option in self.question.options]

    def answer(self, workshop: Workshop) -> Words:
        if self.question.true_false:
            return workshop.say("deck.true" if self.question.truth else "deck.false")
        return Words(self.question.answer, self.question.place, answer_subject(self.subject))

    @property
    def right(self) -> tuple[int, ...]:
        """The options whose letters go before the answer."""
        return () if self.question.true_false else self.question.right


def numbered(questions: Sequence[Question], problems: Problems) -> list[NumberedQuestion]:
    looks, pictures = looks_of(categories_of(questions)), Pictures()
    return [
        NumberedQuestion(number, question, looks[question.category], picture_of(question, pictures, problems))
        for number, question in enumerate(questions, 1)
    ]


def categories_of(questions: Sequence[Question]) -> list[str]:
    return list(dict.fromkeys(question.category for question in questions if question.category))


def picture_of(question: Question, known: Pictures, problems: Problems) -> Picture | None:
    if question.picture is None:
        return None
    from punchboard.art.pictures import decode_picture
    from punchboard.art.svg.document import Surroundings

    source = question.picture.source
    if source not in known:
        try:
            data = source if isinstance(source, bytes) else read_bytes(source)
            known[source] = decode_picture(data, Surroundings(question.place), _LONGEST_SIDE)
        except InputError as failure:
            placed = (replace(found, place=question.place) for found in failure.problems)
            problems.extend(found.amended("of-picture", picture=question.picture.name) for found in placed)
    return known.get(source)
