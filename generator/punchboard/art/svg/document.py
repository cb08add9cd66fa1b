"""An SVG file while it is read: its elements by id, what each declares, and the state in which one is drawn."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import field
from pathlib import Path
from typing import Literal, NamedTuple, Protocol
from urllib.parse import unquote

from punchboard.art.markup import Element, MarkupError
from punchboard.art.svg import styles, values
from punchboard.art.svg.budget import Budget
from punchboard.art.svg.styles import Style
from punchboard.core import limits
from punchboard.core.diagnostics import Place, Problems, Severity
from punchboard.core.geometry import IDENTITY, Box, Matrix, Size
from punchboard.core.records import record
from punchboard.core.wording import phrase
from punchboard.scene.items import Item, Picture
from punchboard.text.fonts import FontSet

_SVG = "http://www.w3.org/2000/svg"
_DRAWN_BY = ("mask", "clip-path", "fill", "stroke", "marker-start", "marker-mid", "marker-end")
_HOLDERS = frozenset({"mask", "clipPath", "pattern", "marker", "symbol"})
_OF_ANY_GRADIENT = ("gradientUnits", "gradientTransform", "spreadMethod")
_ACROSS = frozenset({"x", "cx", "fx", "dx", "x1", "x2", "rx", "width", "refX", "markerWidth"})
_DOWN = frozenset({"y", "cy", "fy", "dy", "y1", "y2", "ry", "height", "refY", "markerHeight"})


@record
class Surroundings:
    """What a drawing can draw on besides itself."""

    place: Place
    """Of the file. A link in it is followed from there."""
    folder: Path | None = None
    """No link may lead out of it. Without one, no link is followed."""
    fonts: FontSet = field(default_factory=FontSet)
    problems: Problems = field(default_factory=Problems)
    """For warnings."""
    pixels: int = 1600
    """Along its longer side, for what has no vector form."""
    placed: Mapping[str, Picture] | None = None
    """Only for a template's output: what `<use href="art:...">` may name."""
    missing_font: Severity | None = None
    """How a missing font is reported, if reading is to go on with another."""
    within: int = 0
    """How many drawings it is a picture in."""
    budget: Budget = field(default_factory=Budget)

    @property
    def is_template(self) -> bool:
        """A bad value in a template is a slip of its author, and is refused where a browser would pass over it."""
        return self.placed is not None


class State(NamedTuple):
    """How an element is drawn, apart from what it declares itself."""

    style: Style
    viewport: Size
    matrix: Matrix = IDENTITY
    """To the coordinates of the whole picture."""
    purpose: Literal["paint", "clip", "measure"] = "paint"
    """For a clip and for measuring, a shape is its bare outline."""
    via: tuple[Element, ...] = ()
    """What was referred to on the way here."""
    context: "State | None" = None
    """That of the element whose `context-fill` and `context-stroke` are meant."""

    def length(self, own: Style, name: str, default: str = "0") -> float:
        """Reads an attribute that is a length. A percentage is of the viewport."""
        return values.length(own.get(name) or default, self.whole(name), float(self.style["font-size"]))

    def whole(self, name: str) -> float:
        width, height = self.viewport
        return width if name in _ACROSS else height if name in _DOWN else math.hypot(width, height) / math.sqrt(2)

    def box(self, own: Style, *defaults: str) -> Box:
        pairs = zip(("x", "y", "width", "height"), defaults or "0000", strict=True)
        return Box(*(self.length(own, name, default) for name, default in pairs))

    def moved(self, matrix: Matrix) -> "State":
        return self._replace(matrix=self.matrix @ matrix)


class NoVectorFormError(Exception):
    """The element that is being read must be drawn as pixels."""


