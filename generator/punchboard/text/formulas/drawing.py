"""Has ziamath lay a formula out, and draws the result as an inline box."""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import cache, lru_cache
from itertools import accumulate, pairwise
from typing import Any
from xml.etree.ElementTree import Element, tostring

from ziamath import Math, drawable
from ziamath.mathtable import MathAssembly
from ziamath.nodes.mnode import Mnode
from ziamath.nodes.mrow import Mrow
from ziamath.zmath import loadedfonts

from punchboard.core import limits
from punchboard.core.geometry import PT, Box, Matrix, Size, translate
from punchboard.core.words import Words
from punchboard.scene import paths
from punchboard.scene.bounds import bounds, union
from punchboard.scene.colour import BLACK, colour
from punchboard.scene.glyphs import Glyph, Run, letter_outlines
from punchboard.scene.items import Item, Picture, Role, Shape, Stroke, Text, recoloured
from punchboard.text.fonts import FontSet, Typeface
from punchboard.text.formulas.faults import FormulaError
from punchboard.text.formulas.finding import Formula
from punchboard.text.formulas.latex import read_latex
from punchboard.text.formulas.mathml import TRUE_EM, plainer, read_mathml
from punchboard.text.inline import InlineBox
from punchboard.text.lines import Line, LineBreaker
from punchboard.text.shaping import Shaper

_SIZE = 24.0
"""The type size in ziamath's units."""
_EM = _SIZE / 1.05
"""That of the text round it. The formulas' font, STIX Two Math, has smaller letters than the text's."""
_AIR = 0.07 * _EM
_RULE = 0.05 * _EM
_ZOOM = 10  # a page's paths have two decimals
_UNITS = 1000  # of the formulas' font, in its type size
_STEPS_A_SIGN = 4  # to draw it
_NO_ROWS = frozenset({"msub", "msup", "msubsup", "mfrac", "mtable", "mtr"})
_OF_THE_ROW_ABOVE = ("rowymin", "rowymax", "nostretch")
_assemble, _height = MathAssembly.assemble, Mrow._get_height_nostretch


def _assemble_within_limit(assembly: MathAssembly, length: float, overlap: float) -> Any:
    """Ziamath builds a long bracket, root or arrow in a time that is the square of its length, however long that is."""
    if not 0 < length <= limits.FORMULA_SIGN * _UNITS:
        raise FormulaError("too-large")
    return _assemble(assembly, length, overlap)


def _height_once(row: Mrow, line: list[Element], **more: Any) -> Any:
    """Ziamath sets a row twice, first to measure it. Measured anew each time, every level would double the work."""
    root = row
    while isinstance(root.parent, Mnode):
        root = root.parent
    known = vars(root).setdefault("heights", {})
    more_that_counts = sorted((name, value) for name, value in more.items() if name not in _OF_THE_ROW_ABOVE)
    if (key := (b"".join(map(tostring, line)), repr(row.style), repr(more_that_counts))) not in known:
        known[key] = _height(row, line, **more)
    return known[key]


MathAssembly.assemble = _assemble_within_limit
Mrow._get_height_nostretch = _height_once


