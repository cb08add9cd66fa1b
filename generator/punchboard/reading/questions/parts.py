"""Takes apart the tables that share a sheet or a file, one below or beside the other."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice, pairwise
from typing import NamedTuple

from punchboard.reading.questions.column_roles import Columns
from punchboard.reading.questions.columns import choose_columns
from punchboard.reading.questions.header_words import header_of
from punchboard.reading.questions.headers import find_header, may_be_header, names_both
from punchboard.reading.questions.options import ReadOptions
from punchboard.reading.questions.profiles import profiles
from punchboard.reading.questions.reshaping import reshaped
from punchboard.reading.questions.roles import has_own_rows, second_pair
from punchboard.reading.tables.table import Row, Table, cell

_MOST_TRIES = 6


class Part(NamedTuple):
    table: Table
    columns: Columns


def parts_of(table: Table, options: ReadOptions) -> list[Part]:
    """The tables on a sheet, each with its columns. It is taken apart only if each part is clear by itself."""
    whole = _part(table, options)
    if options.names_columns or options.verbatim:
        return [whole]
    parts = [part for above in _stacked(whole, options) for part in _side_by_side(above, options)]
    if len(parts) == 1 and not (whole.columns.header_row or whole.columns.doubt) and may_be_header(whole.table.rows):
        return [Part(whole.table, replace(whole.columns, doubt="header"))]
    parts = [whole] if any(part.columns.doubt for part in parts) else parts
    if not whole.columns.doubt and any(second_pair(*part) for part in parts):
        return [Part(whole.table, replace(whole.columns, doubt="unused"))]
    return parts


def _part(table: Table, options: ReadOptions) -> Part:
    table = table if options.verbatim else reshaped(table, options)
    return Part(table, choose_columns(table, options))


def _stacked(whole: Part, options: ReadOptions) -> list[Part]:
    """Cuts where a header with other columns follows, or rows of another kind follow a gap."""
    rows = whole.table.rows
    full = [index for index, row in enumerate(rows) if sum(map(bool, row.cells)) > 1]
    starts = (
        above + 1
        for above, below in pairwise(full[1:])
        if below - above > 1 or _gap(rows[above], rows[below]) or (len(rows) < 5_000 and names_both(rows[below]))
    )
    cuts, kind = [0], None
    for start, end in pairwise([0, *islice(starts, 8 * _MOST_TRIES), len(rows)]):
        block = replace(whole.table, rows=rows[start : min(end, start + 50)])
        found = _part(block, options).columns
        header = block.row_at(found.header_row)
        own = (header and header.cells, found.question, found.answer, bool(found.options))
        named = header and (names_both(header) or all(header_of(text).role for text in header.cells if text))
        if kind is None:
            kind = own if named or len(block.rows) > 2 else None
            cuts = [0]
        elif (
            own != kind and not found.doubt and (named or (own[3] != kind[3] and own[2] != kind[2] and end - start > 1))
        ):
            cuts.append(start)
            kind = own
    if len(cuts) == 1:
        return [whole]
    return [_part(_with_rows(whole.table, rows[start:end]), options) for start, end in pairwise([*cuts, len(rows)])]


def _gap(above: Row, below: Row) -> bool:
    return below.line - above.line > 1 + "".join(above.cells).count("\n")


def _with_rows(table: Table, rows: list[Row]) -> Table:
    ends = (
        rows[0].line if rows[0] is not table.rows[0] else 0,
        rows[-1].line if rows[-1] is not table.rows[-1] else 1e9,
    )
    return replace(table, rows=rows, pictures={n: it for n, it in table.pictures.items() if ends[0] <= n <= ends[1]})


def _side_by_side(whole: Part, options: ReadOptions) -> list[Part]:
    """Cuts where the headers repeat or, without headers, where questions begin again."""
    parts = [whole]
    for cut in islice(_second_starts(whole), _MOST_TRIES if len(whole.table.rows[0].cells) < 100 else 0):
        table, columns = parts[-1]
        if not columns.doubt and cut <= max(columns.read, default=0) and not columns.header_row:
            continue
        left = [Row(row.line, row.cells[:cut]) for row in table.rows if any(row.cells[:cut])]
        right = [Row(row.line, ("",) * cut + row.cells[cut:]) for row in table.rows if any(row.cells[cut:])]
        if left and right:
            pair = _part(replace(table, rows=left), options), _part(replace(table, rows=right, pictures={}), options)
            if pair[0].columns.answer is not None and not pair[0].columns.doubt:
                parts[-1:] = pair
    return parts


def _second_starts(whole: Part) -> Iterator[int]:
    rows, header = whole.table.rows, find_header(whole.table.rows)
    found = profiles(header, [row for row in rows if not header or row.line > header.line][:200])
    lead = next((column.title for column in found if column.title), "")
    for place, (before, column) in enumerate(pairwise(found[:-1]), 1):
        if header:
            again = column.title == lead != before.title
            again = again or (column.word == "question" and column.title == cell(header, whole.columns.question))
            again = again and column.index > (whole.columns.question or 0) and before.title != lead
        else:
            stated = (
                found[place + 1].form == "truth" and len(set(found[place + 1].filled)) > 1 and " " in column.filled[0]
            )
            twin = column.index > before.index + 1 and len(found) % place == 0 and place < 4
            again = column.form == "asks" or (stated and place > 2) or twin
            outlasts = bool(column.texts[-1]) and not any(other.texts[-1] for other in found[:place])
            again = again or (outlasts and has_own_rows(column, found[place + 1], found[0]))
        if again and place > 1:
            has_name = header and not before.title and before.sparse and before.index + 1 == column.index
            yield before.index if has_name else column.index
