"""The values of SVG's attributes: numbers, lengths, colours, transforms and view boxes. A bad one raises ValueError."""

import math
import re
from functools import lru_cache

from punchboard.core.geometry import IDENTITY, Box, Matrix, rotate, scale, translate
from punchboard.core.wording import phrase
from punchboard.scene.colour import Colour, cmyk, colour, with_opacity

PIXEL = 25.4 / 96
"""In millimetres."""
_NUMBER = r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?"
_MEASURE = re.compile(rf"({_NUMBER})([a-zA-Z%]*)")
_FUNCTION = re.compile(r"([\w-]+)\s*\(([^()]*)\)")
_UNITS = {
    "": 1,
    "px": 1,
    "pt": 96 / 72,
    "pc": 16,
    "mm": 1 / PIXEL,
    "cm": 10 / PIXEL,
    "in": 96,
    "q": 0.25 / PIXEL,
    "rem": 16,
}
_DEGREES = {"": 1, "deg": 1, "rad": 180 / math.pi, "grad": 0.9, "turn": 360}
_ALIGNMENTS = {"Min": 0, "Mid": 0.5, "Max": 1}
_LARGEST = 1e7


def length(text: str, whole: float = 1, em: float = 16) -> float:
    """Reads a length in user units. A percentage is a share of `whole`."""
    try:
        value = float(text)
    except ValueError:
        found = _MEASURE.fullmatch(text.strip())
        units = {**_UNITS, "%": whole / 100, "em": em, "ex": em / 2, "ch": em / 2}
        value = float(found[1]) * units.get(found[2].lower(), math.nan) if found else math.nan
    if not abs(value) < _LARGEST:
        raise ValueError(phrase("not-a-length", quote=text))
    return value


def lengths(text: str, whole: float = 1, em: float = 16) -> list[float]:
    return [length(found[0], whole, em) for found in _MEASURE.finditer(text)]


def share(text: str) -> float:
    """Reads an opacity or an offset, and keeps it between 0 and 1."""
    return min(max(length(text), 0), 1)


def degrees(text: str) -> float:
    found = _MEASURE.fullmatch(text.strip())
    if not found or found[2] not in _DEGREES:
        raise ValueError(phrase("not-a-length", quote=text))
    return length(found[1]) * _DEGREES[found[2]]


@lru_cache(maxsize=4096)
def css_colour(text: str) -> Colour:
    """Reads any CSS colour with its opacity. Where a drawing program adds inks to a colour, they are the colour."""
    if found := re.search(r"(?:device-cmyk\(|icc-color\([^,]*,)([^)]*)\)", text):
        inks = [share(amount[0]) for amount in _MEASURE.finditer(found[1].partition("/")[0])]
        return cmyk(*inks) if len(inks) == 4 else css_colour(text[: found.start()].strip())
    if (
        (len(text) in (4, 7) and text[0] == "#")
        or text.startswith("cmyk")
        or (text.isalpha() and text != "transparent")
    ):
        try:
            return colour(text)
        except ValueError:
            raise ValueError(phrase("not-a-colour", quote=text)) from None
    from coloraide import Color

    if not (found_colour := Color.match(text, fullmatch=True)):
        raise ValueError(phrase("not-a-colour", quote=text))
    *channels, alpha = found_colour.color.convert("srgb").clip().normalize(nans=False)[:]
    return with_opacity(Colour(*(round(255 * channel) for channel in channels)), alpha)


def reference(text: str) -> tuple[str, str] | None:
    """Parts a value such as `url(#a) red` into its address and the rest. None if it has no address."""
    found = re.match(r"""(?i)\s*url\(\s*(['"]?)(.*?)\1\s*\)(.*)""", text, re.DOTALL)
    return (found[2].strip(), found[3].strip()) if found else None


@lru_cache(maxsize=1024)
def transform(text: str) -> Matrix:
    """Reads a list of transforms, as an attribute or as CSS writes it."""
    matrix = IDENTITY
    if _FUNCTION.sub("", text).strip(" ,\t\r\n") not in ("", "none") or "%" in text:
        raise ValueError(phrase("not-a-transform", quote=text))
    for name, written in _FUNCTION.findall(text):
        turns = name.startswith(("rotate", "skew"))
        parts = [found[0] for found in _MEASURE.finditer(written)]
        match name, [degrees(part) if turns and not index else length(part) for index, part in enumerate(parts)]:
            case "translate" | "translateX", [x, *y] if len(y) < 2:
                matrix @= translate(x, y[0] if y else 0)
            case "translateY", [down]:
                matrix @= translate(0, down)
            case "scale", [x, *y] if len(y) < 2:
                matrix @= scale(x, *y)
            case "scaleX" | "scaleY", [factor]:
                matrix @= scale(factor, 1) if name == "scaleX" else scale(1, factor)
            case "rotate", [angle]:
                matrix @= rotate(angle)
            case "rotate", [angle, x, centre_y]:
                matrix @= rotate(angle, (x, centre_y))
            case "skewX", [angle]:
                matrix @= Matrix(c=math.tan(math.radians(angle)))
            case "skewY", [angle]:
                matrix @= Matrix(b=math.tan(math.radians(angle)))
            case "matrix", values if len(values) == 6:
                matrix @= Matrix(*values)
            case _:
                raise ValueError(phrase("not-a-transform", quote=text))
    return matrix


def view_box(text: str) -> Box | None:
    values = lengths(text)
    return Box(*values) if len(values) == 4 and min(values[2:]) > 0 else None


def fitted(view: Box, port: Box, aspect: str) -> Matrix:
    """Maps a view box onto a viewport, as its `preserveAspectRatio` says."""
    across, down = port.width / view.width, port.height / view.height
    if "none" not in aspect:
        across = down = max(across, down) if "slice" in aspect else min(across, down)
    found = re.search("x(Min|Mid|Max)Y(Min|Mid|Max)", aspect)
    left, top = (_ALIGNMENTS[word] for word in (found.groups() if found else ("Mid", "Mid")))
    x, y = port.x + (port.width - view.width * across) * left, port.y + (port.height - view.height * down) * top
    return translate(x, y) @ scale(across, down) @ translate(-view.x, -view.y)


def unit_square(box: Box) -> Matrix:
    """Maps shares of a box onto it."""
    return Matrix(box.width, 0, 0, box.height, box.x, box.y)
