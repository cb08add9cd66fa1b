"""Breaks shaped text into lines. Widths are in ems, so one shaping serves every type size."""

import re
from bisect import bisect
from collections.abc import Callable, Sequence
from dataclasses import replace
from enum import IntEnum
from itertools import accumulate, groupby, repeat
from operator import attrgetter
from typing import Any, Literal, NamedTuple

from unicode_segmentation_rs import graphemes, line_break_units

from punchboard.core.languages import base_language, reaches
from punchboard.core.patterns import pattern
from punchboard.core.records import record
from punchboard.core.words import CODE, Emphasis, Span, Words
from punchboard.scene.glyphs import Run
from punchboard.text import direction
from punchboard.text.fonts import Typeface
from punchboard.text.hyphenation import SOFT_HYPHEN, TYPED_NAME, hyphenation_points
from punchboard.text.inline import BOX, READING, InlineBox, RubyBox, StyledRun
from punchboard.text.shaping import Shaper
from punchboard.text.word_breaks import whole_korean_words, with_thai_words

WIDTH: Callable[[Any], float] = attrgetter("width")
_NEW_LINE = pattern("\r\n|[\n\r\v\f\x85\u2028\u2029]")
_WORD_JOINER = "\u2060"
_CONTINUED = "↪ "  # before the rest of a line of code
_WHOLE_CODE = r"""^\S.{0,22}\S(?= *$)|(["']).{0,22}?\1|<\w.{0,21}?>"""
_RAGGED = 0.8  # a line that is fuller than this is not worth a hyphen
_ENDLESS = 100  # characters: no language has such a word, and it is too long to be shaped anew for each line
# Where a line must not end, though Unicode allows it. Each pattern matches one character.
_HELD = (
    r"–(?<=\d–)(?=\d)",  # inside a range
    r" (?=[—–] |[—–]$|[%‰]|[»›](?!\w))",  # before a dash, and before spaced punctuation
    r" (?<=(?<![^\s(])[«‹] )",  # after a spaced opening quote
    r" (?=[=<>≤≥≈+−×÷] )| (?<= [=<>≤≥≈+−×÷] )",  # on either side of a sum's sign
    r"/(?<=</)",  # inside a closing tag
    r"-(?<=-t-)",  # after the t of “appelle-t-on”
)
_SIGNS = pattern(f"[-–—%‰»›«‹=<>≤≥≈+−×÷{SOFT_HYPHEN}]")  # each of those needs one of these, which are quicker to seek
_COUNTER = pattern(r"(?<=\d)[\u30a1-\u30fa\u4e00-\u9fff]")  # stays with its number, as a Latin letter would
_AFTER_ONE_LETTER = r" (?<=(?<![^\s(«„])[^\W\d_] )(?<![бж] )"  # but б and ж lean on the word before them
_ONE_LETTER_LANGUAGES = ("ru", "uk", "be", "bg", "pl", "cs", "sk")


class Splitting(IntEnum):
    """How far words may be split."""

    NEVER = 0
    HYPHENS = 1
    ANYWHERE = 2


class Trait(NamedTuple):
    """How one character is set, in a paragraph that has spans or runs from right to left."""

    level: int
    span: Span | None


@record(slots=True)
class Word:
    """Text between two places where a line may end, and the space after it."""

    text: str
    traits: tuple[Trait, ...] | None
    runs: tuple[Run | StyledRun, ...]
    width: float
    space: tuple[Run | StyledRun, ...]
    space_width: float
    code: Literal["", "whole", "continued"] = ""
    """A line of a program is one word, with all its spaces."""


@record(slots=True)
class Line:
    words: list[Word]
    width: float

    @property
    def is_code(self) -> bool:
        return bool(self.words and self.words[0].code)

    def runs(self) -> tuple[Any, ...]:
        """Gives the runs from left to right: StyledRuns if the paragraph has spans, and plain Runs if not."""
        if not self.words:
            return ()
        runs: tuple[Run | StyledRun, ...] = ()
        space = runs
        for word in self.words:
            runs, space = runs + space + word.runs, word.space
        return direction.visual_order(runs) if self.words[0].traits else runs


