"""Sets text in boxes. What does not fit, or has no glyph, is reported: never cut, never shrunk past its minimum."""

import math
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate, chain
from typing import NamedTuple

from punchboard.core import limits
from punchboard.core.diagnostics import Place, Problem, Problems, error
from punchboard.core.geometry import PT, Box, Size
from punchboard.core.patterns import pattern
from punchboard.core.wording import Phrase, phrase
from punchboard.core.words import Span, Words
from punchboard.scene.glyphs import Run
from punchboard.scene.items import Item
from punchboard.text.fonts import FontSet, Typeface
from punchboard.text.inline import READING, StyledRun
from punchboard.text.justifying import justified
from punchboard.text.lines import WIDTH, Line, LineBreaker, Splitting, Word
from punchboard.text.paragraph import Anchor, Paragraph
from punchboard.text.shaping import Shaper
from punchboard.text.style import SMALLEST, TextStyle
from punchboard.text.system_fonts import CJK

# Scripts, and stacked accents, whose ink goes well past that of Latin letters.
_TALL = pattern("[\u0300-\u036f\u0590-\u1cff\u1ea0-\u1ef9\ufb1d-\ufdff\ufe70-\ufefc]")
_UNBROKEN = pattern("[^ \t\n\r\u200b\u3000、。，！？；\u0f0b\u104a\u104b\u17d4]+")
"""A word or, in a script without spaces, a phrase."""
_QUOTED = 20  # characters of a word that is too long
_LONG_TEXT = 300  # characters: a text that may be tried in many rooms before one holds it
_HOPELESS = 1.25  # times the room: splitting never makes words so much narrower


class TextRequest(NamedTuple):
    """One request to set text. Unless it is `final`, the caller may be trying out rooms."""

    words: Words
    style: TextStyle
    room: Size
    final: bool


class _Overflow(NamedTuple):
    words: Words
    excess: float
    told: Problem

    def is_about(self, words: Words) -> bool:
        """Tells whether this is the same text in another box, alone or, as a title is in a footer, with more."""
        one, other = self.words.text, words.text
        return self.words.subject == words.subject or (one != other and (one in other or other in one))


