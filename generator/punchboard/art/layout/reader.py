"""Reads an SVG as a layout: as any drawing is read, with marks round whatever a record can change."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from punchboard.art.layout.affinity import join_texts
from punchboard.art.layout.marks import Filtered, Lettering, Named, Row, Spot, Unmarked
from punchboard.art.layout.names import VERBS, Command, commands_in, name_of
from punchboard.art.layout.shadows import without_source
from punchboard.art.layout.texts import drawn_text
from punchboard.art.markup import Element, MarkupError, parse_markup
from punchboard.art.svg import effects
from punchboard.art.svg.budget import Budget
from punchboard.art.svg.document import Document, NoVectorFormError, State, Surroundings
from punchboard.art.svg.reader import SvgReader, read_svg
from punchboard.art.svg.styles import Style
from punchboard.art.svg.text import text_items
from punchboard.core.diagnostics import did_you_mean
from punchboard.core.geometry import Box, translate
from punchboard.core.wording import phrase, reason
from punchboard.scene import paths
from punchboard.scene.bounds import bounds, clipped
from punchboard.scene.colour import BLACK
from punchboard.scene.items import Group, Item, Picture, Shape, walk

if TYPE_CHECKING:
    from punchboard.art.svg.pixels import Job

FIELD = re.compile(r"\{\{|\}\}|\{([^{}\n]{1,100})\}")
"""A column's name in braces. A doubled brace stands for a brace."""

_SPOTS = ("box", "picture", "icon", "question")
_TEXTS = ("text", "flowRoot")
_HOLDERS = ("mask", "pattern", "marker", "clipPath")
_UNMARKED = re.compile(r"(box|picture|icon|if|fill|stroke|repeat) +\S")
_STAND_IN = "\ue000"


def read_layout(source: bytes, surroundings: Surroundings) -> Picture:
    """Gives a picture with the groups of `marks` in it. Raises MarkupError, but only reports a fault in one object."""
    if "xmlns:serif" in (root := parse_markup(source)).attributes:
        join_texts(root)
    return read_svg(root, replace(surroundings, missing_font="error"), _LayoutReader)


def fields_in(text: str) -> list[str]:
    return [name for name in FIELD.findall(text) if name]


