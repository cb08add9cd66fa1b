"""Rearranges tables that have no column for each role: crosses for answers, ragged keys, words in a row."""

import re
from dataclasses import replace

from punchboard.reading.questions.headers import find_header
from punchboard.reading.questions.kinds import truth_of
from punchboard.reading.questions.options import NONE, ReadOptions
from punchboard.reading.tables.table import Row, Table, cell

_TICKS = {"", "x", "X", "х", "Х", "×", "+", "*", "✓", "✔", "✗", "✅"}


def reshaped(table: Table, options: ReadOptions) -> Table:
    first = table.rows[0]
    if (
        len(table.rows) == 1
        and options.answer_column == NONE
        and not (options.question_column or options.option_columns)
    ):
        return replace(table, rows=[Row(first.line, (text,)) for text in first.cells if text])
    if not options.header_row and (rows := _keys_aligned(table.rows)) is not table.rows and not find_header(table.rows):
        table = replace(table, rows=rows)
    return _ticks_as_answers(table, options)


def _keys_aligned(rows: list[Row]) -> list[Row]:
    """Where rows with fewer options end sooner, moves each row's last cell, its key letter, into one column."""
    if not all(re.fullmatch("[A-Ja-j]", next(filter(None, reversed(row.cells)))) for row in rows):
        return rows
    trimmed = [row.cells[: max(index for index, text in enumerate(row.cells) if text) + 1] for row in rows]
    widths = set(map(len, trimmed))
    if len(widths) < 2 or min(widths) < 4:
        return rows
    return [
        Row(row.line, (*cells[:-1], *[""] * (max(widths) - len(cells)), cells[-1]))
        for row, cells in zip(rows, trimmed, strict=True)
    ]


def _ticks_as_answers(table: Table, options: ReadOptions) -> Table:
    """Turns crosses under "True" and "False" into answers.

    The first of the two columns becomes that of the answers. A row with two crosses or none has no answer.
    """
    if options.answer_column or options.option_columns:
        return table
    for index, header in enumerate(table.rows[:5]):
        pair = [column for column, text in enumerate(header.cells) if truth_of(text) is not None]
        if len(pair) != 2 or truth_of(header.cells[pair[0]]) == truth_of(header.cells[pair[1]]):
            continue
        body = table.rows[index + 1 :]
        marks = {cell(row, column) for row in body for column in pair}
        if marks <= _TICKS and any(marks):
            answered = (_with_answer(row, pair, _ticked(row, header, pair)) for row in body)
            return replace(table, rows=[*table.rows[:index], _with_answer(header, pair, "Answer"), *answered])
    return table


def _ticked(row: Row, header: Row, pair: list[int]) -> str:
    words = [header.cells[column] for column in pair if cell(row, column)]
    return words[0] if len(words) == 1 else ""


def _with_answer(row: Row, pair: list[int], answer: str) -> Row:
    changed = {pair[0]: answer, pair[1]: ""}
    return Row(row.line, tuple(changed.get(n, cell(row, n)) for n in range(max(len(row.cells), pair[1] + 1))))