class LineBreaker:
    def __init__(self, shaper: Shaper, typeface: Typeface, lang: str, rtl: bool) -> None:
        self._shaper = shaper
        self._typeface = typeface
        self._lang = lang
        self._rtl = rtl
        one_letter = [_AFTER_ONE_LETTER] if base_language(lang) in _ONE_LETTER_LANGUAGES else []
        self._held = pattern("|".join([SOFT_HYPHEN, *_HELD, *one_letter]))
        self._held_without_signs = pattern(one_letter[0]) if one_letter else None
        self._words: dict[str, Word] = {}
        self._emphasised: dict[tuple[str, int, Emphasis], Word] = {}
        self.lacks_glyphs = False
        """Whether any word so far had a character that no font has."""

    def paragraphs(self, words: Words) -> list[list[Word]]:
        """Shapes the words of each part between two line breaks."""
        if not words.spans:
            if words.text.isprintable():  # so it has no tab and no line break
                return [self._split(words.text.strip(" "))]
            return [self._split(part.replace("\t", " ").strip(" ")) for part in _NEW_LINE.split(words.text)]
        if "".join(span.text for span in words.spans) != words.text:
            raise ValueError(f"the spans of {words.text!r} have another text; change both with with_spans")
        spans = [part for span in words.spans for part in _with_ruby_apart(span)]
        texts = [BOX if span.box or span.emphasis.ruby else span.text.replace("\t", " ") for span in spans]
        text, owners = "".join(texts), [span for span, own in zip(spans, texts, strict=True) for _ in own]
        edges = [0, *(edge for found in _NEW_LINE.finditer(text) for edge in found.span()), len(text)]
        paragraphs = []
        for start, end in zip(edges[::2], edges[1::2], strict=True):
            if text[start:end].strip() and all(span.emphasis.family == CODE for span in owners[start:end]):
                paragraphs.append([self._code(text[start:end].rstrip(" "), owners[start:end])])
                continue
            start = end - len(text[start:end].lstrip(" "))
            end = start + len(text[start:end].rstrip(" "))
            paragraphs.append(self._split(text[start:end], owners[start:end]))
        return paragraphs

    def lines(self, words: list[Word], width: float, splitting: Splitting, balance: bool = False) -> list[Line]:
        """Fills each line in turn. A word that cannot be made to fit gives a line that is too wide.

        With `balance`, lines of whole words are made more even, so that no word is left alone on the last.
        """
        if not splitting:
            return _unsplit(words, width, balance)
        if words and words[0].code:
            return self._continued(words[0], width) if splitting is Splitting.ANYWHERE else _unsplit(words, width)
        if splitting is Splitting.ANYWHERE:
            words = [piece for word in words for piece in self._pieces(word, width)]
        lines: list[Line] = []
        line: list[Word] = []
        used = gap = 0.0
        waiting = list(reversed(words))
        while waiting:
            word = waiting.pop()
            if used + gap + word.width > width:
                parts = None
                if used < width * _RAGGED and len(word.text) <= _ENDLESS:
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

    def _code(self, text: str, spans: Sequence[Span | None], kind: Literal["whole", "continued"] = "whole") -> Word:
        """A program runs from left to right in every language."""
        text = text.translate(dict.fromkeys(map(ord, direction.ISOLATE_MARKS), " "))
        levels = direction.resolved(f"a{text}", False)[1]
        traits = tuple(map(Trait, levels[1:] if levels else repeat(0), spans[: len(text)]))
        return replace(self._word(text, traits), code=kind)

    def _continued(self, word: Word, width: float) -> list[Line]:
        """Breaks a line of code. Its rest is indented further and marked, so that it cannot pass for a statement."""
        text, spans, words = word.text, [trait.span for trait in word.traits or ()], list[Word]()
        indent = min(len(text) - len(text.lstrip(" ")), int(width / 2))
        lead = " " * indent + _CONTINUED
        while word.width > width:
            start = len(lead) if words else len(text) - len(text.lstrip(" "))
            most = bisect(range(len(word.text)), width, key=lambda end: self._code(text[:end], spans).width) - 1
            # A space in quotes is a part of the program's output, which would be lost at a line's end.
            points = [each.end() for each in re.finditer(r"""(["']).*?\1|[ ,(]""", text) if not each[1]]
            at = max((point for point in points if start + 3 < point <= most + (text[point - 1] == " ")), default=most)
            if at <= start:
                word = self._code(text, spans, word.code or "whole")
                break
            words.append(self._code(text[:at].rstrip(" "), spans, "continued" if words else "whole"))
            text, spans = lead + text[at:], [Span("", Emphasis(family=CODE, weight=400))] * len(lead) + spans[at:]
            word = self._code(text[: 2 * at], spans, "continued")  # enough of a long rest to fill a line
            word = word if word.width > width else self._code(text, spans, "continued")
        return [Line([each], each.width) for each in (*words, word)]

    def _split(self, text: str, spans: Sequence[Span | None] = ()) -> list[Word]:
        """Cuts the text wherever a line may end. `spans`, if there are any, has that of each character."""
        if spans:
            spans = [
                span for span, character in zip(spans, text, strict=True) if character not in direction.ISOLATE_MARKS
            ]
        is_near = not reaches(text, "\u0590")  # Latin, Greek and Cyrillic need few of the rules
        text, levels = (text, None) if is_near and not self._rtl else direction.resolved(text, self._rtl)
        # A soft hyphen is no ordinary break: it counts only when words may be split.
        held = self._held if _SIGNS.search(text) else self._held_without_signs
        marked = held.sub(_WORD_JOINER, text) if held else text
        if far := not is_near and reaches(text, "\u0e00"):
            marked = _COUNTER.sub("a", marked)
        if "-" in text:
            marked = TYPED_NAME.sub(lambda name: "a" * len(name[0]), marked)
        if spans:
            marked = _with_whole_code("".join(map(_breaking_like, marked, spans)), text, spans)
            text = "".join(map(_kept_space, text, text[1:] + "\n", spans))
        if far:
            marked = whole_korean_words(marked)
        units, known = line_break_units(marked) if text else [], self._words
        units = with_thai_words(units) if far else units
        traits = list(map(Trait, levels or repeat(0), spans or repeat(None))) if levels or spans else None
        if marked == text and not traits:
            return [known.get(unit) or self._plain_word(unit) for unit in units]
        words, start = [], 0
        for unit in units:
            end = start + len(unit)
            unit = text[start:end]
            if traits:
                words.append(self._word_with(unit, tuple(traits[start:end])))
            else:
                words.append(known.get(unit) or self._plain_word(unit))
            start = end
        return words

    def _word_with(self, text: str, traits: tuple[Trait, ...]) -> Word:
        """A word that lies within one span is shaped once."""
        level, span = traits[0]
        if span is None or span.box or span.emphasis.ruby or traits.count(traits[0]) < len(traits):
            return self._word(text, traits)
        key = text, level, span.emphasis
        return self._emphasised.get(key) or self._emphasised.setdefault(key, self._word(text, traits))

    def _plain_word(self, text: str) -> Word:
        return self._words.setdefault(text, self._word(text, None))

    def _word(self, text: str, traits: tuple[Trait, ...] | None) -> Word:
        visible = text.rstrip(" ")
        runs: tuple[Run | StyledRun, ...] = ()
        space: tuple[Run | StyledRun, ...] = ()
        if traits:
            for trait, part in groupby(zip(visible, traits, strict=False), lambda pair: pair[1]):
                runs += self._shaped("".join(c for c, _ in part if c != SOFT_HYPHEN), trait)
        else:
            runs = self._shaper.shape(visible.replace(SOFT_HYPHEN, ""), self._typeface)
        if visible != text:
            space = self._shaped(" ", traits[-1]) if traits else self._shaper.shape(" ", self._typeface)
        width = space_width = 0.0
        for run in runs:  # mostly one, for which `sum` and `any` are slow
            width += run.width
            if run.missing:
                self.lacks_glyphs = True
        for run in space:
            space_width += run.width
        return Word(text, traits, runs, width, space, space_width)

    def _shaped(self, text: str, trait: Trait) -> tuple[Run | StyledRun, ...]:
        level, span = trait
        if span is None:
            return self._shaper.shape(text, self._typeface, level)
        if isinstance(span.box, InlineBox):
            return (StyledRun(span.box, level, span.emphasis),) * text.count(BOX)
        typeface = self._typeface.with_emphasis(span.emphasis)
        if ruby := span.emphasis.ruby:
            small = typeface._replace(weight=400, italic=False)
            box = RubyBox(
                self._shaper.shape(span.text, typeface),
                self._shaper.shape(ruby.reading, small),
                max(READING, span.emphasis.least),
            )
            return (StyledRun(box, level, span.emphasis),) * text.count(BOX)
        slopes = typeface.italic and span.emphasis.italic
        return tuple(
            StyledRun(
                run, level, span.emphasis, slopes and not run.font.italic, span.emphasis.bold and not run.font.bold
            )
            for run in self._shaper.shape(text, typeface, level)
        )

    def _letters(self, word: Word) -> list[Word]:
        """Makes a word of each letter, as it is set when it stands alone."""
        letters = graphemes(word.text, True)
        if not (traits := word.traits):
            alone = {letter: self._word(letter, None) for letter in set(letters)}
            return [alone[letter] for letter in letters]
        starts, known = accumulate(map(len, letters), initial=0), dict[tuple[str, int, int], Word]()
        return [
            known.get(key := (letter, traits[at].level, id(traits[at].span)))
            or known.setdefault(key, self._word(letter, traits[at : at + len(letter)]))
            for letter, at in zip(letters, starts, strict=False)
        ]

    def _pieces(self, word: Word, width: float) -> list[Word]:
        """Cuts an endless word into pieces that each fill a line. The widths of its letters tell where to try."""
        if len(word.text) <= _ENDLESS or word.width <= width:
            return [word]
        letters, pieces, first = self._letters(word), list[Word](), 0
        starts = list(accumulate((len(letter.text) for letter in letters), initial=0))
        edges = list(accumulate((letter.width + letter.space_width for letter in letters), initial=0.0))
        room = width * edges[-1] / word.width  # joined letters are narrower
        while first < len(letters):
            end = max(first + 1, bisect(edges, edges[first] + room) - 1)
            while True:
                if end < len(letters):
                    end = next((at for at in range(end, first + 1, -1) if letters[at - 1].space), end)
                part = slice(starts[first], starts[end])
                piece = self._word(word.text[part], word.traits and word.traits[part])
                if piece.width <= width or end == first + 1:
                    break
                end = first + max(1, min(end - first - 1, int((end - first) * width / piece.width)))
            pieces.append(piece)
            first = end
        return pieces

    def _parts(self, word: Word, room: float, splitting: Splitting) -> tuple[Word, Word] | None:
        """Splits a word into its longest start that fits the room, and the rest."""
        visible = word.text.rstrip(" ")
        is_code = any(span and span.emphasis.family == CODE for _, span in word.traits or ())
        choices = [] if is_code else [(hyphenation_points(visible, self._lang), "-")]
        if splitting is Splitting.ANYWHERE:
            choices.insert(0, ([space.end() for space in re.finditer(" +", visible)], ""))
            choices.append((list(accumulate(map(len, graphemes(visible, True))))[:-1], ""))
        for points, hyphen in choices:
            best = None
            for at in points:
                head = self._word(word.text[:at] + hyphen, word.traits and (*word.traits[:at], word.traits[at - 1]))
                if head.width > room:
                    break
                best = head, at
            if best and best[1] < len(visible):
                return best[0], self._word(word.text[best[1] :], word.traits and word.traits[best[1] :])
        return None


