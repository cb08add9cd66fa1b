"""Decides which column holds what: by the user's word, else by the header, else by the content."""

import re
from dataclasses import replace
from typing import Any

from punchboard.core.diagnostics import UsageError
from punchboard.reading.questions.column_roles import Columns
from punchboard.reading.questions.header_words import header_of
from punchboard.reading.questions.headers import find_header, named_columns
from punchboard.reading.questions.options import NONE, ReadOptions
from punchboard.reading.questions.shapes import guess_columns, looks_like_header
from punchboard.reading.questions.source import folded
from punchboard.reading.tables.table import Row, Table, column_name, column_number

_SINGLE = ("question", "answer", "category", "picture", "copies")


def choose_columns(table: Table, options: ReadOptions) -> Columns:
    header = _header(table, options)
    body = [row for row in table.rows if not header or row.line > header.line]
    columns = named_columns(header, body) if header else Columns()
    if header and len(columns.read) == 2 and not any(header_of(text).role for text in header.cells):
        columns = Columns(header.line)  # under headers of the user's own, the longer text need not be the question
    if body and columns.answer is None and not columns.options:
        guess = replace(guess_columns(body), header_row=columns.header_row)
        if not header or columns.read <= {guess.question}:
            columns = guess
    return _as_told(columns, options, header, max(len(row.cells) for row in table.rows))


def describe(columns: Columns) -> str:
    named = {role: [getattr(columns, role)] for role in _SINGLE}
    named |= {"options": list(columns.options), "wrong answers": list(columns.wrong)}
    order = ("question", "options", "answer", "wrong answers", *_SINGLE[2:])
    parts = [f"{role} = {column_list(named[role])}" for role in order if named[role] not in ([], [None])]
    return ", ".join(parts if columns.header_row else ["no header", *parts])


def column_list(columns: list[int]) -> str:
    return f"column{'s' * (len(columns) > 1)} {column_letters(columns)}"


def column_letters(columns: list[int]) -> str:
    """Names columns by their letters, as in "C-F" or "C E"."""
    if len(columns) > 1 and columns == list(range(columns[0], columns[-1] + 1)):
        return f"{column_name(columns[0])}-{column_name(columns[-1])}"
    return " ".join(map(column_name, columns))


def _header(table: Table, options: ReadOptions) -> Row | None:
    if options.header_row is not None:
        line = options.header_row
        return next((row for row in table.rows if row.line == line), Row(line, ())) if line else None
    if header := find_header(table.rows):
        return header
    full = [row for row in table.rows[:200] if sum(map(bool, row.cells)) > 1]
    told = {folded(name) for name in (options.question_column, options.answer_column) if name and len(name) > 2}
    named = next((row for row in full if (told - {NONE}) & set(map(folded, row.cells))), None)
    return named or (full[0] if full and looks_like_header(full) else None)


def _as_told(columns: Columns, options: ReadOptions, header: Row | None, width: int) -> Columns:
    titles = [folded(text) for text in header.cells] if header else []

    def find(name: str, flag: str) -> int:
        name = name.strip()
        # "A" is the first column even where an option is headed "A", as the line about what was understood has it.
        column = column_number(name) if re.fullmatch("[A-Z]{1,2}|[a-z]", name) else width
        if name.isdecimal() and len(name) < 5:
            column = int(name) - 1
        if 0 <= column < width:
            return column
        if name and folded(name) in titles:
            return titles.index(folded(name))
        raise UsageError(f"{flag}: there is no column “{name}”; give a header, or A to {column_name(width - 1)}")

    told: dict[str, Any] = {}
    for role in _SINGLE:
        if (name := getattr(options, f"{role}_column")) is not None:
            told[role] = None if name == NONE else find(name, f"--{role}-column")
    if options.option_columns is not None:
        chosen: list[int] = []
        for part in options.option_columns.split(",") if options.option_columns != NONE else ():
            names = [part] if folded(part) in titles else re.split("[-:]", part)
            ends = [find(name, "--option-columns") for name in names]
            chosen.extend(range(min(ends), max(ends) + 1))
        told |= {"options": tuple(chosen), "wrong": ()}
    taken = Columns(**told).read
    # A column that the user gave one role loses the role that was guessed for it.
    freed: dict[str, Any] = {role: None for role in (*_SINGLE, "kind") if getattr(columns, role) in taken}
    for role in ("options", "wrong", "ignored"):
        freed[role] = tuple(column for column in getattr(columns, role) if column not in taken)
    if {columns.question, columns.answer} & taken and not columns.options + told.get("options", ()):
        rest = [column for column in (columns.question, columns.answer) if column not in taken]
        freed |= {role: rest[0] for role in ("question", "answer") if role in freed and rest}
    return replace(columns, **(freed | told))
