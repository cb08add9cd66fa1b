"""Breaks shaped text into lines. Widths are in ems, so one shaping serves every type size."""

import re
from enum import IntEnum
from itertools import groupby

from unicode_segmentation_rs import grapheme_indices, line_break_units

from punchboard.core.languages import base_language
from punchboard.core.records import record
from punchboard.text import direction
from punchboard.text.fonts import Face
from punchboard.text.hyphenation import SOFT_HYPHEN, TYPED_NAME, hyphenation_points
from punchboard.text.shaping import Run, Shaper

_NEW_LINE = re.compile("\r\n|[\n\r\v\f\x85\u2028\u2029]")
_WORD_JOINER = "\u2060"
_RAGGED = 0.8  # a line that is fuller than this is not worth a hyphen
# Where a line must not end, though Unicode allows it. Each pattern matches one character.
_HELD = (
    r"–(?<=\d–)(?=\d)",  # inside a range
    r" (?=[—–] |[—–]$|[%‰]|[»›](?!\w))",  # before a dash, and before spaced punctuation
    r" (?<=(?<![^\s(])[«‹] )",  # after a spaced opening quote
    r" (?=[=<>≤≥≈+−×÷] )| (?<= [=<>≤≥≈+−×÷] )",  # on either side of a sum's sign
    r"-(?<=-t-)",  # after the t of “appelle-t-on”
)
_COUNTER = re.compile(r"(?<=\d)[\u30a1-\u30fa\u4e00-\u9fff]")  # stays with its number, as a Latin letter would
_AFTER_ONE_LETTER = r" (?<=(?<![^\s(«„])[^\W\d_] )(?<![бж] )"  # but б and ж lean on the word before them
_ONE_LETTER_LANGUAGES = ("ru", "uk", "be", "bg", "pl", "cs", "sk")


class Splitting(IntEnum):
    """How far words may be split."""

    NEVER = 0
    HYPHENS = 1
    ANYWHERE = 2


@record
class Word:
    """Text between two places where a line may end, and the space after it."""

    text: str
    levels: tuple[int, ...] | None
    runs: tuple[Run, ...]
    width: float
    space: tuple[Run, ...]
    space_width: float


@record
class Line:
    words: list[Word]
    width: float

    def runs(self) -> tuple[Run, ...]:
        """From left to right."""
        if not self.words:
            return ()
        runs: tuple[Run, ...] = ()
        for word in self.words[:-1]:
            runs += word.runs + word.space
        runs += self.words[-1].runs
        return direction.visual_order(runs) if self.words[0].levels else runs


