"""A table of statements with a cross under "True" or under "False"."""

from dataclasses import replace

from punchboard.reading.questions.kinds import truth_of
from punchboard.reading.questions.options import ReadOptions
from punchboard.reading.tables.table import Row, Table, cell

_TICKS = {"", "x", "X", "х", "Х", "×", "+", "*", "✓", "✔", "✗", "✅"}


def ticks_as_answers(table: Table, options: ReadOptions) -> Table:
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
