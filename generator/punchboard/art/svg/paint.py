"""Fills and strokes: flat colours, gradients and patterns."""

import math
from collections.abc import Callable
from itertools import pairwise
from typing import Literal

from punchboard.art.markup import Element
from punchboard.art.svg import values
from punchboard.art.svg.document import Document, NoVectorFormError, Reader, State
from punchboard.art.svg.styles import Style
from punchboard.core.geometry import IDENTITY, Box, Matrix, Size, translate
from punchboard.core.wording import phrase
from punchboard.scene import paths
from punchboard.scene.bounds import bounds
from punchboard.scene.colour import BLACK, WHITE, Colour, Gradient, graded, opacity_of, with_opacity
from punchboard.scene.items import Group, Item, Layer, Mask, Role, Shape, Stamp, Stroke, walk
from punchboard.scene.paths import Outline

NEARLY_OPAQUE = 0.98
"""An editor's slider often stops a hair short of its end, which nobody can see."""
_GRADIENTS = ("linearGradient", "radialGradient")
_MOST_REPEATS = 16  # some viewers draw a gradient in 256 steps, however long it is
_MOST_TILED_SHAPES = 20_000

Painter = Callable[[Colour], Item]
"""Draws a shape's fill or stroke, or a text, in a given paint."""
Part = Literal["fill", "stroke"]


def paint_order(style: Style) -> list[str]:
    named = style["paint-order"].split()
    usual = ["fill", "stroke", "markers"]
    return list(dict.fromkeys([*named, *usual])) if set(named) <= set(usual) else usual


def painted_shape(reader: Reader, outline: Outline, state: State, marks: list[Item], fixed_width: bool) -> list[Item]:
    """Fills and strokes an outline, and puts its markers in their place among the two."""
    style, role = state.style, Role(state.style["role"])
    even_odd = style["fill-rule"] == "evenodd"

    def box() -> Box | None:
        return paths.bounds(outline)

    def stroked(paint: Colour) -> Item:
        if fixed_width:
            line = Shape(paths.transformed(outline, state.matrix), None, stroke_of(state, paint), role)
            return Group((line,), state.matrix.inverted())
        return Shape(outline, None, stroke_of(state, paint), role)

    has_width = style["stroke"] != "none" and state.length(style, "stroke-width") > 0
    parts = {
        "fill": painted(reader, "fill", lambda paint: Shape(outline, paint, None, role, even_odd), box, state),
        "stroke": painted(reader, "stroke", stroked, box, state) if has_width else [],
        "markers": marks,
    }
    match [item for name in paint_order(style) for item in parts[name]]:
        case [Shape(fill=Colour() as fill), Shape(stroke=Stroke() as stroke)]:
            return [Shape(outline, fill, stroke, role, even_odd)]
        case items:
            return items


def count_dashes(document: Document, outline: Outline, state: State, line: int) -> None:
    if state.style["stroke"] != "none" and state.length(state.style, "stroke-width") > 0:
        document.budget.spend_on_path(state.style["stroke-dasharray"], line)  # many shapes may inherit a long one
        if dash := stroke_of(state, BLACK).dash:
            length = sum(math.dist(*step) for ring in paths.flattened(outline, 2) for step in pairwise(ring))
            document.budget.spend("too-many-dashes", round(min(length / sum(dash) * len(dash) / 2, 1e18)), line)


def stroke_of(state: State, paint: Colour) -> Stroke:
    style, dash = state.style, list[float]()
    if style["stroke-dasharray"] != "none":
        dash = values.lengths(style["stroke-dasharray"], state.whole("r"), float(style["font-size"]))
    dash = dash if sum(dash) > 0 and min(dash) >= 0 else []
    offset = state.length(style, "stroke-dashoffset") % (2 * sum(dash)) if dash else 0
    join = style["stroke-linejoin"] if style["stroke-linejoin"] in ("round", "bevel") else "miter"
    limit = values.length(style["stroke-miterlimit"])
    width = state.length(style, "stroke-width")
    return Stroke(paint, width, style["stroke-linecap"], join, tuple(dash), offset, limit if limit >= 1 else 4)


