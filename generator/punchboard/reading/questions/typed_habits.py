"""Finds a typed list's own habits from its shape, in any language, and rewrites them in the usual way."""

import re
from collections import Counter
from itertools import groupby, pairwise

from punchboard.reading.questions.header_words import header_of
from punchboard.reading.questions.headings import is_section
from punchboard.reading.questions.keys import CYRILLIC, LATIN

Line = tuple[int, str]
"""With its number in the file."""

ASKS = ("?", "？", "؟")
OPTION = re.compile(r"\*?\(?([a-jа-к])[.)] ", re.I)
FIRST_OPTION = re.compile(r"\*?\(?[aа][.)] ", re.I)

_TIGHT_LABEL = re.compile(r"(?<!\S)(\*?[A-Ha-h])(?:[．、] ?|\.(?!\w\.))(?=\S)")
_WORD_AND_NUMBER = re.compile(r"([^\W\d]{1,12}(?: [^\W\d]{1,8})?)\.? ?(\d{1,4})(?:[题題]|\b)\s*(?:[.:：)、]\s*|$|\s)")
_KEY = re.compile(r"(?:[^\d:：?]{1,25}[:：]\s*|【\w{1,6}】\s*)?\(?([A-HА-Е](?:[,;、 ]{0,2}[A-HА-Е])*|[a-hа-е])\)?\.?")
_NUMBERED = re.compile(r"\d{1,4}[.)] ")
_MARKED = re.compile(r"\*?\(?\w[.):] |[-•] |[^:：]{1,25}[:：]|.*(?:\t| [-–—=] )")
_ANY_LABEL = re.compile(r"(\*?)\(?([A-Ha-hА-Еа-е])(?: ?[.)．、](?!\w\.) *| ?[-–—] +|- ?|( +))(?=\S)")
_PUNCTUATED = re.compile(r"\*?\(?([a-jа-к])([.)])(?!\w\.)", re.I)
_NAMED = re.compile(r"[^\d:：?]{1,25}[:：]\s*(\w[.)] (.+))")
_LOOSE_NUMBER = re.compile(r"(\d{1,4})(?:\t|(?: ?[-–—]| \.) ?(?=[^\W\d]|¿)| +(?=[A-ZÄÖÜА-Я¿][^?]*\?))")
_BARE_KEY = re.compile("[A-Ha-h1-8]")


def usual(lines: list[Line]) -> list[Line]:
    for rewrite in (
        _spaced_labels,
        _signed_options,
        _counted_labels,
        _loose_numbers,
        _bulleted_questions,
        _bare_options,
        _unlabelled_options,
        _counting_words,
        _keys_after_options,
        _answer_label,
    ):
        lines = rewrite(lines)
    return lines


def _spaced_labels(lines: list[Line]) -> list[Line]:
    """Writes "A.Nile", "A、" and "1、" with a full stop and a space."""
    lines = [(number, re.sub(r"^(\d{1,4})[．、] ?", r"\1. ", line)) for number, line in lines]
    starts = Counter(line[:3] for _, line in lines)
    if starts["Q. "] and not starts["B. "]:  # "A." stands for "Answer"
        return [(number, re.sub(r"^([QA])\. ", r"\1: ", line)) for number, line in lines]
    labels = {
        label[-1].lower() for _, line in lines if _TIGHT_LABEL.match(line) for label in _TIGHT_LABEL.findall(line)
    }
    if not {"a", "b"} <= labels:
        return lines
    return [(n, _TIGHT_LABEL.sub("\t\\1. ", line).strip() if _TIGHT_LABEL.match(line) else line) for n, line in lines]


def place_of(letter: str) -> int:
    """Where a letter stands in its alphabet, from 0."""
    return max(LATIN.find(letter.lower()), CYRILLIC.find(letter.lower()))


