"""CSV and TSV with any separator and line ends, as rows that know their line."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from punchboard.core import limits
from punchboard.core.diagnostics import InputError, Place, error
from punchboard.reading.text import unix_lines

SEPARATORS = ("\t", ";", "|", ",")
"""Rarest in ordinary text first, so that it wins a tie."""
COLUMNS = 1_024
CELLS = 1_000_000

_SEP_LINE = re.compile(r'"?sep=([^\n])"?[,;\t ]*(?:\n|\Z)', re.IGNORECASE)
_QUOTED = r' *+"((?:[^"]++|"")*+)"'
_SAMPLE_ROWS = 200


class Row(NamedTuple):
    line: int
    cells: tuple[str, ...]


def parse_delimited(text: str, file: str, separator: str | None = None) -> list[Row]:
    """Rows that hold something, with their cells trimmed. Rows may differ in length. Raises InputError."""
    text = unix_lines(text)
    separator = separator or guess_separator(text)
    if named := _SEP_LINE.match(text):
        text = "\n" + text[named.end() :]
    return checked(_rows(text, file, separator), file)


def checked(rows: Iterator[Row], file: str) -> list[Row]:
    """The rows that hold something, refused as soon as they pass a limit."""
    kept: list[Row] = []
    cells = 0
    for row in rows:
        if (cells := cells + len(row.cells)) > CELLS:
            raise limits.too_big("cells", CELLS, Place(file))
        if not any(row.cells):
            continue
        if max(map(len, row.cells)) > limits.CELL_CHARACTERS:
            raise limits.too_big("cell-characters", limits.CELL_CHARACTERS, Place(file, row.line))
        if len(kept) == limits.ROWS:
            raise limits.too_big("rows", limits.ROWS, Place(file))
        kept.append(row)
    return kept


def guess_separator(text: str) -> str:
    """The one that a `sep=` line names, or else the one that splits the rows most evenly and cleanly."""
    text = unix_lines(text[:100_000])
    if named := _SEP_LINE.match(text):
        return named[1]
    scores = {separator: evenness(text, separator) for separator in SEPARATORS}
    return max(scores, key=scores.__getitem__) if any(scores.values()) else ","


def evenness(text: str, separator: str) -> float:
    """From 0 to 1: how much the first rows look like a table with this separator."""
    rows: list[tuple[str, ...]] = []
    with suppress(InputError):  # the rows before a fault still tell; the real reading reports it
        rows.extend(row.cells for row in islice(_rows(text, "", separator), _SAMPLE_ROWS) if any(row.cells))
    widths = Counter(len(cells) for cells in rows if len(cells) > 1)
    if not widths:
        return 0
    score = (max(widths.values()) + 3 * widths.total()) / 4 / len(rows)
    if separator == ",":
        # Commas in sentences have a space after them, and decimal commas a digit on each side.
        in_prose = len(re.findall(r", |\d,\d", text)) / text.count(",")
        score *= 1 - 0.3 * in_prose
    # Quotes beside another separator show that this one is wrong.
    others = re.escape("".join(SEPARATORS).replace(separator, ""))
    stray = sum(any(re.search(f'[{others}]"[^"]*(?:"$|"[{others}]|$)', cell) for cell in cells) for cells in rows)
    return score * (1 - 0.5 * stray / len(rows))


def _rows(text: str, file: str, separator: str) -> Iterator[Row]:
    end = f"(?={re.escape(separator)}|\n|\\Z)"
    quoted, plain = re.compile(f"{_QUOTED} *?{end}"), re.compile(f"[^\n]*?{end}")
    empty_rows = re.compile(f'(?:(?:[ {re.escape(separator[0])}]++|"")*+\n)++')
    at, line = 0, 1
    while at < len(text):
        stop = text.find("\n", at)
        stop = len(text) if stop < 0 else stop
        if blank := empty_rows.match(text, at):  # spreadsheets can write a million of them
            at, line = blank.end(), line + blank[0].count("\n")
            continue
        first_line, cells = line, []
        if text.find('"', at, stop) < 0:
            cells, at = text[at:stop].split(separator, COLUMNS), stop
        else:
            while len(cells) <= COLUMNS:
                if found := quoted.match(text, at):
                    cells.append(found[1].replace('""', '"'))
                    line += found[1].count("\n")
                else:
                    found = plain.match(text, at)
                    assert found
                    cells.append(_unquoted(found[0], Place(file, line)))
                at = found.end()
                if not text.startswith(separator, at):
                    break
                at += len(separator)
        if len(cells) > COLUMNS:
            stop = text.find("\n", at)
            stop = len(text) if stop < 0 else stop
            if (cells.pop() + text[at:stop]).replace(separator, "").strip():
                raise limits.too_big("columns", COLUMNS, Place(file, first_line))
            at = stop
        yield Row(first_line, tuple(map(str.strip, cells)))
        at, line = at + 1, line + 1


def _unquoted(cell: str, place: Place) -> str:
    """A cell such as `"Hello" in French` is text. One whose first quote has no partner has lost its end."""
    if cell.lstrip().startswith('"') and cell.count('"') % 2:
        raise InputError(error("open-quote", place, opens_on=place.line))
    return cell
