"""A list as people type it: numbered or not, with each answer on the same line, on the next, or in a key at the end."""

import re
from collections import Counter
from dataclasses import dataclass, field
from itertools import pairwise

from punchboard.reading.questions.asking import OPTIONS_IN_A_ROW
from punchboard.reading.questions.entries import RawQuestion, add_entries
from punchboard.reading.questions.keys import CYRILLIC, LATIN
from punchboard.reading.questions.options import NONE
from punchboard.reading.questions.source import Source, excerpt
from punchboard.reading.questions.typed_frames import framed
from punchboard.reading.questions.typed_habits import ASKS, FIRST_OPTION, OPTION, Line
from punchboard.reading.questions.typed_key import answer_from_key, without_key
from punchboard.reading.questions.typed_lines import FEEDBACK, NUMBER, blocks_of, labelled, typed_lines
from punchboard.reading.questions.typed_matter import NOTE, other_matter
from punchboard.reading.questions.typed_options import settle_options
from punchboard.reading.questions.typed_pairs import ASKED, only_asks, split_entries, split_line

_MOST_TITLES = 5
_TITLE = re.compile(r"quiz|\b(?:test|exam|examen|prueba|klassenarbeit|викторина|тест)\b", re.I)
_IN_A_ROW = re.compile(r"\|+|[,;] | / ")
_BULLET = re.compile(r"[-•*–·]\s+")
_OPTION = re.compile(r"(\*?)\s*\(?([^\W_])(?:\)\s*|[.:]\s+)(\S.*)", re.S)


@dataclass
class _List:
    source: Source
    entries: list[RawQuestion] = field(default_factory=list)
    numbered: dict[str, list[RawQuestion]] = field(default_factory=dict)
    answered: set[int] = field(default_factory=set)
    """The ids of the entries whose answer has a label."""
    labels: set[str] = field(default_factory=set)
    category: str = ""
    has_key: bool = False
    answers_below: bool = False
    """Whether some question plainly has its answer on the next line."""
    last_number: int | None = None


def read(source: Source) -> None:
    body, key = without_key(typed_lines(source))
    below = (only_asks(line) and _is_plain(after) for (_, line), (_, after) in pairwise(body))
    found = _List(source, has_key=bool(key), answers_below=any(below))
    for block in blocks_of(framed(_with_rows_of_options(source, body), source.lines)):
        _read_block(found, block)
    _drop_matter(found)
    if key:
        answer_from_key(source, found.numbered, key)
    elif source.options.answer_column != NONE:
        split_entries(found.entries, source.options.separator)
    settle_options(found.entries)
    _drop_titles(found)
    add_entries(source, found.entries, labels="".join(filter(str.isalpha, found.labels)))


def _is_plain(line: str) -> bool:
    """Whether a line is text with no mark of a question, an option or a label."""
    marked = NUMBER.match(line) or _OPTION.match(line) or _BULLET.match(line) or labelled(line)[0]
    return bool(line) and not marked and not set(line) & set(ASKS)


def _with_rows_of_options(source: Source, lines: list[Line]) -> list[Line]:
    """Where nearly every answer would be a row of as many items, "Lima, Quito, Ica", these are options."""
    rows = {}
    for index, (_, line) in enumerate(lines):
        asked = ASKED.fullmatch(line)
        question, row = asked.groups() if asked and not only_asks(line) else ("", line)
        parts = [part.strip() for part in _IN_A_ROW.split(row)]
        if 2 < len(parts) < 7 and all(parts) and _is_plain(row) and not row.endswith((".", ":")):
            rows[index] = question, parts
    size, count = max(Counter(len(parts) for _, parts in rows.values()).items(), key=lambda it: it[1], default=(0, 0))
    asking = sum(bool(set(line) & set(ASKS)) for _, line in lines)
    fewest = max(3, 0.7 * asking, 0.2 * sum(bool(line) for _, line in lines))
    if source.options.option_columns == NONE or not fewest <= count <= 2 * asking:
        return lines
    source.notes.append(OPTIONS_IN_A_ROW)
    split: list[Line] = []
    for index, (number, line) in enumerate(lines):
        question, parts = rows.get(index, (line, []))
        options = [f"{letter}) {part}" for letter, part in zip(LATIN, parts, strict=False)]
        texts = [*filter(None, [question]), *options] if len(parts) == size else [line]
        split += [(number, text) for text in texts]
    return split