@lru_cache(maxsize=2048)
def formula_box(formula: Formula, fonts: FontSet, lang: str = "en") -> InlineBox:
    """Sets a formula. `fonts` serve for words in scripts that the formulas' font lacks. Raises FormulaError."""
    if len(formula.body) > limits.CELL_CHARACTERS:
        raise FormulaError("too-large")
    try:
        source = read_mathml(formula.body) if formula.is_mathml else read_latex(formula.body, formula.display)
        (root := Element("math", displaystyle=str(formula.display).lower())).append(
            plainer(source, formula.display, {})
        )
        if _steps(root) > limits.FORMULA_STEPS:
            raise FormulaError("too-large")
        words = _set_foreign_words(root, LineBreaker(Shaper(fonts, lang), Typeface(), lang, False))
        node = Math(root, _SIZE).node
        shapes = list(_shapes(node, 0, 0, words))
    except RecursionError:
        raise FormulaError("too-large") from None
    except (ArithmeticError, AssertionError, AttributeError, LookupError, TypeError, ValueError):
        raise FormulaError("incomplete") from None  # ziamath checks nothing, and fails wherever a part is missing
    boxes = [box for shape in shapes if (box := bounds([shape]))]
    if not (ink := union(boxes)) or not math.isfinite(sum(map(sum, boxes), node.xadvance())):  # a length may be "nan"
        raise FormulaError("incomplete")
    box = Box.around([*ink.grown(_AIR).corners, (0, 0), (node.xadvance(), 0)])
    matrix = Matrix(_ZOOM, 0, 0, _ZOOM) @ translate(-box.x, -box.y)
    items: list[Item] = [_moved(shape, matrix) for shape in shapes]
    items.append(_source(formula.source, fonts, box.width / _EM, -box.y * _ZOOM))
    picture = Picture(Size(box.width * _ZOOM, box.height * _ZOOM), tuple(items))
    return InlineBox(picture, box.height / _EM, box.bottom / _EM, is_lettering=True)


def _steps(element: Element, times: int = 1) -> int:
    """Counts how often parts are set: once, and once more for each row round them."""
    inner = times + (element.tag not in _NO_ROWS)
    return times + _STEPS_A_SIGN * len(element.text or "") + sum(_steps(child, inner) for child in element)


def _source(text: str, fonts: FontSet, width: float, baseline: float) -> Text:
    """Makes a blank as wide as the formula, which gives its source to whoever copies or searches the page."""
    font, text = next(fonts.chain(Typeface(), "en")), " ".join(text.split())
    space = font.shaper.get_nominal_glyph(32)
    last = min(font.shaper.get_glyph_h_advance(space) / font.units, width / 2)
    # Readers measure from the first glyph to the last, and take two runs of the same codes for one.
    blanks = Glyph(space, width - last, 0, 0, text[:60]), Glyph(space, last, 0, 0, "")
    return Text(0, baseline, _EM * _ZOOM / PT, BLACK, (Run(font, blanks, width, text, 0, ""),))


def _set_foreign_words(root: Element, breaker: LineBreaker) -> list[Line]:
    """Sets in the text's own fonts what the formulas' font lacks, and leaves ziamath a space of that size."""
    lines: list[Line] = []
    for element in root.iter():
        if all(map(loadedfonts["default"].glyphindex, text := element.text or "")):
            continue
        (words,) = breaker.paragraphs(Words(text.replace(" ", "\xa0")))
        lines.append(line := Line(words, sum(word.width for word in words)))
        if missing := "".join(run.missing for run in line.runs()):
            raise FormulaError("character", character=missing[0], code=f"U+{ord(missing[0]):04X}")
        ems = TRUE_EM * _EM / _SIZE
        size = {"width": f"{line.width * ems}em", "height": f"{0.85 * ems}em", "depth": f"{0.2 * ems}em"}
        element.tag, element.text, element.attrib = (
            "mspace",
            "",
            {**element.attrib, **size, "line": str(len(lines) - 1)},
        )
    return lines


def _shapes(node: Any, x: float, y: float, words: list[Line]) -> Iterator[Shape]:
    """Draws one of ziamath's nodes, whose origin is at (x, y)."""
    if getattr(node, "phantom", False) or node.mtag == "mphantom":
        return
    for shape in _own_shapes(node, x, y, words):
        if (name := node.style.mathcolor) == "black":
            yield shape
            continue
        try:
            ink = colour(name)
        except ValueError:
            raise FormulaError("colour", colour=name) from None
        yield replace(recoloured(shape, lambda _, ink=ink: ink), role=Role.LETTERING)  # type: ignore[misc]
    for (dx, dy), inner in zip(getattr(node, "nodexy", ()), node.nodes, strict=True):
        yield from _shapes(inner, x + dx, y + dy, words)