class Typesetter:
    def __init__(
        self, fonts: FontSet, lang: str, rtl: bool, problems: Problems, fixed_fonts: FontSet | None = None
    ) -> None:
        """`fixed_fonts` are for text that is the same in every language, if it must look the same too."""
        self.rtl = rtl
        self._lang = lang
        self._shaper = Shaper(fonts, lang)
        self._fixed_shaper = Shaper(fixed_fonts, lang) if fixed_fonts else self._shaper
        self._problems = problems
        self._breakers: dict[tuple[Typeface, bool], LineBreaker] = {}
        self._long: dict[tuple[LineBreaker, str, tuple[Span, ...]], list[list[Word]]] = {}
        self._lacks_cjk = False
        self._overflows: dict[Place, list[_Overflow]] = {}
        self.log: list[TextRequest] | None = None
        """Give it a list to learn how much room each text has."""
        self.lenient = False
        """In a draft, text that overflows is only a warning."""
        self.overflowed: list[Paragraph] = []

    def share_shaping(self, other: "Typesetter") -> None:
        """Uses the words that another has shaped, which must have the same fonts and language."""
        self._shaper, self._fixed_shaper = other._shaper, other._fixed_shaper
        self._breakers, self._long = other._breakers, other._long

    def set(self, words: Words, style: TextStyle, box: Box, anchor: Anchor = "middle") -> list[Item]:
        """Places the words in the box, as large as the style and the room allow."""
        paragraph = self.fit(words, style, box.size)
        if self.log is not None:
            self.log.pop()
        return self.place(words, paragraph, box, anchor)

    def place(self, words: Words, paragraph: Paragraph, box: Box, anchor: Anchor = "middle") -> list[Item]:
        """Does the same for words that have been fitted to the box already."""
        style = paragraph.style
        if self.log is not None:
            self.log.append(TextRequest(words, style, box.size, True))
        if not paragraph.fits(box):
            self.report_overflow(words, paragraph, box.size)
        return (justified(paragraph, box.width) if style.align == "justify" else paragraph).placed(box, anchor)

    def fit(self, words: Words, style: TextStyle, room: Size) -> Paragraph:
        """Finds the best setting that fits or, if none does, the tightest. The caller reports that."""
        if self.log is not None:
            self.log.append(TextRequest(words, style, room, False))
        breaker = self._breaker(style.typeface, style.translated)
        if len(words.text) > _LONG_TEXT:
            words = self._without_endless_word(words)
            if (key := (breaker, str(words.text), words.spans)) not in self._long:
                self._long[key] = breaker.paragraphs(words)
            parts = self._long[key]
        else:
            parts = breaker.paragraphs(words)
        if breaker.lacks_glyphs:
            self._report_missing(words, (run.missing for p in parts for word in p for run in word.runs))
        reach = self._reach(parts) if not words.text.isascii() and _TALL.search(words.text) else None
        has_spans = bool(words.spans)
        has_small = has_spans and any(span.emphasis.shift or span.emphasis.ruby for span in words.spans)
        length, width, height = sum(map(WIDTH, chain(*parts))), max(room.width, 1), room.height
        for size, splitting in style.attempts:
            ems = width / (size * PT)
            if not splitting:
                if -(-length // (ems + 1e-6)) * style.leading * size * PT > height + 1e-6:
                    continue  # too tall even if every line were full
            elif splitting is Splitting.HYPHENS and length / ems * style.leading * size * PT > _HOPELESS * height:
                continue
            if has_small and size * READING < SMALLEST:
                parts = breaker.paragraphs(_legible(words, size))
            lines: list[Line] = []
            for part in parts:
                lines += breaker.lines(part, ems, splitting, style.balance)
            if (paragraph := Paragraph(lines, size, style, self.rtl, reach, has_spans)).fits(room):
                break
        return paragraph

    def flow(self, words: Words, style: TextStyle, width: float) -> Paragraph:
        """Sets the words at the style's own size, as tall as they need."""
        return self.fit(words, style, Size(width, math.inf))

    def report(self, overflow: Problem) -> Problem:
        """Reports text that does not fit: as an error or, in a draft, as a warning."""
        told = replace(overflow, severity="warning") if self.lenient else overflow
        self._problems.extend([told])
        return told

    def report_overflow(self, words: Words, paragraph: Paragraph, room: Size) -> None:
        one_line = replace(paragraph, lines=paragraph.lines[:1]).height
        lines_that_fit = max(
            one_line <= room.height, sum(end <= room.height for end in accumulate(paragraph.line_heights()))
        )
        excess: float = sum(len(word.text) for line in paragraph.lines[lines_that_fit:] for word in line.words)
        advice = phrase("shorten-by", excess=max(5, 5 * math.ceil(excess / 5)))
        if paragraph.style.leading * paragraph.size * PT <= room.height < one_line:
            excess, advice = math.inf, phrase("letters-too-tall")
        if paragraph.has_spans and paragraph.width > room.width + 1e-6:
            advice = phrase("formula-too-wide")
        self.overflowed.append(paragraph)
        told = error("text-overflow", words.place, advice, subject=_subject(words), size=paragraph.size)
        # Of a text that is set in several boxes, only the tightest is told: what fits there fits in all.
        earlier = self._overflows.setdefault(words.place, []) if words.place and words.place.line else []
        if same := next((overflow for overflow in earlier if overflow.is_about(words)), None):
            if same.excess >= excess:
                return
            earlier.remove(same)
            self._problems.withdraw(same.told)
        earlier.append(_Overflow(words, excess, self.report(told)))

    def _without_endless_word(self, words: Words) -> Words:
        """Reports a word that is past the limit, in a draft too, and then gives only its start to be set."""
        text = "".join("…" if span.box else span.text for span in words.spans) or words.text
        word = max(_UNBROKEN.findall(text), key=len, default="")
        if len(word) <= limits.WORD_CHARACTERS:
            return words
        start, limit = f"{word[:_QUOTED]}…", limits.WORD_CHARACTERS
        values = {"start": start, "length": len(word), "limit": limit, "excess": len(word) - limit}
        self._problems.error("text-overflow.word", words.place, subject=_subject(words), **values)
        return words._replace(text=start, spans=())

    def _breaker(self, face: Typeface, is_translated: bool) -> LineBreaker:
        shaper, rtl = (self._shaper, self.rtl) if is_translated else (self._fixed_shaper, False)
        if (key := (face, shaper is self._shaper and rtl == self.rtl)) not in self._breakers:
            self._breakers[key] = LineBreaker(shaper, face, self._lang, rtl)
        return self._breakers[key]

    def _reach(self, parts: list[list[Word]]) -> tuple[float, float]:
        runs = (run for words in parts for word in words for run in word.runs)
        contents = (run.content if isinstance(run, StyledRun) else run for run in runs)
        reaches = [(0.0, 0.0), *(self._shaper.reach(run) for run in contents if isinstance(run, Run))]
        return max(above for above, _ in reaches), max(below for _, below in reaches)

    def _report_missing(self, words: Words, missing: Iterator[str]) -> None:
        characters = list(dict.fromkeys("".join(missing)))
        if not characters:
            return
        is_cjk = all(re.match(CJK, character) for character in characters)
        if is_cjk and self._lacks_cjk:
            return  # one font cures them all, so one message is enough
        self._lacks_cjk |= is_cjk
        is_control = any(unicodedata.category(character) == "Cc" for character in characters)
        self._problems.error(
            "missing-glyph",
            words.place,
            phrase("install-cjk") if is_cjk else phrase("retype-control") if is_control else None,
            subject=_subject(words),
            characters="".join(characters),
            names=tuple(f"U+{ord(c):04X} {unicodedata.name(c, '')}".strip() for c in characters[:3]),
            more=phrase("and-more", n=len(characters) - 3) if len(characters) > 3 else None,
        )


def _legible(words: Words, size: float) -> Words:
    """Keeps readings and raised or lowered text at the least size that is printed."""
    return words.with_spans(
        span._replace(emphasis=span.emphasis._replace(least=min(1, SMALLEST / (size * span.emphasis.size))))
        for span in words.spans
    )


def _subject(words: Words) -> Phrase:
    return words.subject or phrase("text", start=repr(words.text[:40]))
