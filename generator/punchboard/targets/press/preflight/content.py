"""Follows a page's operators, to learn what is painted with which ink."""

import math
from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar, cast

from PIL import Image

from punchboard.core.geometry import IDENTITY, PT, Matrix
from punchboard.reading.built.paints import FILLS, STROKES, stops_of
from punchboard.reading.pdf.objects import Node, listed
from punchboard.reading.pdf.syntax import instructions
from punchboard.scene.paths import Outline, Segment, transformed
from punchboard.targets.press.terms import SOURCE_DPI

_DEVICE_SPACES = {"g": "DeviceGray", "rg": "DeviceRGB", "k": "DeviceCMYK"}
_TEXT = ("Tj", "TJ", "'", '"')
_SEGMENTS: dict[str, Any] = {"m": "M", "l": "L", "c": "C", "h": "Z"}
_COLOURS = {"g", "G", "rg", "RG", "k", "K", "cs", "CS", "sc", "SC", "scn", "SCN"}
_PAINTS = {*_TEXT, *FILLS, *STROKES, "n"}
_Kind = TypeVar("_Kind")


class Ink(NamedTuple):
    space: str
    amounts: tuple[float, ...] = ()
    spot: str = ""


class Mark(NamedTuple):
    ink: Ink | None
    """None if it is borrowed."""
    overprints: bool
    is_text: bool
    stroked: bool


@dataclass
class Painted:
    marks: set[Mark] = field(default_factory=set)
    borrowed: set[Mark] = field(default_factory=set)
    """The marks of a form that paints with its caller's ink."""
    images: list[tuple[Node, Matrix]] = field(default_factory=list)
    spot_lines: list[tuple[str, Outline]] = field(default_factory=list)
    """In millimetres from the bottom left."""

    def add(self, mark: Mark) -> None:
        (self.marks if mark.ink else self.borrowed).add(mark)

    def resolutions(self) -> list[float]:
        """Gives the dots per inch of each image, and of the pictures that were flattened into it."""
        own = [image["Width"] * 72 / max(math.hypot(at.a, at.b), 1e-6) for image, at in self.images]
        return own + [int(dpi) for image, _ in self.images if (dpi := image.get(SOURCE_DPI))]


_Pair = tuple[_Kind, _Kind]
"""For filling and for stroking."""
_Moves = tuple[Any, ...]
"""The operands of the last "cm" and the moves before it, or nothing. Few are ever needed as a matrix."""


class ContentReader:
    """Reads what the pages of one document paint, and each of its forms only once."""

    def __init__(self) -> None:
        self._forms: dict[object, Painted] = {}

    def page(self, page: Node, with_lines: bool) -> Painted:
        black = Ink("DeviceGray", (0,))
        return self._read(page, (black, black), (False, False), with_lines)

    def _read(self, owner: Node, inks: _Pair[Ink | None], overprint: _Pair[bool], with_lines: bool = False) -> Painted:
        painted, path, resources = Painted(), list[Segment](), owner.get("Resources", {})
        moves: _Moves = (owner.get("Matrix", IDENTITY), ())
        saved, uses = [], set[tuple[str, _Pair[Ink | None], _Pair[bool]]]()
        for name, values in instructions(owner, skim=not with_lines):
            if name in _PAINTS:
                uses.add((name, inks, overprint))
                if path and name in STROKES and (ink := inks[1]) and ink.spot:
                    painted.spot_lines.append((ink.spot, transformed(tuple(path), Matrix(PT, d=PT) @ _matrix(moves))))
                path = []
            elif name == "q":
                saved.append((inks, overprint, moves))
            elif name == "Q" and saved:
                inks, overprint, moves = saved.pop()
            elif name == "cm":
                moves = values, moves
            elif name in _SEGMENTS and with_lines:
                path.append((_SEGMENTS[name], tuple(values)))
            elif name in ("scn", "SCN") and isinstance(values[-1], str):
                shading = resources["Pattern"][values[-1]]["Shading"]
                stops = (Ink(shading["ColorSpace"], stop) for stop in stops_of(shading))
                painted.marks.update(Mark(stop, False, False, False) for stop in stops)
            elif name in _COLOURS:
                chosen = _ink(name.lower(), values, resources, inks[name.isupper()])
                inks = (inks[0], chosen) if name.isupper() else (chosen, inks[1])
            elif name == "gs":
                given = resources["ExtGState"][values[0]]
                overprint = given.get("op", given.get("OP", overprint[0])), given.get("OP", overprint[1])
            elif name == "Do":
                placed = self._placed(resources["XObject"][values[0]], overprint)
                painted.marks |= placed.marks
                for mark in placed.borrowed:
                    painted.add(mark._replace(ink=inks[mark.stroked]))
                painted.images += [(image, _matrix(moves) @ at) for image, at in placed.images]
        for name, inks, overprint in uses:
            for stroked in (False,) * (name in FILLS or name in _TEXT) + (True,) * (name in STROKES):
                painted.add(Mark(inks[stroked], overprint[stroked], name in _TEXT, stroked))
        return painted

    def _placed(self, placed: Node, overprint: _Pair[bool]) -> Painted:
        if (key := (placed, overprint)) not in self._forms:
            if placed["Subtype"] == "Image":
                return Painted(images=[(placed, IDENTITY)])
            self._forms[key] = self._read(placed, (None, None), overprint)
        return self._forms[key]


def _matrix(moves: _Moves) -> Matrix:
    return _matrix(moves[1]) @ Matrix(*moves[0]) if moves else IDENTITY


def as_written(value: Any) -> Hashable:
    """Gives a key that is equal for values which are written alike, with the same links."""
    if isinstance(value, Node | dict):
        entries = value.entries if isinstance(value, Node) else value
        return frozenset((key, as_written(inner)) for key, inner in entries.items())
    return tuple(map(as_written, value)) if isinstance(value, list) else cast(Hashable, value)


def inks_in(image: Node) -> Image.Image:
    """Gives the pixels of an image in CMYK."""
    width, height = image["Width"], image["Height"]
    return Image.frombytes("CMYK", (width, height), image.data(4 * width * height))


def _ink(operator: str, values: list[Any], resources: Any, old: Ink | None) -> Ink | None:
    if operator in _DEVICE_SPACES:
        return Ink(_DEVICE_SPACES[operator], tuple(values))
    if operator == "cs":
        family, *details = listed(resources.get("ColorSpace", {}).get(values[0], values[0]))
        return Ink(family, (1,), details[0]) if family == "Separation" else Ink(family)
    return old._replace(amounts=tuple(values)) if old and old.space != "Pattern" else old