def _with_ruby_apart(span: Span) -> list[Span]:
    """Gives each stretch of characters that has a reading a span of its own."""
    if not (ruby := span.emphasis.ruby) or span.box:
        return [span]
    return [span._replace(text=span.text[at : at + ruby.length]) for at in range(0, len(span.text), ruby.length)]


def _breaking_like(character: str, span: Span | None) -> str:
    """Gives a character that breaks lines as this one should: a formula as a word does."""
    if span is None:
        return character
    if character == BOX:
        return "一" if span.emphasis.ruby or (isinstance(span.box, InlineBox) and span.box.breaks_freely) else "a"
    return character


def _with_whole_code(marked: str, text: str, spans: Sequence[Span | None]) -> str:
    """Lets code break only at spaces: never a short piece, nor the short strings and tags of a longer one."""
    at = 0
    for is_code, same in groupby(spans, lambda span: span is not None and span.emphasis.family == CODE):
        start, at = at, at + len(list(same))
        if is_code:
            held = re.sub(_WHOLE_CODE, lambda found: "a" * len(found[0]), text[start:at])
            marked = marked[:start] + re.sub("[^ ]", "a", held) + marked[at:]
    return marked


def _kept_space(character: str, following: str, span: Span | None) -> str:
    """Several spaces in a row are one, except in code."""
    return "\xa0" if character == following == " " and span and span.emphasis.family == CODE else character


def _unsplit(words: list[Word], width: float, balance: bool = False) -> list[Line]:
    """Fills lines with whole words."""
    lines = _breaks(words, width)
    if balance and len(lines) > 1:
        narrowest = max(sum([used for _, _, used in lines]) / len(lines), max(map(WIDTH, words)))
        for share in (0.15, 0.4, 0.7) if narrowest < width else ():
            if len(even := _breaks(words, narrowest + (width - narrowest) * share)) == len(lines):
                lines = even
                break
    return [Line(words[start:end], used) for start, end, used in lines]


def _breaks(words: list[Word], width: float) -> list[tuple[int, int, float]]:
    """Gives the start, end and width of each such line. It is kept lean, as all text passes it several times over."""
    lines, start, used, gap = [], 0, 0.0, 0.0
    for index, word in enumerate(words):
        longer = used + gap + word.width
        if longer > width and index > start:
            lines.append((start, index, used))
            start, longer = index, word.width
        used, gap = longer, word.space_width
    lines.append((start, len(words), used))
    return lines