def painted(reader: Reader, part: Part, draw: Painter, box: Callable[[], Box | None], state: State) -> list[Item]:
    """Draws a fill or a stroke with the paint that the style gives it. `box` measures the object."""
    value, opacity, owner = state.style[part], values.share(state.style[f"{part}-opacity"]), state
    while value.startswith("context-"):
        if not owner.context:
            return []
        value, owner = owner.context.style[value.removeprefix("context-")], owner.context
    if value == "none" or not opacity:
        return []
    if value[0] != "#" and (parts := values.reference(value)):
        if owner is not state:
            raise NoVectorFormError
        server, value = reader.document.target(parts[0], "pattern", "meshgradient", *_GRADIENTS), parts[1] or "none"
        if server and server.tag == "meshgradient":
            raise ValueError(phrase("mesh-gradient"))
        if server and (items := _served(reader, server, draw, box(), opacity, state)) is not None:
            return items
    return [] if value == "none" else _flat(draw, colour_in(owner.style, value), opacity)


def colour_in(style: Style, value: str) -> Colour:
    return values.css_colour(style["color"] if value.lower() == "currentcolor" else value)


def _flat(draw: Painter, paint: Colour, opacity: float) -> list[Item]:
    opacity *= opacity_of(paint)
    if opacity == 1:
        return [draw(paint)]
    return [draw(with_opacity(paint, 1 if opacity >= NEARLY_OPAQUE else opacity))] if opacity else []


def _served(
    reader: Reader, server: Element, draw: Painter, box: Box | None, opacity: float, state: State
) -> list[Item] | None:
    """Paints with a gradient or a pattern. None if that cannot paint this object, and the fallback colour must."""
    is_pattern = server.tag == "pattern"
    own, holder = reader.document.lineage(server, *(("pattern",) if is_pattern else _GRADIENTS))
    stops = [] if is_pattern else _stops(reader.document, holder)
    if len(stops) == 1:  # as Inkscape saves a named colour
        return _flat(draw, stops[0][1], opacity)
    by_box = own.get("patternUnits" if is_pattern else "gradientUnits") != "userSpaceOnUse"
    if not box or (by_box and min(box.size) <= 0):
        return None
    matrix = values.transform(own.get("patternTransform" if is_pattern else "gradientTransform", ""))
    if not matrix.magnification or not (is_pattern or stops):
        return []
    if is_pattern:
        return _tiled(reader, own, holder, draw, box, matrix, opacity, state)
    if by_box:
        matrix, state = values.unit_square(box) @ matrix, state._replace(viewport=Size(1, 1))
    return _graded(server.tag, own, stops, draw, matrix, opacity, state)


def _stops(document: Document, gradient: Element) -> list[tuple[float, Colour]]:
    stops: list[tuple[float, Colour]] = []
    for stop in (child for child in gradient.children if child.tag == "stop"):
        own = document.declared(stop)
        written = own.get("stop-color") or "#000000"
        paint = colour_in(document.style_of(stop) if "current" in written.lower() else {}, written)
        paint = with_opacity(paint, opacity_of(paint) * values.share(own.get("stop-opacity") or "1"))
        stops.append((max(values.share(own.get("offset") or "0"), stops[-1][0] if stops else 0), paint))
    return stops


def _graded(
    tag: str, own: Style, stops: list[tuple[float, Colour]], draw: Painter, matrix: Matrix, opacity: float, state: State
) -> list[Item]:
    if tag == "linearGradient":
        start = [state.length(own, "x1"), state.length(own, "y1")]
        end = [state.length(own, "x2", "100%"), state.length(own, "y2")]
    else:
        end = [state.length(own, name, "50%") for name in ("cx", "cy", "r")]
        start = [
            state.length(own, "fx", str(end[0])),
            state.length(own, "fy", str(end[1])),
            max(0, state.length(own, "fr")),
        ]
    if start == end or (end[2:] and end[2] <= 0):
        return _flat(draw, stops[-1][1], opacity)
    stops = [(0.0, stops[0][1]), *stops, (1.0, stops[-1][1])]
    if (spread := own.get("spreadMethod")) in ("reflect", "repeat") and (area := bounds([draw(BLACK)])):
        first, last = _repeats(start, end, matrix.inverted().box(area))
        mirrored = [(1 - offset, paint) for offset, paint in reversed(stops)]
        laps = ((lap, mirrored if lap % 2 and spread == "reflect" else stops) for lap in range(first, last))
        stops = [((lap - first + offset) / (last - first), paint) for lap, each in laps for offset, paint in each]
        start, end = ([a + (b - a) * lap for a, b in zip(start, end, strict=True)] for lap in (first, last))

    def ramp(colours: Callable[[Colour], Colour]) -> Colour:
        return graded(Gradient(tuple((offset, colours(paint)) for offset, paint in stops), (*start, *end), matrix))

    opaque, opacities = ramp(lambda paint: with_opacity(paint, 1)), {opacity_of(paint) for _, paint in stops}
    if len(opacities) == 1 or min(opacities) >= NEARLY_OPAQUE:
        return _flat(draw, opaque, opacity * max(opacities))
    item = draw(opaque)
    area = bounds([item]) or Box(0, 0, 0, 0)
    veil = Shape(
        paths.rectangle(area.grown(min(area.size) / 8)), ramp(lambda paint: BLACK.mixed(WHITE, opacity_of(paint)))
    )
    return [Layer((item,), opacity=opacity, mask=Mask((veil,)))]


