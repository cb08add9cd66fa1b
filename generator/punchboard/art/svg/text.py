"""Sets a drawing's text glyph by glyph, and keeps it as text."""

import math
import re
from bisect import bisect_right
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import accumulate, groupby, pairwise
from typing import NamedTuple

import uharfbuzz as hb

from punchboard.art.markup import Element
from punchboard.art.svg import paint, values
from punchboard.art.svg.characters import Character, Stretch, characters_of
from punchboard.art.svg.document import Document, Reader, State
from punchboard.art.svg.shapes import SHAPES, outline_of
from punchboard.art.svg.styles import INITIAL, Style
from punchboard.art.svg.typefaces import typeface_for
from punchboard.core.geometry import IDENTITY, PT, Box, Matrix, rotate, scale, translate
from punchboard.core.wording import phrase
from punchboard.scene import paths
from punchboard.scene.bounds import union
from punchboard.scene.colour import BLACK, Colour, Paint, gradient_of, opacity_of
from punchboard.scene.glyphs import Font, Glyph, Run, letter_outlines
from punchboard.scene.items import Group, Item, Layer, Role, Shape, Stroke, Text
from punchboard.text import direction
from punchboard.text.fonts import FontSet, Typeface
from punchboard.text.inline import EMBOLDENING
from punchboard.text.shaping import Shaper

_SLANT = Matrix(c=-0.25)
_SHAPED_BY = [name for name in INITIAL if name.startswith("font") or name.endswith("-spacing")]
"""Characters that agree in these are shaped together, so they are kerned and joined across elements."""
_ANCHORS = {"middle": 0.5, "end": 1}
_NUMERALS = {"lining-nums": "lnum", "oldstyle-nums": "onum", "tabular-nums": "tnum", "proportional-nums": "pnum"}


@dataclass(eq=False)
class _Placed:
    """One glyph. `pose` turns or stretches it about its own start."""

    glyph: Glyph
    run: Run
    typeface: Typeface
    stretch: Stretch
    x: float
    y: float
    advance: float
    pose: Matrix = IDENTITY

    @property
    def em(self) -> float:
        return float(self.stretch.state.style["font-size"])


class _Part(NamedTuple):
    """Characters that are shaped together."""

    level: int
    characters: list[Character]


def text_items(reader: Reader, element: Element, state: State) -> list[Item]:
    document, placed, pen = reader.document, list[_Placed](), (0.0, 0.0)
    characters = characters_of(document, element, state)
    for chunk in _chunks(characters):
        first = chunk[0]
        start = (0, 0) if first.stretch.path else (first.given.get("x", pen[0]), first.given.get("y", pen[1]))
        glyphs, pen = _set(document, chunk, start)
        if (wanted := state.length(document.declared(element), "textLength")) > 0 and len(chunk) == len(characters):
            pen = _stretched(glyphs, wanted, pen, document.declared(element).get("lengthAdjust") == "spacingAndGlyphs")
        style = first.stretch.state.style
        share = _ANCHORS.get(style["text-anchor"], 0)
        origin = start[0] + first.given.get("dx", 0)
        shift = (pen[0] - origin) * (1 - share if style["direction"] == "rtl" else share)
        for glyph in glyphs:
            glyph.x -= shift
        placed += _along(document, first.stretch.path, glyphs, state) if first.stretch.path else glyphs
        if first.stretch.path and placed:
            pen = placed[-1].x + placed[-1].advance, placed[-1].y
    if state.purpose == "measure":
        return [Shape(paths.rectangle(_cell(glyph)), BLACK) for glyph in placed]
    box = union(map(_cell, placed))
    lines = groupby(placed, lambda each: (each.stretch, each.run, each.y) if each.pose == IDENTITY else each)
    return [item for _, line in lines for item in _drawn(reader, list(line), box)]


def _chunks(characters: Sequence[Character]) -> Iterator[Sequence[Character]]:
    """Parts the text wherever it starts anew: at a position of its own, or on a path."""
    starts = [
        index
        for index, (before, character) in enumerate(pairwise(characters), 1)
        if character.stretch.path is not before.stretch.path
        or (not character.stretch.path and {"x", "y"} & character.given.keys())
    ]
    yield from (characters[start:end] for start, end in pairwise([0, *starts, len(characters)]) if start < end)


