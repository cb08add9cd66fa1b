"""Recolours a finished file so that PDFium, which knows neither inks nor overprinting, renders measurements.

In a gauge colour, red falls with cyan, magenta and yellow together, green falls with black, and blue is the lightness.
Each line of text, and each shape in a spot colour, gets a colour of its own, by which its pixels are found: its tag.
"""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any, Generic, NamedTuple, TypeVar

from PIL import Image, ImageChops, ImageMath

from punchboard.reading.built.paints import steps_of
from punchboard.reading.pdf.excerpts import Stream, excerpt
from punchboard.reading.pdf.file import File
from punchboard.reading.pdf.objects import Node
from punchboard.scene.colour import cmyk
from punchboard.scene.press_look import look_of_image
from punchboard.targets.press.preflight.content import as_written, inks_in

GAMMA = 2.2

Kind = TypeVar("Kind")
_Gauge = tuple[int, int, int]

_MOST_PIXELS = 600  # along an image
# Each choice begins with a letter, which lets the search skip the many numbers of the paths.
_OPERATORS = re.compile(
    rb"(?:k|K|q|Q|BT\s[^\n]*?\sET|/(?P<space>\w+) (?:cs|CS) (?P<tint>[\d.]+) (?:scn|SCN)"
    rb"|/(?P<state>\w+) gs|/(?P<placed>\w+) Do|/Pattern cs)(?!\S)"
)
_FOUR_NUMBERS = re.compile(rb"(?<!\S)(?:[\d.]+ ){4}$")
_BACKDROP = re.compile(rb"[-.0-9 \nqcmlhWn]*(/(\w+) Do)")  # nothing is painted before it
_WAS_TEXT = b"/Text MP"
_WHITE = b"1 1 1 "
_STATES = {"Darken": {"BM": "Darken"}, "Hidden": {"ca": 0, "CA": 0}}
_LAYOUT = ("MediaBox", "CropBox", "Rotate", "Subtype", "BBox", "Matrix")


class Tag(NamedTuple):
    """A line of text, or a shape in a spot colour."""

    inks: tuple[float, ...]
    """A spot colour counts as black."""
    overprints: bool
    is_spot: bool
    is_text: bool = False

    @property
    def luminance(self) -> float:
        return cmyk(*self.inks).luminance

    def total_on(self, ground: bytes) -> float:
        """Adds up the ink, in per cent, where this lies on a gauge colour."""
        colours, black = 3 * (255 - ground[0]) / 255, (255 - ground[1]) / 255
        if not self.overprints or any(self.inks[:3]):
            return 100 * sum(self.inks)
        return 100 * (colours + (black + self.inks[3] if self.is_spot else self.inks[3] or black))


class Copies(NamedTuple, Generic[Kind]):
    ground: Kind
    """In gauge colours, without text."""
    tagged: Kind
    """The ground with the tags on it."""
    sketch: Kind
    """Tags on white. It is quick to read, as it lacks pictures, and so it also shows text that they hide."""


