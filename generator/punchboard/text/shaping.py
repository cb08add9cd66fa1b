"""Text becomes positioned glyphs, through HarfBuzz, with font fallback."""

import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import groupby, pairwise, repeat
from operator import attrgetter

import uharfbuzz as hb
from unicode_segmentation_rs import graphemes

from punchboard.core.languages import base_language, reaches
from punchboard.core.patterns import pattern
from punchboard.scene.glyphs import Font, Glyph, Run
from punchboard.text.fonts import FACES, FontSet, Typeface

_ADVANCE = attrgetter("advance")
_INDIC = pattern("[\u0900-\u0eff]")
_SCRIPT_SEAM = pattern("[A-Za-z][^\u0900-\u0eff]*(?=[\u0900-\u0eff])")
_WIDE_MARKS = pattern("[…—―“”‘’]+")  # Latin fonts have them too, but narrow and at another height


class Shaper:
    def __init__(self, fonts: FontSet, lang: str) -> None:
        self._fonts = fonts
        self._lang = lang
        self._wide_marks = base_language(lang) in ("zh", "ja")
        self._first: dict[Typeface, Font] = {}
        self._shaped: dict[tuple[str, Typeface, int], tuple[Run, ...]] = {}
        self._reaches: dict[Run, tuple[float, float]] = {}
        self._buffer = _new_buffer()

    def shape(self, text: str, face: Typeface, level: int = 0) -> tuple[Run, ...]:
        """The runs of `text`, in reading order."""
        key = (text, face, level)
        if (runs := self._shaped.get(key)) is None:
            runs = self._shaped[key] = self._with_fallback(text, face, level) if text else ()
        return runs

    def reach(self, run: Run) -> tuple[float, float]:
        """How far the run's ink goes above and below the baseline, in ems."""
        if run not in self._reaches:
            above = below = 0.0
            for glyph in run.glyphs:
                if ink := run.font.shaper.get_glyph_extents(glyph.id):
                    top = glyph.dy + ink.y_bearing / run.font.units
                    above, below = max(above, top), max(below, -top - ink.height / run.font.units)
            self._reaches[run] = above, below
        return self._reaches[run]

    def _with_fallback(self, text: str, face: Typeface, level: int) -> tuple[Run, ...]:
        first = self._first.get(face) or self._first.setdefault(face, next(self._fonts.chain(face, self._lang)))
        if reaches(text, "\u0900") and _INDIC.search(text) and (seam := _SCRIPT_SEAM.search(text)):
            # HarfBuzz shapes a run by the rules of its first script.
            return (*self.shape(text[: seam.end()], face, level), *self.shape(text[seam.end() :], face, level))
        if self._wide_marks and _WIDE_MARKS.fullmatch(text) and (wide := self._font_for(f"一{text}", face)):
            return (shaped(text, wide, face, self._lang, level),)
        run = shaped(text, first, face, self._lang, level, self._buffer)
        if not run.missing:
            return (run,)
        # A word stays in one font if it can, so that its letters match and join.
        whole = self._font_for("".join(filter(str.isalpha, text)), face) or first
        by_font = groupby(graphemes(text, True), lambda g: whole if _covers(whole, g) else self._font_for(g, face))
        return tuple(shaped("".join(part), font or whole, face, self._lang, level) for font, part in by_font)

    def _font_for(self, text: str, face: Typeface) -> Font | None:
        return next((font for font in self._fonts.chain(face, self._lang) if _covers(font, text)), None)


def _new_buffer() -> hb.Buffer:
    buffer = hb.Buffer()
    # Marks keep clusters of their own, so that each glyph can be traced back to its characters.
    buffer.cluster_level = hb.BufferClusterLevel.MONOTONE_CHARACTERS
    return buffer


def shaped(
    text: str,
    font: Font,
    face: Typeface = FACES["text"],
    lang: str = "en",
    level: int = 0,
    buffer: hb.Buffer | None = None,
) -> Run:
    """Shapes a text in one font. Using one `buffer` again saves time."""
    buffer = _new_buffer() if buffer is None else buffer
    buffer.clear_contents()
    buffer.add_codepoints(list(map(ord, text)))
    buffer.direction = "rtl" if level % 2 else "ltr"
    buffer.language = lang
    buffer.guess_segment_properties()
    hb.shape(font.shaper, buffer, dict(face.features) if face.features else None)

    infos, positions = buffer.glyph_infos, [each.position for each in buffer.glyph_positions]
    ids, starts = [info.codepoint for info in infos], [info.cluster for info in infos]
    stood_for: Sequence[str] = text
    texts: Iterable[str] = text
    if starts != [*range(len(text))]:  # not simply a glyph for each character
        clusters = {start: text[start:end] for start, end in pairwise([*sorted(set(starts)), len(text)])}
        stood_for = [clusters[start] for start in starts]
        texts = [clusters.pop(start, "") for start in starts]
    missing = "".join(own for glyph, own in zip(ids, stood_for, strict=True) if not glyph) if 0 in ids else ""
    glyphs = tuple(map(_glyph, ids, positions, texts, repeat(font.units)))
    if face.spacing:
        glyphs = tuple(glyph._replace(advance=glyph.advance + face.spacing * bool(glyph.advance)) for glyph in glyphs)
    return Run(font, glyphs, sum(map(_ADVANCE, glyphs)), text, level, missing)


@lru_cache(maxsize=16_384)
def _glyph(glyph: int, position: tuple[int, int, int, int], text: str, em: int) -> Glyph:
    """A letter comes with only a few kernings, so most glyphs are made once."""
    dx, dy, advance, _ = position
    return Glyph(glyph, advance / em, dx / em, dy / em, text)


def _covers(font: Font, text: str) -> bool:
    return all(font.has(c) or unicodedata.category(c) == "Cf" or "\ufe00" <= c <= "\ufe0f" for c in text)
