"""Tells a test's questions from what stands round them: its heading, instructions, explanations and notes."""

import re

from punchboard.reading.questions.source import Source, excerpt
from punchboard.reading.questions.typed_marks import NOTE, OPTION, Entry, asks
from punchboard.reading.questions.typed_pairs import split_line

_MOST_TITLES = 5
_TITLE = re.compile(r"quiz|\b(?:test|exam|examen|prueba|klassenarbeit|викторина|тест)\b", re.I)


def without_matter(source: Source, entries: list[Entry]) -> list[Entry]:
    """Drops what is plainly unlike the questions, in a list whose questions have options or stated answers."""
    firm = [index for index, entry in enumerate(entries) if len(entry.options) > 1 or entry.stated]
    loose = [index for index, entry in enumerate(entries) if not (entry.options or entry.stated or entry.number)]
    if len(firm) < 2 or len(loose) > 4 * len(firm) + 10:
        return entries
    counted = sum(bool(entries[index].number) for index in firm) >= 0.9 * len(firm)

    def is_matter(index: int) -> bool:
        text = entries[index].question
        if OPTION.match(text) or (text[:1].isdigit() and not text.isdecimal()):  # of a question that was not made out
            return False
        if counted and len(firm) > 4:
            return not (asks(text) and firm[0] < index < firm[-1])
        whole = entries[index].key or split_line(text, None)
        is_page = text.isdecimal() and len(firm) > 4
        return not asks(text) and (bool(NOTE.match(text)) or (not whole and (counted or is_page or index < firm[0])))

    return _without(source, entries, {index: "row-passed-over.matter" for index in loose if is_matter(index)})


def without_titles(source: Source, entries: list[Entry]) -> list[Entry]:
    """Drops a first line without an answer or, in a numbered list, what stands above the questions and is none."""
    if len(entries) < 2:
        return entries
    start = next((index for index, entry in enumerate(entries) if entry.number), 0)
    is_first = not 1 < (entries[start].number or 1) <= start + 1  # or those above it have only lost their numbers
    if 0 < start <= _MOST_TITLES and is_first and all(entry.number for entry in entries[start:]):
        titles = [n for n, it in enumerate(entries[:start]) if not (it.options or (it.key and asks(it.question)))]
    else:
        first, second = entries[:2]
        named = _TITLE.search(first.question) and all(asks(entry.question) for entry in entries[1:4])
        is_question = first.options or first.number or asks(first.question) or (first.key and not named)
        titles = [0] if (second.key or second.options) and not is_question else []
    keys = {n: "row-passed-over.answered-line" if entries[n].key else "row-passed-over.line" for n in titles}
    return _without(source, entries, keys)


def _without(source: Source, entries: list[Entry], warnings: dict[int, str]) -> list[Entry]:
    for index, key in warnings.items():
        source.warning(key, entries[index].place, quote=excerpt(f"{entries[index].question} {entries[index].key}"))
    return [entry for index, entry in enumerate(entries) if index not in warnings]
