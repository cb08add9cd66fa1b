"""Measures what only a rendered page tells: ink under overprinting, the ground of text, and paper in the bleed."""

import ctypes
import math
import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, closing
from functools import cached_property, lru_cache
from typing import NamedTuple, cast

import pypdfium2
import pypdfium2.raw as pdfium
from PIL import Image, ImageChops

from punchboard.core.geometry import PT, Box, Point
from punchboard.reading.pdf.file import File
from punchboard.targets.press.preflight.gauges import GAMMA, Gauges, Tag

LEAST_CONTRAST = 3.0
"""What WCAG 2 asks of the largest text."""

_DENSITY, _CLOSE_DENSITY = 2, 10  # pixels to the millimetre
_MOST_PIXELS = 16_000_000
_MOST_GROUNDS = 64
_TOLERATED = 0.25  # the share of a line that may cross something else
_FEWEST_PIXELS = 4
_INSIDE = 1.5  # mm from a cut: a white border that is no wider is a mistake, as cuts stray nearly as far
_PAPER, _INKED = 252, 235  # lightness
_ANY, _NOT_WHITE = [0] + [255] * 255, [255] * 255 + [0]
_RUN = re.compile(b"\xff\xff*")  # with a first byte of its own, which is searched for quickly
_UNSMOOTHED = pdfium.FPDF_RENDER_NO_SMOOTHTEXT | pdfium.FPDF_RENDER_NO_SMOOTHPATH | pdfium.FPDF_REVERSE_BYTE_ORDER


class Edge(NamedTuple):
    """A closed cut, in millimetres from the bottom left, and how far the art must run on past it."""

    ring: tuple[Point, ...]
    bleed: float


class Line(NamedTuple):
    contrast: float
    quote: str


class Proof(NamedTuple):
    overprinted_ink: float
    """In per cent."""
    faintest_text: Line | None
    """None if all text has enough contrast."""
    bare_share: float
    """The largest share of any cut that has ink inside it, along one stretch of bare paper in its bleed."""


class _Pixels(NamedTuple):
    size: tuple[int, int]
    data: bytearray
    """Red, green, blue and a spare byte."""

    @property
    def image(self) -> Image.Image:
        return Image.frombuffer("RGBX", self.size, self.data, "raw", "RGBX", 0, 1)


class _Ground(NamedTuple):
    """A page without its text."""

    pixels: _Pixels
    ink: float
    bare_share: float


_Under = dict[bytes, Counter[bytes]]
"""For the colour of each tag that shows, how many of its pixels lie on each gauge colour."""


class ProofPress(ExitStack):
    """Renders some pages of one file: coarsely, and again finely where that finds a fault."""

    def __init__(self, pdf: File, pages: Iterable[int], text_plate: str | None, ink_limit: int) -> None:
        super().__init__()
        self._places = {number: index for index, number in enumerate(pages)}
        self._gauges = Gauges(pdf, self._places, text_plate)
        self._tags, self._ink_limit = self._gauges.tags, ink_limit
        self._pdf = pdf
        self._grounds: dict[object, _Ground] = {}
        self._backdrops: dict[int, _Pixels] = {}
        self._ground = self._opened(self._gauges.ground())
        self._sketch = self._opened(self._gauges.sketch())

    def proof(self, number: int, edges: tuple[Edge, ...]) -> Proof:
        ground = self._coarse_ground(number, edges)
        with closing(self.lettering(number)) as page:
            sketch = _rendered(page, _DENSITY)
        under = self._under(sketch, ground.pixels, sketch.image.convert("L").point(_NOT_WHITE))
        if (ink := max(ground.ink, self._ink(under))) <= self._ink_limit and not self._faintest(under):
            return Proof(ink, None, ground.bare_share)
        # A coarse pixel may lie beside its letter, and a picture may hide the letter.
        with closing(self._tagged[self._places[number]]) as page:
            density = min(_CLOSE_DENSITY, math.sqrt(_MOST_PIXELS / math.prod(page.get_size())) / PT)
            backdrop, rest = self._gauges.layers[number]
            beneath, tagged = self._layer(rest, density, self._layer(backdrop, density)), _rendered(page, density)
            under = self._under(tagged, beneath, _unlike(tagged.image, beneath.image))
            faintest = self._faintest(under)
            line = faintest and Line(faintest[0], _quote(page, tagged.image, faintest[1]))
        return Proof(max(ground.ink, self._ink(under)), line, ground.bare_share)

    def lettering(self, number: int) -> pypdfium2.PdfPage:
        """Gives a page with all of its text, and little else."""
        return self._sketch[self._places[number]]

    @cached_property
    def _tagged(self) -> pypdfium2.PdfDocument:
        return self._opened(self._gauges.tagged())

    def _opened(self, data: bytes) -> pypdfium2.PdfDocument:
        return self.enter_context(pypdfium2.PdfDocument(data))

    def _layer(self, index: int, density: float, beneath: _Pixels | None = None) -> _Pixels:
        with closing(self._ground[index]) as page:
            return _rendered(page, density, beneath)

    def _coarse_ground(self, number: int, edges: tuple[Edge, ...]) -> _Ground:
        if (key := (layers := self._gauges.layers[number], edges)) not in self._grounds:
            if len(self._grounds) == _MOST_GROUNDS:
                self._grounds.clear()
                self._backdrops.clear()
            if layers[0] not in self._backdrops:
                self._backdrops[layers[0]] = self._layer(layers[0], _DENSITY)
            pixels = self._layer(layers[1], _DENSITY, self._backdrops[layers[0]])
            _, bottom, _, top = self._pdf.pages[number - 1]["MediaBox"]
            bare = max((_bare_share(pixels, edge, (top - bottom) * PT) for edge in edges), default=0)
            # In steps of four, rounded down: this only has to see black shapes that overprint.
            quarter = pixels.image.convert("RGB").convert("L", (-0.75, -0.25, 0, 254.5)).getextrema()[1]
            self._grounds[key] = _Ground(pixels, cast(int, quarter) * 4 / 2.55, bare)
        return self._grounds[key]

    def _under(self, tagged: _Pixels, ground: _Pixels, where: Image.Image) -> _Under:
        """Looks at the pixels that are white in `where`."""
        runs = [slice(*run.span()) for run in _RUN.finditer(where.tobytes())]
        whole = (memoryview(image.data).cast("I") for image in (tagged, ground))
        pixels = (memoryview(b"".join(map(image.__getitem__, runs))).cast("I") for image in whole)
        under = defaultdict[bytes, Counter[bytes]](Counter)
        for (above, beneath), count in Counter(zip(*pixels, strict=True)).items():
            if (tag := above.to_bytes(4, sys.byteorder)[:3]) in self._tags:
                under[tag][beneath.to_bytes(4, sys.byteorder)[:3]] += count
        return under

    def _ink(self, under: _Under) -> float:
        return max((self._tags[tag].total_on(ground) for tag, on in under.items() for ground in on), default=0)

    def _faintest(self, under: _Under) -> tuple[float, bytes] | None:
        """Finds the contrast and the tag of the faintest line, if it is too faint."""
        lines = [(tag, on) for tag, on in under.items() if self._tags[tag].is_text and on.total() >= _FEWEST_PIXELS]
        faintest = min(((_contrast(self._tags[tag], on), tag) for tag, on in lines), default=None)
        return faintest if faintest and faintest[0] < LEAST_CONTRAST else None


