"""A sheet or a CSV file as rows of shown text, and what each of its columns holds."""

from collections.abc import Mapping, Set
from dataclasses import dataclass, field

from punchboard.core.wording import Phrase
from punchboard.model.questions import Picture
from punchboard.reading.tables.delimited import Row

OWN_SHEET = "punchboard"
"""The name of the sheet that the studio exports. Each of its rows means just what it says, so nothing is inferred."""


@dataclass(frozen=True)
class Table:
    rows: list[Row]
    """Those that hold something. They may differ in length."""
    sheet: str | None = None
    hidden: bool = False
    pictures: Mapping[int, Picture] = field(default_factory=dict)
    """Those that lie on the sheet, by row."""
    unreadable: Mapping[tuple[int, int], Phrase] = field(default_factory=dict)
    """By row and column, what a cell holds in place of a value, such as "the error #REF!"."""
    hidden_rows: Set[int] = frozenset()


@dataclass(frozen=True)
class Columns:
    """Columns count from 0."""

    header_row: int = 0
    """The header's line; 0 if there is none."""
    question: int | None = None
    answer: int | None = None
    options: tuple[int, ...] = ()
    wrong: tuple[int, ...] = ()
    category: int | None = None
    picture: int | None = None
    copies: int | None = None
    kind: int | None = None
    ignored: tuple[int, ...] = ()
    """Running numbers and time limits."""
    tool: str = ""
    """The quiz tool whose layout this is."""

    @property
    def read(self) -> set[int]:
        single = (self.question, self.answer, self.category, self.picture, self.copies, self.kind)
        return {*self.options, *self.wrong, *(column for column in single if column is not None)}


def cell(row: Row, column: int | None) -> str:
    return row.cells[column] if column is not None and column < len(row.cells) else ""


def column_name(column: int) -> str:
    """A, B, ..., Z, AA."""
    return (column_name(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def column_number(name: str) -> int:
    number = 0
    for letter in name.upper():
        number = number * 26 + ord(letter) - ord("A") + 1
    return number - 1
