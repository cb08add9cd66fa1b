"""Flat, opaque SVG becomes a display list. What cannot be printed that way is refused, never dropped."""

import re
from collections.abc import Mapping

from punchboard.art import svg_values
from punchboard.art.markup import TOO_MANY_ELEMENTS, Element, MarkupError, parse_markup
from punchboard.core import limits
from punchboard.core.geometry import IDENTITY, Box, Matrix, Size, translate
from punchboard.scene import paths
from punchboard.scene.colour import Colour, colour
from punchboard.scene.items import Group, Item, Picture, Role, Shape, Stroke
from punchboard.scene.paths import Outline

_PAINT = {
    "fill": "#000000",
    "fill-opacity": "1",
    "fill-rule": "nonzero",
    "color": "#000000",
    "stroke": "none",
    "stroke-opacity": "1",
    "stroke-width": "1",
    "stroke-linecap": "butt",
    "stroke-linejoin": "miter",
    "stroke-dasharray": "none",
    "visibility": "visible",
    "paint-order": "normal",
    "role": Role.FIGURE.value,
}
_NOT_DRAWN = frozenset(
    {"defs", "clipPath", "title", "desc", "metadata", "style", "linearGradient", "radialGradient"}
    | {"filter", "marker", "mask", "pattern", "symbol"}
)
_NEARLY_OPAQUE = 0.98
"""An editor's slider often stops a hair short of its end, which nobody can see."""
_EFFECTS = frozenset({"filter", "mask", "marker", "marker-start", "marker-mid", "marker-end"})
_ROLES = frozenset(role.value for role in Role)
_CSS_RULE = re.compile(r"([^{}]*)\{([^}]*)\}")


def read_svg(source: str | bytes, placed: Mapping[str, Picture]) -> Picture:
    """`placed` holds what `<use href="art:...">` may name. Raises MarkupError."""
    root = parse_markup(source)
    try:
        view = _view(root)
    except ValueError as cause:
        raise MarkupError(str(cause), root.line) from None
    reader = _Reader(root, placed, view.size)
    origin = translate(-view.x, -view.y)
    items = tuple(reader.read(root, _PAINT, origin, 0))
    return Picture(view.size, items if origin == IDENTITY else (Group(items, origin),), reader.slots)


def _view(root: Element) -> Box:
    if root.tag not in ("svg", "svg:svg"):
        raise ValueError(f"it starts with <{root.tag}>, not <svg>")
    values = svg_values.numbers(root.attributes.get("viewBox", ""))
    view = Box(*values) if len(values) == 4 else svg_values.box(root.attributes)
    if view.width <= 0 or view.height <= 0:
        raise ValueError("<svg> has no viewBox with a width and a height")
    return view


