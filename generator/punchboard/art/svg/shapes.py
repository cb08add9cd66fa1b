"""The outlines of paths and basic shapes, and the markers on them."""

import math
import re
from collections.abc import Iterator
from itertools import pairwise

from punchboard.art.markup import Element
from punchboard.art.svg import values
from punchboard.art.svg.document import NoVectorFormError, Reader, State
from punchboard.art.svg.styles import Style
from punchboard.core.geometry import Box, Point, rotate, scale, translate
from punchboard.scene import paths
from punchboard.scene.items import Group, Item
from punchboard.scene.paths import Outline

SHAPES = frozenset({"path", "rect", "circle", "ellipse", "line", "polyline", "polygon"})
_MARKED = frozenset({"path", "line", "polyline", "polygon"})


def outline_of(tag: str, own: Style, state: State, strict: bool) -> Outline:
    """Gives a shape's outline, which is empty if the shape has no size."""

    def radii() -> tuple[float, float]:
        given = [state.length(own, name, "-1") if own.get(name) != "auto" else -1 for name in ("rx", "ry")]
        return (given[0] if given[0] >= 0 else given[1]), (given[1] if given[1] >= 0 else given[0])

    match tag:
        case "path":
            return paths.parse(own.get("d", ""), strict)
        case "rect":
            box, (across, down) = state.box(own), radii()
            return paths.rectangle(box, across if down > 0 else 0, down) if strict or min(box.size) > 0 else ()
        case "circle" | "ellipse":
            across, down = (state.length(own, "r"),) * 2 if tag == "circle" else radii()
            box = Box(state.length(own, "cx") - across, state.length(own, "cy") - down, 2 * across, 2 * down)
            if min(across, down) <= 0:
                return ()
            ring = paths.ellipse(box)
            # Dashes and text start at the rightmost point.
            return ring if strict else (("M", ring[1][1][-2:]), *ring[2:5], ring[1], ring[5])
        case "line":
            return paths.polyline([(state.length(own, f"x{end}"), state.length(own, f"y{end}")) for end in "12"])
    numbers = values.lengths(re.split(r"[^-+.,\s\deE]", own.get("points", ""))[0])  # a browser stops at a fault
    points = list(zip(numbers[::2], numbers[1::2], strict=False))
    return (paths.polygon if tag == "polygon" else paths.polyline)(points) if len(points) > 1 else ()


def markers(reader: Reader, element: Element, outline: Outline, state: State) -> Iterator[Item]:
    """Draws the markers at the start, the corners and the end of a line."""
    wanted = [state.style[f"marker-{where}"] for where in ("start", "mid", "end")]
    if wanted == ["none"] * 3 or element.tag not in _MARKED:
        return
    first, middle, last = (reader.document.referred(value, "marker") for value in wanted)
    if middle and "a" in element.attributes.get("d", "").lower():
        raise NoVectorFormError  # an arc is several curves here, with corners of their own
    corners = list(_corners(outline))
    for index, (point, heading) in enumerate(corners):
        starts, ends = index == 0, index == len(corners) - 1
        for marker, at_start in (
            ((first, True),) * starts + ((middle, False),) * (not starts and not ends) + ((last, False),) * ends
        ):
            if marker:
                yield from _marker(reader, marker, point, heading, at_start, state)


def _marker(reader: Reader, marker: Element, point: Point, heading: float, at_start: bool, state: State) -> list[Item]:
    own = reader.document.declared(marker)
    port = Box(0, 0, state.length(own, "markerWidth", "3"), state.length(own, "markerHeight", "3"))
    if min(port.size) <= 0:
        return []
    view = values.view_box(own.get("viewBox", "")) or port
    inner = values.fitted(view, port, own.get("preserveAspectRatio", ""))
    tip = inner.point(*(state._replace(viewport=view.size).length(own, name) for name in ("refX", "refY")))
    orient = own.get("orient", "0")
    turn = heading + 180 * (at_start and "reverse" in orient) if orient.startswith("auto") else values.degrees(orient)
    size = 1 if own.get("markerUnits") == "userSpaceOnUse" else state.length(state.style, "stroke-width")
    outer = translate(*point) @ rotate(turn) @ scale(size) @ translate(-tip[0], -tip[1])
    items = reader.inside(marker, state.moved(outer)._replace(viewport=view.size, context=state), inner)
    clip = None if own.get("overflow") in ("visible", "auto", "") else paths.rectangle(port)
    return [Group(tuple(items), outer, clip)] if items and size else []


def _corners(outline: Outline) -> Iterator[tuple[Point, float]]:
    """Yields each point at which a segment starts or ends, with the heading that halves the turn there."""
    starts = [index for index, (kind, _) in enumerate(outline) if kind == "M"]
    for start, end in zip(starts, [*starts[1:], len(outline)], strict=True):
        (_, (x, y)), *steps = outline[start:end]
        points, headings = [(x, y)], list[tuple[float, float]]()
        for kind, numbers in steps:
            way = [points[-1], *(zip(numbers[::2], numbers[1::2], strict=True) if numbers else [points[0]])]
            moves = [math.atan2(b[1] - a[1], b[0] - a[0]) for a, b in pairwise(way) if a != b]
            if moves or kind != "Z":
                points.append(way[-1])
                headings.append((moves[0], moves[-1]) if moves else (headings[-1][1],) * 2 if headings else (0, 0))
        closed = bool(headings) and steps[-1][0] == "Z"
        arriving = [headings[-1][1] if closed else None, *(arrival for _, arrival in headings)]
        leaving = [*(departure for departure, _ in headings), headings[0][0] if closed else None]
        for point, *both in zip(points, arriving, leaving, strict=True):
            known = [angle for angle in both if angle is not None] or [0.0]
            yield point, math.degrees(known[0] + math.remainder(known[-1] - known[0], math.tau) / 2)