def _counted_labels(lines: list[Line]) -> list[Line]:
    """Letters that count from A down the lines are labels, whatever follows them: "A - Nile", "B Ob", "C.Po"."""
    lines = _with_missing_labels(lines)
    runs: list[dict[int, re.Match[str]]] = [{}]
    for index, (_, line) in enumerate(lines):
        label = _ANY_LABEL.match(line)
        if label and place_of(label[2]) == len(runs[-1]) and not (label[3] and line.endswith(ASKS)):
            runs[-1][index] = label
        elif line:
            runs.append({index: label} if label and not place_of(label[2]) else {})
    firsts = sum(map(bool, runs))
    runs = [run for run in runs if len(run) > 1]
    usual_size = max((sizes := Counter(map(len, runs))), key=sizes.__getitem__, default=0)
    for run in runs:
        sure = any(OPTION.match(label.string) for label in run.values())
        paired = all(re.search(r"\t| [-–—=] ", label.string[label.end() :]) for label in run.values())
        is_habit = len(runs) * 2 > max(2, firsts) and not paired  # "A cat - eine Katze" has no label
        for place, (index, label) in enumerate(run.items() if sure or is_habit else ()):
            if not OPTION.match(label.string) and (place < usual_size or not label[3]):
                lines[index] = lines[index][0], f"{label[1]}{label[2]}) {label.string[label.end() :]}"
    if any(FIRST_OPTION.match(line) for _, line in lines):
        lines = [(number, re.sub(r"^(?:Ans|Answer)\.? ?[-–—]\s+", "Answer: ", line)) for number, line in lines]
    return lines


def _with_missing_labels(lines: list[Line]) -> list[Line]:
    """An option that is missing above the next one may stand at the end of the line before: "Who? A. Me"."""
    mended: list[Line] = []
    above = None
    for number, line in lines:
        if above is not None and (option := _PUNCTUATED.match(line)) and place_of(option[1]) > 0:
            first, text = mended[above]
            missing = re.compile(rf"\s(?={chr(ord(option[1]) - 1)}{re.escape(option[2])} )")
            if len(parts := missing.split(text)) == 2 and not missing.match(f" {text}"):
                mended[above : above + 1] = [(first, part.strip()) for part in parts]
        above = len(mended) if line else above
        mended.append((number, line))
    return mended


def _loose_numbers(lines: list[Line]) -> list[Line]:
    """Writes "2- Why", "2 Why?" and "2<tab>Why" as "2." where they count on, and joins a lone "2." to its text."""
    rewritten: list[Line] = []
    choices, last = any(FIRST_OPTION.match(line) for _, line in lines), 0
    dashed = choices or sum(bool(re.match(r"\d+- [^\W\d]|\d+ [^?]+\?", line)) for _, line in lines) > 2
    for number, line in lines:
        loose = _LOOSE_NUMBER.match(line)
        if loose and int(loose[1]) in (1, last + 1) and (choices if "\t" in loose[0] else dashed):
            line = f"{loose[1]}. {line[loose.end() :]}"
        if line and choices and rewritten and re.fullmatch(r"\d{1,4}[.)]", rewritten[-1][1]) and not OPTION.match(line):
            number, line = rewritten[-1][0], f"{rewritten.pop()[1]} {line}"
        last = int(line.partition(" ")[0][:-1]) if _NUMBERED.match(line) else last
        rewritten.append((number, line))
    return rewritten


def _bulleted_questions(lines: list[Line]) -> list[Line]:
    """Numbers the bullets of a list in which most of them ask, and have other lines below them."""
    bullets = [index for index, (_, line) in enumerate(lines) if line.startswith("- ")]
    asking = sum(lines[index][1].endswith(ASKS) and after > index + 2 for index, after in pairwise(bullets))
    if asking < max(2, 0.6 * len(bullets)) or any(_NUMBERED.match(line) for _, line in lines):
        return lines
    numbers = {index: count for count, index in enumerate(bullets, 1)}
    return [(n, f"{numbers[at]}. {line[2:]}" if at in numbers else line) for at, (n, line) in enumerate(lines)]


def _signed_options(lines: list[Line]) -> list[Line]:
    """Labels options as some test programs take them: "+" before the right one, "-" or "=" before others."""
    lines = [line for line in lines if line[1] != "="]
    runs = [list(run) for signed, run in groupby(lines, lambda line: line[1][:1] in ("+", "-", "=")) if signed]
    signs = [{line[0] for _, line in run} for run in runs]
    keyed = [
        run for run, own in zip(runs, signs, strict=True) if "+" in own and len(own) > 1 and len(run) <= len(LATIN)
    ]
    if len(keyed) < max(2, 0.7 * len(runs)):
        return lines
    options = {
        number: f"{'*' * (line[0] == '+')}{letter}) {line[1:].strip()}"
        for run in keyed
        for letter, (number, line) in zip(LATIN, run, strict=False)
    }
    return [(number, options.get(number) or re.sub(r"^\? ?(?=\S)", "", line)) for number, line in lines]


