"""Follows a page's operators, to learn what is painted with which ink."""

import math
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

import pikepdf

from punchboard.core.geometry import IDENTITY, PT, Matrix
from punchboard.scene.paths import Outline, Segment, transformed
from punchboard.targets.press.plates import SOURCE_DPI

_DEVICE_SPACES = {"g": "DeviceGray", "rg": "DeviceRGB", "k": "DeviceCMYK"}
_TEXT = ("Tj", "TJ", "'", '"')
_FILLS = ("f", "F", "f*", "B", "B*", "b", "b*")
_STROKES = ("S", "s", "B", "B*", "b", "b*")
_SEGMENTS: dict[str, Any] = {"m": "M", "l": "L", "c": "C", "h": "Z"}
_WATCHED = " ".join({*_TEXT, *_FILLS, *_STROKES}) + " q Q cm gs Do n g G rg RG k K cs CS sc SC scn SCN"


class Ink(NamedTuple):
    space: str
    amounts: tuple[float, ...] = ()
    spot: str = ""


class Mark(NamedTuple):
    ink: Ink | None
    """None within a form that paints with its caller's ink."""
    overprints: bool
    is_text: bool
    stroked: bool


@dataclass
class Painted:
    marks: set[Mark] = field(default_factory=set)
    images: list[tuple[Any, Matrix]] = field(default_factory=list)
    spot_lines: list[tuple[str, Outline]] = field(default_factory=list)
    """In millimetres from the bottom left."""

    def resolutions(self) -> list[float]:
        """Gives the dots per inch of each image, and of the pictures that were flattened into it."""
        own = [int(image.Width) * 72 / max(math.hypot(at.a, at.b), 1e-6) for image, at in self.images]
        return own + [int(dpi) for image, _ in self.images if (dpi := image.get(f"/{SOURCE_DPI}"))]


@dataclass
class _State:
    inks: tuple[Ink | None, Ink | None]
    """For filling and for stroking, as is `overprint`."""
    overprint: tuple[bool, bool]
    matrix: Matrix = IDENTITY

    def choose(self, stroking: bool, ink: Ink) -> None:
        self.inks = (self.inks[0], ink) if stroking else (ink, self.inks[1])

    def mark(self, stroking: bool, is_text: bool = False) -> Mark:
        return Mark(self.inks[stroking], self.overprint[stroking], is_text, stroking)


class ContentReader:
    """Reads what the pages of one document paint, and each of its forms only once."""

    def __init__(self) -> None:
        self._forms: dict[object, Painted] = {}

    def page(self, page: pikepdf.Page, with_lines: bool) -> Painted:
        black = Ink("DeviceGray", (0,))
        watched = f"{_WATCHED} m l c h" if with_lines else _WATCHED
        return self._read(page.obj, _State((black, black), (False, False)), watched)

    def _read(self, owner: Any, state: _State, watched: str) -> Painted:
        painted, saved, path = Painted(), list[_State](), list[Segment]()
        resources = owner.get("/Resources", {})
        for instruction in pikepdf.parse_content_stream(owner, watched):
            name, values = str(instruction.operator), list[Any](instruction.operands)
            if name in _SEGMENTS:
                path.append((_SEGMENTS[name], tuple(map(float, values))))
            elif name in _FILLS or name in _STROKES or name == "n":
                painted.marks.update(state.mark(bool(i)) for i, ops in enumerate((_FILLS, _STROKES)) if name in ops)
                if path and name in _STROKES and (ink := state.inks[1]) and ink.spot:
                    painted.spot_lines.append((ink.spot, transformed(tuple(path), Matrix(PT, d=PT) @ state.matrix)))
                path = []
            elif name in _TEXT:
                painted.marks.add(state.mark(False, is_text=True))
            elif name == "q":
                saved.append(_State(state.inks, state.overprint, state.matrix))
            elif name == "Q":
                state = saved.pop() if saved else state
            elif name == "cm":
                state.matrix @= Matrix(*map(float, values))
            elif name == "gs":
                given = resources["/ExtGState"][values[0]]
                fill = given.get("/op", given.get("/OP", state.overprint[0]))
                state.overprint = bool(fill), bool(given.get("/OP", state.overprint[1]))
            elif name == "Do":
                self._place(resources["/XObject"][values[0]], state, painted)
            elif name.lower() == "scn" and isinstance(values[-1], pikepdf.Name):
                shading = resources["/Pattern"][values[-1]].Shading
                stops = (tuple(map(float, step[end])) for step in steps_of(shading) for end in ("/C0", "/C1"))
                painted.marks.update(
                    Mark(Ink(str(shading.ColorSpace)[1:], stop), False, False, False) for stop in stops
                )
            else:
                _set_ink(name, values, resources, state)
        return painted

    def _place(self, placed: Any, state: _State, painted: Painted) -> None:
        if placed.Subtype == "/Image":
            painted.images.append((placed, state.matrix))
            return
        key = placed.objgen, state.overprint
        if key not in self._forms:
            own = Matrix(*map(float, placed.get("/Matrix", IDENTITY)))
            self._forms[key] = self._read(placed, replace(state, inks=(None, None), matrix=own), _WATCHED)
        form = self._forms[key]
        painted.marks.update(mark if mark.ink else mark._replace(ink=state.inks[mark.stroked]) for mark in form.marks)
        painted.images += [(image, state.matrix @ at) for image, at in form.images]


def steps_of(shading: Any) -> list[Any]:
    """Gives the functions of a gradient, each of which runs from the colour C0 to C1."""
    return list(shading.Function.get("/Functions", [shading.Function]))


def _set_ink(name: str, values: list[Any], resources: Any, state: _State) -> None:
    stroking, name = name.isupper(), name.lower()
    if name in _DEVICE_SPACES:
        state.choose(stroking, Ink(_DEVICE_SPACES[name], tuple(map(float, values))))
    elif name == "cs":
        space = resources.get("/ColorSpace", {}).get(values[0], values[0])
        family = str(space[0] if isinstance(space, pikepdf.Array) else space)[1:]
        state.choose(stroking, Ink(family, (1,), str(space[1])[1:]) if family == "Separation" else Ink(family))
    elif (ink := state.inks[stroking]) and ink.space != "Pattern":
        state.choose(stroking, ink._replace(amounts=tuple(map(float, values))))
