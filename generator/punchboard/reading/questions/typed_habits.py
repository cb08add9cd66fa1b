"""Finds a typed list's own habits from its shape, in any language, and rewrites them in the usual way."""

import re
from collections import Counter
from itertools import groupby, pairwise

from punchboard.reading.questions.header_words import header_of
from punchboard.reading.questions.headings import is_section
from punchboard.reading.questions.keys import LATIN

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
_DASHED_LABEL = re.compile(r"^([A-Ha-hА-Еа-е]) ?[-–—] +")
_LOOSE_NUMBER = re.compile(r"(\d{1,4})(?:\t|(?: ?[-–—]| \.) ?(?=[^\W\d]))")
_BARE_KEY = re.compile("[A-Ha-h1-8]")


def usual(lines: list[Line]) -> list[Line]:
    for rewrite in (
        _spaced_labels,
        _dashed_labels,
        _loose_numbers,
        _signed_options,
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
    if not {"a", "b"} <= labels:  # a single one counts where it is the next option
        return [
            (number, _TIGHT_LABEL.sub(r"\1. ", line, count=1) if _follows(above, line) else line)
            for (_, above), (number, line) in pairwise([(0, ""), *lines])
        ]
    return [(n, _TIGHT_LABEL.sub("\t\\1. ", line).strip() if _TIGHT_LABEL.match(line) else line) for n, line in lines]


def _follows(above: str, line: str) -> bool:
    option, tight = OPTION.match(above), _TIGHT_LABEL.match(line)
    return bool(option and tight and ord(tight[1][-1]) == ord(option[1][0]) + 1)


def _dashed_labels(lines: list[Line]) -> list[Line]:
    """Writes "A - Nile" and "Ans - Nile" in the usual way, if A and B follow each other under several questions."""
    found = [_DASHED_LABEL.match(line) for _, line in lines if line]
    pairs = sum(bool(a and b and (a[1] + b[1]).lower() in ("ab", "аб")) for a, b in pairwise(found))
    firsts = sum(bool(label and label[1] in "aAаА") for label in found)
    if pairs > 1 and pairs * 2 > firsts:
        lines = [(number, _DASHED_LABEL.sub(r"\1) ", line)) for number, line in lines]
    if any(FIRST_OPTION.match(line) for _, line in lines):
        lines = [(number, re.sub(r"^(?:Ans|Answer)\.? ?[-–—]\s+", "Answer: ", line)) for number, line in lines]
    return lines


def _loose_numbers(lines: list[Line]) -> list[Line]:
    """Writes "2- Why" and "2<tab>Why" with a full stop where they count on, and joins a lone "2." to its text."""
    rewritten: list[Line] = []
    choices, last = any(FIRST_OPTION.match(line) for _, line in lines), 0
    dashed = choices or sum(bool(re.match(r"\d+- [^\W\d]", line)) for _, line in lines) > 2
    for number, line in lines:
        loose = _LOOSE_NUMBER.match(line)
        if loose and int(loose[1]) in (1, last + 1) and (choices if "\t" in loose[0] else dashed):
            line = f"{loose[1]}. {line[loose.end() :]}"
        if line and choices and rewritten and re.fullmatch(r"\d{1,4}[.)]", rewritten[-1][1]) and not OPTION.match(line):
            number, line = rewritten[-1][0], f"{rewritten.pop()[1]} {line}"
        last = int(line.partition(" ")[0][:-1]) if _NUMBERED.match(line) else last
        rewritten.append((number, line))
    return rewritten


def _signed_options(lines: list[Line]) -> list[Line]:
    """Labels options as some test programs take them: "+" before the right one, "-" or "=" before others."""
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
    """Labels the options of a file in which nearly every question has the same three to six plain lines below it."""
    groups: list[list[Line]] = [[]]
    for number, line in lines:
        if (
            line.endswith((*ASKS, ":"))
            or _NUMBERED.match(line)
            or line.startswith("#")
            or not (line or len(groups[-1]) < 2)
        ):
            groups.append([])
        groups[-1] += [(number, line)] * bool(line)
    groups = [group for group in groups if group and not group[0][1].startswith("#")]
    plain = [group for group in groups if not any(_MARKED.match(line) for _, line in group[1:])]
    size, count = max(Counter(map(len, plain)).items(), key=lambda pair: pair[1], default=(0, 0))
    asking = sum(group[0][1].endswith((*ASKS, ":")) or bool(_NUMBERED.match(group[0][1])) for group in plain)
    if not 3 < size < 8 or count < max(2, 0.7 * len(groups)) or asking * 2 <= len(groups):
        return lines
    letters = {
        number: LATIN[place] for group in plain if len(group) == size for place, (number, _) in enumerate(group[1:])
    }
    return [(number, f"{letters[number]}) {line}" if number in letters else line) for number, line in lines]


def _counting_words(lines: list[Line]) -> list[Line]:
    """Writes "Câu 1" as "1.", if such a word stands before each question that has options, or only before questions."""
    found = {n: start for n, line in lines if (start := _WORD_AND_NUMBER.match(line)) and not is_section(line)}
    if not found:
        return lines
    ((word, count),) = Counter(start[1].split()[0] for start in found.values()).most_common(1)
    found = {number: start for number, start in found.items() if start[1].split()[0] == word}
    numbers = [int(start[2]) for start in found.values()]
    choices = sum(bool(FIRST_OPTION.match(line)) for _, line in lines)
    asking = all(start.string.endswith(ASKS) and start[0].rstrip()[-1] in ".:：)" for start in found.values())
    counting = numbers[0] == 1 and sum(b == a + 1 for a, b in pairwise(numbers)) * 2 >= count - 1
    if not counting or not (
        asking or 0 < choices * 0.9 <= count + min(count, sum(bool(_NUMBERED.match(line)) for _, line in lines))
    ):
        return lines
    rewritten: list[Line] = []
    for number, line in lines:
        if number in found:
            rewritten.append((number, f"{found[number][2]}. {line[found[number].end() :]}"))
        elif rewritten and re.fullmatch(r"\d+\. ", rewritten[-1][1]):
            rewritten[-1] = (rewritten[-1][0], rewritten[-1][1] + line)
        else:
            rewritten.append((number, line))
    return rewritten


def _answer_label(lines: list[Line]) -> list[Line]:
    """A label that starts the line after every question is the file's word for "Answer"."""
    below = [after for (_, line), (_, after) in pairwise(line for line in lines if line[1]) if line.endswith(ASKS)]
    label = re.match(r"[^\W\d]{2,15}\.?: ", below[0]) if len(below) > 1 else None
    if not label or not all(line.startswith(label[0]) for line in below) or header_of(label[0]).role:
        return lines
    return [(n, f"Answer: {line[label.end() :]}" if line.startswith(label[0]) else line) for n, line in lines]


def _keys_after_options(lines: list[Line]) -> list[Line]:
    """A line after the options that holds only their letter is the key, under whatever label."""
    rewritten, above = [], ""
    for number, line in lines:
        key = OPTION.match(above) and not OPTION.match(line) and _KEY.fullmatch(line)
        rewritten.append(
            (number, f"Answer: {key[1]}" if key and not re.match("[^:]*(?i:level|niveau)", line) else line)
        )
        above = line or above
    return rewritten
