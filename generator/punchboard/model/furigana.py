"""Readings that are typed in square brackets after their characters, as in 漢字[かんじ]."""

import re

from punchboard.core.words import Ruby
from punchboard.model.styled import Run, joined, part_of, runs_of, styled, substituted

_HAN, _KANA = "々〆ヶ\u3400-\u9fff", "\u3041-\u30f5ー"
BRACKET = rf"(?<=[{_HAN}])\[(?=[\u3041-\u30ff]+\]|(?=[a-z ]*+[ü-ǜà-ú])[a-zà-ǜ ]+\])"
"""Opens a reading: kana, or pinyin with its tones."""
_WORD = rf"((?<![!-~]) )?([{_HAN}{_KANA}0-9０-９]{{1,16}}+){BRACKET}([^]]{{1,60}})\]"


def with_furigana(text: str, cloze: str = "") -> str:
    """Puts readings above their characters. `cloze` is Anki's source of the text, whose hints look the same."""
    if "]" not in text or text.isascii():
        return text

    def read(found: re.Match[str]) -> str:
        if f"::{found[3]}}}}}" in cloze or runs_of(part_of(text, *found.span(2)))[-1].style.code:
            return found[0]
        start = found.start(2) + _start_of_base(found[2], found[3], not found.start() or bool(found[1]))
        # A space that only marks where the reading begins is not printed.
        before = part_of(text, found.start(), start) if start > found.start(2) else ""
        return joined(before, with_reading(part_of(text, start, found.end(2)), found[3]))

    return substituted(re.compile(_WORD), read, text)


def with_reading(base: str, reading: str) -> str:
    if not (base and reading):
        return base
    return styled([Run(str(base), runs_of(base)[0].style._replace(ruby=Ruby(len(base), reading)))])


def _start_of_base(word: str, reading: str, is_apart: bool) -> int:
    """As in Anki, a reading reaches back to the last space. Kana that it does not spell are left out."""
    parts = list(re.finditer(f"([{_KANA}]+)|[^{_KANA}]+", word))
    for index, first in enumerate(parts[-7:-1], max(0, len(parts) - 7)):
        spelled = "".join(part[1] or ".+" for part in parts[index:])
        if (not first[1] or (is_apart and not index)) and re.fullmatch(spelled, reading):
            return first.start()
    return parts[-1].start()