def _repeats(start: list[float], end: list[float], area: Box) -> tuple[int, int]:
    """Finds the first lap of a repeating gradient that an area needs, and the one after the last."""
    (x, y), (dx, dy) = start[:2], (end[0] - start[0], end[1] - start[1])
    if len(start) == 2:
        laps = [((cx - x) * dx + (cy - y) * dy) / (dx * dx + dy * dy) for cx, cy in area.corners]
    elif start[2] or (growth := end[2] - math.hypot(dx, dy)) <= 0:
        raise NoVectorFormError
    else:
        laps = [0, *(math.dist(corner, (x, y)) / growth for corner in area.corners)]
    if max(laps) - min(laps) > _MOST_REPEATS:
        raise NoVectorFormError
    return math.floor(min(laps)), math.floor(max(laps)) + 1


def _tiled(
    reader: Reader, own: Style, holder: Element, draw: Painter, box: Box, matrix: Matrix, opacity: float, state: State
) -> list[Item]:
    """Lays a pattern's tile side by side under the shape. A viewer's own tiling would leave seams and blur."""
    by_box = own.get("patternUnits") != "userSpaceOnUse"
    tile = values.unit_square(box).box(state._replace(viewport=Size(1, 1)).box(own)) if by_box else state.box(own)
    if min(*state.box(own).size, *tile.size) <= 0 or not (area := bounds([stencil := draw(WHITE)])):
        return []
    inner = IDENTITY
    if view := values.view_box(own.get("viewBox", "")):
        inner = values.fitted(view, tile.size.box, own.get("preserveAspectRatio", ""))
    elif own.get("patternContentUnits") == "objectBoundingBox":
        inner = values.unit_square(box.size.box)
    content = reader.inside(holder, state.moved(matrix @ translate(tile.x, tile.y)), inner)
    wanted = matrix.inverted().box(area).moved(-tile.x, -tile.y).grown(-min(tile.size) / 1000)
    columns = range(math.floor(wanted.x / tile.width), math.ceil(wanted.right / tile.width))
    rows = range(math.floor(wanted.y / tile.height), math.ceil(wanted.bottom / tile.height))
    count = max(0, columns.stop - columns.start) * max(0, rows.stop - rows.start)  # which may be too large for `len`
    if count > 1 and count * (1 + sum(1 for _ in walk(content))) > _MOST_TILED_SHAPES:
        raise NoVectorFormError
    reader.document.budget.spend("too-many-elements", count // 10, holder.line)
    if not count:
        return []
    stamp = Stamp(tuple(content), tile.size.box, precise=True)
    corners = ((tile.x + column * tile.width, tile.y + row * tile.height) for row in rows for column in columns)
    tiles = Group(tuple(Group((stamp,), translate(*corner)) for corner in corners), matrix)
    item: Item = Layer((tiles,), mask=Mask((stencil,), by_alpha=True))
    if isinstance(stencil, Shape) and stencil.fill:
        item = Group((tiles,), clip=stencil.outline, role=stencil.role, clip_even_odd=stencil.even_odd)
    return [item if opacity >= NEARLY_OPAQUE else Layer((item,), opacity=opacity)]