class Document:
    def __init__(self, root: Element, surroundings: Surroundings) -> None:
        self.root = root
        self.surroundings = surroundings
        self.budget = surroundings.budget
        self.parents: dict[Element, Element] = {}
        self.pictures: dict[str, Picture] = {}
        """Those that have been read, by their address."""
        self._by_id: dict[str, Element] = {}
        self._declared: dict[Element, Style] = {}
        self._rules: Mapping[Element, list[tuple[str, str, bool]]] = {}
        self.initial = {**styles.INITIAL, "stroke-miterlimit": "10"} if surroundings.is_template else styles.INITIAL
        sheets = [each for each in self._index(root, {}) if each.attributes.get("type", "text/css") in ("text/css", "")]
        if root.tag != "svg":
            raise MarkupError(phrase("not-svg", tag=root.tag), root.line)
        if sheets:
            from punchboard.art.svg.css import matching_rules

            self._rules = matching_rules(root, sheets)

    def _index(self, element: Element, spaces: Mapping[str, str]) -> Iterator[Element]:
        """Notes ids and parents, leaves a prefix on just the elements that are not SVG, and yields the style sheets."""
        attributes = element.attributes
        if prefixed := [name for name in attributes if ":" in name or name == "xmlns"]:
            spaces = {**spaces, **{name[6:]: attributes[name] for name in prefixed if name.startswith("xmlns")}}
            for name in (name for name in prefixed if name.endswith(":href")):
                attributes.setdefault("href", attributes[name])
        prefix, _, name = element.tag.rpartition(":")
        element.tag = name if spaces.get(prefix, _SVG if prefix in ("", "svg") else "") == _SVG else f"{prefix}:{name}"
        if "id" in attributes:
            self._by_id.setdefault(attributes["id"], element)
        if element.tag == "style":
            yield element
        for child in element.children:
            self.parents[child] = element
            yield from self._index(child, spaces)

    def declared(self, element: Element, parent: Style | None = None) -> Style:
        """Gives the element's attributes and properties. `parent` is the style above it, if it is used elsewhere."""
        if (own := self._declared.get(element)) is None:
            own = styles.declared(element, self._rules.get(element, []))
            if own is not element.attributes and any("var(" in value for value in own.values()):
                return styles.with_variables(own, parent or self.style_above(element))
            if "inherit" in own.values() and element in self.parents:
                above = self.declared(self.parents[element])
                own = own | {name: above.get(name, "") for name in styles.NOT_INHERITED if own.get(name) == "inherit"}
            self._declared[element] = own
        return own

    def style_of(self, element: Element) -> Style:
        """Gives the style of an element where it stands, which is what a pattern, mask or marker starts from."""
        above = self.style_above(element)
        return styles.inherited(above, self.declared(element, above), self.surroundings.is_template)

    def style_above(self, element: Element) -> Style:
        return self.style_of(self.parents[element]) if element in self.parents else self.initial

    def refuse_multiplying(self) -> None:
        """Raises MarkupError at once if uses, masks and the like would draw more elements than the limit."""
        sizes: dict[Element, int] = {}

        def size(element: Element, depth: int) -> int:
            if element not in sizes and depth < 2 * limits.SVG_NESTING:
                sizes[element], own = 1, self.declared(element)  # a loop counts as one
                names = [
                    own.get("href", ""),
                    *(parts[0] for name in _DRAWN_BY if (parts := values.reference(own.get(name, "")))),
                ]
                referred = (
                    found for name in names if (found := self._by_id.get(name[1:])) and "Gradient" not in found.tag
                )
                drawn = (child for child in element.children if child.tag not in _HOLDERS and child.tag != "defs")
                sizes[element] += sum(size(each, depth + 1) for each in (*drawn, *referred))
                if sizes[element] > limits.SVG_ELEMENTS:
                    self.budget.spend("too-many-elements", sizes[element], element.line)
            return sizes.get(element, 1)

        if self._by_id:
            size(self.root, 0)

    def ancestors(self, element: Element) -> Iterator[Element]:
        while element in self.parents:
            yield (element := self.parents[element])

    def target(self, address: str, *tags: str) -> Element | None:
        """Finds the element that an address names, if it has one of the tags. One in another file raises ValueError."""
        file, _, name = address.strip().partition("#")
        found = self._by_id.get(name) or self._by_id.get(unquote(name))
        if file:
            raise ValueError(phrase("outside-reference", quote=address))
        if not found and self.surroundings.is_template:
            raise ValueError(phrase("unknown-id", quote=address))
        return found if found and (not tags or found.tag in tags) else None

    def referred(self, value: str, *tags: str) -> Element | None:
        """Finds the element that a value such as `url(#a)` names."""
        parts = values.reference(value)
        return self.target(parts[0], *tags) if parts else None

    def lineage(self, element: Element, *tags: str) -> tuple[Style, Element]:
        """Follows a gradient's or pattern's links: gives the attributes of them all, and the first that has content."""
        chain = [element]
        while "href" in chain[-1].attributes and len(chain) < 50:
            if not (following := self.target(chain[-1].attributes["href"], *tags)) or following in chain:
                break
            chain.append(following)
        pairs = ((link, pair) for link in reversed(chain) for pair in self.declared(link).items())
        attributes = {
            name: value for link, (name, value) in pairs if link.tag == element.tag or name in _OF_ANY_GRADIENT
        }
        return attributes, next((link for link in chain if any(":" not in each.tag for each in link.children)), element)


class Reader(Protocol):
    """What the parts of the reader need of the whole."""

    document: Document

    def inside(self, element: Element, state: State, matrix: Matrix) -> list[Item]: ...
