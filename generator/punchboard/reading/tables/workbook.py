"""What the spreadsheet formats share: safe unpacking, and cells that become a table of shown text."""

import io
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import NamedTuple

from punchboard.core import limits
from punchboard.core.wording import Phrase
from punchboard.model.questions import Picture
from punchboard.reading.questions.header_words import header_of
from punchboard.reading.questions.language import guess_language
from punchboard.reading.questions.source import Source, tidy
from punchboard.reading.questions.table import Table
from punchboard.reading.tables.delimited import CELLS, COLUMNS, Row, checked
from punchboard.reading.tables.number_format import shown_number

_TRUTH = {"de": ("FALSCH", "WAHR"), "ru": ("ЛОЖЬ", "ИСТИНА"), "es": ("FALSO", "VERDADERO"), "fr": ("FAUX", "VRAI")}


class Number(NamedTuple):
    value: float
    format: str | int
    """A format's code, or the number of one that is built in."""


Value = str | bool | Number


@dataclass
class Sheet:
    source: Source
    name: str
    hidden: bool = False
    rows: dict[int, dict[int, Value]] = field(default_factory=dict)
    pictures: dict[int, Picture] = field(default_factory=dict)
    unreadable: dict[tuple[int, int], Phrase] = field(default_factory=dict)
    hidden_rows: set[int] = field(default_factory=set)
    size: int = 0

    def put(self, line: int, column: int, value: Value) -> None:
        if value == "":
            return
        row = self.rows.setdefault(line, {})
        self.size += max(1, column - next(reversed(row), -1))
        row[column] = value
        for what, count, limit in (
            ("rows", len(self.rows), limits.ROWS),
            ("columns", column, COLUMNS),
            ("cells", self.size, CELLS),
        ):
            if count > limit:
                raise limits.too_big(what, limit, self.source.at())

    def put_unreadable(self, line: int, column: int, shown: str, what: Phrase) -> None:
        self.put(line, column, shown)
        self.unreadable[line, column] = what

    def merge_down(self, first: int, last: int, column: int) -> None:
        """A cell merged over several rows, such as a category, belongs to each of them."""
        if (value := self.rows.get(first, {}).get(column)) is not None and len(self.rows[first]) > 1:
            for line in range(first + 1, min(last, first + limits.ROWS) + 1):
                if line not in self.rows:
                    break
                self.put(line, column, value)

    def put_picture(self, line: int, name: str, data: bytes) -> None:
        if line in self.pictures:
            self.source.problems.warning("extra-picture.in-row", self.source.at(line), row=line, sheet=self.name)
        self.pictures.setdefault(line, Picture(name.rpartition("/")[2], data))


def as_tables(source: Source, sheets: list[Sheet], since_1904: bool = False) -> list[Table]:
    """A workbook does not say how its author's computer writes numbers and dates: the deck's language stands in."""
    texts = [
        value for sheet in sheets for row in sheet.rows.values() for value in row.values() if isinstance(value, str)
    ]
    header_lang = next((header.lang for header in map(header_of, texts[:100]) if header.role == "question"), None)
    lang = source.options.lang or guess_language(texts, header_lang) or "en"

    def shown(value: Value) -> str:
        if isinstance(value, bool):
            return _TRUTH.get(lang[:2], ("FALSE", "TRUE"))[value]
        clean = str.strip if source.options.verbatim else tidy
        return clean(value if isinstance(value, str) else shown_number(*value, lang, since_1904))

    def rows(sheet: Sheet) -> Iterator[Row]:
        for line, row in sorted(sheet.rows.items()):
            yield Row(line, tuple(shown(row.get(column, "")) for column in range(max(row) + 1)))

    return [
        Table(
            checked(rows(sheet), source.file),
            sheet.name,
            sheet.hidden,
            sheet.pictures,
            sheet.unreadable,
            sheet.hidden_rows,
        )
        for sheet in sheets
    ]


def check_size(source: Source, sheets: list[Sheet]) -> None:
    if sum(sheet.size + 1_000 for sheet in sheets) > CELLS:
        raise limits.too_big("cells", CELLS, source.at())


class Archive:
    """The parts of a zip file. The limit counts every reading of a part."""

    def __init__(self, source: Source) -> None:
        self._source, self._zip, self._unpacked = source, zipfile.ZipFile(io.BytesIO(source.data)), 0
        self._parts = {part.filename.replace("\\", "/").lower(): part for part in self._zip.infolist()}
        self._check(sum(part.file_size for part in self._parts.values()))

    def __contains__(self, name: str) -> bool:
        return name.lower() in self._parts

    def read(self, name: str) -> bytes:
        part = self._parts[name.lower()]
        self._unpacked += part.file_size
        self._check(self._unpacked)
        if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise zipfile.BadZipFile
        with self._zip.open(part) as stream:
            return stream.read(part.file_size)

    def _check(self, size: int) -> None:
        if size > limits.UNPACKED_BYTES:
            raise limits.too_big("unpacked-bytes", limits.UNPACKED_BYTES, self._source.at())


@contextmanager
def unpacked(source: Source) -> Iterator[Archive]:
    """A missing part, a wrong index or a number that is none means a damaged workbook."""
    try:
        yield Archive(source)
    except (zipfile.BadZipFile, zlib.error, EOFError, LookupError, ValueError, RuntimeError, OSError, OverflowError):
        raise source.refusal("damaged-workbook") from None
