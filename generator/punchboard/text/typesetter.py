"""Sets text in boxes. What does not fit, or has no glyph, is reported: never cut, never shrunk past its minimum."""

import math
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from punchboard.core.diagnostics import Place, Problem, Problems, error, warning
from punchboard.core.geometry import PT, Box, Size
from punchboard.core.records import record
from punchboard.core.wording import Phrase, phrase
from punchboard.core.words import Words
from punchboard.scene.colour import BLACK, Colour
from punchboard.scene.items import Text
from punchboard.text.fonts import Face, FontSet
from punchboard.text.lines import Line, LineBreaker, Splitting, Word
from punchboard.text.shaping import Shaper
from punchboard.text.system_fonts import CJK

SMALLEST = 6.0
"""Nothing is printed smaller, in points."""

Align = Literal["start", "centre", "end"]
Anchor = Literal["top", "middle", "bottom"]

_DOWN = {"top": 0, "middle": 0.5, "bottom": 1}
_CAPITALS = 0.69  # their height in ems: a line is centred on them
_UNSPLIT = 9.0  # down to this size, smaller type reads better than split words
# Scripts, and stacked accents, whose ink goes well past that of Latin letters.
_TALL = re.compile("[\u0300-\u036f\u0590-\u1cff\u1ea0-\u1ef9\ufb1d-\ufdff\ufe70-\ufefc]")
_TALL_LEADING = 1.4  # most of their paragraphs need no more, so that all look alike


@dataclass(frozen=True)
class TextStyle:
    face: Face = "text"
    size: float = 10
    smallest: float | None = None
    """How far the text may shrink to fit. None: not at all."""
    colour: Colour = BLACK
    align: Align = "start"
    leading: float = 1.22
    balance: bool = False
    translated: bool = True
    """False for what is the same in every language, such as a token's number."""

    def sizes(self) -> list[float]:
        """From the largest down, in steps that can be seen."""
        sizes, least = [self.size], max(SMALLEST, self.smallest or self.size)
        while sizes[-1] > least:
            sizes.append(max(least, sizes[-1] - (0.5 if sizes[-1] <= 12 else round(sizes[-1] / 16))))
        return sizes

    @cached_property
    def attempts(self) -> list[tuple[float, Splitting]]:
        """The settings to try, the best first."""
        sizes = self.sizes()
        unsplit = [size for size in sizes if size >= _UNSPLIT] or sizes[:1]
        attempts = [(size, Splitting.NEVER) for size in unsplit] + [(unsplit[-1], Splitting.HYPHENS)]
        attempts += [(size, how) for size in sizes[len(unsplit) :] for how in (Splitting.NEVER, Splitting.HYPHENS)]
        return [*attempts, (sizes[-1], Splitting.ANYWHERE)]


@record
class Paragraph:
    """Text that is broken into lines, ready to be placed."""

    lines: list[Line]
    size: float
    style: TextStyle
    rtl: bool
    reach: tuple[float, float] | None = None
    """Of a tall script: how far its ink goes above and below the baseline, in ems."""

    @property
    def leading(self) -> float:
        """The style's, or more if the ink needs it."""
        if self.reach is None:
            return self.style.leading
        tall = sum(self.reach)
        return max(self.style.leading, tall, _TALL_LEADING if len(self.lines) > 1 and tall > 1.1 else 0)

    @property
    def width(self) -> float:
        return max([line.width for line in self.lines]) * self.size * PT

    @property
    def height(self) -> float:
        return len(self.lines) * self.leading * self.size * PT

    def fits(self, room: Size) -> bool:
        return self.height <= room.height + 1e-6 and self.width <= room.width + 1e-6

    def placed(self, box: Box, anchor: Anchor = "middle") -> list[Text]:
        em, style, leading = self.size * PT, self.style, self.leading
        down = _DOWN[anchor]
        across = 0.5 if style.align == "centre" else (style.align == "end") != self.rtl
        drop = (leading + _CAPITALS) / 2
        if self.reach:
            drop = min(max(drop, self.reach[0]), leading - self.reach[1])
        baseline = box.y + (box.height - self.height) * down + drop * em
        return [
            Text(
                box.x + (box.width - line.width * em) * across,
                baseline + index * leading * em,
                self.size,
                style.colour,
                line.runs(),
                style.translated,
            )
            for index, line in enumerate(self.lines)
            if line.words
        ]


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
        """The same text in another box, alone or, as a title is in a footer, with more."""
        one, other = self.words.text, words.text
        return self.words.subject == words.subject or (one != other and (one in other or other in one))


