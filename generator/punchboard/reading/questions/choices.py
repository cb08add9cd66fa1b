"""Finds a table's options and its key: the column whose cells are letters, positions or copies of other cells."""

from collections.abc import Iterator
from statistics import median
from typing import NamedTuple

from punchboard.reading.questions.keys import Keyed, fits, listed, readings, starred, unlabelled
from punchboard.reading.questions.profiles import Profile
from punchboard.reading.questions.styled_keys import marked_by_style

KEY_WORDS = ("correct", "answer", "answers", "back")
_MOST_COLUMNS = 24


class Choice(NamedTuple):
    options: list[Profile]
    key: Profile | None = None
    """None if the right options are marked in their own cells."""
    sure: bool = True


def find_choice(question: Profile, free: list[Profile], offered: list[Profile]) -> Choice | None:
    """The key and options that fit most rows. `offered` are the options, if the header tells them."""
    named = next((column for word in KEY_WORDS for column in free if column.word == word), None)
    best, most = None, (0.5, False, False, 0)
    for key in free[:_MOST_COLUMNS]:
        if key in offered or (named and named.word in ("correct", "answer") and key is not named and not offered):
            continue
        for options in [offered] if offered else _neighbours(question, free[:_MOST_COLUMNS], key):
            share, reading = _fit(question, key, options, bool(offered))
            certain = reading != "position" or key is named
            if share > 0.5 and (score := (share + (key is named), certain, reading == "letter", len(options))) > most:
                beside = key.index in (options[0].index - 1, options[-1].index + 1) and share >= 0.75
                best, most = Choice(options, key, certain or beside), score
    options = offered or alike([column for column in free if column.index > question.index])
    rows = list(zip(*(column.texts for column in options), strict=True))
    marked = sum(bool(starred(row)[1]) for row in rows) * 2 > len(rows) or (len(options) > 2 and marked_by_style(rows))
    return Choice(options) if marked and not (named or (best and most[1])) else best


def alike(run: list[Profile]) -> list[Profile]:
    """A run of columns, without those at its ends that are no options: a topic, a level, an explanation."""
    for place, (before, column) in enumerate(zip([None, *run], run, strict=False)):
        if column.word not in ("", "option") or (before and column.index > before.index + 1):
            run = run[:place]
            break
    for end in (-1, 0):
        while len(others := [column for column in run if column is not run[end]]) > 1:
            odd = run[end].few and len(run[end].texts) > 3 and not any(column.few for column in others)
            odd = odd and (end == 0 or " " not in run[end].filled[0])  # "None of these" is an option
            if not odd and run[end].length < 3 * median(column.length for column in others) + 20:
                break
            run = others
    return run


def _neighbours(question: Profile, free: list[Profile], key: Profile) -> Iterator[list[Profile]]:
    """The columns on either side of a key, and each column that holds several options in a cell."""
    others = [column for column in free if column is not key]
    for low, high in (sorted((question.index, key.index)), (max(question.index, key.index), 1_000_000)):
        if len(run := alike([column for column in others if low < column.index < high])) > 1:
            yield run
    yield from ([column] for column in others if column.filled and len(listed(column.filled[0])) > 1)


def _fit(question: Profile, key: Profile, options: list[Profile], offered: bool) -> tuple[float, str]:
    """The share of rows in which a key names an option, and how. 0 if it does so only as any level or score would."""
    rows = zip(key.texts, zip(*(column.texts for column in options), strict=True), strict=True)
    keyed = [Keyed(text, unlabelled(listed(row[0]) if len(row) == 1 else row)) for text, row in rows if text.strip("-")]
    found = readings(keyed)
    reading = max(found, key=lambda name: fits(found[name]))
    rights = [right for right in found[reading] if right]
    numeric, moves = reading in ("position", "index"), len(set(rights)) > 1
    if numeric and key.word not in KEY_WORDS:
        graded = moves and len(rights) > 5 and rights == sorted(rights)
        if graded or key.word or not (offered or (question.is_task + moves + (len(options) > 2) > 1)):
            return 0, ""
    # A copy of one column is no key, and "go, went, gone" is no list of options.
    if not offered and (len(options) == 1 or key.word in KEY_WORDS) and reading != "letter" and not moves:
        return 0, ""
    if not offered and len(options) == 1 and reading != "text" and options[0].filled[0][0] not in "[(aA1":
        return 0, ""
    return len(rights) / max(
        1, len(keyed), len(key.texts) * (key.word not in KEY_WORDS)
    ), "position" if numeric else reading
