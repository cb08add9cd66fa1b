"""Finds a table's header: the row at the top that is unlike the rows below it."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence

from punchboard.core.patterns import pattern
from punchboard.reading.questions.header_words import header_of
from punchboard.reading.questions.profiles import SAMPLE_ROWS, Profile, form_of, profiles
from punchboard.reading.questions.styled_keys import marks_of
from punchboard.reading.tables.table import Row

_SEARCHED = 60
_ANSWERS = {"answer", "answers", "correct", "option", "list", "wrong"}
_CODES = {"en", "de", "fr", "es", "it", "pt", "ru", "nl", "pl", "ja", "zh", "ko"}
_LABEL = pattern(r"(.*?)(\d{1,2}|[a-jа-к])([^\da-zа-я]*|\W.*)", re.S)


def find_header(rows: Sequence[Row]) -> Row | None:
    """The first row of several cells, if it is a header. One that names question and answer may follow any titles."""
    early = rows[:_SEARCHED]
    first = next((row for row in early if sum(map(bool, row.cells)) > 1), early[0])
    for index, row in enumerate(early):
        if (row is first or names_both(row)) and is_header(row, rows[index + 1 : index + SAMPLE_ROWS]):
            return row
    return None


def names_both(row: Row) -> bool:
    """Whether a row has the words for question and answer. In a row of data, "Q" and "A" can be options."""
    cells = [text for text in row.cells[:_SEARCHED] if text]
    if not any(header_of(text).role for text in cells[:-1]):  # every row is asked, and nearly all are data
        return False
    roles = [header_of(text).role for text in cells]
    spelled = any(len(text) > 1 and role == "question" for text, role in zip(cells, roles, strict=True))
    return "question" in roles and not _ANSWERS.isdisjoint(roles) and (spelled or all(roles))


def is_header(row: Row, below: Sequence[Row]) -> bool:
    """Weighs each cell against its column. Known words decide where that says nothing."""
    columns = [column for column in profiles(row, below) if column.title]
    shape = sum(map(_unlike, columns)) + bool(series(columns))
    words = [column.word for column in columns if column.word and (not column.label or header_of(column.title).lang)]
    shape += 0.5 * bool(words) + (len(columns) > 1 and all(column.title.lower() in _CODES for column in columns))
    named = len(set(words)) > 1 or words in (["question"], ["answer"], ["correct"])
    named = named or max(words.count("language"), words.count("option")) > 1
    return shape >= 1 or (named and shape > -0.5) or (names_both(row) and all(column.word for column in columns))


def may_be_header(rows: Sequence[Row]) -> bool:
    """Whether the first row of a word list, which is taken as a card, differs a little from the rest."""
    columns = [column for column in profiles(rows[0], rows[1:SAMPLE_ROWS]) if column.title]
    if len(rows) < 4 or len(columns) < 2 or any(column.is_task for column in columns):
        return False
    first, *others = (
        set.intersection(*(marks_of(text) for text in list(filter(None, row.cells)) or [""])) for row in rows[:4]
    )
    orders = (
        [text.casefold() for text in (column.title, *column.filled)] for column in columns if column.form == "text"
    )
    unsorted = any(len(set(rest)) > 5 and rest == sorted(rest) and top > rest[0] for top, *rest in orders)
    return bool(first - set().union(*others)) or unsorted or max(map(_unlike, columns)) > 0


def series(columns: Sequence[Profile]) -> list[Profile]:
    """The most columns whose headers differ only in a counting label, as "Şık A" and "Şık B", in the labels' order."""
    stems: dict[tuple[str, int], dict[int, Profile]] = defaultdict(dict)
    for column in columns:
        found = _LABEL.fullmatch(column.title.lower())
        if found and not column.title.isdecimal() and (found[1] or found[2].isalpha() or found[3].isalpha()):
            place = int(found[2]) if found[2].isdecimal() else ord(found[2])
            stems[found[1], found[2].isdecimal()].setdefault(place, column)
    runs = [[run[place] for place in sorted(run)] for run in stems.values() if max(run) - min(run) == len(run) - 1 > 0]
    return max((run for run in runs if run[0].title not in run[0].texts), key=len, default=[])


def _unlike(column: Profile) -> float:
    """How much a column's first cell looks like its title: 1 if it does, and below 0 if it is like the rest."""
    title, form, texts = column.title, form_of(column.title), column.filled
    if form != "text":
        return -2 if form == column.form or (form == "asks" and " " in title) else 0
    if not column.word and (len(title.split()) > 2 or title in texts):
        return -0.5
    if len(texts) < 2 + (column.form == "number"):
        return 0
    if column.forms["text"] * 5 < len(texts) or (column.sentences == 1 and len(texts) > 2 and title[-1].isalnum()):
        return 1
    if _script(title) not in map(_script, texts) and len(set(map(_script, texts))) == 1:
        return 0.5 + 0.5 * (len(texts) > 2)
    coded = re.fullmatch(r"\w+_\w+", title) and not any("_" in text for text in texts)
    capital = title[0].isupper() and len(texts) > 2 and all(text[0].islower() for text in texts)
    return 0.5 * bool(coded or capital or (len(texts) > 2 and min(map(len, texts)) > 2 * len(title)))


def _script(text: str) -> str:
    name = unicodedata.name(next(filter(str.isalpha, text), "a"), "").partition(" ")[0]
    return "CJK" if name.startswith(("HIRAGANA", "KATAKANA")) else name