class Typesetter:
    def __init__(self, fonts: FontSet, lang: str, rtl: bool, problems: Problems) -> None:
        self.rtl = rtl
        self._lang = lang
        self._shaper = Shaper(fonts, lang)
        self._problems = problems
        self._breakers: dict[tuple[Face, bool], LineBreaker] = {}
        self._lacks_cjk = False
        self._overflows: dict[Place, list[_Overflow]] = {}
        self.log: list[TextRequest] | None = None
        """Give it a list to learn how much room each text has."""
        self.lenient = False
        """In a draft, text that overflows is only a warning."""
        self.overflowed: list[Paragraph] = []

    def set(self, words: Words, style: TextStyle, box: Box, anchor: Anchor = "middle") -> list[Text]:
        """The words in the box, as large as the style and the room allow."""
        block = self.fit(words, style, box.size)
        if self.log is not None:
            self.log[-1] = TextRequest(words, style, box.size, True)
        if not block.fits(box.size):
            self.report_overflow(words, block, box.size)
        return block.placed(box, anchor)

    def fit(self, words: Words, style: TextStyle, room: Size) -> Paragraph:
        """The best setting that fits or, if none does, the tightest. The caller reports that."""
        if self.log is not None:
            self.log.append(TextRequest(words, style, room, False))
        breaker = self._breaker(style.face, self.rtl and style.translated)
        paragraphs = breaker.paragraphs(words.text)
        if breaker.lacks_glyphs:
            self._report_missing(words, (run.missing for p in paragraphs for word in p for run in word.runs))
        reach = self._reach(paragraphs) if _TALL.search(words.text) else None
        ink = sum([word.width for paragraph in paragraphs for word in paragraph])
        for size, splitting in style.attempts:
            ems = max(room.width, 1) / (size * PT)
            if not splitting and -(-ink // (ems + 1e-6)) * style.leading * size * PT > room.height + 1e-6:
                continue  # too tall even if every line were full
            broken = [breaker.lines(paragraph, ems, splitting) for paragraph in paragraphs]
            block = Paragraph([line for lines in broken for line in lines], size, style, self.rtl, reach)
            if block.fits(room):
                if style.balance and not splitting and len(block.lines) > 1:
                    even = [breaker.balanced(p, lines, ems) for p, lines in zip(paragraphs, broken, strict=True)]
                    block = Paragraph([line for lines in even for line in lines], size, style, self.rtl, reach)
                break
        return block

    def flow(self, words: Words, style: TextStyle, width: float) -> Paragraph:
        """The words at the style's own size, as tall as they need."""
        return self.fit(words, style, Size(width, math.inf))

    def report_overflow(self, words: Words, block: Paragraph, room: Size) -> None:
        one_line = Paragraph(block.lines[:1], block.size, block.style, block.rtl, block.reach).height
        lines_that_fit = max(one_line <= room.height, int(max(room.height, 0) / (block.height / len(block.lines))))
        excess: float = sum(len(word.text) for line in block.lines[lines_that_fit:] for word in line.words)
        advice = phrase("shorten-by", excess=max(5, 5 * math.ceil(excess / 5)))
        if block.style.leading * block.size * PT <= room.height < one_line:
            excess, advice = math.inf, phrase("letters-too-tall")
        self.overflowed.append(block)
        told = (warning if self.lenient else error)(
            "text-overflow", words.place, advice, subject=_subject(words), size=block.size
        )
        # Of a text that is set in several boxes, only the tightest is told: what fits there fits in all.
        earlier = self._overflows.setdefault(words.place, []) if words.place and words.place.line else []
        if same := next((overflow for overflow in earlier if overflow.is_about(words)), None):
            if same.excess >= excess:
                return
            earlier.remove(same)
            self._problems.withdraw(same.told)
        earlier.append(_Overflow(words, excess, told))
        self._problems.extend([told])

    def _breaker(self, face: Face, rtl: bool) -> LineBreaker:
        if (face, rtl) not in self._breakers:
            self._breakers[face, rtl] = LineBreaker(self._shaper, face, self._lang, rtl)
        return self._breakers[face, rtl]

    def _reach(self, paragraphs: list[list[Word]]) -> tuple[float, float]:
        reaches = [self._shaper.reach(run) for words in paragraphs for word in words for run in word.runs]
        return max(above for above, _ in reaches), max(below for _, below in reaches)

    def _report_missing(self, words: Words, missing: Iterator[str]) -> None:
        characters = list(dict.fromkeys("".join(missing)))
        if not characters:
            return
        is_cjk = all(re.match(CJK, character) for character in characters)
        if is_cjk and self._lacks_cjk:
            return  # one font cures them all, so one message is enough
        self._lacks_cjk |= is_cjk
        self._problems.error(
            "missing-glyph",
            words.place,
            phrase("install-cjk") if is_cjk else None,
            subject=_subject(words),
            characters="".join(characters),
            names=tuple(f"U+{ord(c):04X} {unicodedata.name(c, '')}".strip() for c in characters[:3]),
            more=phrase("and-more", n=len(characters) - 3) if len(characters) > 3 else None,
        )


def _subject(words: Words) -> Phrase:
    return words.subject or phrase("text", start=repr(words.text[:40]))