def _rendered(page: pypdfium2.PdfPage, density: float, beneath: _Pixels | None = None) -> _Pixels:
    """Renders on white or on other pixels, without smoothing, so that each pixel has the colour of one thing."""
    width, height = (math.ceil(side * (density * PT)) for side in page.get_size())
    data = beneath.data.copy() if beneath else bytearray(b"\xff") * (4 * width * height)
    buffer = (ctypes.c_ubyte * len(data)).from_buffer(data)
    with closing(pypdfium2.PdfBitmap.new_native(width, height, pdfium.FPDFBitmap_BGRx, buffer=buffer)) as bitmap:
        pdfium.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, _UNSMOOTHED)
    return _Pixels((width, height), data)


def _unlike(one: Image.Image, other: Image.Image) -> Image.Image:
    """Gives a picture that is white where two differ."""
    return ImageChops.difference(one.convert("RGB"), other.convert("RGB")).convert("L", (1, 1, 1, 0)).point(_ANY)


def _contrast(text: Tag, grounds: Counter[bytes]) -> float:
    """Gives the contrast that all but a tolerated share of a line has."""
    own, contrasts = text.luminance, []
    for gauge, count in grounds.items():
        ground = (gauge[2] / 255) ** GAMMA
        darker, lighter = sorted((ground, min(own, ground) if text.overprints else own))
        contrasts += [(lighter + 0.05) / (darker + 0.05)] * count
    return float(sorted(contrasts)[int(_TOLERATED * len(contrasts))])


def _quote(page: pypdfium2.PdfPage, tagged: Image.Image, tag: bytes) -> str:
    others = _unlike(tagged, Image.new("RGB", tagged.size, tuple(tag)))
    pixels = ImageChops.invert(others).getbbox() or (0, 0, 0, 0)
    box, top = Box.between(*(side * page.get_height() / others.height for side in pixels)), page.get_height()
    return " ".join(page.get_textpage().get_text_bounded(box.x, top - box.bottom, box.right, top - box.y).split())[:30]


def _bare_share(pixels: _Pixels, edge: Edge, height: float) -> float:
    """Measures the stretch of bare bleed that has the most ink inside the cut. White stripes are too short to count."""
    is_bare = [pixels.data[at] >= _PAPER for at in _probes(edge.ring, max(0, edge.bleed - 1), pixels.size, height)]
    if not any(is_bare):
        return 0
    inside, most, run = _probes(edge.ring, -_INSIDE, pixels.size, height), 0, 0
    first = is_bare.index(False) if not all(is_bare) else 0
    for index in range(first - len(is_bare), first):
        run = run + (pixels.data[inside[index]] < _INKED) if is_bare[index] else 0
        most = max(most, run)
    return most / len(is_bare)


@lru_cache(maxsize=8)
def _probes(ring: tuple[Point, ...], depth: float, size: tuple[int, int], height: float) -> list[int]:
    """Gives the places of the lightness among a page's bytes, along a cut and so far outside it."""
    (columns, rows), places = size, []
    for point, outwards in _steps(ring):
        x, y = point[0] + depth * outwards[0], height - point[1] - depth * outwards[1]
        column, row = min(max(int(x * rows / height), 0), columns - 1), min(max(int(y * rows / height), 0), rows - 1)
        places.append(4 * (row * columns + column) + 2)
    return places


def _steps(ring: Sequence[Point]) -> Iterator[tuple[Point, Point]]:
    """Yields a point for every two millimetres of a ring, with the direction that leads out of it."""
    sides = list(zip(ring, [*ring[1:], *ring[:1]], strict=True))
    turn = math.copysign(1, sum(x * next_y - next_x * y for (x, y), (next_x, next_y) in sides))
    along = 1.0
    for start, end in sides:
        length = math.dist(start, end)
        while along < length:
            dx, dy = (end[0] - start[0]) / length, (end[1] - start[1]) / length
            yield (start[0] + along * dx, start[1] + along * dy), (turn * dy, -turn * dx)
            along += 2
        along -= length
