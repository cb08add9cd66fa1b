"""What every kind of activity is given, and what it gives back."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import NamedTuple, TypeVar

from punchboard.components.activities.likeness import Prints
from punchboard.components.activities.options import ActivityOptions
from punchboard.components.deck.numbered import NumberedQuestion
from punchboard.components.piece import Component
from punchboard.components.workshop import Workshop
from punchboard.core.diagnostics import Place
from punchboard.core.words import TITLE, Words

T = TypeVar("T")


class Lesson:
    def __init__(
        self,
        kind: str,
        entries: Sequence[NumberedQuestion],
        options: ActivityOptions,
        workshop: Workshop,
        place: Place | None,
        ink: str,
    ) -> None:
        self.kind = kind
        self.entries = entries
        self.options = options
        self.workshop = workshop
        self.place = place
        """The file of questions."""
        self.prints = Prints(ink)
        self.has_pictures = any(entry.question.pictures for entry in entries)
        self.name = workshop.say(f"activity.{kind}")
        self.own_title = Words(options.title, None, TITLE)
        self.title = self.own_title if options.title else self.name
        self.chance = Random(f"{kind} {1 if options.seed is None else options.seed}").random
        """Gives a number from 0 to 1. Of Python's ways to draw lots, only this one stays the same in each version."""

    def source(self, rows: int) -> str:
        """Says for the summary how much of the list is used."""
        return f"from {rows} of {len(self.entries)} rows" if rows < len(self.entries) else f"from all {rows} rows"

    def shuffled(self, things: Iterable[T]) -> list[T]:
        return sorted(things, key=lambda _: self.chance())


class Activity(NamedTuple):
    components: Sequence[Component]
    """Each becomes a PDF."""
    summary: str
    """One line for the terminal."""
    remarks: Sequence[str] = ()
    """Further lines."""