def _set(
    document: Document, chunk: Sequence[Character], pen: tuple[float, float]
) -> tuple[list[_Placed], tuple[float, float]]:
    """Places the glyphs from left to right, and gives the pen after the last."""
    chunk = [character for character in chunk if character.text not in direction.ISOLATE_MARKS]
    rtl = bool(chunk) and chunk[0].stretch.state.style["direction"] == "rtl"
    levels = direction.resolved("\u200e\u200f"[rtl] + "".join(character.text for character in chunk), rtl)[1]
    pairs = zip(levels[1:] if levels else [0] * len(chunk), chunk, strict=True)
    alike = groupby(pairs, lambda pair: (pair[0], [pair[1].stretch.state.style[name] for name in _SHAPED_BY]))
    (x, y), placed = pen, []
    for level, characters in direction.visual_order([_Part(key[0], [c for _, c in part]) for key, part in alike]):
        stretch, order = characters[0].stretch, -1 if level % 2 else 1
        style, waiting = stretch.state.style, deque(characters[::order])
        typeface, em = typeface_for(style, document.surroundings, stretch.element.line), float(style["font-size"])
        spacing, word_spacing = (spacing_of(stretch.state, name) for name in ("letter-spacing", "word-spacing"))
        shaper, typeface = _shaper(document.surroundings.fonts), typeface._replace(features=features_of(style, spacing))
        for run in shaper.shape("".join(character.text for character in characters), typeface, level)[::order]:
            if run.missing:
                raise ValueError(phrase("no-glyph-in-art", characters=run.missing))
            for glyph in run.glyphs:
                own = [waiting.popleft() for _ in glyph.text]
                x, y = (at + sum(each.given.get(name, 0) for each in own) for at, name in ((x, "dx"), (y, "dy")))
                stretch, turn = (own[0].stretch, own[0].given.get("rotate", 0)) if own else (stretch, 0)
                drop = baseline_drop(run.font, stretch.baseline) * em - stretch.rise
                pose = rotate(turn) if turn else IDENTITY
                placed.append(_Placed(glyph, run, typeface, stretch, x, y + drop, glyph.advance * em, pose))
                x += glyph.advance * em + spacing * bool(glyph.advance) + word_spacing * (glyph.text == " ")
    return placed, (x, y)


def spacing_of(state: State, name: str) -> float:
    em = float(state.style["font-size"])
    return 0 if state.style[name] == "normal" else values.length(state.style[name], em, em)


def features_of(style: Style, spacing: float) -> tuple[tuple[str, int], ...]:
    features = {"kern": 0} if style["font-kerning"] == "none" else {}
    if spacing or style["font-variant-ligatures"] in ("none", "no-common-ligatures"):
        features |= {"liga": 0, "clig": 0}
    features |= {tag: 1 for name, tag in _NUMERALS.items() if name in style["font-variant-numeric"]}
    asked = re.findall(r"""['"]([a-z0-9]{4})['"]\s*(on|off|\d{1,2})?""", style["font-feature-settings"])
    return tuple(
        (features | {tag: int(value) if value.isdecimal() else value != "off" for tag, value in asked}).items()
    )


@lru_cache(maxsize=16)
def _shaper(fonts: FontSet) -> Shaper:
    return Shaper(fonts, "en")


def _extent(font: Font) -> tuple[float, float]:
    """Gives the font's ascent and descent, in ems."""
    extents = font.shaper.get_font_extents("ltr")
    return extents.ascender / font.units, -extents.descender / font.units


def _metric(font: Font, tag: int) -> float:
    return float(font.shaper.get_metric_position_with_fallback(tag)) / font.units


def baseline_drop(font: Font, baseline: str) -> float:
    """Measures how far below the given position the letters stand, in ems."""
    if baseline == "auto":
        return 0
    ascent, descent = _extent(font)
    return {
        **dict.fromkeys(("text-before-edge", "before-edge"), ascent),
        **dict.fromkeys(("text-after-edge", "after-edge", "ideographic"), -descent),
        "hanging": 0.8 * ascent,
        "mathematical": ascent / 2,
        "central": (ascent - descent) / 2,
        "middle": _metric(font, hb.OTMetricsTag.X_HEIGHT) / 2,
    }.get(baseline, 0)


def _stretched(glyphs: list[_Placed], length: float, pen: tuple[float, float], whole: bool) -> tuple[float, float]:
    """Gives the text its `textLength`: by spacing it out or, if `whole`, by widening the glyphs too."""
    start = glyphs[0].x if glyphs else pen[0]
    for index, glyph in enumerate(glyphs if pen[0] > start else ()):
        if whole:
            factor = length / (pen[0] - start)
            glyph.x, glyph.pose = start + (glyph.x - start) * factor, glyph.pose @ scale(factor, 1)
        else:
            glyph.x += (length - pen[0] + start) * index / max(len(glyphs) - 1, 1)
    return start + length, pen[1]


