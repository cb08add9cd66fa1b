"""A layout's text as lines of styled stretches, whichever way a drawing program has cut it up."""

import math
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from typing import NamedTuple

from punchboard.art.markup import Element
from punchboard.art.svg import paint, styles, values
from punchboard.art.svg.characters import keeps_spaces
from punchboard.art.svg.document import Reader, State
from punchboard.art.svg.shapes import SHAPES, outline_of
from punchboard.art.svg.styles import Style
from punchboard.art.svg.text import baseline_drop, features_of, spacing_of, text_items
from punchboard.art.svg.typefaces import typeface_for
from punchboard.core.geometry import Box, Point, Size
from punchboard.core.wording import phrase
from punchboard.scene import paths
from punchboard.scene.colour import BLACK, Colour, opacity_of, with_opacity
from punchboard.scene.items import Item, Shape, Stroke, Text, walk
from punchboard.scene.within import clearance
from punchboard.text.fonts import Typeface

_SPANS = ("tspan", "a", "textPath", "flowDiv", "flowPara", "flowSpan", "flowLine")
_ALIGNS = {"middle": "centre", "center": "centre", "end": "end", "right": "end", "justify": "justify"}
_SHIFTS = {"super": "raised", "sub": "lowered"}
_USUAL_LEADING = 1.2


class Look(NamedTuple):
    """How a stretch of text is drawn. Lengths are in the units of its element."""

    typeface: Typeface
    em: float
    colour: Colour
    case: str = "none"
    """A `text-transform`, or "small-caps" for a font that has none of its own."""
    underlined: bool = False
    struck: bool = False
    shift: str = ""


@dataclass(eq=False)
class DrawnLine:
    anchor: Point
    """On its baseline."""
    letters: list[tuple[str, Look]] = field(default_factory=list)
    runs_on: bool = False
    """True where the program, and not the author, has ended it."""


@dataclass(frozen=True, eq=False)
class DrawnText:
    lines: tuple[DrawnLine, ...]
    align: str
    """One of "start", "centre", "end" and "justify"."""
    leading: float
    frame: Box | None
    """What it wraps in. Its height is infinite if only a width is given."""
    stroke: Stroke | None
    stroke_is_below: bool
    along_path: Callable[[str], list[Item]] | None
    """For text on a path: draws other words there. Raises OverflowError if they are too long."""


def drawn_text(reader: Reader, element: Element, state: State, box: Box | None) -> DrawnText:
    """Reads a <text> or a <flowRoot>. `box` is where it was drawn, which a gradient may need."""
    own = reader.document.declared(element)
    if own.get("shape-subtract", "none") != "none":
        raise ValueError(phrase("unprintable-value", name="shape-subtract", quote=own["shape-subtract"]))
    frame, width = _frame(reader, element, own, state), state.length(own, "inline-size") if _has_width(own) else 0
    gatherer = _Gatherer(reader, box or frame, is_framed=bool(frame or width))
    gatherer.gather(element, state, {})
    lines, first = tuple(gatherer.finished()), gatherer.first or state
    style = first.style
    align = _ALIGNS.get((style["text-align"] if frame else "") or style["text-anchor"], "start")
    if style["direction"] == "rtl" and align in ("start", "end") and style["text-align"] not in ("left", "right"):
        align = "end" if align == "start" else "start"
    em, (x, y) = float(style["font-size"]), lines[0].anchor
    leading = _leading(style, lines, em)
    if width and not frame:
        left = x - width * {"centre": 0.5, "end": 1}.get(align, 0)
        frame = Box(left, y - (leading + 0.69) / 2 * em, width, math.inf)
    has_stroke = style["stroke"] != "none" and first.length(style, "stroke-width") > 0
    ink = _paint(reader, "stroke", first, box or frame) if has_stroke else None
    order = paint.paint_order(style)
    path = next((child for child in element.children if child.tag == "textPath"), None)
    return DrawnText(
        lines,
        align,
        leading,
        frame,
        paint.stroke_of(first, ink) if ink else None,
        order.index("stroke") < order.index("fill"),
        partial(_along_path, reader, element, path, state, style) if path else None,
    )


