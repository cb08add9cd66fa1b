"""What the spreadsheet formats share: safe unpacking, and cells that become a table of shown text."""

import io
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import NamedTuple

from punchboard.core import limits
from punchboard.core.diagnostics import InputError, Place, Problems, error
from punchboard.core.wording import Phrase
from punchboard.model.questions import Picture
from punchboard.model.styled import Run, styled
from punchboard.reading.tables.looks import NO_LOOK, Look, cleaned, tidy_cell
from punchboard.reading.tables.number_format import is_understood, shown_number
from punchboard.reading.tables.table import Row, Table, filled_rows
from punchboard.reading.text import control_in, warn_of_control

_TRUTH = {"de": ("FALSCH", "WAHR"), "ru": ("ЛОЖЬ", "ИСТИНА"), "es": ("FALSO", "VERDADERO"), "fr": ("FAUX", "VRAI")}


class Number(NamedTuple):
    value: float
    format: str | int
    """A format's code, or the number of one that is built in."""


class _Dressed(NamedTuple):
    value: str | bool | Number
    look: Look


Value = str | bool | Number | _Dressed


@dataclass
class Sheet:
    book: "Workbook"
    name: str
    hidden: bool = False
    rows: dict[int, dict[int, Value]] = field(default_factory=dict)
    pictures: dict[int, dict[int, Picture]] = field(default_factory=dict)
    unreadable: dict[tuple[int, int], Phrase] = field(default_factory=dict)
    hidden_rows: set[int] = field(default_factory=set)
    size: int = 0

    def put(self, line: int, column: int, value: Value, look: Look = NO_LOOK) -> None:
        if value == "":
            return
        if look != NO_LOOK and not isinstance(value, _Dressed):
            value = _Dressed(value, look)
        row = self.rows.setdefault(line, {})
        self.size += max(1, column - next(reversed(row), -1))
        row[column] = value
        for what, count, limit in (
            ("rows", len(self.rows), limits.ROWS),
            ("columns", column, limits.COLUMNS),
            ("cells", self.size, limits.CELLS),
        ):
            if count > limit:
                raise limits.too_big(what, limit, Place(self.book.file))

    def put_unreadable(self, line: int, column: int, shown: str, what: Phrase) -> None:
        self.put(line, column, shown)
        self.unreadable[line, column] = what

    def merge_down(self, first: int, last: int, column: int) -> None:
        """Copies a cell that is merged over several rows, such as a category, into each of them."""
        if (value := self.rows.get(first, {}).get(column)) is not None and len(self.rows[first]) > 1:
            for line in range(first + 1, min(last, first + limits.ROWS) + 1):
                if line not in self.rows:
                    break
                self.put(line, column, value)

    def put_picture(self, line: int, column: int, name: str, data: bytes) -> None:
        row, column = self.pictures.setdefault(line, {}), min(max(column, 0), limits.COLUMNS)
        if column in row:
            self.book.problems.warning("extra-picture.in-row", Place(self.book.file, line), row=line, sheet=self.name)
        row.setdefault(column, Picture(name.rpartition("/")[2], data))


@dataclass
class Workbook:
    """What a format's `read(data, book)` fills."""

    file: str
    problems: Problems
    sheets: list[Sheet] = field(default_factory=list)
    since_1904: bool = False

    def add_sheet(self, name: str, hidden: bool) -> Sheet:
        self._check_size()
        self.sheets.append(Sheet(self, name, hidden))
        return self.sheets[-1]

    def texts(self) -> list[str]:
        return _texts(value for sheet in self.sheets for row in sheet.rows.values() for value in row.values())

    def tables(self, lang: str, verbatim: bool) -> list[Table]:
        """Shows the cells as a computer set to `lang` does: a workbook does not say how its author's did."""
        self._check_size()
        clean = str.strip if verbatim else tidy_cell

        def shown(value: Value) -> str:
            if isinstance(value, str):
                return cleaned(value, clean)
            if isinstance(value, _Dressed):
                text = value.value if isinstance(value.value, str) else shown(value.value)
                return cleaned(styled([Run(text, value.look.style)], value.look.fill, text), clean)
            if isinstance(value, bool):
                return _TRUTH.get(lang[:2], ("FALSE", "TRUE"))[value]
            if not is_understood(value.format):
                self.problems.warning("unknown-number-format", Place(self.file), format=str(value.format))
            return clean(shown_number(*value, lang, self.since_1904))

        def shown_row(sheet: Sheet, line: int, row: dict[int, Value]) -> Row:
            cells = tuple(shown(row.get(column, "")) for column in range(max(row) + 1))
            if not (verbatim and control_in("".join(cells))):  # such a cell may keep it, for a later check
                warn_of_control("".join(_texts(row.values())), Place(self.file, line), self.problems, sheet=sheet.name)
            return Row(line, cells)

        def table(sheet: Sheet) -> Table:
            rows = (shown_row(sheet, line, row) for line, row in sorted(sheet.rows.items()))
            filled = filled_rows(rows, self.file)
            return Table(filled, sheet.name, sheet.hidden, sheet.pictures, sheet.unreadable, sheet.hidden_rows)

        return list(map(table, self.sheets))

    def _check_size(self) -> None:
        if sum(sheet.size + 1_000 for sheet in self.sheets) > limits.CELLS:
            raise limits.too_big("cells", limits.CELLS, Place(self.file))


def _texts(values: Iterable[Value]) -> list[str]:
    bare = (value.value if isinstance(value, _Dressed) else value for value in values)
    return [value for value in bare if isinstance(value, str)]


class Archive:
    """The parts of a zip file. The limit counts every reading of a part."""

    def __init__(self, data: bytes, file: str) -> None:
        self._file, self._zip, self._unpacked = file, zipfile.ZipFile(io.BytesIO(data)), 0
        self._parts = {part.filename.replace("\\", "/").lower(): part for part in self._zip.infolist()}
        self._check(sum(part.file_size for part in self._parts.values()))

    def __contains__(self, name: str) -> bool:
        return name.lower() in self._parts

    def names(self) -> list[str]:
        """Lists the parts' names, in lower case."""
        return list(self._parts)

    def count(self, size: int) -> None:
        """Counts bytes that a part is unpacked into."""
        self._unpacked += size
        self._check(self._unpacked)

    def read(self, name: str) -> bytes:
        part = self._parts[name.lower()]
        self.count(part.file_size)
        if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise zipfile.BadZipFile
        with self._zip.open(part) as stream:
            return stream.read(part.file_size)

    def _check(self, size: int) -> None:
        if size > limits.UNPACKED_BYTES:
            raise limits.too_big("unpacked-bytes", limits.UNPACKED_BYTES, Place(self._file))


@contextmanager
def unpacked(data: bytes, file: str, damaged: str = "damaged-workbook") -> Iterator[Archive]:
    """Opens a zip file. In the block, a missing part, a wrong index or a bad number means that it is damaged."""
    try:
        yield Archive(data, file)
    except (zipfile.BadZipFile, zlib.error, EOFError, LookupError, ValueError, RuntimeError, OSError, OverflowError):
        raise InputError(error(damaged, Place(file))) from None
