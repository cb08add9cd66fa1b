"""Problems are data: a code, a subject and values. Stages collect them, and the user sees all of them in one run.

A `Problem` holds no English. It is worded as a `Diagnostic` where it leaves the program.
"""

from collections.abc import Hashable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import Any, Literal, NamedTuple

from punchboard.core.records import record
from punchboard.core.wording import Phrase, as_data, english, filled, phrase

Severity = Literal["error", "warning"]


class Place(NamedTuple):
    """Where a value stands. Lines count from 1."""

    file: str
    line: int | None = None

    def __str__(self) -> str:
        return self.file if self.line is None else f"{self.file}:{self.line}"


@dataclass(frozen=True)
class Diagnostic:
    """A problem in words, as users and their programs get it."""

    severity: Severity
    code: str
    message: str
    file: str | None
    line: int | None
    hint: str
    values: Mapping[str, Any] = field(default_factory=dict, compare=False)

    def __str__(self) -> str:
        place = f"\n  {Place(self.file, self.line)}" if self.file else ""
        return f"{self.severity}[{self.code}]: {self.message}{place}\n  hint: {self.hint}"


@record
class Problem:
    severity: Severity
    code: str
    statement: Phrase
    """Its key is the code or, where a code has several wordings, as in "piece-count.figures", the code and a case."""
    place: Place | None
    advice: Phrase | None = None
    """What to do, if that is not the statement's usual hint."""
    amendments: tuple[Phrase, ...] = ()
    """What later stages know of it. Each rewords the `{message}`, the `{hint}` or both."""

    @property
    def file(self) -> str | None:
        return self.place.file if self.place else None

    @property
    def line(self) -> int | None:
        return self.place.line if self.place else None

    @property
    def case(self) -> str:
        return self.statement.key.partition(".")[2]

    @property
    def subject(self) -> Phrase | None:
        """What it is about, such as a card or a message."""
        return self.statement.values.get("subject")

    @property
    def values(self) -> dict[str, Any]:
        parts = (self.advice, *self.amendments, self.statement)
        return {name: value for part in parts if part for name, value in part.pairs}

    def with_values(self, **values: Hashable) -> "Problem":
        return replace(self, statement=phrase(self.statement.key, **self.statement.values | values))

    def amended(self, key: str, /, **values: Hashable) -> "Problem":
        return replace(self, amendments=(*self.amendments, phrase(key, **values)))

    def worded(self) -> Diagnostic:
        wordings, message = english(), str(self.statement)
        usual = wordings.get(f"{self.statement.key}/hint") or wordings.get(f"{self.code}/hint", "")
        hint = str(self.advice) if self.advice else filled(usual, self.statement.values)
        for amendment in self.amendments:
            values = amendment.values | {"message": message, "hint": hint}
            message = filled(wordings.get(amendment.key, "{message}"), values)
            hint = filled(wordings.get(f"{amendment.key}/hint", "{hint}"), values)
        data = {name: as_data(value) for name, value in self.values.items()}
        data |= {"case": self.case} if self.case else {}
        return Diagnostic(self.severity, self.code, message, self.file, self.line, hint, data)

    def __str__(self) -> str:
        return str(self.worded())


def error(key: str, place: Place | None, advice: Phrase | None = None, /, **values: Hashable) -> Problem:
    """Makes an error. `key` names its wording: a code, or a code and a case."""
    return Problem("error", key.partition(".")[0], phrase(key, **values), place, advice)


def warning(key: str, place: Place | None, advice: Phrase | None = None, /, **values: Hashable) -> Problem:
    return replace(error(key, place, advice, **values), severity="warning")


def as_errors(problems: Iterable[Problem]) -> list[Problem]:
    """Makes an error of each warning, as `--strict` asks."""
    return [p if p.severity == "error" else replace(p, severity="error").amended("strict") for p in problems]


def worded(problems: Iterable[Problem | Diagnostic]) -> list[Diagnostic]:
    """Puts problems into words. Those that then read the same are told once."""
    return list(dict.fromkeys(found.worded() if isinstance(found, Problem) else found for found in problems))


class InputError(Exception):
    """The input has errors. `diagnostics` lists them, with any warnings."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    @property
    def diagnostics(self) -> tuple[Diagnostic, ...]:
        return tuple(worded(self.problems))

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class UsageError(ValueError):
    """A call asks for something that does not exist, such as an unknown game or paper."""

    def __init__(self, message: str = "", *settings: str, span: tuple[float, float] | None = None) -> None:
        super().__init__(message)
        self.settings = tuple(name.replace("-", "_") for name in settings)
        """The one that is refused, or those that do not go together. The studio words its message from them."""
        self.span = span


class Problems:
    """Problems in the order they were found, each once."""

    def __init__(self, found: Iterable[Problem] = ()) -> None:
        self._found = dict.fromkeys(found)

    def __iter__(self) -> Iterator[Problem]:
        # Drawing may meet again, with no place to name, a fault that a check has found on its line.
        placed = {(found.code, found.subject) for found in self._found if found.place and found.subject}
        told: dict[Problem, Problem] = {}
        for found in self._found:
            if found.place or (found.code, found.subject) not in placed:
                # On one line, a fault that differs only in its advice is the same fault.
                told.setdefault(replace(found, advice=None) if found.line else found, found)
        return iter(told.values())

    def withdraw(self, problem: Problem) -> None:
        self._found.pop(problem, None)

    def extend(self, problems: Iterable[Problem]) -> None:
        self._found.update(dict.fromkeys(problems))

    def error(self, key: str, place: Place | None, advice: Phrase | None = None, /, **values: Hashable) -> None:
        self._found[error(key, place, advice, **values)] = None

    def warning(self, key: str, place: Place | None, advice: Phrase | None = None, /, **values: Hashable) -> None:
        self._found[warning(key, place, advice, **values)] = None

    @contextmanager
    def collecting(self) -> Iterator[None]:
        """Notes an InputError from the block and carries on after it."""
        try:
            yield
        except InputError as failure:
            self.extend(failure.problems)

    @contextmanager
    def ignoring(self) -> Iterator[None]:
        """Forgets what the block reports, as it draws only to try something out."""
        before = self.count
        try:
            yield
        finally:
            while self.count > before:
                self._found.popitem()

    def since(self, count: int) -> list[Problem]:
        """Lists those that were found after there were so many."""
        return list(islice(reversed(self._found), max(0, self.count - count)))[::-1]

    @property
    def count(self) -> int:
        return len(self._found)

    @property
    def has_errors(self) -> bool:
        return any(found.severity == "error" for found in self._found)

    def raise_errors(self) -> None:
        if self.has_errors:
            raise InputError(*self)


def closest(name: str, known: Iterable[str]) -> str | None:
    """The known name that was probably meant, if any is near."""
    from difflib import get_close_matches

    return next(iter(get_close_matches(name, sorted(known), n=1)), None)


def did_you_mean(name: str, known: Iterable[str]) -> Phrase:
    """Gives advice for a name that is not known."""
    names = tuple(sorted(known))
    if meant := closest(name, names):
        return phrase("did-you-mean", meant=meant)
    return phrase("use-one-of", known=names) if names else phrase("none-to-choose")