class Gauges:
    """Makes the copies of some pages of a file. Spot colours but the `text_plate` are no ink, and are left out."""

    def __init__(self, pdf: File, pages: Iterable[int], text_plate: str | None) -> None:
        self.tags: dict[bytes, Tag] = {}
        """By their colour."""
        self.layers: dict[int, tuple[int, int]] = {}
        """For each page's number, the two pages of `ground` that make its ground, drawn one upon the other."""
        self._text_plate = text_plate
        self._pages: list[Copies[Stream]] = []
        self._placed: dict[Node, Copies[Stream | Node | None]] = {}
        self._layers: dict[object, tuple[int, Stream]] = {}
        for number in pages:
            self._pages.append(copies := self._recolour(page := pdf.pages[number - 1])[0])
            self.layers[number] = self._layers_of(page, copies.ground)

    def ground(self) -> bytes:
        return _file(layer for _, layer in self._layers.values())

    def tagged(self) -> bytes:
        return _file(page.tagged for page in self._pages)

    def sketch(self) -> bytes:
        return _file(page.sketch for page in self._pages)

    def _layers_of(self, page: Node, ground: Stream) -> tuple[int, int]:
        """Parts the form that a page starts with from the rest, as cards share their frame. Equal layers are one."""
        entries, content, placed = ground[0], bytes(ground[1]), page["Resources"].get("XObject", {})

        def layer(operators: bytes, uses: object) -> int:
            lines = b"\n".join(line for line in operators.split(b"\n") if _WAS_TEXT not in line)
            key = lines, uses, tuple(page["MediaBox"])
            return self._layers.setdefault(key, (len(self._layers), (entries, operators)))[0]

        if not (first := _BACKDROP.match(content)):
            return layer(b"", None), layer(content, as_written(placed))
        rest = content[: first.start(1)] + content[first.end() :]
        return layer(first[0], placed[first[2].decode()]), layer(rest, as_written(placed))

    def _recolour(self, owner: Node) -> tuple[Copies[Stream], bool]:
        """Makes the copies of a page or a form, and tells whether it has any tag."""
        resources, placed = owner.get("Resources", {}), dict[str, Copies[Stream | Node | None]]()
        content, end, has_tags, parts = owner.content, 0, False, list[tuple[bytes, bytes, bytes]]()
        fill, overprints, saved = None, False, list[tuple[Tag | None, bool]]()
        for found in _OPERATORS.finditer(content):
            operator, start, copies = found[0], found.start(), None
            if operator == b"q":
                saved.append((fill, overprints))
            elif operator == b"Q":
                fill, overprints = saved.pop() if saved else (fill, overprints)
            elif operator == b"/Pattern cs":
                fill = None
            elif found["state"]:
                overprints = bool(resources["ExtGState"][found["state"].decode()].get("OP", overprints))
            elif found["placed"]:
                name = found["placed"].decode()
                placed[name] = self._place(resources["XObject"][name])
                is_tagged = placed[name].sketch is not None
                copies, has_tags = (operator, operator, operator * is_tagged), has_tags or is_tagged
            elif operator.startswith(b"BT"):
                text = (self._tag(fill._replace(is_text=True)) + b"rg " if fill else b"") + operator
                copies, has_tags = (_WAS_TEXT, text, text), True
            elif found["space"] and resources["ColorSpace"][found["space"].decode()][1] != self._text_plate:
                copies = (b"/Hidden gs",) * 3
            elif amounts := found if found["tint"] else _FOUR_NUMBERS.search(content, max(0, start - 32), start):
                inks = (0, 0, 0, float(found["tint"])) if found["tint"] else tuple(map(float, amounts[0].split()))
                ink, fills, start = Tag(inks, overprints, bool(found["tint"])), operator[-1:].islower(), amounts.start()
                copies, has_tags = self._chosen(ink, b"rg" if fills else b"RG"), has_tags or ink.is_spot
                fill = ink if fills else fill
            if copies:
                parts += (content[end:start],) * 3, copies
                end = found.end()
        layout, used, made = {key: owner[key] for key in _LAYOUT if key in owner}, _recoloured(resources), []
        for index, pieces in enumerate(zip(*parts, (content[end:],) * 3, strict=True)):
            own = {"XObject": {name: each[index] for name, each in placed.items()}}
            fonts = {"Font": resources.get("Font")} if index else {}  # the ground has no text
            made.append(({**layout, "Resources": used | own | fonts}, b"".join(pieces)))
        return Copies(*made), has_tags

    def _chosen(self, ink: Tag, operator: bytes) -> tuple[bytes, bytes, bytes]:
        """Gives what stands in each copy for the choice of an ink."""
        red, green, blue = _gauge(ink.inks)
        plain = b"/Darken gs " * ink.overprints + _operands((red, 255 if ink.is_spot else green, blue)) + operator
        if ink.is_spot:
            return plain, (tag := self._tag(ink) + operator), tag
        return plain, plain.replace(b"/Darken gs ", b""), _WHITE + operator

    def _place(self, placed: Node) -> Copies[Stream | Node | None]:
        """Recolours a form or an image, once. One without any tag has no sketch."""
        if placed not in self._placed:
            if placed["Subtype"] == "Form":
                copies, has_tags = self._recolour(placed)
                self._placed[placed] = Copies(copies.ground, copies.tagged, copies.sketch if has_tags else None)
            else:
                image = _recoloured_image(placed) if placed.get("ColorSpace") == "DeviceCMYK" else placed
                self._placed[placed] = Copies(image, image, None)
        return self._placed[placed]

    def _tag(self, tag: Tag) -> bytes:
        # Scattered, so that a pixel which mixes two colours is hardly ever taken for a tag. None is nearly white.
        colour = ((len(self.tags) + 1) * 0x9E3779 % 0xFC0000).to_bytes(3)
        self.tags[colour] = tag
        return _operands(tuple(colour))