def _own_shapes(node: Any, x: float, y: float, words: list[Line]) -> Iterator[Shape]:
    def line(outline: paths.Outline) -> Shape:
        return Shape(outline, stroke=Stroke(BLACK, node.lw))

    if isinstance(node, drawable.Glyph):
        if not node.glyph.index:
            raise FormulaError("character", character=node.char, code=f"U+{ord(node.char):04X}")
        yield Shape(paths.transformed(_outline(node.glyph), Matrix(node.size, 0, 0, node.size, x, y)), BLACK)
    elif isinstance(node, drawable.HLine):
        yield from [Shape(paths.rectangle(Box(x, y, node.length, node.lw)), BLACK)] if node.lw else []
    elif isinstance(node, drawable.VLine):
        yield Shape(paths.rectangle(Box(x - node.lw / 2, y, node.lw, node.height)), BLACK)
    elif isinstance(node, drawable.Diagonal):
        yield line(paths.polyline([(x, y - node.height), (x + node.width, y)]))
    elif isinstance(node, drawable.Box | drawable.Ellipse):
        box = Box(x, y - node.height, node.width, node.height)
        yield line(
            paths.rectangle(box, node.cornerradius or 0) if isinstance(node, drawable.Box) else paths.ellipse(box)
        )
    elif node.mtag == "mtable":
        yield from (Shape(paths.rectangle(box.moved(x, y)), BLACK) for box in _table_lines(node))
    elif index := node.element.get("line"):
        em, runs = node.glyphsize * _EM / _SIZE, words[int(index)].runs()
        for run, start in zip(runs, accumulate((run.width for run in runs), initial=0), strict=False):
            yield Shape(paths.transformed(letter_outlines(run), Matrix(em, 0, 0, em, x + start * em, y)), BLACK)
    elif node.mtag == "mspace" and "mathbackground" in node.element.attrib:
        yield Shape(paths.rectangle(Box(x, y - node.height, node.width, node.height + node.depth)), BLACK)


@cache
def _outline(glyph: Any) -> paths.Outline:
    """Gives a glyph in ems. A tall bracket has several parts."""
    drawn = glyph.svgpath(0, 0, 1000 / glyph.DFLT_SIZE_PT)
    data = "".join(part.get("d") for part in drawn.iter("path")) if drawn is not None else ""
    return paths.transformed(paths.parse(data), Matrix(0.001, 0, 0, 0.001))


def _table_lines(table: Any) -> Iterator[Box]:
    cells = [(r, c) for r, row in enumerate(table.element) for c in range(len(row))]
    boxes = [
        Box.between(x, y - cell.bbox.ymax, x + cell.bbox.xmax, y - cell.bbox.ymin)
        for (x, y), cell in zip(table.nodexy, table.nodes, strict=True)
    ]

    def edges(axis: int, margin: float) -> list[float]:
        """Finds the middles between rows or columns, and a place beyond each end."""
        bands = [
            Box.around(
                [corner for cell, box in zip(cells, boxes, strict=True) if cell[axis] == i for corner in box.corners]
            )
            for i in range(max(cell[axis] for cell in cells) + 1)
        ]
        spans = [(band.x, band.right) if axis else (band.y, band.bottom) for band in bands]
        return [spans[0][0] - margin, *((a[1] + b[0]) / 2 for a, b in pairwise(spans)), spans[-1][1] + margin]

    ys, xs = edges(0, 0.25 * _SIZE), edges(1, 0.4 * _SIZE)
    for row in map(int, table.element.get("rows").split()):
        yield Box.between(xs[0], ys[row], xs[-1], ys[row]).grown(_RULE / 2)
    for column in (min(int(each), len(xs) - 1) for each in table.element.get("columns").split()):
        yield Box.between(xs[column], ys[0], xs[column], ys[-1]).grown(_RULE / 2)


def _moved(shape: Shape, matrix: Matrix) -> Shape:
    stroke = shape.stroke and replace(shape.stroke, width=shape.stroke.width * matrix.a)
    return replace(shape, outline=paths.transformed(shape.outline, matrix), stroke=stroke)
