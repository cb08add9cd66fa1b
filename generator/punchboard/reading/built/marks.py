"""Follows a page's operators, and lists each mark that they print: its shape, its place and its inks.

Lengths are millimetres from the page's top left. What lies outside the bleed box, as a slug does, is not printed.
"""

import hashlib
from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import groupby
from typing import Any, NamedTuple

from punchboard.core import limits
from punchboard.core.geometry import IDENTITY, PT, Box, Matrix, translate
from punchboard.reading.built.digests import PACKING, Digests
from punchboard.reading.built.glyphs import Glyphs
from punchboard.reading.built.paints import FILLS, STROKES, stops_of
from punchboard.reading.pdf.file import File
from punchboard.reading.pdf.objects import Node, legible
from punchboard.reading.pdf.syntax import Instruction, instructions

PROCESS = ("cyan", "magenta", "yellow", "black")
SCREEN = "rgb"
"""Stands in for the plates of a colour that is not separated."""
FORM = "form"
"""The shape of the clip that a form's own box makes."""

Ink = tuple[tuple[str, Hashable], ...]
"""How much each plate gets: a number, or a fingerprint for a picture or a gradient. 0 is none."""

_BLACK: Ink = (("black", 1),)
_PEN = ("w", "J", "j", "d", "M")
_PATH, _PEN_CHANGE = "a path", "a pen"
_UNPRINTED = ("ET", "BDC", "BMC", "EMC")
_UNIT = (0, 0, 1, 0, 1, 1, 0, 1)


class Region(NamedTuple):
    shape: Hashable
    """All but its place."""
    points: tuple[float, ...]
    """x and y in turn."""
    box: Box


class Mark(NamedTuple):
    region: Region
    ink: Ink
    overprints: bool
    effects: Hashable
    """Whatever else changes its look, such as its opacity."""
    clips: tuple[Region, ...]
    """The outermost first."""
    box: Box
    """Holds what shows of it."""


class Page(NamedTuple):
    size: Box
    """The bleed box, or else the whole page."""
    trim: Box | None
    setup: Hashable
    """Its turn, and the printing condition."""
    marks: list[Mark]


class _State(NamedTuple):
    matrix: Matrix
    window: Box
    clips: tuple[Region, ...] = ()
    fill: Ink = _BLACK
    stroke: Ink = _BLACK
    settings: tuple[tuple[str, Any], ...] = ()
    pen: tuple[tuple[str, str], ...] = ()
    width: float = 1
    font: Any = None
    size: float = 0
    rise: float = 0


