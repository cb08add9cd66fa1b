"""Finds a table's header row, and the columns that it names."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from punchboard.reading.questions.column_roles import Columns
from punchboard.reading.questions.header_words import header_of
from punchboard.reading.tables.table import Row, cell

_SEARCHED_ROWS = 60
_ANSWERS = {"answer", "answers", "correct", "option", "list", "wrong"}


def find_header(rows: Sequence[Row]) -> Row | None:
    """Finds the header row.

    Any early row can be the header if it names question and answer; on less evidence, only the first full one.
    """
    early = rows[:_SEARCHED_ROWS]
    for row in early:
        roles = {header_of(text).role for text in row.cells}
        if "question" in roles and roles & _ANSWERS:
            return row
    first = next((row for row in early if sum(map(bool, row.cells)) > 1), early[0] if early else None)
    if first is None or any(text.endswith("?") for text in first.cells):
        return None
    named = [header_of(text) for text in first.cells if text]
    words = [header.role for header in named if header.role and (header.lang or not header.label)]
    if len(words) > 1 and (len(set(words)) > 1 or words[0] in ("language", "option")):
        return first
    return first if words in (["question"], ["answer"], ["correct"]) else None


def named_columns(header: Row, body: Sequence[Row]) -> Columns:
    found: dict[str, list[int]] = defaultdict(list)
    for column, text in enumerate(header.cells):
        found[header_of(text).role].append(column)

    def first(*roles: str) -> int | None:
        return next((found[role].pop(0) for role in roles if found[role]), None)

    def label(column: int) -> str:
        return header_of(header.cells[column]).label.zfill(2)

    if len(found["answer"]) > 1 and not found["option"] and (found["correct"] or len(found["answer"]) > 2):
        found["option"] = found.pop("answer")
    if found["answers"] and "" in header.cells[found["answers"][0] + 1 :][:1] and not found["option"]:
        found["list"] += found.pop("answers") if any(cell(row, found["answers"][0] + 1) for row in body) else []
    if len(found["option"]) == 1 and not found["correct"] + found["answer"]:  # "Q" and "A"
        found["answer"] = found.pop("option")
    question = first("question", "front", "language" if len(found["language"]) > 1 else "thing", "language")
    answer = first("correct")
    if answer is not None and found["answer"] and not found["option"] + found["wrong"] + found["list"]:
        answer = first("answer")  # "Correct" beside "Answer" is a column for ticks
    if answer is None:
        answer = first("answer", "answers", "back", "language", "counterpart")
    options = tuple(sorted(found["option"], key=label) or found["list"][:1] or found["answers"][:1])
    if len(options) == 1:  # one header over several columns
        while options[-1] + 1 < len(header.cells) and not header.cells[options[-1] + 1]:
            options = (*options, options[-1] + 1)
        options = tuple(column for column in options if any(cell(row, column) for row in body))
    columns = Columns(
        header.line,
        question,
        answer,
        options,
        tuple(found["wrong"]),
        category=first("category"),
        picture=first("picture"),
        copies=first("copies"),
        kind=first("kind"),
        ignored=(*found["number"], *found["time"]),
        tool=_tool(header),
    )
    return _with_unnamed(columns, header, body)


def _with_unnamed(columns: Columns, header: Row, body: Sequence[Row]) -> Columns:
    """Finds a question or an answer under a header of the user's own, such as "Animal"."""
    sample = body[:200]
    free = [
        column
        for column in range(len(header.cells))
        if column not in (*columns.read, *columns.ignored) and any(cell(row, column) for row in sample)
    ]
    if columns.question is None and free:
        longest = max(free, key=lambda column: sum(len(cell(row, column)) for row in sample))
        free.remove(longest)
        columns = replace(columns, question=longest)
    if columns.answer is None and len(free) == 1 and not columns.options:
        columns = replace(columns, answer=free[0])
    return columns


def _tool(header: Row) -> str:
    text = " ".join(" ".join(header.cells).casefold().split())
    if "question #" in text and "time limit" in text:
        return "Blooket"
    if "time limit" in text and "answer 1" in text and "correct answer" in text:
        return "Kahoot"
    return "Quizizz" if "question type" in text and "time in seconds" in text else ""
