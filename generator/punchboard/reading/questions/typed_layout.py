"""Undoes a page's layout, so that each line of a typed list holds a question, an option or an answer."""

import re
from itertools import groupby, pairwise

from punchboard.reading.questions.header_words import header_of
from punchboard.reading.questions.keys import CYRILLIC, LATIN, cut_at_labels
from punchboard.reading.questions.typed_habits import OPTION, Line, place_of, usual

_BULLET = re.compile("^(?:[\uf020-\uf0ff▪■●○◦➢]\\s+|o\t)")  # Word saves its bullets as characters of a symbol font
_BOX = re.compile(r"^([☐□☒☑])\s*")
_BLANK_TO_FILL = re.compile(r"(?<=\?) *[_.…]{4,}+$")
_NAME_AND_DATE = re.compile(
    r"(?:(?:name|date|class|score|datum|klasse|фио|фамилия|имя|дата|класс|nombre|apellidos?|fecha|curso)"
    r"[:,]?[ \t_.…]*+)+",
    re.I,
)
_ANSWER = re.compile(r" (\(?)(?:Correct answer|Answer|Antwort|Lösung|Правильный ответ|Ответ|Respuesta|Solución): ")
_NEXT_COLUMN = re.compile(r"(?<=\S)(?:\s{3,}+|\s?\t\s?+)(?=\*?\(?[a-jа-к](?:[.)] |[.)](?=\w\w|\d)))", re.I)
_UNFINISHED = re.compile(r"\d{1,4}[.)]\s[^?:=]*[\w,]")


def laid_flat(lines: list[Line]) -> list[Line]:
    whole = _unwrapped(usual([(number, _plain(line)) for number, line in lines]))
    flat: list[Line] = []
    for are_options, run in groupby(whole, lambda line: bool(OPTION.match(line[1]))):
        parts = [(number, part) for number, line in run for part in _parts(line)]
        flat += _in_order(parts) if are_options else parts
    return flat


def _plain(line: str) -> str:
    if "___" in line and _NAME_AND_DATE.fullmatch(line):
        return ""
    line = (
        re.sub(r"(?<!\w)(\w[.)])[\xa0\u3000\t]", r"\1 ", line)
        if OPTION.match(" ".join(line[:6].split()) + " ")
        else line
    )
    line = _BOX.sub(lambda box: "- [ ] " if box[1] in "☐□" else "- [x] ", _BULLET.sub("- ", line))
    return _BLANK_TO_FILL.sub("", line)


def _unwrapped(lines: list[Line]) -> list[Line]:
    """Joins a numbered question that runs on into the next line, as in text copied from a PDF."""
    joined = lines[:1]
    for (_, above), (number, line) in pairwise(lines):
        if line[:1].islower() and "?" in line and not OPTION.match(line) and _UNFINISHED.fullmatch(above):
            joined[-1] = (joined[-1][0], f"{joined[-1][1]} {line}")
        else:
            joined.append((number, line))
    return joined


def _parts(line: str) -> list[str]:
    parts = cut_at_labels(line)
    if len(parts) > 1 and parts[0].endswith(":") and header_of(parts[0]).role in ("answer", "answers", "correct"):
        return [line]
    if OPTION.match(line) and len(columns := _NEXT_COLUMN.split(line)) > len(parts):
        parts = [re.sub(r"^(\*?\(?\w[.)])(?! )", r"\1 ", column) for column in columns]
    last = parts[-1]
    if found := _ANSWER.search(last, max(last.rfind("?"), 0)):
        before, answer = last[: found.start()].rstrip(), last[found.end(1) :]
        if parts[1:] or (before.endswith((".", "?", "!", "…")) and not before[:-1].isdecimal()):
            return [*parts[:-1], before, answer.removesuffix(")") if found[1] else answer]
    return parts


def _in_order(options: list[Line]) -> list[Line]:
    """Sorts options that were set in two columns, and so come as A, C, B, D. Mends a single wrong letter."""
    labels = [found[1].lower() for _, text in options if (found := OPTION.match(text))]
    odd = [place for place, label in enumerate(labels) if place_of(label) != place]
    if len(labels) == len(options) > 3 and len(odd) == 1 and 0 < odd[0] < len(labels) - 1:  # A, B, B, D
        (number, text), above = options[odd[0]], options[odd[0] - 1][1].lstrip("*(")[0]
        options[odd[0]] = number, re.sub(r"\w", chr(ord(above) + 1), text, count=1)
        return options
    whole = "".join(sorted(labels)) in (LATIN[: len(labels)], CYRILLIC[: len(labels)]) and labels[0] in "aа"
    if len(set(labels)) != len(options) or (len(options) == len({number for number, _ in options}) and not whole):
        return options
    return [option for _, option in sorted(zip(labels, options, strict=True))]