def _read_block(found: _List, block: list[Line]) -> None:
    entry: RawQuestion | None = None
    plain = [line for _, line in block if labelled(line)[0] != "category"]
    # Two lines on their own are a question and its answer, unless each holds both.
    pair = len(plain) == 2 and not all(split_line(line, None) or only_asks(line) or "   " in line for line in plain)
    waits, unanswered = False, found.source.options.answer_column == NONE
    for index, (number, line) in enumerate(block):
        role, text = labelled(line)
        following = block[index + 1][1] if index + 1 < len(block) else ""
        numbered, bullet = NUMBER.match(line), _BULLET.match(line)
        if entry and waits and OPTION.match(line) and entry.options:
            entry.key = f"{entry.key} {line}".strip()
            continue
        if entry and not entry.key and _add_option(found, entry, line, following):
            continue
        if entry and (entry.key or entry.options) and FEEDBACK.match(line):
            continue
        if entry and not (role or numbered) and _runs_on(found, entry, line, following, waits):
            continue
        if role == "category":
            found.category, entry = text, None
        elif entry and role == "picture":
            entry.picture = text
        elif entry and role == "answer" and not entry.key:
            entry.key, waits = text, not text
            found.answered.add(id(entry))
        elif entry and not (entry.key or entry.options or role or numbered) and _continues(entry, following, waits):
            entry.question = f"{entry.question}\n{line}".strip()
        elif entry and not (entry.key or role or numbered or unanswered) and _answers(entry, line, pair or waits):
            entry.key = line[bullet.end() :] if bullet else line
        elif (
            entry and not (entry.key or entry.options or role or unanswered) and _is_late_answer(found, line, following)
        ):
            entry.key = line
        else:
            found.last_number = int(numbered[1]) if numbered else None
            mark = numbered or bullet
            text = labelled(line[mark.end() :])[1] if mark else text
            entry = RawQuestion(found.source.at(number), text, category=found.category)
            entry.question, entry.key = ("", text) if role == "answer" else (text, "")
            waits = False
            found.entries.append(entry)
            if numbered:
                found.numbered.setdefault(numbered[1], []).append(entry)
            found.source.check_count(len(found.entries))


def _runs_on(found: _List, entry: RawQuestion, line: str, following: str, waits: bool) -> bool:
    """Adds a line to the option or the labelled answer above it, unless it starts something new."""
    if FIRST_OPTION.match(following) or (labelled(following)[0] == "answer" and entry.key) or _OPTION.match(line):
        return False
    if entry.options and not entry.key and not waits:
        if goes_on := line[0].islower() and not entry.options[-1].endswith((".", "!", ";")):
            entry.options[-1] += f" {line}"
        return goes_on
    stands_alone = set(line) & set(ASKS) or (not waits and (NOTE.match(line) or split_line(line, None)))
    if goes_on := bool(entry.key and id(entry) in found.answered and not entry.options and not stands_alone):
        entry.key += f"\n{line}"
    return goes_on


def _continues(entry: RawQuestion, following: str, waits: bool) -> bool:
    """Whether a line is more of the question, as the next one is its answer or first option."""
    next_is_answer = labelled(following)[0] == "answer" or bool(re.match(r"\*?\(?[aAаА][.)] ", following))
    return not waits and (not entry.question or (next_is_answer and not ASKED.fullmatch(entry.question)))


def _answers(entry: RawQuestion, line: str, expected: bool) -> bool:
    if expected or entry.options or set(line) & set(ASKS):
        return expected
    is_task = entry.question.endswith((".", "!")) and not split_line(entry.question, None)
    return only_asks(entry.question) or (is_task and not line.endswith((".", "!")) and not split_line(line, None))


