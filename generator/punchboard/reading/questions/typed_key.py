"""The key at the end of a typed list: an answer to a line, or letters in a row, as "1b, 2a"."""

import re

from punchboard.reading.questions.entries import RawQuestion
from punchboard.reading.questions.header_words import header_of
from punchboard.reading.questions.source import Source, excerpt
from punchboard.reading.questions.typed_habits import ASKS, Line
from punchboard.reading.questions.typed_lines import NUMBER, labelled

_LETTER = re.compile(r"(\d{1,4}) ?[-–—.):=]? ?([^\W\d_])\b\)?[\s,;.]*")
_DASHED = re.compile(r"(\d{1,4}) ?[-–—] ?")


def without_key(lines: list[Line]) -> tuple[list[Line], list[Line]]:
    """The lines of the questions, and those of the key without its heading."""
    filled = [index for index, (_, line) in enumerate(lines) if line]
    for place, index in enumerate(filled[1:], 1):
        number, line = lines[index]
        heading, _, rest = map(str.strip, line.lstrip("# ").partition(":"))
        if len(heading) > 25 or header_of(heading).role not in ("answers", "answer", "correct"):
            continue
        if len(letters := _letters(rest)) > 1 and [found for found, _ in letters[:2]] == ["1", "2"]:
            return lines[:index], [(number, rest), *lines[index + 1 :]]
        following = (lines[after][1] for after in filled[place + 1 : place + 3])
        first = next((text for text in following if labelled(text)[0] != "category"), "")
        listed = first.startswith(("1.", "1)", "1:")) or header_of(heading).role != "answer"
        if not rest and listed and [found for found, _ in _answers(first)[:1]] == ["1"]:
            return lines[:index], lines[index + 1 :]
    return _repeated_numbers(lines, filled)


def answer_from_key(source: Source, numbered: dict[str, list[RawQuestion]], key: list[Line]) -> None:
    """Gives each question its answer from the key.

    Where each round counts from 1 again, a number's answers go to its questions in turn.
    """
    waiting = {number: iter([entry for entry in same if not entry.key]) for number, same in numbered.items()}
    for line, text in key:
        if not text or labelled(text)[0] == "category":
            continue
        for number, answer in _answers(text) or [("", text)]:
            if number in waiting and (entry := next(waiting[number], None)):
                entry.key = answer
            else:
                source.bad("no-question.for-answer", source.at(line), quote=excerpt(text))


def _repeated_numbers(lines: list[Line], filled: list[int]) -> tuple[list[Line], list[Line]]:
    """Splits off a key without a heading: questions that only ask, and then the same numbers again."""
    half = len(filled) // 2
    questions, answers = filled[len(filled) - 2 * half : -half], filled[-half:]
    for number, (asked, answered) in enumerate(zip(questions, answers, strict=False), 1):
        pair = lines[asked][1], lines[answered][1]
        counted = all((found := NUMBER.match(text)) and int(found[1]) == number for text in pair)
        if not counted or not pair[0].endswith(ASKS) or any(mark in pair[1] for mark in ASKS):
            return lines, []
    return (lines[: answers[0]], lines[answers[0] :]) if half > 1 else (lines, [])


def _answers(line: str) -> list[tuple[str, str]]:
    """The answers on a line of the key, each with its question's number."""
    found = NUMBER.match(line) or _DASHED.match(line)
    if len(letters := _letters(line)) > 1 or not found:
        return letters
    return [(found[1], line[found.end() :])]


def _letters(line: str) -> list[tuple[str, str]]:
    return [] if _LETTER.sub("", line) else _LETTER.findall(line)
