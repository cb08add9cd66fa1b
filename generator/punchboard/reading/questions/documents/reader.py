"""Reads the questions of a Word, OpenDocument or Markdown text."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import replace
from importlib import import_module
from typing import Any

from punchboard.core.diagnostics import UsageError
from punchboard.reading.documents.blocks import Document
from punchboard.reading.questions import gift, typed_list
from punchboard.reading.questions.documents.flow import Flow
from punchboard.reading.questions.documents.grids import names_columns
from punchboard.reading.questions.documents.page import Page, asks
from punchboard.reading.questions.documents.restoring import Restorer
from punchboard.reading.questions.entries import RawQuestion
from punchboard.reading.questions.options import TABLE_FLAGS
from punchboard.reading.questions.rows import read_rows
from punchboard.reading.questions.source import Doubt, Source, excerpt
from punchboard.reading.questions.styled_keys import marks_of
from punchboard.reading.tables.table import Table

_GUESSED: dict[str, Any] = dict.fromkeys(TABLE_FLAGS)


def read(source: Source) -> None:
    document, is_markdown = Document(source.file, source.problems), source.format == "markdown"
    reader = import_module(f"punchboard.reading.documents.{source.format}")
    reader.read(source.text if is_markdown else source.data, document)
    for case, line in document.remarks.items():
        source.warning(f"document-remark.{case}", source.at(line))
    flow = Flow(source, is_markdown)
    flow.add_document(document.blocks)
    restorer, lines = Restorer(source, flow.page), flow.page.lines
    if tables := [table for table in flow.tables if table.rows]:
        _read_tables(source, tables, restorer)
    elif source.options.question_column:
        raise UsageError("--question-column is for tables, and this document has no table of questions")
    if flow.questions > 1 or not tables:
        source.lines, source.line_numbers = [str(line.text) for line in lines], [line.number for line in lines]
        source.text, source.restore = "\n".join(source.lines), restorer.listed
        (gift if _is_gift(source.lines, restorer.page) else typed_list).read(source)
        source.questions.sort(key=lambda question: question.place.line or 0)
    else:
        restorer.pass_over(flow.page.asides)
        for number, text in lines:
            if text and not text.startswith("# "):
                source.warning("row-passed-over.passage", source.at(number), quote=excerpt(text))


def _is_gift(lines: list[str], page: Page) -> bool:
    """Teachers type GIFT in a word processor too. Its reader cannot take what was set aside."""
    answers = len(re.findall(r"\{\s*+(?:[=~#]|(?:T|F|TRUE|FALSE)\s*[}#])", "\n".join(lines)))
    return not page.held and not page.asides and answers * 10 > sum(map(bool, lines))


def _header_row(table: Table, is_markdown: bool) -> int | None:
    """The first row, if Markdown makes it the header, or it alone is bold or shaded."""
    first, *others = [set.intersection(*(marks_of(text) for text in row.cells if text)) for row in table.rows[:3]]
    stands_out = others and first - set().union(*others) and sum(map(bool, table.rows[0].cells)) > 1
    return table.rows[0].line if (is_markdown or stands_out) and not any(map(asks, table.rows[0].cells)) else None


def _read_tables(source: Source, tables: list[Table], restorer: Restorer) -> None:
    """Reads each table that is clear, under the heading above it. Asks only if none is."""
    headings = [line for line in restorer.page.lines if line.text.startswith("# ")]
    numbers = [heading.number for heading in headings]

    def restore(entries: Sequence[RawQuestion]) -> list[RawQuestion]:
        for entry in entries:
            if not entry.category and (above := bisect_right(numbers, entry.place.line or 0)):
                entry.category = headings[above - 1].text[2:]
        return restorer.untokened(entries)

    source.restore, options = restore, source.options
    told = next((row.cells for table in tables for row in table.rows if row.line == options.header_row), None)
    # Beside a table that is headed as one of questions, a small one holds a name and a date.
    headed = [names_columns([list(row.cells) for row in table.rows[:3]]) for table in tables]
    small = [
        table for table, named in zip(tables, headed, strict=True) if any(headed) and not named and len(table.rows) < 4
    ]
    doubts = []
    for table in (table for table in tables if table not in small):
        # Flags that name one table's header hold for each table with that header.
        if told:
            same = next((row.line for row in table.rows[:5] if row.cells == told), None)
            source.options = replace(options, header_row=same) if same else replace(options, **_GUESSED)
        elif options.header_row is None:
            source.options = replace(options, header_row=_header_row(table, source.format == "markdown"))
        try:
            read_rows(source, [table])
        except Doubt as doubt:
            doubts.append((doubt, table))
    source.options = options
    if doubts and not (source.questions or source.left_out):
        raise max(doubts, key=lambda pair: len(pair[1].rows))[0]
    for table in (*small, *(table for _, table in doubts)):
        first = table.rows[0]
        source.warning("row-passed-over.table", source.at(first.line), quote=excerpt(" | ".join(first.cells)))
