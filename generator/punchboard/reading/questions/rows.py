"""Reads the questions of a file's tables, and says which sheets, rows and columns it passed over."""

import re
from collections import Counter
from dataclasses import replace

from punchboard.core.diagnostics import Place, UsageError, did_you_mean
from punchboard.core.wording import Phrase, phrase
from punchboard.reading.questions.column_roles import OWN_SHEET, Columns
from punchboard.reading.questions.columns import choose_columns, column_letters, column_list, describe
from punchboard.reading.questions.entries import RawQuestion, add_entries, as_written
from punchboard.reading.questions.header_words import header_of
from punchboard.reading.questions.headers import find_header
from punchboard.reading.questions.keys import cut_at_labels
from punchboard.reading.questions.options import NONE
from punchboard.reading.questions.question_rows import carry_categories, question_rows
from punchboard.reading.questions.shapes import keys_aligned
from punchboard.reading.questions.source import Source, excerpt, folded
from punchboard.reading.questions.ticks import ticks_as_answers
from punchboard.reading.tables.table import Row, Table, cell, column_name


def chosen_tables(source: Source, tables: list[Table]) -> list[Table]:
    """The sheet that was asked for; else those with a header; else those with rows of several cells."""
    if (wanted := source.options.sheet) is not None and tables and tables[0].sheet is not None:
        names = [table.sheet or "" for table in tables]
        numbered = [table for number, table in enumerate(tables, 1) if str(number) == wanted]
        chosen = [table for table in tables if folded(table.sheet or "") == folded(wanted)] or numbered
        if not chosen:
            raise UsageError(f"--sheet: there is no sheet “{wanted}”; {did_you_mean(wanted, names)}")
        return [table for table in chosen if table.rows]
    shown = [table for table in tables if table.rows and not table.hidden]
    wide = [table for table in shown if any(sum(map(bool, row.cells)) > 1 for row in table.rows)]
    return [table for table in wide if find_header(table.rows)] or wide or shown


def read_rows(source: Source, tables: list[Table]) -> None:
    chosen = chosen_tables(source, tables)
    if [table.sheet for table in chosen] == [OWN_SHEET]:
        source.options = replace(source.options, verbatim=True)
    for table in chosen:
        if source.options.header_row in (None, 0) and not find_header(table.rows):
            table = replace(table, rows=keys_aligned(table.rows))
        source.sheet = table.sheet if len(tables) > 1 else None
        _read_table(source, ticks_as_answers(table, source.options))
    source.sheet = None
    passed = [table for table in tables if table.rows and all(table is not other for other in chosen)]
    for table in passed if source.options.sheet is None else ():
        source.notes.append(f"sheet “{table.sheet}” passed over")
        if sum(sum(map(bool, row.cells)) > 1 for row in table.rows) > 1:
            key = "sheet-passed-over.hidden" if table.hidden else "sheet-passed-over.no-header"
            source.warning(key, source.at(), sheet=table.sheet, quote=table.sheet)


def _read_table(source: Source, table: Table) -> None:
    columns = choose_columns(table, source.options)
    header = next((row for row in table.rows if row.line == columns.header_row), Row(0, ()))
    _check_columns(source, table, columns)
    body = question_rows(source, table, columns, header)
    # In a text file, a cell too many means that a separator inside a text has shifted the rest.
    width = len(header.cells) or Counter(len(row.cells) for row in body or table.rows).most_common(1)[0][0]
    width = max(width, max(columns.read) + 1)
    entries = []
    for row in body:
        place, subject = source.at(row.line), source.row_subject(row.line)
        faulty = sorted(column for column in columns.read if (row.line, column) in table.unreadable)
        if faulty:
            found, content = (
                as_written(_entry(table, row, columns, place, subject)),
                table.unreadable[row.line, faulty[0]],
            )
            source.bad("bad-cell", place, found, subject=subject, column=column_name(faulty[0]), content=content)
        elif table.sheet is None and any(row.cells[width:]):
            whole = as_written(RawQuestion(place, " | ".join(row.cells)))
            source.bad("extra-cells", place, whole, subject=subject, cells=len(row.cells), columns=width)
        else:
            entries.append(_entry(table, row, columns, place, subject))
    carry_categories(source, table, columns, entries)
    if hidden := table.hidden_rows and [row.line for row in body if row.line in table.hidden_rows]:
        if len(hidden) == 1:
            source.warning("hidden-row", source.at(hidden[0]), subject=source.row_subject(hidden[0]))
        else:
            source.warning("hidden-row.several", source.at(hidden[0]), count=len(hidden), of_sheet=source.of_sheet)
    key = columns.answer or 0
    key_name = phrase("lettered-column", column=column_name(key), of_sheet=source.of_sheet)
    if title := cell(header, key):
        key_name = phrase("titled-column", title=excerpt(title), of_sheet=source.of_sheet)
    labels = "".join(filter(str.isalpha, (header_of(cell(header, column)).label for column in columns.options)))
    add_entries(source, entries, "position" if columns.tool else "", labels, key_name)

    fitting = (row for row in body if table.sheet is not None or not any(row.cells[width:]))
    used = {column for row in fitting for column, text in enumerate(row.cells) if text}
    unused = sorted(used - columns.read - set(columns.ignored))
    note = f"{columns.tool} layout, " * bool(columns.tool) + describe(columns)
    note += f", {column_list(unused)} not used" if unused else ""
    source.notes.append(note if source.sheet is None else f"sheet “{source.sheet}”: {note}")
    source.header_lang = source.header_lang or header_of(cell(header, columns.question)).lang or None
    more_questions = any(header_of(cell(header, column)).role == "question" for column in unused)
    if unused and (more_questions or not columns.header_row) and source.options.answer_column is None:
        letters = column_letters(unused)
        source.warning("unused-column", source.at(), columns=letters, count=len(unused), of_sheet=source.of_sheet)
    for line in sorted(table.pictures.keys() - {row.line for row in body}):
        if line > columns.header_row:
            source.warning("extra-picture.beside-no-question", source.at(line), of_sheet=source.of_sheet)


def _check_columns(source: Source, table: Table, columns: Columns) -> None:
    line = columns.header_row or table.rows[0].line
    if columns.question is None:
        raise source.refusal("no-columns.questions", line, of_sheet=source.of_sheet)
    if columns.answer is None and not columns.options and source.options.answer_column != NONE:
        raise source.refusal("no-columns.answers", line, of_sheet=source.of_sheet)


def _entry(table: Table, row: Row, columns: Columns, place: Place, subject: Phrase) -> RawQuestion:
    options, wrong = ([cell(row, column) for column in group] for group in (columns.options, columns.wrong))
    return RawQuestion(
        place,
        cell(row, columns.question),
        cell(row, columns.answer),
        listed(options[0]) if len(options) == 1 else options,
        listed(wrong[0], "\n|;") if len(wrong) == 1 else wrong,
        category=cell(row, columns.category),
        picture=table.pictures.get(row.line) or cell(row, columns.picture),
        copies=cell(row, columns.copies),
        kind=cell(row, columns.kind),
        subject=subject,
    )


def listed(text: str, separators: str = "\n|;,/") -> list[str]:
    """Splits options that share one cell."""
    numbered = re.split(r"[,;]? +(?=\d\) )", text) if text.startswith("1) ") else cut_at_labels(text)
    if "\n" not in text and len(numbered) > 1:
        return [part.rstrip(",;| ") for part in numbered]
    separator = next((sign for sign in separators if sign in text), "\n")
    return [part.strip() for part in text.split(separator)]
