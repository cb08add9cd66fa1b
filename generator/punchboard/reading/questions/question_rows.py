"""Which rows of a table are questions, and in which category each stands."""

import re
from itertools import pairwise

from punchboard.reading.questions.column_roles import Columns
from punchboard.reading.questions.entries import RawQuestion
from punchboard.reading.questions.header_words import header_of
from punchboard.reading.questions.headings import is_section, is_total
from punchboard.reading.questions.kinds import truth_of
from punchboard.reading.questions.options import NONE
from punchboard.reading.questions.source import Source, excerpt, folded
from punchboard.reading.tables.table import Row, Table, cell


def question_rows(source: Source, table: Table, columns: Columns, header: Row) -> list[Row]:
    """The rows that are questions: not titles, headings, sums, repeated headers, instructions, or mere numbers."""
    guessed = source.options.header_row is None

    def passed_over(key: str, row: Row) -> None:
        quote = excerpt(" | ".join(filter(None, row.cells)))
        source.warning(key, source.at(row.line), subject=source.row_subject(row.line), quote=quote)

    named = any(header_of(text).role for text in header.cells) or source.options.question_column
    if guessed and header.cells and not named:
        passed_over("row-passed-over.header", header)
    content = sorted(columns.read - {columns.kind, columns.copies, columns.category})
    titles = [folded(cell(header, column)) for column in content]
    sections = columns.category is None and not source.options.verbatim and source.options.category_column != NONE
    body: list[Row] = []
    for row in table.rows:
        question, texts = cell(row, columns.question), [cell(row, column) for column in content]
        answer = cell(row, columns.answer)
        if row.line <= columns.header_row:
            if guessed and row is not header and question and (answer or question[-1] == "?"):
                passed_over("row-passed-over.title", row)
        elif (not answer and sections and _section(row)) or (not body and _labels_options(row, header, columns)):
            continue
        elif source.options.verbatim and any(texts):
            body.append(row)
        elif not any(texts):
            others = (text for column, text in enumerate(row.cells) if column not in (*columns.read, *columns.ignored))
            if row.line in table.pictures and source.options.picture_column != NONE:
                body.append(row)
            elif any(_is_remark(text) for text in (*others, cell(row, columns.category))):
                passed_over("row-passed-over.remark", row)
        elif "---" in texts[0] and all(re.fullmatch(":?-{3,}:?", text) for text in texts):  # under a Markdown header
            continue
        elif not answer and is_total(question) and not any(cell(row, column) for column in columns.options):
            passed_over("row-passed-over.sum", row)
        elif row is table.rows[-1] and answer[:1].isdecimal() and is_total(question):
            passed_over("row-passed-over.last-sum", row)
        elif not body and guessed and not header.cells and _is_title(row, source):
            passed_over("row-passed-over.title", row)
        elif folded(texts[0]) == titles[0] and list(map(folded, texts)) == titles:
            continue
        elif body or columns.tool != "Quizizz" or "(required)" not in question.casefold():
            body.append(row)
    return body


def _is_remark(text: str) -> bool:
    """Numbers and tick boxes are filled down past the last question."""
    return bool(re.search(r"[^\W\d]", text)) and truth_of(text) is None


def _is_title(row: Row, source: Source) -> bool:
    filled = [text for text in row.cells if text]
    return len(filled) == 1 and "?" not in filled[0] and source.options.answer_column != NONE


def _labels_options(row: Row, header: Row, columns: Columns) -> bool:
    """The second row of a header, with "A", "B" and "C" under "Answers"."""
    repeats = all(cell(row, column) in ("", cell(header, column)) for column in (columns.question, columns.answer))
    labels = [header_of(cell(row, column)).role for column in columns.options]
    return repeats and len(labels) > 1 and set(labels) == {"option"}


def _section(row: Row) -> str:
    filled = list(filter(None, row.cells))
    if len(filled) == 1 and (heading := re.fullmatch(r"#{1,4} +(?!of )([^?]+)", filled[0])):
        return heading[1] if ": " not in heading[1] or is_section(heading[1]) else ""  # "# Source: x" is a comment
    return filled[0].rstrip(":") if len(filled) == 1 and is_section(filled[0]) else ""


def carry_categories(source: Source, table: Table, columns: Columns, entries: list[RawQuestion]) -> None:
    """Makes a section's heading the category of the rows below it, where no column holds categories.

    So is a name that stands beside the first of its rows, in a column without a header.
    """
    if source.options.verbatim or source.options.category_column == NONE or not entries:
        return
    header = table.row_at(columns.header_row) or Row(0, ())
    if entries[0].category and not cell(header, columns.category):
        if sum(bool(entry.category) for entry in entries) * 2 <= len(entries):
            for above, entry in pairwise(entries):
                entry.category = entry.category or above.category
    elif columns.category is None and len(table.rows) > len(entries) + bool(columns.header_row):
        by_line, section = {entry.place.line: entry for entry in entries}, ""
        for row in table.rows:
            if row.line in by_line:
                by_line[row.line].category = section
            elif row.line > columns.header_row:
                section = _section(row) or section