class MarkReader:
    """Reads the pages of one file, and what recurs in them only once."""

    def __init__(self, pdf: File) -> None:
        self._pdf, self._digest = pdf, Digests()
        self._instructions = cache(lambda form: list(_steps(form)))
        self._glyphs = cache(Glyphs)
        self._form, self._picture = cache(self._read_form), cache(self._read_picture)

    def page(self, number: int) -> Page:
        page = self._pdf.pages[number - 1]
        left, _, _, top = page["MediaBox"]
        matrix = Matrix(PT, 0, 0, -PT, -left * PT, top * PT)
        whole, trim = page.get("BleedBox"), page.get("TrimBox")
        size = matrix.box(Box.between(*(whole or page["MediaBox"])))
        marks = self._read(_steps(page), page, _State(matrix, size))
        setup = page.get("Rotate", 0), self._digest(self._pdf.catalog.get("OutputIntents"))
        return Page(size, trim and matrix.box(Box.between(*trim)), setup, marks)

    def _read(self, content: Iterable[Instruction], owner: Node, state: _State) -> list[Mark]:
        marks, saved = list[Mark](), list[_State]()
        path, numbers, clip, line, advance = "", list[float](), "", IDENTITY, 0.0
        resources, base = owner.get("Resources", {}), state.matrix
        for name, values in content:
            if name == _PATH:
                path, numbers = path + values[0], numbers + values[1]
            elif name == _PEN_CHANGE:
                state = state._replace(pen=_pen(state.pen, values[0]), width=values[1] if values[1:] else state.width)
            elif name in FILLS or name in STROKES or name == "n":
                if numbers:
                    region = _region(path, numbers, state.matrix)
                    marks += _painted(name, region, state)
                    state = _clipped(state, region._replace(shape=path + clip)) if clip else state
                path, numbers, clip = "", [], ""
            elif name in ("W", "W*"):
                clip = name
            elif name == "q":
                saved.append(state)
            elif name == "Q":
                state = saved.pop()
            elif name == "cm":
                state = state._replace(matrix=state.matrix @ Matrix(*values))
            elif name == "Do":
                placed = resources["XObject"][values[0]]
                marks += self._form(placed, state) if placed["Subtype"] == "Form" else self._image(placed, state)
                if len(marks) > limits.PDF_WORDS:
                    raise ValueError("a page has too many marks")
            elif name in ("BT", "Tm", "Td"):
                line, advance = line @ translate(*values) if name == "Td" else Matrix(*values), 0
            elif name in ("TJ", "Tj"):
                region, width = self._text(values[0] if name == "TJ" else values, line @ translate(advance, 0), state)
                marks += _marked(region, state.fill, state, "op")
                advance += width
            elif name == "Tf":
                state = state._replace(font=resources["Font"][values[0]], size=values[1])
            elif name == "Ts":
                state = state._replace(rise=values[0])
            elif name == "gs":
                given = dict(resources["ExtGState"][values[0]])
                if isinstance(mask := given.get("SMask"), Node):  # compared by its marks, as a form is
                    marks += self._form(mask["G"], self._with(state, {"mask": mask["S"]}))
                    given["SMask"] = mask["S"]
                state = self._with(state, ({"op": given["OP"]} if "OP" in given else {}) | given)
            elif name.lower() in ("g", "rg", "k", "cs", "sc", "scn"):
                old = state.stroke if name.isupper() else state.fill
                if name.lower() == "cs":
                    ink = _ink(_plates(resources.get("ColorSpace", {}).get(values[0], values[0])), [])
                elif isinstance(values[-1], str):
                    ink = self._gradient(resources["Pattern"][values[-1]], base)
                else:
                    ink = _ink([plate for plate, _ in old] if name[0] in "sS" else _DEVICE[len(values)], values)
                state = state._replace(stroke=ink) if name.isupper() else state._replace(fill=ink)
            elif name not in _UNPRINTED:  # no build writes it, but it may change all that follows
                state = self._with(state, {name: values})
                marks += _marked(Region(name, (), state.window), state.fill, state, "op")
        return marks

    def _read_form(self, form: Node, state: _State) -> list[Mark]:
        state = state._replace(matrix=state.matrix @ Matrix(*form.get("Matrix", ())))
        box = Box.between(*form["BBox"])
        state = _clipped(state, _region(FORM, [value for corner in box.corners for value in corner], state.matrix))
        return self._read(self._instructions(form), form, state) if _has_area(state.window) else []

    def _text(self, parts: list[Any], line: Matrix, state: _State) -> tuple[Region, float]:
        glyphs, width = list[Hashable](), 0.0
        for part in parts:
            for glyph, own in self._glyphs(state.font).shown(part) if isinstance(part, bytes) else [(None, -part)]:
                glyphs += [] if glyph is None else [(glyph, width)]
                width += own
        em = state.size
        frame = Box(0, state.rise - 0.3 * em, width * em / 1000, 1.3 * em)
        corners = [value for corner in frame.corners for value in corner]
        return _region(tuple(glyphs), corners, state.matrix @ line), frame.width

    def _image(self, image: Node, state: _State) -> list[Mark]:
        shape, ink = self._picture(image)
        return _marked(_region(shape, _UNIT, state.matrix), ink or state.fill, state, "op")

    def _read_picture(self, image: Node) -> tuple[Hashable, Ink]:
        if "ColorSpace" not in image:  # a stencil
            return self._digest(image), ()
        plates, data = _plates(image["ColorSpace"]), image.data()
        is_plain = len(data) == image["Width"] * image["Height"] * len(plates)
        channels = [data[index :: len(plates)] if is_plain else data for index in range(len(plates))]
        about = {key: value for key, value in image.items() if key not in PACKING}
        return self._digest(about), _ink(plates, [hashlib.sha256(own).digest() if any(own) else 0 for own in channels])

    def _gradient(self, pattern: Node, base: Matrix) -> Ink:
        shading = pattern["Shading"]
        plates, stops = _plates(shading["ColorSpace"]), stops_of(shading)
        # It moves with the form that holds it, whose marks say where that is.
        run = self._digest([shading["Coords"], pattern.get("Matrix"), shading["Function"].get("Bounds"), _turn(base)])
        ramps = zip(*stops, strict=True) if plates[1:] else [tuple(stops)]
        return _ink(plates, [(run, ramp) if any(ramp) else 0 for ramp in ramps])

    def _with(self, state: _State, settings: dict[str, Any]) -> _State:
        given = {
            key: value if isinstance(value, str | bool) else self._digest(value) for key, value in settings.items()
        }
        return state._replace(settings=tuple(sorted((dict(state.settings) | given).items())))