def _file(pages: Iterable[Stream]) -> bytes:
    return excerpt({**entries, "Contents": ({}, content)} for entries, content in pages)


def _recoloured(resources: Any) -> dict[str, Any]:
    """Gives the states, colour spaces and gradients that a copy needs."""
    patterns = {name: _recoloured_pattern(pattern) for name, pattern in resources.get("Pattern", {}).items()}
    states = {**resources.get("ExtGState", {}), **_STATES}
    return {"ExtGState": states, "ColorSpace": resources.get("ColorSpace"), "Pattern": patterns}


def _recoloured_pattern(pattern: Node) -> Mapping[str, Any]:
    if (shading := pattern["Shading"])["ColorSpace"] != "DeviceCMYK":
        return pattern
    steps = [
        {**step, **{end: [channel / 255 for channel in _gauge(tuple(step[end]))] for end in ("C0", "C1")}}
        for step in steps_of(shading)
    ]
    function = {**shading["Function"], "Functions": steps} if "Functions" in shading["Function"] else steps[0]
    return {**pattern, "Shading": {**shading, "ColorSpace": "DeviceRGB", "Function": function}}


def _recoloured_image(image: Node) -> Stream:
    inks = inks_in(image)
    inks.thumbnail((_MOST_PIXELS, _MOST_PIXELS), Image.Resampling.BOX, None)
    *colours, black = inks.split()
    mean = Image.merge("RGB", colours).convert("L", (1 / 3, 1 / 3, 1 / 3, -0.4))
    look: dict[str, Any] = dict(zip("rgb", (band.convert("F") for band in look_of_image(inks).split()), strict=True))
    lightness = ImageMath.lambda_eval(
        lambda of: (of["r"] ** GAMMA * 0.2126 + of["g"] ** GAMMA * 0.7152 + of["b"] ** GAMMA * 0.0722) ** (1 / GAMMA),
        **look,
    )
    gauge = Image.merge("RGB", (ImageChops.invert(mean), ImageChops.invert(black), lightness.convert("L")))
    entries = {"Subtype": "Image", "Width": gauge.width, "Height": gauge.height, "Mask": image.get("Mask")}
    return entries | {"ColorSpace": "DeviceRGB", "BitsPerComponent": 8}, gauge.tobytes()


@lru_cache(maxsize=4096)
def _gauge(inks: tuple[float, ...]) -> _Gauge:
    """Rounds the inks down, so that no sum is taken for more than it is."""
    colours, black = int(sum(inks[:3]) * 85 + 1e-6), int(inks[3] * 255 + 1e-6)
    return 255 - colours, 255 - black, round(255 * cmyk(*inks).luminance ** (1 / GAMMA))


@lru_cache(maxsize=4096)
def _operands(colour: tuple[int, ...]) -> bytes:
    return b"%.4f %.4f %.4f " % tuple(channel / 255 for channel in colour)
