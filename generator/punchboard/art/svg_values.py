"""SVG attribute values: numbers, transforms, styles and the outlines of basic shapes."""

import math
import re
from collections.abc import Mapping

from punchboard.core.geometry import IDENTITY, Box, Matrix, Size, rotate, scale, translate
from punchboard.scene import paths
from punchboard.scene.paths import Outline

SHAPES = frozenset({"path", "rect", "circle", "ellipse", "line", "polyline", "polygon"})

_NUMBER = re.compile(r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?")
_TRANSFORM = re.compile(r"(\w+)\s*\(([^)]*)\)")
_UNITS = {"px": 1, "pt": 96 / 72, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}
_AXES = {"x": 0, "cx": 0, "width": 0, "y": 1, "cy": 1, "height": 1}


def numbers(text: str) -> list[float]:
    return [length(number) for number in _NUMBER.findall(text)]


def length(text: str) -> float:
    unit = _UNITS.get(text[-2:])
    try:
        value = float(text[:-2]) * unit if unit else float(text)
    except ValueError:
        value = math.nan
    if not abs(value) < 1e7:
        raise ValueError(f"“{text}” is not a length")
    return value


def declarations(style: str) -> dict[str, str]:
    pairs = (declaration.partition(":") for declaration in style.split(";"))
    return {name.strip(): value.strip() for name, _, value in pairs if value}


def transform(text: str) -> Matrix:
    matrix = IDENTITY
    for name, arguments in _TRANSFORM.findall(text):
        match name, numbers(arguments):
            case "translate", [x, *y] if len(y) < 2:
                matrix @= translate(x, y[0] if y else 0)
            case "scale", [x, *y] if len(y) < 2:
                matrix @= scale(x, *y)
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
                raise ValueError(f"“{name}({arguments})” is not a transform")
    return matrix


def box(attributes: Mapping[str, str]) -> Box:
    return Box(*(length(attributes.get(name, "0")) for name in ("x", "y", "width", "height")))


def without_percentages(attributes: Mapping[str, str], size: Size) -> Mapping[str, str]:
    """Positions and sizes that are given as a share of the whole picture, as lengths."""
    shares = {name: axis for name, axis in _AXES.items() if attributes.get(name, "").endswith("%")}
    return (
        {**attributes, **{name: str(length(attributes[name][:-1]) * size[axis] / 100) for name, axis in shares.items()}}
        if shares
        else attributes
    )


def outline(tag: str, attributes: Mapping[str, str]) -> Outline:
    def get(name: str, default: str = "0") -> float:
        return length(attributes.get(name, default))

    match tag:
        case "path":
            return paths.parse(attributes.get("d", ""))
        case "rect":
            radius = attributes.get("rx") or attributes.get("ry", "0")
            return paths.rectangle(box(attributes), length(radius), get("ry", radius))
        case "circle":
            return paths.circle((get("cx"), get("cy")), get("r"))
        case "ellipse":
            return paths.ellipse(Box(get("cx") - get("rx"), get("cy") - get("ry"), 2 * get("rx"), 2 * get("ry")))
        case "line":
            return paths.polyline([(get("x1"), get("y1")), (get("x2"), get("y2"))])
    values = numbers(attributes.get("points", ""))
    points = list(zip(values[::2], values[1::2], strict=False))
    return (paths.polygon if tag == "polygon" else paths.polyline)(points) if points else ()