class LineBreaker:
    def __init__(self, shaper: Shaper, face: Face, lang: str, rtl: bool) -> None:
        self._shaper = shaper
        self._face: Face = face
        self._lang = lang
        self._rtl = rtl
        one_letter = [_AFTER_ONE_LETTER] if base_language(lang) in _ONE_LETTER_LANGUAGES else []
        self._held = re.compile("|".join([SOFT_HYPHEN, *_HELD, *one_letter]))
        self._words: dict[str, Word] = {}
        self.lacks_glyphs = False
        """Whether any word so far had a character that no font has."""

    def paragraphs(self, text: str) -> list[list[Word]]:
        return [self._split(paragraph.replace("\t", " ").strip(" ")) for paragraph in _NEW_LINE.split(text)]

    def lines(self, words: list[Word], width: float, splitting: Splitting) -> list[Line]:
        """Fills each line in turn. A word that cannot be made to fit gives a line that is too wide."""
        if not splitting:
            return _unsplit(words, width)
        lines: list[Line] = []
        line: list[Word] = []
        used = gap = 0.0
        waiting = list(reversed(words))
        while waiting:
            word = waiting.pop()
            if used + gap + word.width > width:
                parts = None
                if used < width * _RAGGED:
                    parts = self._parts(word, width - used - gap, splitting if not line else Splitting.HYPHENS)
                if parts:
                    lines.append(Line([*line, parts[0]], used + gap + parts[0].width))
                elif line:
                    lines.append(Line(line, used))
                if parts or line:
                    waiting.append(parts[1] if parts else word)
                    line, used, gap = [], 0.0, 0.0
                    continue
            line.append(word)
            used += gap + word.width
            gap = word.space_width
        return [*lines, Line(line, used)]

    def balanced(self, words: list[Word], lines: list[Line], width: float) -> list[Line]:
        """As many lines, of more even length, so that no word is left alone on the last."""
        if len(lines) < 2:
            return lines
        narrowest = max(sum([line.width for line in lines]) / len(lines), max([word.width for word in words]))
        for share in (0.15, 0.4, 0.7) if narrowest < width else ():
            even = _unsplit(words, narrowest + (width - narrowest) * share)
            if len(even) == len(lines):
                return even
        return lines

    def _split(self, text: str) -> list[Word]:
        text, levels = direction.resolved(text, self._rtl)
        # A soft hyphen is no ordinary break: it counts only when words may be split.
        marked = _COUNTER.sub("a", self._held.sub(_WORD_JOINER, text))
        if "-" in text:
            marked = TYPED_NAME.sub(lambda name: "a" * len(name[0]), marked)
        units, known = line_break_units(marked) if text else [], self._words
        if marked == text and not levels:
            return [known.get(unit) or known.setdefault(unit, self._word(unit, None)) for unit in units]
        words, start = [], 0
        for unit in units:
            end = start + len(unit)
            unit = text[start:end]
            if levels:
                words.append(self._word(unit, tuple(levels[start:end])))
            else:
                words.append(known.get(unit) or known.setdefault(unit, self._word(unit, None)))
            start = end
        return words

    def _word(self, text: str, levels: tuple[int, ...] | None) -> Word:
        visible = text.rstrip(" ")
        runs: list[Run] = []
        if not levels:
            runs += self._shaper.shape(visible.replace(SOFT_HYPHEN, ""), self._face)
        for level, part in groupby(zip(visible, levels, strict=False), lambda pair: pair[1]) if levels else ():
            runs += self._shaper.shape("".join(c for c, _ in part if c != SOFT_HYPHEN), self._face, level)
        self.lacks_glyphs = self.lacks_glyphs or any(run.missing for run in runs)
        space = self._shaper.shape(" ", self._face, levels[-1] if levels else 0) if visible != text else ()
        return Word(text, levels, tuple(runs), sum(run.width for run in runs), space, sum(run.width for run in space))

    def _parts(self, word: Word, room: float, splitting: Splitting) -> tuple[Word, Word] | None:
        """The longest start of the word that fits the room, and the rest."""
        visible = word.text.rstrip(" ")
        choices = [(hyphenation_points(visible, self._lang), "-")]
        if splitting is Splitting.ANYWHERE:
            choices.insert(0, ([space.end() for space in re.finditer(" +", visible)], ""))
            choices.append(([start for start, _ in grapheme_indices(visible, True)][1:], ""))
        for points, hyphen in choices:
            best = None
            for at in points:
                head = self._word(word.text[:at] + hyphen, word.levels and (*word.levels[:at], word.levels[at - 1]))
                if head.width > room:
                    break
                best = head, at
            if best and best[1] < len(visible):
                return best[0], self._word(word.text[best[1] :], word.levels and word.levels[best[1] :])
        return None


def _unsplit(words: list[Word], width: float) -> list[Line]:
    """Nearly all text is set by this loop, several times over."""
    lines, start, used, gap = [], 0, 0.0, 0.0
    for index, word in enumerate(words):
        longer = used + gap + word.width
        if longer > width and index > start:
            lines.append(Line(words[start:index], used))
            start, longer = index, word.width
        used, gap = longer, word.space_width
    lines.append(Line(words[start:], used))
    return lines