def _along(document: Document, text_path: Element, glyphs: list[_Placed], state: State) -> Iterator[_Placed]:
    """Stands each glyph on the path by its middle. One that is past an end is not drawn."""
    own = document.declared(text_path)
    if not (target := document.target(own.get("href", "#"), *SHAPES)):
        raise ValueError(phrase("unknown-id", quote=own.get("href", "")))
    guide = document.declared(target)
    document.budget.spend_on_path(guide.get("d", "") + guide.get("points", ""), text_path.line)
    outline = paths.transformed(
        outline_of(target.tag, guide, state, False), values.transform(guide.get("transform", ""))
    )
    rings = paths.flattened(outline, 64)
    rings[-1:] = [[*ring, ring[0]] if outline[-1][0] == "Z" else ring for ring in rings[-1:]]
    steps = [step for ring in rings for step in pairwise(ring) if step[0] != step[1]]
    steps = [(end, start) for start, end in reversed(steps)] if own.get("side") == "right" else steps
    ends = list(accumulate((math.dist(*step) for step in steps), initial=0.0))
    offset = values.length(own.get("startOffset") or "0", ends[-1], float(state.style["font-size"]))
    for glyph in glyphs:
        if 0 <= (middle := offset + glyph.x + glyph.advance / 2) < ends[-1]:
            index = bisect_right(ends, middle) - 1
            (x, y), (to_x, to_y) = steps[index]
            heading = rotate(math.degrees(math.atan2(to_y - y, to_x - x)))
            glyph.x, glyph.y = (translate(x, y) @ heading).point(middle - ends[index] - glyph.advance / 2, glyph.y)
            glyph.pose = heading @ glyph.pose
            yield glyph


def _cell(glyph: _Placed) -> Box:
    ascent, descent = _extent(glyph.run.font)
    cell = Box(0, -ascent * glyph.em, glyph.advance, (ascent + descent) * glyph.em)
    return (translate(glyph.x, glyph.y) @ glyph.pose).box(cell)


def _drawn(reader: Reader, line: list[_Placed], box: Box | None) -> list[Item]:
    """Draws glyphs that share a style, a font and a baseline."""
    first, last, state = line[0], line[-1], line[0].stretch.state
    font, em, role = first.run.font, first.em, Role(state.style["role"])
    if state.style["visibility"] != "visible" or not em:
        return []
    advances = [following.x - glyph.x for glyph, following in pairwise(line)] + [last.advance]
    glyphs = tuple(each.glyph._replace(advance=advance / em) for each, advance in zip(line, advances, strict=True))
    written = "".join(glyph.text for glyph in glyphs[:: -1 if first.run.level % 2 else 1])
    run = replace(first.run, glyphs=glyphs, width=sum(advances) / em, text=written)
    upright = translate(first.x, first.y) @ first.pose
    matrix = upright @ _SLANT if first.typeface.italic and not font.italic else upright

    def letters() -> paths.Outline:
        return paths.transformed(letter_outlines(run), matrix @ scale(em))

    def filled(colour: Colour) -> Item:
        if gradient := gradient_of(colour):
            colour = Paint(colour, gradient._replace(matrix=matrix.inverted() @ gradient.matrix), opacity_of(colour))
        return Group((Text(0, 0, em / PT, colour, (run,), translated=False),), matrix)

    def thickened(colour: Colour) -> Item:
        return Shape(letters(), None, Stroke(colour, em * EMBOLDENING, "butt", "miter", miter_limit=4), role)

    def stroked(colour: Colour) -> Item:
        return Shape(letters(), None, paint.stroke_of(state, colour), role)

    def ruled(*names: str) -> Iterator[Item]:
        for name, owner in ((name, first.stretch.lines[name]) for name in names if name in first.stretch.lines):
            tags = hb.OTMetricsTag
            heights = {"underline": _metric(font, tags.UNDERLINE_OFFSET), "overline": _extent(font)[0]}
            height, thick = heights.get(name, _metric(font, tags.STRIKEOUT_OFFSET)), _metric(font, tags.UNDERLINE_SIZE)
            bar = paths.rectangle(Box(0, -(height + thick / 2) * em, run.width * em, thick * em))
            yield from paint.painted_shape(reader, paths.transformed(bar, upright), owner, [], False)

    if state.purpose == "clip":
        return [Shape(letters(), BLACK)]
    fill = paint.painted(reader, "fill", filled, lambda: box, state)
    if first.typeface.bold and not font.bold:
        fill += paint.painted(reader, "fill", thickened, lambda: box, state)
    has_stroke = state.style["stroke"] != "none" and state.length(state.style, "stroke-width") > 0 and written.strip()
    parts = {"fill": fill, "stroke": paint.painted(reader, "stroke", stroked, lambda: box, state) if has_stroke else []}
    body = (item for name in paint.paint_order(state.style) for item in parts.get(name, ()))
    items = [*ruled("underline", "overline"), *body, *ruled("line-through")]
    return (
        items if first.stretch.opacity >= paint.NEARLY_OPAQUE else [Layer(tuple(items), opacity=first.stretch.opacity)]
    )