def _bare_options(lines: list[Line]) -> list[Line]:
    """Labels the options of a file that repeats: a question, its options, and a line with only the key."""
    every = [line for line in lines if line[1]]
    for top in (0, 1):  # a title, or the number of questions for a program to read
        filled = every[top:]
        ends = [index + 1 for index, (_, line) in enumerate(filled) if line.isalpha() and _BARE_KEY.fullmatch(line)]
        for cuts in (*(range(0, len(filled) + 1, size) for size in range(4, 9)), [0, *ends]):
            if len(cuts) < 2 or cuts[-1] < len(filled) or not all(_is_choice(filled[a:b]) for a, b in pairwise(cuts)):
                continue
            blocks = [filled[start:end] for start, end in pairwise(cuts)]
            asking = sum(block[0][1].endswith((*ASKS, ":")) for block in blocks) * 2 > len(blocks)
            if asking or len(ends) >= len(blocks) > 1:
                title = [line for line in every[:top] if not line[1].isdecimal()]
                return [*title, *[(0, "")] * len(title), *(line for block in blocks for line in _labelled(block))]
    return lines


def _is_choice(block: list[Line]) -> bool:
    if not 3 < len(block) < 11 or OPTION.match(block[1][1]) or OPTION.match(block[2][1]):
        return False
    *options, key = (line for _, line in block[1:])
    if 0 < sum(option.endswith(ASKS) for option in options) < len(options):
        return False
    if not _BARE_KEY.fullmatch(key):
        return key in options
    return (int(key) if key.isdecimal() else LATIN.index(key.lower()) + 1) <= len(options)


def _labelled(block: list[Line]) -> list[Line]:
    question, *options, (end, key) = block
    marks = [re.match(rf"{place}[.)]\s*", line) for place, (_, line) in enumerate(options, 1)]
    numbered = all(marks) and not all(re.fullmatch(r"\d\.\d+", line) for _, line in options)
    texts = [line[mark.end() :] if numbered and mark else line for (_, line), mark in zip(options, marks, strict=True)]
    key = LATIN[int(key) - 1] if numbered and key.isdecimal() and len(key) == 1 else key
    lettered = [(number, f"{LATIN[place]}) {texts[place]}") for place, (number, _) in enumerate(options)]
    return [question, *lettered, (end, f"Answer: {key}"), (end, "")]


def _unlabelled_options(lines: list[Line]) -> list[Line]:
    """Labels the plain lines below a question, if they are as many as most questions have, or its key copies one."""
    groups: list[list[int]] = [[]]
    texts = [line for _, line in lines]
    for index, line in enumerate(texts):
        if _starts_question(line) or line.startswith(("#", "Answer: ")) or not (line or len(groups[-1]) < 2):
            groups.append([])
        groups[-1] += [index] * bool(line)
    groups = [group for group in groups if group and not texts[group[0]].startswith("#")]
    plain = [group for group in groups if _are_plain([texts[index] for index in group[1:]])]
    lettered = [len(group) for group in groups if group[1:] and all(OPTION.match(texts[index]) for index in group[1:])]
    size, count = max(Counter([*map(len, plain), *lettered]).items(), key=lambda pair: pair[1], default=(0, 0))
    asking = sum(_starts_question(texts[group[0]]) for group in plain) + len(lettered)
    is_habit = 3 < size < 8 and count >= max(2, (0.5 if len(lettered) > 4 else 0.7) * len(groups))
    following = {group[0]: texts[after[0]] for group, after in pairwise(groups)}
    for first, *others in plain:
        after = following.get(first, "")
        copied = after.startswith("Answer: ") and after[8:] in (texts[index] for index in others[: len(LATIN)])
        fits = is_habit and asking * 2 > len(groups) and len(others) + 1 == size and not OPTION.match(after)
        if (fits or (copied and 1 < len(others) < 7)) and not texts[first].startswith("Answer: "):
            for letter, index in zip(LATIN, others, strict=False):
                texts[index] = f"{letter}) {texts[index]}"
    return [(number, text) for (number, _), text in zip(lines, texts, strict=True)]