def _has_width(own: Style) -> bool:
    return own.get("inline-size", "auto") != "auto"


def _frame(reader: Reader, element: Element, own: Style, state: State) -> Box | None:
    """Finds the largest box of its proportions in the shape that a text flows into."""
    regions = [shape for child in element.children if child.tag == "flowRegion" for shape in child.children]
    shape = next(iter(regions), None) or reader.document.referred(own.get("shape-inside", ""), *SHAPES, "use")
    if shape and shape.tag == "use":
        shape = reader.document.target(shape.attributes.get("href", "#"), *SHAPES)
    if not shape:
        return None
    of_shape = reader.document.declared(shape)
    outline = outline_of(shape.tag, of_shape, state, False)
    outline = paths.transformed(outline, values.transform(of_shape.get("transform", "")))
    if not (around := paths.bounds(outline)):
        return None
    rings, padding = paths.flattened(outline), state.length(own, "shape-padding")
    shares = (share / 100 for share in range(100, 0, -2))
    boxes = (Box.centred(around.centre, Size(around.width * share, around.height * share)) for share in shares)
    inside = (box for box in boxes if all(clearance(corner, rings) > -1e-6 for corner in box.corners))
    return next(inside, around).grown(-padding)


def _leading(style: Style, lines: tuple[DrawnLine, ...], em: float) -> float:
    stated = style["line-height"]
    if stated == "normal" or not em:
        drawn = (lines[1].anchor[1] - lines[0].anchor[1]) / em if lines[1:] and em else 0
        return drawn if 0.8 <= drawn <= 2 else _USUAL_LEADING
    leading = values.length(stated, em, em) / (1 if re.fullmatch(r"[\d.]+", stated) else em)
    return leading if leading >= 0.5 else _USUAL_LEADING  # older Inkscape files say 0


def _paint(reader: Reader, part: paint.Part, state: State, box: Box | None) -> Colour | None:
    outline = paths.rectangle(box or Box(0, 0, 1, 1))
    match paint.painted(reader, part, lambda colour: Shape(outline, colour), lambda: box, state):
        case []:
            return None
        case [Shape(fill=colour)]:
            return colour
    raise ValueError(phrase("unfillable-paint"))


def _along_path(reader: Reader, text: Element, path: Element, state: State, style: Style, words: str) -> list[Item]:
    """Draws a text on a path with other words, in the style of its first letter."""
    document = reader.document
    other = Element("textPath", {**document.declared(path), **style, "class": ""}, path.line, [words])
    whole = Element("text", dict(document.declared(text)), text.line, [other])
    document.budget.spent.clear()  # the limits are for one drawing, and each row makes one
    items = text_items(reader, whole, state)
    drawn = "".join(run.text for item, _ in walk(items) if isinstance(item, Text) for run in item.runs)
    if len("".join(drawn.split())) < len("".join(words.split())):
        raise OverflowError
    return items


