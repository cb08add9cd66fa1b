"""A teacher's questions on their way into a game's decks."""

from collections.abc import Mapping, Sequence

from punchboard.core.records import record
from punchboard.model.questions import Question


@record
class Pile:
    """What goes into one deck."""

    name: str
    categories: tuple[str, ...]
    questions: tuple[Question, ...]
    part: int = 0
    """Its number, if it is one of several that share a category."""

    @property
    def cards(self) -> int:
        return sum(question.copies for question in self.questions)


@record
class Provenance:
    """The question that each new card came from, and the first of each category that a message names."""

    cards: Mapping[str, Question]
    messages: Mapping[str, Sequence[Question]]
    lost_decks: bool = False
