"""The key at the end of a typed list: an answer to a line, or letters in a row, as "1b, 2a"."""

import re
from itertools import groupby, takewhile

from punchboard.reading.questions.header_words import header_of
from punchboard.reading.questions.source import Source, excerpt
from punchboard.reading.questions.typed_marks import (
    ASKS,
    FEEDBACK,
    FIRST_OPTION,
    NUMBER,
    OPTION,
    Entry,
    Line,
    asks,
    labelled,
    number_of,
)
from punchboard.reading.questions.typed_pairs import is_plain

_LETTER = re.compile(r"(\d{1,4})\s?[-–—.):=→]?\s*([^\W\d_]\b|\?)\)?[\s,;.|/]*")
_KEY_ROLES = ("answers", "answer", "correct")
_DASHED = re.compile(r"(\d{1,4}) ?[-–—→] ?")
_IN_A_ROW = re.compile(r"(\d{1,4}) ?[-–—~]+ ?(\d{1,4})[ :：.]*([A-H]{2,})\s*")


def without_key(lines: list[Line]) -> tuple[list[Line], list[Line]]:
    """The lines of the questions, and those of the key without its heading."""
    lines, of_sections = _without_section_keys(lines)
    lines, key = _without_last_key(lines)
    return lines, [*of_sections, *key]


def _without_section_keys(lines: list[Line]) -> tuple[list[Line], list[Line]]:
    """Rows of letters are a section's key if it has about as many lists of options, and more questions follow."""
    kept: list[Line] = []
    keys: list[Line] = []
    lists, goes_on = 0, False
    for are_rows, group in groupby(lines, lambda line: len(_letters(line[1])) > 1):
        rows = list(group)
        count = sum(len(_letters(line)) for _, line in rows) if are_rows else 0
        if count > 2 and 0.7 * count <= lists and (lists <= 1.3 * count or "|" in rows[0][1]):
            above = max(index for index, (_, line) in enumerate(kept) if line)
            if kept[above][1].endswith(":") or header_of(kept[above][1]).role in _KEY_ROLES:
                del kept[above]
            kept, keys, lists = [*kept, (rows[0][0], "")], keys + rows, 0
        else:
            kept += rows
            lists += sum(bool(FIRST_OPTION.match(line)) for _, line in rows)
            goes_on |= bool(keys and lists)
    return (kept, keys) if goes_on else (lines, [])


def _without_last_key(lines: list[Line]) -> tuple[list[Line], list[Line]]:
    filled, starts = [index for index, (_, line) in enumerate(lines) if line], _first_numbers(lines)
    for place, index in enumerate(filled[1:], 1):
        number, line = lines[index]
        heading, _, rest = map(str.strip, line.lstrip("# ").partition(":"))
        if len(heading) > 40 or header_of(heading).role not in _KEY_ROLES:
            continue
        letters = [found for found, _ in _letters(rest)]
        if letters[1:] and starts.get(letters[0], index) < index and letters[1] == letters[0] + 1:
            return lines[:index], [(number, rest), *lines[index + 1 :]]
        following = (lines[after][1] for after in filled[place + 1 : place + 4])
        first = next((text for text in following if not _is_title(text)), "")
        listed = re.match(r"\d+[.):]", first) or header_of(heading).role != "answer"
        if not rest and listed and any(starts.get(found, index) < index for found, _ in _answers(first)[:1]):
            return lines[:index], lines[index + 1 :]
    return _without_unheaded_key(lines, filled, starts)


def _first_numbers(lines: list[Line]) -> dict[int, int]:
    """Gives the numbers with which a key may begin, each with the index below which it may: 1, anywhere.

    A test that goes on from an earlier one starts higher, and its key comes after its second question.
    """
    at = {own: index for index, (_, line) in reversed(list(enumerate(lines))) if (own := number_of(line))}
    return {own: at[own + 1] for own in at if own + 1 in at and own - 1 not in at} | {1: 0}


