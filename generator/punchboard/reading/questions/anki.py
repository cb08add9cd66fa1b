"""Anki's "Notes in Plain Text" export, with its # headers, HTML and cloze deletions."""

import re

from punchboard.reading.questions.anki_notes import CLOZE, add_card, add_clozes, chosen_field, shown
from punchboard.reading.questions.html_text import has_tags
from punchboard.reading.questions.kinds import last_part
from punchboard.reading.questions.options import named_separator
from punchboard.reading.questions.source import Source, excerpt, folded
from punchboard.reading.tables.delimited import guess_separator, parse_delimited
from punchboard.reading.tables.table import cell

_HEADER = re.compile(
    r"#(separator|html|tags|columns|notetype|deck|if matches|(?:guid|notetype|deck|tags) column):(.*)", re.I
)
_NO_FIELDS = ("guid", "notetype", "deck", "tags")


def read(source: Source) -> None:
    lines = source.lines
    start = next((index for index, line in enumerate(lines) if line.strip() and line[0] != "#"), len(lines))
    settings = {found[1].lower(): found[2] for line in lines[:start] if (found := _HEADER.match(line))}
    text = "\n" * start + "\n".join(lines[start:])
    named = settings.get("separator", "")
    separator = named_separator(source.options.separator or named.strip().rstrip(",;") or named[:1])
    separator = separator or guess_separator(text)
    names = [name.strip('" ') for name in settings.get("columns", "").split(separator)]
    special = {folded(name): column for column, name in enumerate(names) if folded(name) in _NO_FIELDS} | {
        name.split()[0]: int(number[0]) - 1
        for name, value in settings.items()
        if name.endswith(" column") and (number := re.search(r"[1-9]\d{0,3}", value))
    }
    front, back = _sides(source, names, set(special.values()))
    html = source.options.html
    if html is None:
        html = "true" in settings["html"].lower() if "html" in settings else has_tags(text) or "&nbsp;" in text
    for row in parse_delimited(text, source.file, separator):
        place = source.at(row.line)
        if lines[row.line - 1].startswith("#"):
            if any(row.cells[1:]):
                source.warning("row-passed-over.anki-comment", place, quote=excerpt(lines[row.line - 1]))
            continue
        deck = last_part(cell(row, special.get("deck")) or settings.get("deck", ""), "::")
        fields = (value for column, value in enumerate(row.cells) if column not in special.values())
        if gapped := next(filter(CLOZE.search, (cell(row, front), *fields)), None):
            add_clozes(source, gapped, html, place, deck)
        else:
            add_card(source, shown(cell(row, front), html), shown(cell(row, back), html), place, deck)
    source.notes.append(f"question = {_field_name(front, special)}, answer = {_field_name(back, special)}")


def _sides(source: Source, names: list[str], special: set[int]) -> tuple[int | None, int | None]:
    """The columns of the question and the answer: as told, or those named Front and Back, or the first two fields."""
    fields = [column for column in range(len(special) + 2) if column not in special]
    if {"front", "back"} <= set(known := list(map(folded, names))):
        fields = [known.index("front"), known.index("back")]
    question, answer = source.options.question_column, source.options.answer_column
    front = chosen_field("question", question, names) if question else None
    back = chosen_field("answer", answer, names) if answer else None
    front = front if question else next(column for column in fields if column != back)
    return front, back if answer else next(column for column in fields if column != front)


def _field_name(column: int | None, special: dict[str, int]) -> str:
    if column is None:
        return "none"
    number = column + 1 - sum(other < column for other in set(special.values()))
    return {1: "first field", 2: "second field"}.get(number, f"field {number}")