_DEVICE = {1: [SCREEN], 3: [SCREEN], 4: PROCESS}


def _steps(owner: Node) -> Iterator[Instruction]:
    """Yields the instructions, with each run of segments and of changes to the pen as one: forms are read often."""
    kinds = dict.fromkeys(("m", "l", "c", "v", "y", "h", "re"), _PATH) | dict.fromkeys(_PEN, _PEN_CHANGE)
    for kind, run in groupby(instructions(owner), lambda each: kinds.get(each[0])):
        if kind == _PATH:
            path, numbers = "", list[float]()
            for name, values in run:
                path += "mlllh" if name == "re" else name
                numbers += [value for corner in Box(*values).corners for value in corner] if name == "re" else values
            yield kind, [path, numbers]
        elif kind:
            given = dict(run)
            yield kind, [tuple((name, repr(values)) for name, values in given.items()), *given.get("w", ())]
        else:
            yield from run


@lru_cache(maxsize=1024)
def _pen(old: tuple[tuple[str, str], ...], changes: tuple[tuple[str, str], ...]) -> tuple[tuple[str, str], ...]:
    return tuple(sorted(dict(old + changes).items()))


def _plates(space: Any) -> Sequence[str]:
    if isinstance(space, list) and space[0] == "Separation":
        return [legible(space[1])]
    return PROCESS if space == "DeviceCMYK" else [SCREEN]


def _ink(plates: Sequence[str], amounts: Sequence[Hashable]) -> Ink:
    if len(amounts) == len(plates):
        return tuple(zip(plates, amounts, strict=True))
    return tuple((plate, tuple(amounts) or 1) for plate in plates)


def _turn(matrix: Matrix) -> tuple[float, ...]:
    a, b, c, d, _, _ = matrix
    return round(a, 4) + 0.0, round(b, 4) + 0.0, round(c, 4) + 0.0, round(d, 4) + 0.0


def _region(shape: Hashable, numbers: Sequence[float], matrix: Matrix) -> Region:
    (a, b, c, d, e, f), pairs = matrix, list(zip(numbers[::2], numbers[1::2], strict=True))
    xs, ys = [a * x + c * y + e for x, y in pairs], [b * x + d * y + f for x, y in pairs]
    points = xs + ys
    points[::2], points[1::2] = xs, ys
    return Region(shape, tuple(points), Box.between(min(xs), min(ys), max(xs), max(ys)))


def _has_area(box: Box) -> bool:
    return box.width > 0 and box.height > 0


def _clipped(state: _State, region: Region) -> _State:
    return state._replace(clips=(*state.clips, region), window=state.window.intersection(region.box))


def _painted(operator: str, path: Region, state: _State) -> list[Mark]:
    marks = []
    if operator in FILLS:
        marks += _marked(Region((path.shape, "*" in operator), path.points, path.box), state.fill, state, "op")
    if operator in STROKES:
        shape = path.shape, operator.islower(), state.pen, _turn(state.matrix)
        box = path.box.grown(max(state.width * state.matrix.magnification / 2, 0.01))
        marks += _marked(Region(shape, path.points, box), state.stroke, state, "OP")
    return marks


def _marked(region: Region, ink: Ink, state: _State, overprint: str) -> list[Mark]:
    """Makes a mark, unless nothing of it shows. `overprint` is the setting that says whether it overprints."""
    if not (region.shape and _has_area(box := state.window.intersection(region.box))):
        return []
    effects = tuple(pair for pair in state.settings if pair[0] not in ("op", "OP", "Type")) if state.settings else ()
    return [Mark(region, ink, (overprint, True) in state.settings, effects, state.clips, box)]
