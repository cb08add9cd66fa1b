"""The lines of a typed list: their numbers and labels, and which of them belong together."""

import re
from itertools import pairwise

from punchboard.core import limits
from punchboard.reading.questions.header_words import header_of
from punchboard.reading.questions.headings import is_section
from punchboard.reading.questions.source import Doubt, Source, excerpt
from punchboard.reading.questions.typed_habits import ASKS, Line
from punchboard.reading.questions.typed_layout import laid_flat

NUMBER = re.compile(r"""(\d{1,4})(?:(?:[.):]|\.[-)])\s+|(?:[.)]|\.-)(?=[^\W\d]|[¿¡«„“"']))""")
FEEDBACK = re.compile(
    r"\W{0,4}(?:explanation|feedback|rationale|erklärung|begründung|пояснение|объяснение|пояснення|explicación"
    r"|explicação|explication|spiegazione|açıklama|pembahasan|giải thích|(?:答案)?解析|解説) ?[:：]",
    re.I,
)

_LINES = 2 * limits.ROWS
_NUMBERED_LABEL = re.compile(
    r"^(Q|A|Question|Answer|Frage|Antwort|Вопрос|Ответ|Pregunta|Respuesta) ?\d{1,4}(?:[.)]\s+|[.)]?$)"
)
_LABEL = re.compile(r"(?:[→⇒➡✅✔✓👉]\W{0,3})?([^\W\d][^:：\d]{0,24}?)\s?\d{0,4}\s?[:：]\s*(.*)")
_BEFORE_LABEL = re.compile(
    r"^[-•] +(?=\*{0,2}[A-Ha-h]\) |\*\*[^*:]{1,25}:\*\*|(?:Correct )?Answer: )|^#{1,6} (?=\*\*\d+\. )"
)
"""A bullet or a heading's mark before a line's own label, as in text that is pasted from a chat."""
_SHORT_LABELS = {"a": "answer", "f": "question", "в": "question", "о": "answer", "p": "question", "r": "answer"}


def typed_lines(source: Source) -> list[Line]:
    """The file's lines, trimmed, without Markdown's bold marks and the page's layout."""
    if len(source.lines) > _LINES:
        raise limits.too_big("lines", _LINES, source.at())
    lines = []
    for number, line in enumerate(source.lines, 1):
        if len(line) > limits.CELL_CHARACTERS:
            raise limits.too_big("line-characters", limits.CELL_CHARACTERS, source.at(number))
        line = re.sub(r"^((?:\d+\. )?)\*\*([^*]+)\*\*", r"\1\2", _BEFORE_LABEL.sub("", line.strip()))
        line = _NUMBERED_LABEL.sub(r"\1: ", line)
        lines.append((number, line))
    lines = _with_sections(laid_flat(lines))
    # In a list of "term: meaning", a term such as "topic" or "answer" is no label.
    filled = [line for _, line in lines[:200] if line]
    terms = [line.partition(": ")[0] for line in filled if re.match(r"[^?:]{2,}: ", line) and not labelled(line)[0]]
    if len(terms) * 2 <= len(filled):
        return lines
    if len(terms) > 5 and len(set(terms)) * 3 <= len(terms):
        if source.options.separator:
            return lines
        refusal = source.refusal("no-questions.fields", quote=excerpt(terms[0]), count=len(set(terms)))
        raise Doubt(*refusal.problems, ways=[{"separator": "colon"}])
    return [(number, line.replace(": ", "\t", 1)) for number, line in lines]


def _with_sections(lines: list[Line]) -> list[Line]:
    """A line such as "Round 2: History" becomes a heading if a numbered question follows it."""
    filled = [line for line in lines if line[1]]
    sections = {line for line, after in pairwise(filled) if is_section(line[1]) and NUMBER.match(after[1])}
    # So does any word with a number that counts on, as "Nível 2" does, where the questions start again from 1.
    starts = [line for line, after in pairwise(filled) if re.match(r"1[.)] ", after[1])]
    counted = [
        found.groups() for _, text in starts if (found := re.fullmatch(r"([^\W\d]{3,12}) (\d)(?::[^?]*)?", text))
    ]
    if len(counted) > 1 and counted == [(counted[0][0], str(place)) for place in range(1, len(starts) + 1)]:
        sections |= set(starts) if header_of(counted[0][0]).role not in ("question", "answer") else set()
    return [(line[0], f"# {line[1].rstrip(':')}") if line in sections else line for line in lines]


def labelled(line: str) -> tuple[str, str]:
    """The role that a line such as "Answer: Paris" gives itself, and the rest of it."""
    if heading := re.fullmatch(r"#{1,4} +(.+)|\[([^][]+)\]", line):
        return "category", heading[1] or heading[2]
    if found := _LABEL.fullmatch(line):
        role = _SHORT_LABELS.get(found[1].lower()) or header_of(found[1].rstrip("是为")).role.replace(
            "correct", "answer"
        )
        if role in ("question", "answer", "category", "picture"):
            return role, found[2]
    return "", line


def blocks_of(lines: list[Line]) -> list[list[Line]]:
    """Runs of lines. Options and labelled answers stay with their question across an empty line.

    So does a lone line after a lone question.
    """
    blocks: list[list[Line]] = []
    parted = True
    for (number, line), (_, following) in pairwise([*lines, (0, "")]):
        if not line.strip("-=_*# "):
            parted = True
            continue
        if parted and not following and blocks and len(blocks[-1]) == 1 and blocks[-1][0][1].endswith(ASKS):
            parted = bool(set(line) & set(ASKS)) or (len(blocks) == 1 and bool(NUMBER.match(line)))
        if parted and not (
            blocks and (labelled(line)[0] == "answer" or FEEDBACK.match(line) or re.match(r"\*?\(?[^\W\d_][.)] ", line))
        ):
            blocks.append([])
        blocks[-1].append((number, line))
        parted = False
    return blocks
