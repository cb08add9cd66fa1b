"""Each element of a booklet's template becomes a slab: items of a known height, drawn from (0, 0)."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from punchboard.art.markup import Element, MarkupError
from punchboard.art.svg_values import length
from punchboard.components.miniature import miniature
from punchboard.components.workshop import Workshop
from punchboard.core.geometry import Box, Size, translate
from punchboard.core.words import Words
from punchboard.scene import paths
from punchboard.scene.items import Group, Item, Picture, Role, Shape, Stroke
from punchboard.text.typesetter import TextStyle

_STYLES = {
    "h1": TextStyle("title", 20, leading=1.2),
    "h2": TextStyle("title", 14, leading=1.2),
    "h3": TextStyle("bold", 11, leading=1.3),
    "h4": TextStyle("bold", 10, leading=1.4),
    "lead": TextStyle("text", 12.5, leading=1.36),
    "p": TextStyle("text", 10.5, leading=1.34),
    "note": TextStyle("italic", 9.5, leading=1.3),
    "caption": TextStyle("text", 9.5, leading=1.22, align="centre", balance=True),
}
_SPACE_BEFORE = {"h1": 7.0, "h2": 5.0, "panel": 4.5, "note": 0.8, "item": 2.6, "row": 3.5, "figure": 3.0}
_HEADINGS = ("h1", "h2", "h3")
_TITLE = TextStyle("title", 40, 12, align="centre", leading=1.1, balance=True)
_SUBTITLE = TextStyle("medium", 13, 7, align="centre", leading=1.15, balance=True)
_GUTTER = 5.0
_PADDING = 4.5


@dataclass(frozen=True)
class Slab:
    height: float
    items: tuple[Item, ...]
    space_before: float = 0
    keep_with_next: bool = False

    def at(self, x: float, y: float) -> Group:
        return Group(self.items, translate(x, y))


def stack(slabs: Sequence[Slab]) -> Slab:
    items, top = [], 0.0
    for index, slab in enumerate(slabs):
        top += slab.space_before if index else 0
        items.append(slab.at(0, top))
        top += slab.height
    return Slab(top, tuple(items), slabs[0].space_before if slabs else 0, bool(slabs) and slabs[-1].keep_with_next)


class Composer:
    """`zoom` scales type and pictures together, for a smaller page or a younger reader."""

    def __init__(
        self, workshop: Workshop, words: Callable[[str], Words], picture: Callable[[str], Picture], zoom: float
    ) -> None:
        self._workshop = workshop
        self._words = words
        self._picture = picture
        self._zoom = zoom
        self._makers: dict[str, Callable[[Element, float], Slab]] = {
            **dict.fromkeys(_STYLES, self._text),
            "li": self._list_item,
            "item": self._item,
            "figure": self._figure,
            "row": self._row,
            "group": self._group,
            "panel": self._panel,
            "cover": self._cover,
        }

    def slab(self, element: Element, width: float) -> Slab:
        if element.tag not in self._makers:
            raise MarkupError(f"<{element.tag}> is not one of: {', '.join(self._makers)}", element.line)
        slab = self._makers[element.tag](element, width)
        space = self._length(element, "space", _SPACE_BEFORE.get(element.tag, 1.7 if element.tag != "group" else 0))
        return replace(slab, space_before=space or slab.space_before)

    def _length(self, element: Element, name: str, default: float) -> float:
        return (length(element.attributes[name]) if name in element.attributes else default) * self._zoom

    def _across(self, box: Box, width: float) -> Box:
        return box.mirrored(width) if self._workshop.rtl else box

    def _style(self, tag: str) -> TextStyle:
        return replace(self._workshop.inked(_STYLES[tag]), size=max(7, round(_STYLES[tag].size * self._zoom * 2) / 2))

    def _text(self, element: Element, width: float, tag: str = "") -> Slab:
        style = self._style(tag or element.tag)
        if element.attributes.get("align") == "centre":
            style = replace(style, align="centre", balance=True)
        block = self._workshop.type.flow(self._words(element.text), style, width)
        items = tuple(block.placed(Box(0, 0, width, block.height)))
        return Slab(block.height, items, keep_with_next=element.tag in _HEADINGS)

    def _group(self, element: Element, width: float) -> Slab:
        return stack([self.slab(child, width) for child in element.children])

    def _list_item(self, element: Element, width: float) -> Slab:
        number = element.attributes.get("n")
        indent = (8 if number else 5) * self._zoom
        text = self._text(element, width - indent, "p")
        radius = (2.6 if number else 0.9) * self._zoom
        marker = self._across(
            Box.centred((radius + (not number), 2.5 * self._zoom), Size(2 * radius, 2 * radius)), width
        )
        bullet = (
            numbered_disc(self._workshop, number, marker)
            if number
            else [Shape(paths.ellipse(marker), self._workshop.colour("red"), role=Role.MARK)]
        )
        return Slab(max(text.height, 2 * radius), (*bullet, text.at(0 if self._workshop.rtl else indent, 0)))

    def _item(self, element: Element, width: float) -> Slab:
        tall = self._length(element, "size", 14)
        wide = self._length(element, "width", tall / self._zoom)
        indent = wide + 4 * self._zoom
        text = stack([replace(self.slab(child, width - indent), space_before=0.5) for child in element.children])
        height = max(text.height, tall)
        box = self._across(Box(0, min((height - tall) / 2, 1), wide, tall), width)
        picture = miniature(self._picture(element.attributes.get("picture", "")), box)
        return Slab(height, (picture, text.at(0 if self._workshop.rtl else indent, (height - text.height) / 2)))

    def _figure(self, element: Element, width: float) -> Slab:
        picture = self._picture(element.attributes.get("picture", ""))
        natural = width * picture.size.height / picture.size.width
        height = self._length(element, "height", natural / self._zoom)
        slabs = [Slab(height, (miniature(picture, Box(0, 0, width, height)),))]
        if element.text.strip():
            slabs.append(replace(self._text(element, width, "caption"), space_before=1.5))
        return stack(slabs)

    def _row(self, element: Element, width: float) -> Slab:
        weights = [max(length(child.attributes.get("weight", "1")), 0.01) for child in element.children]
        room, left = width - _GUTTER * (len(weights) - 1), 0.0
        columns: list[tuple[Element, Box, Slab]] = []
        for child, weight in zip(element.children, weights, strict=True):
            box = self._across(Box(left, 0, room * weight / sum(weights), 0), width)
            columns.append((child, box, self.slab(child, box.width)))
            left += box.width + _GUTTER
        height = max((slab.height for *_, slab in columns), default=0)
        level = ((box, self._panel(e, box.width, height) if e.tag == "panel" else slab) for e, box, slab in columns)
        return Slab(height, tuple(slab.at(box.x, 0) for box, slab in level))

    def _panel(self, element: Element, width: float, least_height: float = 0) -> Slab:
        padding = self._length(element, "padding", _PADDING)
        inner = self._group(element, width - 2 * padding)
        box, tone = (
            Box(0, 0, width, max(least_height, inner.height + 2 * padding)),
            self._workshop.colour(element.attributes.get("tone", "gold")),
        )
        ground = Shape(paths.rectangle(box, 4), tone.tinted(0.88), Stroke(tone.tinted(0.35), 0.35), Role.BACKDROP)
        return Slab(box.height, (ground, inner.at(padding, padding)), keep_with_next="heading" in element.attributes)

    def _cover(self, element: Element, width: float) -> Slab:
        workshop, size = self._workshop, Size(180, 85)
        art = workshop.art.frame("cover", size, ("title", "subtitle"))
        title, subtitle = (self._words(element.attributes.get(name, "")) for name in ("title", "subtitle"))
        items = (
            *art.items,
            *workshop.type.set(title, workshop.inked(_TITLE), art.slots["title"]),
            *workshop.type.set(subtitle, workshop.inked(_SUBTITLE), art.slots["subtitle"]),
        )
        height = size.height * width / size.width
        return Slab(height, (miniature(Picture(size, items), Box(0, 0, width, height)),))


def numbered_disc(workshop: Workshop, number: str, box: Box) -> list[Item]:
    """The same mark in a list and in the picture that the list explains."""
    style = TextStyle("bold", max(6, box.height * 1.9), 6, workshop.ink, "centre", 1, translated=False)
    disc = Shape(paths.ellipse(box), workshop.colour("sun"), Stroke(workshop.ink, box.height / 18))
    return [disc, *workshop.type.set(Words(number), style, box)]