def _is_late_answer(found: _List, line: str, following: str) -> bool:
    """Whether a line is an answer, though it starts with a number, or its question goes on after the "?"."""
    question, numbered, after = found.entries[-1].question, NUMBER.match(line), NUMBER.match(following)
    has_own_answer = (
        _is_plain(following) or (_OPTION.match(following) and not after) or labelled(following)[0] == "answer"
    )
    if found.has_key or set(line) & set(ASKS) or has_own_answer or _BULLET.match(line):
        return False
    asked = ASKED.fullmatch(question)
    goes_on = bool(asked and " " in asked[2] and asked[2].endswith((".", "!")))
    if not numbered:
        return goes_on and (found.answers_below or not (line.endswith(".") or split_line(line, None)))
    # "24. Dezember" is an answer unless its number is the next one, and the line after it counts on from there.
    own, last = int(numbered[1]), found.last_number
    in_turn = own == (last + 1 if last else len(found.entries) == 1) and not (after and int(after[1]) == own)
    in_turn = (in_turn and bool(last or after)) or bool(after and int(after[1]) == own + 1 != (last or 0) + 1)
    short = len(line.split()) <= 4 and not line.endswith((".", "!", ":")) and not split_line(line, None)
    is_task = question.endswith((".", "!")) and not split_line(question, None)
    return short and not in_turn and (only_asks(question) or goes_on or is_task)


def _add_option(found: _List, entry: RawQuestion, line: str, following: str) -> bool:
    count, option, bullet = len(entry.options), _OPTION.fullmatch(line), _BULLET.match(line)
    if option and option[2].lower() in (LATIN[count : count + 1], CYRILLIC[count : count + 1], str(count + 1)):
        after = _OPTION.fullmatch(following)
        if option[2].isdigit() and not (re.match(r"\*?\s*\(?\d\)", line) and (count or entry.question.endswith(ASKS))):
            return False
        if not count and (":" in line[:3] or option[2].isdigit()) and not (after and after[2].lower() in "bб2"):
            return False  # "A: Paris" alone is an answer
        alone = not (after and after[2].isalpha()) and labelled(following)[0] != "answer"
        if not count and alone and line.startswith(("A.", "А.")):
            return False  # and so is "A. Milne"
        found.labels.add(option[2].lower())
        text = option[1] + option[3]
    elif (
        bullet and not set(line) & set(ASKS) and (count or (entry.question.endswith(ASKS) and _BULLET.match(following)))
    ):
        if not count and set(following) & set(ASKS):
            return False
        text = line[bullet.end() :]
        text = re.sub(r"^\[ \]\s*", "", re.sub(r"^\[[xX]\]\s*", "*", text))
    else:
        return False
    entry.options.append(text)
    return True


def _drop_matter(found: _List) -> None:
    numbered = {id(entry) for same in found.numbered.values() for entry in same}
    matter = other_matter(found.entries, numbered, found.answered | numbered if found.has_key else found.answered)
    for entry in matter:
        found.source.warning("row-passed-over.matter", entry.place, quote=excerpt(f"{entry.question} {entry.key}"))
    dropped = set(map(id, matter))
    found.entries[:] = [entry for entry in found.entries if id(entry) not in dropped]


def _drop_titles(found: _List) -> None:
    """Drops a first line without an answer or, in a numbered list, what stands before question 1 and is none."""
    entries = found.entries
    if len(entries) < 2 or found.source.options.answer_column == NONE:
        return
    numbered = {id(entry) for same in found.numbered.values() for entry in same}
    start = next((index for index, entry in enumerate(entries) if id(entry) in numbered), 0)
    if (
        0 < start <= _MOST_TITLES
        and entries[start] is found.numbered.get("1", [None])[0]
        and start + len(numbered) == len(entries)
    ):
        titles = [entry for entry in entries[:start] if not (entry.options or (entry.key and _asks(entry)))]
    else:
        first, second = entries[:2]
        is_question = first.key or first.options or _asks(first) or id(first) in numbered
        if _TITLE.search(first.question) and not (_asks(first) or first.options or id(first) in numbered):
            is_question = is_question and not all(map(_asks, entries[1:4]))
        titles = [first] if (second.key or second.options) and not is_question else []
    for title in titles:
        key = "row-passed-over.answered-line" if title.key else "row-passed-over.line"
        found.source.warning(key, title.place, quote=excerpt(f"{title.question} {title.key}"))
    dropped = set(map(id, titles))
    entries[:] = [entry for entry in entries if id(entry) not in dropped]


def _asks(entry: RawQuestion) -> bool:
    return any(mark in entry.question for mark in ASKS)