class _Gatherer:
    def __init__(self, reader: Reader, box: Box | None, is_framed: bool) -> None:
        self._reader = reader
        self._box = box
        self._is_framed = is_framed
        self._lines = [DrawnLine((0, 0))]
        self._drop = 0.0
        self._line = 0
        self.first: State | None = None
        """That of the first letter."""

    def gather(self, element: Element, state: State, above: Style) -> None:
        """Collects the text inside an element.

        `above` has what the elements round it ask for that is not inherited, but holds for their text.
        """
        document = self._reader.document
        own = document.declared(element)
        self._line = element.line
        self._start(element, own, state)
        kept = ("text-decoration", "text-decoration-line", "baseline-shift", "alignment-baseline")
        asked = {**above, **{name: own[name] for name in kept if own.get(name, "none") != "none"}}
        if element.tag not in ("text", "flowRoot") and "opacity" in own:
            asked["opacity"] = own["opacity"]
        for part in element.content:
            if isinstance(part, str):
                self._add(part, state, asked, is_outermost=element.tag in ("text", "flowRoot"))
            elif part.tag in _SPANS and (inner := document.declared(part, state.style)).get("display") != "none":
                self.gather(part, state._replace(style=styles.inherited(state.style, inner, False)), asked)

    def finished(self) -> Iterator[DrawnLine]:
        lines = self._lines
        for line in lines:
            while line.letters and line.letters[-1][0].isspace():
                line.letters.pop()
        while lines[1:] and not lines[-1].letters:
            lines.pop()
        return (replace(line, anchor=(line.anchor[0], line.anchor[1] + self._drop)) for line in lines)

    def _start(self, element: Element, own: Style, state: State) -> None:
        """Begins a line if the element does."""
        last, em = self._lines[-1], float(state.style["font-size"])
        given = {name: values.lengths(own.get(name, ""), state.whole(name), em)[:1] for name in ("x", "y", "dy")}
        is_whole = element.tag in ("text", "flowRoot")
        is_line = own.get("sodipodi:role") == "line" or element.tag in ("flowPara", "flowLine")
        if self._is_framed and not (is_whole or is_line):
            return  # a fallback for programs that cannot wrap
        x, y = (*given["x"], last.anchor[0])[0], (*given["y"], last.anchor[1])[0] + sum(given["dy"])
        is_first = len(self._lines) == 1 and not any(letter.strip() for letter, _ in last.letters)
        if is_first:
            last.anchor, last.letters = (x, y), []
        elif is_line or (given["x"] and abs(y - last.anchor[1]) > em / 2):
            last.runs_on = last.runs_on and not is_line
            self._lines.append(DrawnLine((x, y if y != last.anchor[1] else y + em * _USUAL_LEADING)))

    def _add(self, text: str, state: State, asked: Style, is_outermost: bool) -> None:
        style, line = state.style, self._lines[-1]
        keeps = keeps_spaces(style) or style["white-space"] == "pre-line"
        if not (is_outermost and text.isspace()):
            line.runs_on = text.endswith(" ")
        if not (self._is_framed and style["white-space"].startswith(("pre", "break"))):
            text = re.sub(r"[\r\n]", " ", text)
        if not keeps:
            text = re.sub(r"[ \t]+", " ", text)
            text = text.lstrip(" ") if not line.letters or line.letters[-1][0] == " " else text
        if text.strip():
            look = self._look(state, asked)
            line.letters += [(letter, look) for letter in text]
        elif line.letters:
            line.letters += [(letter, line.letters[-1][1]) for letter in text]

    def _look(self, state: State, asked: Style) -> Look:
        style, surroundings = state.style, self._reader.document.surroundings
        em, spacing = float(style["font-size"]), spacing_of(state, "letter-spacing")
        typeface = typeface_for(style, surroundings, self._line)
        font, case, features = (
            next(surroundings.fonts.chain(typeface)),
            style["text-transform"],
            features_of(style, spacing),
        )
        if "small-caps" in (style["font-variant"], style["font-variant-caps"]):
            has_them = "smcp" in font.face.get_language_feature_tags("GSUB")
            case, features = (case, (*features, ("smcp", 1))) if has_them else ("small-caps", features)
        if self.first is None:
            baseline = asked.get("alignment-baseline", style["dominant-baseline"])
            self.first, self._drop = state, baseline_drop(font, baseline) * em
        colour = _paint(self._reader, "fill", state, self._box) or with_opacity(BLACK, 0)
        lines = f"{asked.get('text-decoration')} {asked.get('text-decoration-line')}"
        return Look(
            typeface._replace(spacing=spacing / em if em else 0, features=features),
            em,
            with_opacity(colour, opacity_of(colour) * values.share(asked.get("opacity", "1"))),
            case,
            "underline" in lines,
            "line-through" in lines,
            _SHIFTS.get(asked.get("baseline-shift", ""), ""),
        )
