"""Walks an SVG's elements, and makes the picture."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING

from punchboard.art.markup import Element, MarkupError, parse_markup
from punchboard.art.svg import effects, paint, styles, values
from punchboard.art.svg.budget import Budget
from punchboard.art.svg.document import Document, NoVectorFormError, State, Surroundings
from punchboard.art.svg.shapes import SHAPES, markers, outline_of
from punchboard.art.svg.styles import Style
from punchboard.core import limits
from punchboard.core.geometry import IDENTITY, Box, Matrix, Size, translate
from punchboard.core.wording import phrase, reason
from punchboard.scene import paths
from punchboard.scene.bounds import bounds, clipped
from punchboard.scene.colour import BLACK
from punchboard.scene.items import Group, Item, Picture, Role, Shape

if TYPE_CHECKING:
    from punchboard.art.svg.pixels import Job

_DRAWN = SHAPES | {"g", "a", "svg", "switch", "use", "image", "text"}
_IN_A_CLIP = SHAPES | {"use", "text"}
_NOT_DRAWN = frozenset(
    {"defs", "clipPath", "title", "desc", "metadata", "style", "linearGradient", "radialGradient"}
    | {"filter", "marker", "mask", "pattern", "symbol"}
)
_UNPRINTABLE = frozenset({"flowRoot", "foreignObject"})
_EFFECTS = frozenset({"clip-path", "mask", "opacity", "mix-blend-mode", "isolation"})
_ORIGINS = {"left": "0%", "top": "0%", "center": "50%", "right": "100%", "bottom": "100%"}
_BEYOND = 0.15  # of the page: so far past its edge, pixels may still be wanted as bleed
_LEAST_SHARE = 0.5  # of the usual density, to which many filters may lower it


def read_svg(
    source: str | bytes | Element, surroundings: Surroundings, kind: "type[SvgReader] | None" = None
) -> Picture:
    """Gives the picture in the units of its view box, with all that is drawn beyond its page. Raises MarkupError."""
    if not (surroundings.within or surroundings.is_template):  # the same surroundings may serve several readings
        surroundings = replace(surroundings, budget=Budget())
    root, kind = source if isinstance(source, Element) else parse_markup(source), kind or SvgReader
    document, spent = Document(root, surroundings), surroundings.budget.spent.copy()
    document.refuse_multiplying()
    picture = (reader := kind(document, None)).picture()
    if not reader.jobs:
        return picture
    # Pixels are made in a second reading, once their cost is known: too costly a file is then refused at once.
    share = min(1, (limits.FILTER_WORK / sum(job.work for job, _ in reader.jobs)) ** 0.5)
    if share < _LEAST_SHARE:
        line = max(reader.jobs, key=lambda pair: pair[0].work)[1]
        raise MarkupError(phrase("costly-filters"), line)
    surroundings.budget.spent = spent  # or all would count twice
    with surroundings.budget.untimed():
        return kind(document, share).picture()


class SvgReader:
    def __init__(self, document: Document, share: float | None) -> None:
        """`share` is that of the usual density at which pixels are made. With None they are only noted in `jobs`."""
        self.document = document
        self.jobs: list[tuple[Job, int]] = []
        self._share = share
        self._strict = document.surroundings.is_template
        self._slots: dict[str, Box] = {}
        self._page = Box(0, 0, 0, 0)
        self._depth = 0

    def picture(self) -> Picture:
        root = self.document.root
        own = self.document.declared(root, self.document.initial)
        try:
            stated = [values.length(own.get(side, "0").replace("auto", "0"), 0) for side in ("width", "height")]
            view = values.view_box(own.get("viewBox", "")) or (
                Size(*stated).box if min(stated) > 0 else self._drawn_area()
            )
            ground = own.get("background-color") or own.get("background", "none")
            colour = None if ground in ("none", "transparent") else values.css_colour(ground)
        except ValueError as cause:
            raise cause if isinstance(cause, MarkupError) else MarkupError(reason(cause), root.line) from None
        size, origin = view.size, translate(-view.x, -view.y)
        if min(stated) > 0 and abs(stated[0] / stated[1] * view.height / view.width - 1) > 0.001 and not self._strict:
            size = Size(view.width, view.width * stated[1] / stated[0])
            origin = values.fitted(view, size.box, own.get("preserveAspectRatio", ""))
        self._page = size.box
        items = self._element(root, State(self.document.initial, view.size, origin))
        items = items if self._strict else effects.isolated(items)
        items = items if origin == IDENTITY else [Group(tuple(items), origin)]
        items = [Shape(paths.rectangle(size.box), colour, role=Role.BACKDROP), *items] if colour else items
        in_millimetres = Size(*(side * values.PIXEL for side in stated)) if min(stated) > 0 else None
        return Picture(size, tuple(items), self._slots, in_millimetres)

    def _drawn_area(self) -> Box:
        """Finds the page of a drawing that states none: from its origin to the end of what is drawn."""
        box = bounds(self._element(self.document.root, State(self.document.initial, Size(100, 100), purpose="measure")))
        if not box or min(box.right, box.bottom) <= 0 or self._strict:
            raise ValueError(phrase("no-page"))
        return Box(0, 0, box.right, box.bottom)

    def inside(self, element: Element, state: State, matrix: Matrix) -> list[Item]:
        """Draws what a pattern, marker, mask or clip holds, in the style that it has where it stands."""
        if element in state.via or not matrix.magnification:
            return []
        state = state.moved(matrix)._replace(style=self.document.style_of(element), via=(*state.via, element))
        wanted = (child for child in element.children if element.tag != "clipPath" or child.tag in _IN_A_CLIP)
        return _grouped([item for child in wanted for item in self._element(child, state)], matrix)

    def _element(self, element: Element, state: State, user: Style | None = None) -> list[Item]:
        """Draws any element. `user` is what the <use> declares that names it."""
        if element.tag not in _DRAWN and not (user and element.tag == "symbol") and element.tag not in _UNPRINTABLE:
            if self._strict and element.tag not in _NOT_DRAWN and ":" not in element.tag:
                raise MarkupError(phrase("unknown-svg-element", tag=element.tag), element.line)
            return []
        self.document.budget.spend("too-many-elements", 1, element.line)
        self._depth += 1
        try:
            if self._depth > limits.SVG_NESTING:
                raise MarkupError(phrase("nested-too-deep", limit=limits.SVG_NESTING), element.line)
            return self._transformed(element, state, user)
        except MarkupError:
            raise
        except (ValueError, OverflowError) as cause:
            fault = phrase("number-too-large") if isinstance(cause, OverflowError) else reason(cause)
            raise MarkupError(phrase("in-element", tag=element.tag, fault=fault), element.line) from None
        finally:
            self._depth -= 1

    def _transformed(self, element: Element, state: State, user: Style | None) -> list[Item]:
        own = self.document.declared(element, state.style)
        if own.get("display") == "none" or not _applies(own):
            return []
        if (style := styles.inherited(state.style, own, self._strict)) is not state.style:
            state = state._replace(style=style)
        if own is not element.attributes and (
            name := next((n for n in styles.UNPRINTABLE if own.get(n, "none") != "none"), "")
        ):
            raise ValueError(phrase("unprintable-value", name=name.removeprefix("css:"), quote=own[name]))
        matrix = self._matrix(element, own, state) if "transform" in own and element.tag != "symbol" else IDENTITY
        if element.tag == "use":
            matrix @= translate(state.length(own, "x"), state.length(own, "y"))
        if matrix != IDENTITY:
            if not matrix.magnification:
                return []
            state = state.moved(matrix)
        if "data-slot" in own:
            self._slots[own["data-slot"]] = state.matrix.box(state.box(own))
            return []
        if state.purpose == "measure":
            return _grouped(self._content(element, own, state, user), matrix)
        filters = own.get("filter", "none") if state.purpose == "paint" else "none"
        if filters != "none" or not _EFFECTS.isdisjoint(own):
            return _grouped(self._with_effects(element, own, state, user, filters), matrix)
        try:
            return _grouped(self._content(element, own, state, user), matrix)
        except NoVectorFormError:
            return _grouped(self._pixels(element, own, state, self._anywhere(state)), matrix)

    def _matrix(self, element: Element, own: Style, state: State) -> Matrix:
        matrix = values.transform(own["transform"])
        if "transform-origin" not in own and "transform-box" not in own:
            return matrix
        words = [*(own.get("transform-origin", "").split() or ("0", "0")), "center"][:2]
        words = words[::-1] if words[0] in ("top", "bottom") or words[1] in ("left", "right") else words
        box = state.viewport.box
        if own.get("transform-box", "view-box") != "view-box":
            box = bounds(self._content(element, own, state._replace(purpose="measure"), None)) or box
        x, y = (
            start + values.length(_ORIGINS.get(word, word), side)
            for start, word, side in zip(box[:2], words, box.size, strict=True)
        )
        return translate(x, y) @ matrix @ translate(-x, -y)

    def _with_effects(self, element: Element, own: Style, state: State, user: Style | None, filters: str) -> list[Item]:
        @cache
        def measure() -> Box | None:
            return bounds(self._content(element, own, state._replace(purpose="measure"), user))

        parts = values.reference(filters)
        if filters in ("none", "") or (parts and not parts[1] and not self.document.target(parts[0], "filter")):
            try:
                items = self._content(element, own, state, user)
            except NoVectorFormError:
                items = self._pixels(element, own, state, self._anywhere(state))
        else:
            measure()  # which also finds what cannot be printed
            region = effects.filter_region(self, filters, measure, state, self._anywhere(state))
            items = self._pixels(element, own, state, region)
        return effects.with_effects(self, items, own, measure, state)

    def _content(self, element: Element, own: Style, state: State, user: Style | None) -> list[Item]:
        """Draws the element in its own coordinates, without its clip, mask, filter and opacity."""
        tag = element.tag
        if tag in SHAPES:
            return self._shape(element, own, state)
        if tag in ("g", "a") or element is self.document.root:
            return self._children(element.children, state)
        if tag == "use":
            return self._used(element, own, state)
        if tag in ("svg", "symbol"):
            return self._viewport(
                element, {**own, **{n: v for n, v in (user or {}).items() if n in ("width", "height")}}, state
            )
        if tag == "switch":
            chosen = (child for child in element.children if child.tag in _DRAWN and _applies(child.attributes))
            return self._children(list(chosen)[:1], state)
        if tag == "image":
            return self._image(element, own, state)
        if tag == "foreignObject" and element.children:
            raise ValueError(phrase("foreign-object"))
        if not (text := element.text).strip():
            return []  # left by a stray click with the text tool
        if tag in _UNPRINTABLE:
            raise ValueError(phrase("flowed-text"))
        self.document.budget.spend("too-many-letters", len(text), element.line)
        from punchboard.art.svg.text import text_items

        return text_items(self, element, state)

    def _children(self, children: Sequence[Element], state: State) -> list[Item]:
        return [item for child in children for item in self._element(child, state)]

    def _shape(self, element: Element, own: Style, state: State) -> list[Item]:
        self.document.budget.spend_on_path(own.get("d", "") + own.get("points", ""), element.line)
        outline = outline_of(element.tag, own, state, self._strict)
        if not outline or (state.style["visibility"] != "visible" and state.purpose != "measure"):
            return []
        if state.purpose != "paint":
            return [Shape(outline, BLACK, even_odd=state.style["clip-rule"] == "evenodd")]
        if state.style["stroke-dasharray"] != "none":
            paint.count_dashes(self.document, outline, state, element.line)
        marks = list(markers(self, element, outline, state))
        return paint.painted_shape(self, outline, state, marks, own.get("vector-effect") == "non-scaling-stroke")

    def _used(self, element: Element, own: Style, state: State) -> list[Item]:
        address, placed = own.get("href", ""), self.document.surroundings.placed or {}
        if address in placed:
            return [Group(placed[address].items, role=Role(state.style["role"]))]
        target = self.document.target(address or "#")
        if target and (target in state.via or target in self.document.ancestors(element)):
            if self._strict:
                raise ValueError(phrase("refers-to-itself"))
            return []
        if not target or (state.purpose == "clip" and target.tag not in _IN_A_CLIP):
            return []
        return self._element(target, state._replace(via=(*state.via, target), context=state), own)

    def _viewport(self, element: Element, own: Style, state: State) -> list[Item]:
        port = state.box(own, "0", "0", "100%", "100%")
        if min(port.size) <= 0:
            return []
        view = values.view_box(own.get("viewBox", "")) or port.size.box
        matrix = values.fitted(view, port, own.get("preserveAspectRatio", ""))
        items = _grouped(self._children(element.children, state.moved(matrix)._replace(viewport=view.size)), matrix)
        overflows = own.get("overflow") in ("visible", "auto") or state.purpose == "measure"
        return items if overflows or not items else [Group(tuple(items), clip=paths.rectangle(port))]

    def _image(self, element: Element, own: Style, state: State) -> list[Item]:
        from punchboard.art.svg.links import linked_picture

        if not own.get("href", "").strip() or state.style["visibility"] != "visible":
            return []
        picture = linked_picture(self.document, own["href"], element.line)
        given = {name: value for name, value in own.items() if value != "auto"}
        (wide, tall), box = picture.size, state.box(given)
        width = box.width if "width" in given else box.height * wide / tall if "height" in given else wide
        box = box._replace(width=width, height=box.height if "height" in given else width * tall / wide)
        if min(box.size) <= 0 or state.purpose == "measure":
            return [Shape(paths.rectangle(box), BLACK)] if min(box.size) > 0 else []
        matrix = values.fitted(picture.size.box, box, own.get("preserveAspectRatio", ""))
        shown = Group(picture.items, matrix, paths.rectangle(picture.size.box))
        return [Group((shown,), clip=paths.rectangle(box), role=Role(state.style["role"]))]

    def _anywhere(self, state: State) -> Box:
        """Gives the page with its bleed, in the coordinates of an element."""
        return state.matrix.inverted().box(self._page.grown(_BEYOND * max(self._page.size)))

    def _pixels(self, element: Element, own: Style, state: State, region: Box | None) -> list[Item]:
        from punchboard.art.svg.pixels import job_for

        is_tiled = any(holder.tag == "pattern" for holder in state.via)
        if not (region := region if is_tiled else clipped(region, self._anywhere(state))):
            return []
        most = self.document.surroundings.pixels
        density = min(state.matrix.magnification * most / max(self._page.size), 2 * most / max(region.size))
        if element.tag == "use":  # its x and y are among the reader's transforms
            own = {**own, "x": "0", "y": "0"}
        job = job_for(self.document, element, own, state, region, density)
        if self._share is not None:
            return job.rendered(self._share, self.document.budget)
        self.jobs.append((job, element.line))
        self.document.budget.spend("too-many-elements", 10 + len(job.body) // 5000, element.line)
        return [Shape(paths.rectangle(region), BLACK)]


def _applies(own: Style) -> bool:
    """Tells whether an element's conditions hold. Of several languages, a drawing shows the English one."""
    if "requiredExtensions" in own:
        return False
    languages = own.get("systemLanguage")
    return languages is None or any(each.strip().partition("-")[0] == "en" for each in languages.split(","))


def _grouped(items: list[Item], matrix: Matrix) -> list[Item]:
    if not items or matrix == IDENTITY:
        return items
    if len(items) == 1 and isinstance(only := items[0], Group) and only.transform == IDENTITY and only.clip:
        return [replace(only, transform=matrix)]
    return [Group(tuple(items), matrix)]