class _LayoutReader(SvgReader):
    def __init__(self, document: Document, share: float | None) -> None:
        super().__init__(document, share)
        ids = {element.attributes.get("id", "") for element in document.parents}
        self._commands = {
            element: commands
            for element in document.parents
            if (commands := commands_in(name_of(element, ids), element.line))
        }
        self._unmarked = {each: name for each in document.parents if _UNMARKED.match(name := name_of(each, ids))}
        self._changing: dict[Element, bool] = {}

    def _asked(self, element: Element, *verbs: str) -> tuple[Command, ...]:
        return tuple(command for command in self._commands.get(element, ()) if command.verb in verbs)

    def _can_change(self, element: Element) -> bool:
        if element not in self._changing:
            self._changing[element] = False  # it may use itself
            used = self.document.target(element.attributes.get("href", "#")) if element.tag == "use" else None
            inner = (child for child in (*element.children, used) if child and child.tag not in ("defs", *_HOLDERS))
            is_text = element.tag in _TEXTS and bool(element.text.strip())
            self._changing[element] = is_text or element in self._commands or any(map(self._can_change, inner))
        return self._changing[element]

    def _is_marking(self, element: Element, state: State) -> bool:
        """Tells whether the element is itself painted, and refuses one that should change where it is not."""
        if not any(holder.tag in _HOLDERS for holder in state.via):
            return state.purpose == "paint"
        if element in self._commands or (element.tag in _TEXTS and fields_in(element.text)):
            raise ValueError(phrase("changes-in-a-mask"))
        return False

    def _element(self, element: Element, state: State, user: Style | None = None) -> list[Item]:
        surroundings = self.document.surroundings
        try:
            return super()._element(element, state, user)
        except MarkupError as fault:
            if getattr(reason(fault), "key", "") != "in-element":  # a limit ends the reading
                raise
            place, advice = surroundings.place._replace(line=fault.line), phrase("change-the-object")
            surroundings.problems.error("bad-art", place, advice, cause=reason(fault))
            return []

    def _transformed(self, element: Element, state: State, user: Style | None) -> list[Item]:
        items = super()._transformed(element, state, user)
        if items and element in self._unmarked and state.purpose == "paint" and not state.via:
            verb, argument = self._unmarked[element].split(None, 1)
            return [Unmarked(tuple(items), line=element.line, command=Command(verb, argument, element.line))]
        if not items or element not in self._commands or not self._is_marking(element, state):
            return items
        for command in self._commands[element]:
            if command.verb not in VERBS:
                known = did_you_mean(f"@{command.verb}", (f"@{verb}" for verb in VERBS))
                raise ValueError(phrase("unknown-command", name=f"@{command.verb}", advice=known))
        commands = self._asked(element, "if", "fill", "stroke", "repeat")
        return [Named(tuple(items), line=element.line, commands=commands)] if commands else items

    def _with_effects(self, element: Element, own: Style, state: State, user: Style | None, filters: str) -> list[Item]:
        if self._asked(element, "box") and element.tag != "g":  # a guide may be as faint as its author likes
            return self._content(element, own, state, user)
        if filters in ("none", "") or not self._can_change(element) or not self._is_marking(element, state):
            return super()._with_effects(element, own, state, user, filters)
        from punchboard.art.svg.pixels import job_for

        anywhere, items = self._anywhere(state), self._content(element, own, state, user)
        stand_in = Element("g", {}, element.line, [_STAND_IN])
        density = state.matrix.magnification * self.document.surroundings.pixels / max(self._page.size)
        job = job_for(self.document, stand_in, {"filter": filters}, state, anywhere, density / 2)
        self.jobs += [(job, element.line)] if self._share is None else []
        if source_on_top := self._leaves_source_on_top(filters):
            job = replace(job, body=without_source(job.body))
        apply = partial(_filtered, job, source_on_top)
        marked: list[Item] = [Filtered(tuple(items), line=element.line, apply=apply)] if items else []
        return effects.with_effects(self, marked, own, lambda: bounds(items), state)

    def _leaves_source_on_top(self, filters: str) -> bool:
        """Tells a shadow or a glow, over which the object can stay vector and its text real."""
        if not (holder := self.document.referred(filters, "filter")):
            return bool(re.fullmatch(r"(\s*drop-shadow\((?:[^()]|\([^()]*\))*\))+", filters))
        last = next(reversed(self.document.lineage(holder, "filter")[1].children), holder)
        top = next(reversed(last.children), last) if last.tag == "feMerge" else last
        is_over = top.attributes.get("operator", "over") == "over" and top.attributes.get("mode", "normal") == "normal"
        is_source = top.attributes.get("in") == "SourceGraphic" and top.tag in ("feMergeNode", "feBlend", "feComposite")
        return last.tag == "feDropShadow" or (is_over and is_source)

    def _content(self, element: Element, own: Style, state: State, user: Style | None) -> list[Item]:
        is_text = element.tag in _TEXTS
        if not (is_text or element in self._commands) or not self._is_marking(element, state):
            is_unmeasurable = element.tag == "flowRoot" and state.purpose == "measure"
            return [] if is_unmeasurable else super()._content(element, own, state, user)
        if commands := self._asked(element, *_SPOTS):
            return self._spot(element, own, state, user, commands)
        if is_text:
            return self._lettering(element, own, state)
        if self._asked(element, "row"):
            if element.tag not in ("g", "a"):
                raise ValueError(phrase("row-of-one"))
            objects = (Group(tuple(items)) for child in element.children if (items := self._element(child, state)))
            return [Row(tuple(objects), line=element.line)]
        bare = [part for part in ("fill", "stroke") if self._asked(element, part) and state.style[part] == "none"]
        if bare and element.tag != "g":  # there must be paint to change
            state = state._replace(style={**state.style, **dict.fromkeys(bare, "#000000")})
        return super()._content(element, own, state, user)

    def _spot(
        self, element: Element, own: Style, state: State, user: Style | None, commands: tuple[Command, ...]
    ) -> list[Item]:
        """Marks the room that an object takes. A text in a group that is a box is still drawn."""
        if state.style["visibility"] != "visible" and commands[0].verb != "box":
            return []
        texts = [child for child in element.children if child.tag in _TEXTS and commands[0].verb == "box"]
        measuring = state._replace(purpose="measure")
        if element.tag == "image" and "width" in own and "height" in own:  # its file is only a stand-in
            drawn: list[Item] = [Shape(paths.rectangle(state.box(own)), BLACK)]
        elif texts:
            drawn = self._children([child for child in element.children if child not in texts], measuring)
        else:
            drawn = super()._content(element, own, measuring, user) if element.tag not in _TEXTS else []
        shapes = tuple(
            Shape(paths.transformed(item.outline, matrix), BLACK, even_odd=item.even_odd)
            for item, matrix in walk(drawn)
            if isinstance(item, Shape)
        )
        if not (box := bounds(shapes)) or min(box.size) <= 0:
            raise ValueError(phrase("spot-without-room", name=str(commands[0])))
        return [Spot(shapes, line=element.line, commands=commands), *self._children(texts, state)]

    def _lettering(self, element: Element, own: Style, state: State) -> list[Item]:
        if not element.text.strip() or state.style["visibility"] != "visible":
            return []
        if state.style["writing-mode"].startswith(("tb", "vertical")):
            if fields_in(element.text):
                raise ValueError(phrase("vertical-field"))
            raise NoVectorFormError
        room = text_items(self, element, state._replace(purpose="measure")) if element.tag == "text" else []
        try:
            text = drawn_text(self, element, state, bounds(room))
        except ValueError:
            if fields_in(element.text) or element.tag != "text":
                raise
            return text_items(self, element, state)  # it can be printed, though not translated
        if not any(line.letters for line in text.lines):  # its words are hidden, or only its title
            return []
        if not text.frame and not FIELD.search(element.text):
            with suppress(NoVectorFormError):
                return [Lettering(tuple(text_items(self, element, state)), line=element.line, text=text, is_exact=True)]
        if text.frame:
            em = max(look.em for line in text.lines for _, look in line.letters)
            room = [Shape(paths.rectangle(text.frame._replace(height=min(text.frame.height, 3 * em))), BLACK)]
        return [Lettering(tuple(room), line=element.line, text=text)]


def _filtered(job: "Job", source_on_top: bool, items: Sequence[Item]) -> list[Item]:
    """Draws items through the filter of a job, whose object is a stand-in for them."""
    from punchboard.art.svg.pixels import as_address

    if not (box := clipped(bounds(items), job.region)):
        return []
    density = job.density * (1 if source_on_top else 2)  # a shadow is soft
    picture = Picture(box.size, (Group(tuple(items), translate(-box.x, -box.y)),))
    where = " ".join(f'{name}="{value}"' for name, value in zip(Box._fields, box, strict=True))
    address = as_address(picture, max(8, round(max(box.size) * density)))
    body = job.body.replace(_STAND_IN, f'<image {where} preserveAspectRatio="none" href="{address}"/>')
    region = clipped(box.grown(max(box.size) / 2), job.region) or box
    return [
        *replace(job, body=body, region=region, density=density).rendered(1, Budget()),
        *(items if source_on_top else ()),
    ]
