"""Makes questions of the table's rows. Each goes through the reader of `deck`, so that an export reads back alike."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from punchboard.authoring.drafts import Drafts
from punchboard.authoring.table.draft import MOST_ROWS, Remark, Row
from punchboard.core.diagnostics import Place, Problem, Problems
from punchboard.core.wording import phrase
from punchboard.model.questions import Picture, Question
from punchboard.reading.questions.entries import RawQuestion, add_entries
from punchboard.reading.questions.keys import LATIN
from punchboard.reading.questions.options import ReadOptions
from punchboard.reading.questions.source import Source, folded
from punchboard.reading.text import tidy

TABLE = "table"
"""The file that a problem of the table names. Its line is the row's place in the draft, from 1."""


def questions_of(rows: Iterable[Row], drafts: Drafts) -> tuple[list[Question], list[Problem]]:
    """A question for each row that is to be printed, even if it has a problem, and the problems."""
    questions, problems, spellings = [], list[Problem](), dict[str, str]()
    for line, row in enumerate(rows, 1):
        if row.is_blank or not row.copies:
            continue
        question, faults = _question(row, line, drafts.stored(row.picture) if row.picture else None)
        category = spellings.setdefault(folded(question.category), question.category)
        questions.append(question if category == question.category else replace(question, category=category))
        problems += faults
    if not any(question.answer or question.options for question in questions):  # cards to talk about
        problems = [replace(found, severity="warning") if found.code == "no-answer" else found for found in problems]
    return questions, problems


def key_of(row: Row) -> str:
    """What stands in a spreadsheet's answer column."""
    if not row.options:
        return tidy(row.answer)
    right = [index for index, option in enumerate(row.options) if index in row.right and tidy(option)]
    if right and right[-1] >= len(LATIN):
        return "\n".join(tidy(row.options[index]) for index in right)
    return ", ".join(LATIN[index].upper() for index in right)


@lru_cache(maxsize=2 * MOST_ROWS)
def _question(row: Row, line: int, file: Path | None) -> tuple[Question, tuple[Problem, ...]]:
    place, picture = Place(TABLE, line), Picture("picture", file) if file else None
    text, key, category, options = tidy(row.question), key_of(row), tidy(row.category), list(map(tidy, row.options))
    source = Source(TABLE, b"", None, ReadOptions(), Problems())
    entry = RawQuestion(place, text, key, options, category=category, picture=picture or "", copies=str(row.copies))
    with source.problems.collecting():
        add_entries(source, [entry])
    if row.remark:
        source.problems.extend([_restored(row.remark, place)])
    if source.questions:
        return source.questions[0], tuple(source.problems)
    offered = tuple(filter(None, options))
    unfinished = Question(text, "" if options else key, place, offered, category=category, picture=picture)
    return unfinished, tuple(source.problems)


def _restored(remark: Remark, place: Place) -> Problem:
    statement = phrase("stored-remark", text=remark.message, quote=remark.quote)
    return Problem(remark.severity, remark.code, statement, place, phrase("no-advice"))