def _without_unheaded_key(
    lines: list[Line], filled: list[int], starts: dict[int, int]
) -> tuple[list[Line], list[Line]]:
    """Under any heading or none, numbers end the list: with options, or again for questions that only ask."""
    texts = [lines[index][1] for index in filled]

    def begins_key(at: int) -> bool:
        return starts.get(_answers(texts[at])[0][0], len(lines)) <= filled[at]

    ending = sum(1 for _ in takewhile(lambda text: _answers(text) and not asks(text), reversed(texts)))
    start = next((at for at in range(len(texts) - ending, len(texts)) if begins_key(at)), 0)
    answers = [answer for text in texts[start:] for answer in _answers(text)]
    if not start or len(answers) < 2:
        return lines, []
    options = {text[label.end() :] for text in texts[:start] if (label := OPTION.match(text))}
    named = options and all(text in options or re.match(r"[^\W\d](?:[.)]|$)", text) for _, text in answers)
    is_headed = is_plain(texts[start - 1]) and len(texts[start - 1]) < 40 and not lines[filled[start - 1] - 1][1]
    questions = texts[: start - is_headed][-len(answers) :]
    asked = [number_of(text) for text in questions if text.endswith(ASKS)] == [number for number, _ in answers]
    return (lines[: filled[start - is_headed]], lines[filled[start] :]) if named or asked else (lines, [])


def _is_title(line: str) -> bool:
    return labelled(line)[0] == "category" or (line.endswith(":") and not line[0].isdigit())


def answer_from_key(source: Source, entries: list[Entry], key: list[Line]) -> None:
    """Gives each question its answer from the key.

    Where each round counts from 1 again, a number's answers go to its questions in turn. A key between
    the questions answers those just above it.
    """
    numbered: dict[int, list[Entry]] = {}
    for own in entries:
        if own.number is not None:
            numbered.setdefault(own.number, []).append(own)
    waiting = {number: iter([entry for entry in same if not entry.key]) for number, same in numbered.items()}
    by_section = bool(entries) and (source.at(key[0][0]).line or 0) < (entries[-1].place.line or 0)
    for line, text in key:
        if not text.strip("-=_* ") or _is_title(text) or FEEDBACK.match(text):
            continue
        if not _answers(text) and all(entry.key for same in numbered.values() for entry in same):
            return source.warning("row-passed-over.after-key", source.at(line), quote=excerpt(text))
        for number, answer in _answers(text) or [(-1, text)]:
            if by_section:
                above = [it for it in numbered.get(number, ()) if (it.place.line or 0) <= (source.at(line).line or 0)]
                waiting[number] = (it for it in above[-1:] if not it.key)
            if number in waiting and (entry := next(waiting[number], None)):
                entry.key = answer.replace("?", "") if len(answer) == 1 else answer
            elif not any(_agree(entry.key, answer) for entry in numbered.get(number, ())):
                source.bad("no-question.for-answer", source.at(line), quote=excerpt(text))
    return None


def _agree(own: str, listed: str) -> bool:
    """Whether the key only repeats a question's own answer, as "C" does "C) Paris"."""
    return bool(re.match(rf"{re.escape(listed.rstrip('.)'))}(?!\w)", own, re.I))


def _answers(line: str) -> list[tuple[int, str]]:
    """The answers on a line of the key, each with its question's number."""
    found = NUMBER.match(line) or _DASHED.match(line)
    if len(letters := _letters(line)) > 1 or not found:
        return letters
    return [(int(found[1]), line[found.end() :])]


def _letters(line: str) -> list[tuple[int, str]]:
    rows = [] if _IN_A_ROW.sub("", line) else _IN_A_ROW.findall(line)
    if rows and all(int(last) - int(first) + 1 == len(letters) for first, last, letters in rows):  # "1-5 BACDA"
        return [(number, letter) for first, _, letters in rows for number, letter in enumerate(letters, int(first))]
    return [] if _LETTER.sub("", line) else [(int(number), letter) for number, letter in _LETTER.findall(line)]