class _Reader:
    def __init__(self, root: Element, placed: Mapping[str, Picture], size: Size) -> None:
        self.slots: dict[str, Box] = {}
        self._root = root
        self._placed = placed
        self._size = size
        self._by_id: dict[str, Element] = {}
        self._classes: dict[str, dict[str, str]] = {}
        self._count = 0
        self._index(root)

    def _index(self, element: Element) -> None:
        element.tag = element.tag.removeprefix("svg:")
        if "id" in element.attributes:
            self._by_id[element.attributes["id"]] = element
        if element.tag == "style":
            for selectors, body in _CSS_RULE.findall(element.text):
                for selector in map(str.strip, selectors.split(",")):
                    if not re.fullmatch(r"\.[\w-]+", selector):
                        raise MarkupError(f"the style rule “{selector}” is not a plain class", element.line)
                    self._classes.setdefault(selector[1:], {}).update(svg_values.declarations(body))
        for child in element.children:
            self._index(child)

    def read(self, element: Element, paint: Mapping[str, str], matrix: Matrix, depth: int) -> list[Item]:
        if element.tag in _NOT_DRAWN or ":" in element.tag:  # a prefix marks an editor's own notes
            return []
        self._count += 1
        if depth > limits.NESTING:
            raise MarkupError("it refers to itself", element.line)
        if self._count > limits.SVG_ELEMENTS:
            raise MarkupError(TOO_MANY_ELEMENTS, element.line)
        try:
            return self._read(element, paint, matrix, depth)
        except MarkupError:
            raise
        except ValueError as cause:
            raise MarkupError(f"<{element.tag}>: {cause}", element.line) from None

    def _read(self, element: Element, paint: Mapping[str, str], matrix: Matrix, depth: int) -> list[Item]:
        own = self._properties(element)
        if own.get("display") == "none" or not _shows(own.get("opacity", "1")):
            return []
        if effect := next((name for name in own if name in _EFFECTS and own[name] != "none"), None):
            raise ValueError(f"a {effect} cannot be printed")
        paint = {**paint, **{name: value for name, value in own.items() if name in _PAINT and value != "inherit"}}
        transform = svg_values.transform(own["transform"]) if "transform" in own else IDENTITY
        if element.tag == "use":
            transform @= translate(*(svg_values.length(own.get(axis, "0")) for axis in "xy"))
        if transform is not IDENTITY:
            matrix @= transform
        if "data-slot" in own:
            self.slots[own["data-slot"]] = matrix.box(svg_values.box(own))
            return []
        items = self._content(element, own, paint, matrix, depth + 1)
        clip = self._clip(own.get("clip-path", "none"))
        return [Group(tuple(items), transform, clip)] if items and (clip or transform != IDENTITY) else items

    def _content(
        self, element: Element, own: Mapping[str, str], paint: Mapping[str, str], matrix: Matrix, depth: int
    ) -> list[Item]:
        if element.tag in svg_values.SHAPES:
            outline = svg_values.outline(element.tag, svg_values.without_percentages(own, self._size))
            return _shape(outline, {**paint, **{name: self._swatch(paint[name]) for name in ("fill", "stroke")}})
        if element.tag in ("text", "flowRoot") and not element.text.strip():
            return []  # left by a stray click with the text tool
        if element.tag in ("g", "a") or element is self._root:
            return [item for child in element.children for item in self.read(child, paint, matrix, depth)]
        if element.tag != "use":
            raise ValueError("only paths and basic shapes can be printed")
        target = own.get("href") or own.get("xlink:href", "")
        if target in self._placed:
            return [Group(self._placed[target].items, role=Role(paint["role"]))]
        return self.read(self._referred(target), paint, matrix, depth)

    def _properties(self, element: Element) -> Mapping[str, str]:
        own = element.attributes
        if "class" not in own and "style" not in own and "role" not in own:
            return own
        own = {name: value for name, value in own.items() if name != "role"}  # ARIA's role is not ours
        for name in own.get("class", "").split():
            own.update({"role": name} if name in _ROLES else self._classes.get(name, {}))
        return own | svg_values.declarations(own.get("style", ""))

    def _referred(self, target: str) -> Element:
        if not target.startswith("#") or target[1:] not in self._by_id:
            raise ValueError(f"“{target}” is not an id in this file")
        return self._by_id[target[1:]]

    def _swatch(self, value: str) -> str:
        """Inkscape saves a named colour as a gradient with one stop, or as one that links to that."""
        if not value.startswith("url("):
            return value
        holder = self._by_id.get(value[4:].rstrip(")").strip("'\"#"))
        if holder and not holder.children:
            holder = self._by_id.get((holder.attributes.get("href") or holder.attributes.get("xlink:href", ""))[1:])
        if not holder or [child.tag for child in holder.children] != ["stop"]:
            return value
        stop = self._properties(holder.children[0])
        return stop.get("stop-color", "#000000") if _shows(stop.get("stop-opacity", "1")) else "none"

    def _clip(self, value: str) -> Outline | None:
        if value == "none":
            return None
        holder = self._referred(value.removeprefix("url(").rstrip(")").strip("'\""))
        outline: Outline = ()
        for child in holder.children:
            moves = [holder.attributes.get("transform", ""), child.attributes.get("transform", "")]
            if child.tag == "use":
                child = self._referred(child.attributes.get("href") or child.attributes.get("xlink:href", ""))
                moves.append(child.attributes.get("transform", ""))
            if child.tag not in svg_values.SHAPES:
                raise ValueError(f"a clip path cannot hold <{child.tag}>")
            shape, matrix = svg_values.outline(child.tag, child.attributes), svg_values.transform(" ".join(moves))
            outline += shape if matrix == IDENTITY else paths.transformed(shape, matrix)
        return outline


def _shows(opacity: str) -> bool:
    if opacity != "1" and 0 < svg_values.length(opacity) < _NEARLY_OPAQUE:
        raise ValueError(f"an opacity of {opacity} cannot be printed")
    return opacity == "1" or svg_values.length(opacity) > 0


def _colour(paint: Mapping[str, str], name: str) -> Colour | None:
    value = paint["color"] if paint[name] == "currentColor" else paint[name]
    if value in ("none", "transparent") or not _shows(paint[f"{name}-opacity"]):
        return None
    if value.startswith("url("):
        raise ValueError("a gradient or pattern fill cannot be printed")
    try:
        return colour(value)
    except ValueError:
        raise ValueError(f"“{value}” is not an opaque colour") from None


def _shape(outline: Outline, paint: Mapping[str, str]) -> list[Item]:
    fill, line, stroke = _colour(paint, "fill"), _colour(paint, "stroke"), None
    if line and (width := svg_values.length(paint["stroke-width"])) > 0:
        dash = tuple(svg_values.numbers(paint["stroke-dasharray"]))
        stroke = Stroke(line, width, paint["stroke-linecap"], paint["stroke-linejoin"], dash if any(dash) else ())
    if not outline or not (fill or stroke) or paint["visibility"] != "visible":
        return []
    role, even_odd = Role(paint["role"]), paint["fill-rule"] == "evenodd"
    if fill and stroke and paint["paint-order"].replace("markers", "").split()[:1] == ["stroke"]:
        return [Shape(outline, None, stroke, role), Shape(outline, fill, None, role, even_odd)]
    return [Shape(outline, fill, stroke, role, even_odd)]