def _are_plain(lines: list[str]) -> bool:
    """One of several may have a colon or a dash, as a film's title has, unless it is the last: that may be a key."""
    marked = [line for line in lines if _MARKED.match(line)]
    return not marked or (len(lines) > 2 and len(marked) == 1 and marked != lines[-1:] and not OPTION.match(marked[0]))


def _starts_question(line: str) -> bool:
    return line.endswith((*ASKS, ":")) or bool(_NUMBERED.match(line))


def _counting_words(lines: list[Line]) -> list[Line]:
    """Writes "Câu 1" as "1.", if such a word stands before each question that has options, or only before questions."""
    original, lines = lines, _with_numbers_moved_down(lines)
    starts = ((index, line) for index, (_, line) in enumerate(lines) if not (OPTION.match(line) or is_section(line)))
    found = {index: start for index, line in starts if (start := _WORD_AND_NUMBER.match(line))}
    if not found:
        return original
    ((word, count),) = Counter(start[1].split()[0] for start in found.values()).most_common(1)
    found = {index: start for index, start in found.items() if start[1].split()[0] == word}
    numbers = [int(start[2]) for start in found.values()]
    spans = pairwise([*found, len(lines)])
    choices = [sum(bool(FIRST_OPTION.match(line)) for _, line in lines[start:end]) for start, end in spans]
    asking = all(start.string.endswith(ASKS) and start[0].rstrip()[-1] in ".:：)" for start in found.values())
    counting = numbers[0] == 1 and sum(b == a + 1 for a, b in pairwise(numbers)) * 2 >= count - 1
    others = min(count, sum(bool(_NUMBERED.match(line)) for _, line in lines))
    if not counting or not (asking or 0 < sum(choices) * 0.9 <= count + others or choices.count(1) > 2 + count / 2):
        return original
    rewritten: list[Line] = []
    for index, (number, line) in enumerate(lines):
        if index in found:
            rewritten.append((number, f"{found[index][2]}. {line[found[index].end() :]}"))
        elif rewritten and re.fullmatch(r"\d+\. ", rewritten[-1][1]):
            rewritten[-1] = (rewritten[-1][0], rewritten[-1][1] + line)
        else:
            rewritten.append((number, line))
    return rewritten


def _with_numbers_moved_down(lines: list[Line]) -> list[Line]:
    """Text from a PDF may have "Question 2:" at the end of the option before."""
    moved, carried = [], ""
    for number, line in lines:
        if line and carried:
            line, carried = f"{carried} {line}", ""
        if OPTION.match(line) and (found := re.search(r" ([^\W\d]{1,12} \d{1,4}:)$", line)):
            line, carried = line[: found.start()], found[1]
        moved.append((number, line))
    return moved


def _answer_label(lines: list[Line]) -> list[Line]:
    """A label that starts the line after every question is the file's word for "Answer"."""
    below = [after for (_, line), (_, after) in pairwise(line for line in lines if line[1]) if line.endswith(ASKS)]
    label = re.match(r"[^\W\d]{2,15}\.?: ", below[0]) if len(below) > 1 else None
    if not label or not all(line.startswith(label[0]) for line in below) or header_of(label[0]).role:
        return lines
    return [(n, f"Answer: {line[label.end() :]}" if line.startswith(label[0]) else line) for n, line in lines]


def _keys_after_options(lines: list[Line]) -> list[Line]:
    """A line after the options that holds only their letter, or names one of them, is the key, under whatever label."""
    rewritten, options = [], set[str]()
    for number, line in lines:
        if option := OPTION.match(line):
            options.add(line[option.end() :])
        elif line and options:
            named = _NAMED.fullmatch(line)
            key = _KEY.fullmatch(line) or (named if named and named[2].startswith(tuple(options)) else None)
            line, options = f"Answer: {key[1]}" if key and not re.match("[^:]*(?i:level|niveau)", line) else line, set()
        rewritten.append((number, line))
    return rewritten
