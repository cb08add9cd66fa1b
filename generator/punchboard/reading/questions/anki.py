"""Anki's "Notes in Plain Text" export, with its # headers, HTML and cloze deletions."""

import re
from dataclasses import dataclass, field

from punchboard.core import limits
from punchboard.core.diagnostics import Place
from punchboard.core.wording import phrase
from punchboard.model.questions import Question
from punchboard.reading.questions.html_text import Plain, from_html, has_tags
from punchboard.reading.questions.kinds import last_part
from punchboard.reading.questions.options import named_separator
from punchboard.reading.questions.pictures import picture_in
from punchboard.reading.questions.source import Source, excerpt
from punchboard.reading.tables.delimited import parse_delimited
from punchboard.reading.tables.table import cell

HEADER = re.compile(
    r"#(separator|html|tags|columns|notetype|deck|if matches|(?:guid|notetype|deck|tags) column):(.*)", re.I
)
CLOZE = re.compile(r"\{\{c(\d{1,3}(?:,\d{1,3})*)::")
_CLOZE_PART = re.compile(CLOZE.pattern + r"|\}\}|::")


@dataclass
class _Gap:
    numbers: list[int]
    parts: list["str | _Gap"] = field(default_factory=list)
    hint: str | None = None


def read(source: Source) -> None:
    lines = source.lines
    start = next((index for index, line in enumerate(lines) if line.strip() and line[0] != "#"), len(lines))
    settings = {found[1].lower(): found[2] for line in lines[:start] if (found := HEADER.match(line))}
    text = "\n" * start + "\n".join(lines[start:])
    named = settings.get("separator", "")
    separator = named_separator(source.options.separator or named.strip().rstrip(",;") or named[:1])
    special = {
        name.split()[0]: int(number[0]) - 1
        for name, value in settings.items()
        if name.endswith(" column") and (number := re.search(r"[1-9]\d{0,3}", value))
    }
    html = source.options.html
    if html is None:
        html = "true" in settings["html"].lower() if "html" in settings else has_tags(text) or "&nbsp;" in text
    for row in parse_delimited(text, source.file, separator):
        fields = [value for column, value in enumerate(row.cells) if column not in special.values()]
        front, back = (re.sub(r"\[sound:[^][]*\]", "", value) for value in [*fields, "", ""][:2])
        deck = last_part(cell(row, special.get("deck")) or settings.get("deck", ""), "::")
        place = source.at(row.line)
        if "{{c" in front and "image-occlusion:" in front:
            source.not_a_card(phrase("type-image-occlusion"), place)
            continue
        for sides in cloze_cards(front, place) or [(front, back)]:
            question, answer = (from_html(side) if html else Plain(side) for side in sides)
            if CLOZE.search(question.text):
                source.bad("open-gap", place)
            elif not answer.text.strip():
                source.bad("no-answer.note", place, quote=excerpt(question.text))
            else:
                picture = picture_in(source, question, [answer], place)
                source.add(Question(question.text, answer.text, place, category=deck, picture=picture))
    source.notes.append("question = first field, answer = second field")


def cloze_cards(text: str, place: Place) -> list[tuple[str, str]]:
    """Makes a question and an answer for each cloze number. Empty if there is no gap, or one is not closed."""
    stack, at, numbers = [_Gap([])], 0, set()
    for found in _CLOZE_PART.finditer(text):
        gap, between = stack[-1], text[at : found.start()]
        at = found.end()
        if gap.hint is None:
            gap.parts.append(between)
        else:
            gap.hint += between
        if found[1]:
            if len(stack) > limits.NESTING:
                raise limits.too_big("nesting", limits.NESTING, place)
            stack.append(_Gap([int(number) for number in found[1].split(",")]))
            gap.parts.append(stack[-1])
            numbers.update(stack[-1].numbers)
        elif len(stack) == 1:
            gap.parts.append(found[0])
        elif found[0] == "}}":
            stack.pop()
        else:
            gap.hint = "" if gap.hint is None else gap.hint + "::"
    stack[0].parts.append(text[at:])
    cards = []
    for number in sorted(numbers) if len(stack) == 1 else ():
        hidden: list[str] = []
        cards.append((_shown(stack[0], number, hidden), "; ".join(hidden)))
    return cards


def _shown(gap: _Gap, number: int | None, hidden: list[str]) -> str:
    if number in gap.numbers:
        hidden.append(_shown(gap, None, hidden))
        return f"[{gap.hint or '...'}]"
    return "".join(part if isinstance(part, str) else _shown(part, number, hidden) for part in gap.parts)
