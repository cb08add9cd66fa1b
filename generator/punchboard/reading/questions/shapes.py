"""Guesses the columns of a table that has no header, from what they hold."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from punchboard.reading.questions.column_roles import Columns
from punchboard.reading.questions.keys import Keyed, fits, readings, starred, unlabelled
from punchboard.reading.tables.table import Row, cell

_MOST_OPTIONS = 10
_TRANSCRIPTION = re.compile(r"\[.+\]|/.+/")
_PICTURE = re.compile(r"\.(?:png|jpe?g|gif|webp|bmp|svgz?|pdf|tiff?|avif|hei[cf])$", re.I)


def guess_columns(rows: Sequence[Row]) -> Columns:
    """Guesses each column's role. Leaves the answer open where several columns could be it."""
    full = [row for row in rows[:200] if sum(map(bool, row.cells)) > 1] or rows[:200]
    used = sorted({column for row in full for column, text in enumerate(row.cells) if text})
    values = {column: [cell(row, column) for row in full] for column in used}
    columns = Columns()
    if len(used) > 2 and _is_running_number(values[used[0]]):
        columns = replace(columns, ignored=(used.pop(0),))
    pictures = [column for column in used if all(_PICTURE.search(text) for text in values[column] if text)]
    if pictures and len(used) > 2:
        used.remove(pictures[0])
        columns = replace(columns, picture=pictures[0])
    asking = next((column for column in used if _share_of_questions(values[column]) > 0.5), used[0])
    before, after = [column for column in used if column < asking], [column for column in used if column > asking]
    columns = replace(columns, question=asking)
    if len(before) > 2 and not after:
        return _with_options(columns, full, before[: _MOST_OPTIONS + 1]) or columns
    if before and not after:
        return replace(columns, answer=before[-1], category=before[0] if len(before) > 1 else None)
    if before:
        columns = replace(columns, category=before[-1])
    if with_options := _with_options(columns, full, after[: _MOST_OPTIONS + 1]):
        return with_options
    usual = [column for column in after if sum(map(bool, values[column])) * 2 > len(full)] or after[:1]
    if len(usual) == 2 and all(_TRANSCRIPTION.fullmatch(text) for text in values[usual[0]] if text):
        return replace(columns, answer=usual[1])
    if len(usual) == 2 and columns.category is None and _repeats(values[usual[1]]):
        return replace(columns, answer=usual[0], category=usual[1])
    return replace(columns, answer=usual[0]) if len(usual) in (1, 2) else columns


def keys_aligned(rows: list[Row]) -> list[Row]:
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


def looks_like_header(rows: Sequence[Row]) -> bool:
    """Whether the first row is a few words where all others hold questions, numbers, or no capital letter."""
    first, others = rows[0], rows[1:200]
    if len(others) < 2 or any(len(text.split()) > 2 or "?" in text for text in first.cells):
        return False
    capitals = all(text[:1].isupper() for text in first.cells)
    if capitals and len(others) > 2 and all(text[:1].islower() for row in others for text in row.cells):
        return True
    words = [column for column, text in enumerate(first.cells) if text and not re.search(r"\d", text)]
    below = ([cell(row, column) for row in others] for column in words)
    return any(
        _share_of_questions(texts) > 0.8 or (len(texts) > 2 and all(map(str.isdecimal, texts))) for texts in below
    )


def _with_options(columns: Columns, rows: Sequence[Row], after: list[int]) -> Columns | None:
    if len(after) < 2:
        return None
    if sum(bool(starred([cell(row, column) for column in after])[1]) for row in rows) * 2 > len(rows):
        return replace(columns, options=tuple(after))
    layouts = [(after[end], after[:end]) for end in range(2, len(after))]
    if len(after) > 2:
        layouts.append((after[0], after[1:]))
    best, most = None, (len(rows) / 2, 0)
    for key, options in layouts:
        keyed = [Keyed(cell(row, key), unlabelled([cell(row, column) for column in options])) for row in rows]
        found = readings([row for row in keyed if row.key])
        score = max((fits(rights), reading == "letter") for reading, rights in found.items())
        if score > most:
            best, most = replace(columns, answer=key, options=tuple(options)), score
    return best


def _is_running_number(texts: list[str]) -> bool:
    numbers = [int(found[1]) for text in texts if (found := re.fullmatch(r"(\d{1,6})[.)]?", text))]
    return len(numbers) == len(texts) and numbers == sorted(set(numbers))


def _share_of_questions(texts: list[str]) -> float:
    return sum(text.endswith(("?", "？", "؟")) for text in texts) / len(texts)


def _repeats(texts: list[str]) -> bool:
    return sum(count for text, count in Counter(texts).items() if text and count > 1) * 2 >= len(texts)
