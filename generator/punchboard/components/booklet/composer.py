"""Each element of a page's template becomes a block."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import accumulate, takewhile
from typing import Any

from punchboard.art.markup import Element
from punchboard.art.svg.values import length
from punchboard.components.booklet.script import Script
from punchboard.components.miniature import miniature
from punchboard.components.workshop import Workshop
from punchboard.core.geometry import Box, Size
from punchboard.core.wording import phrase
from punchboard.core.words import Emphasis, Span, Words
from punchboard.scene import paths
from punchboard.scene.items import Item, Picture, Role, Shape, Stroke
from punchboard.text.blocks import Block, Cell, Drawing, Row, TextBlock, stack, table
from punchboard.text.inline import InlineBox
from punchboard.text.style import TextStyle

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
_SPACE_BEFORE = {"h1": 7.0, "h2": 5.0, "panel": 4.5, "note": 0.8, "item": 2.6, "row": 3.5, "figure": 3.0, "table": 3.5}
_HEADINGS = ("h1", "h2", "h3")
_TITLE = TextStyle("title", 40, 12, align="centre", leading=1.1, balance=True)
_SUBTITLE = TextStyle("medium", 13, 7, align="centre", leading=1.15, balance=True)
_GUTTER = 5.0
_PADDING = 4.5
_CELL_PADDING = 1.6
_EMPHASES: dict[str, dict[str, Any]] = {
    "b": {"bold": True},
    "i": {"italic": True},
    "u": {"underlined": True},
    "s": {"struck": True},
    "sup": {"shift": "raised"},
    "sub": {"shift": "lowered"},
}


class Composer:
    """Sets elements at one `zoom`, which scales type and pictures together, for a smaller page or a younger reader."""

    def __init__(self, script: Script, pictures: Mapping[str, Picture], zoom: float) -> None:
        self._workshop = script.workshop
        self._script = script
        self._pictures = pictures
        self._zoom = zoom
        self._blocks: dict[tuple[int, float], tuple[Element, Block]] = {}
        self._makers: dict[str, Callable[[Element, float], Block]] = {
            **dict.fromkeys(_STYLES, self._text),
            "li": self._list_item,
            "item": self._item,
            "figure": self._figure,
            "row": self._row,
            "group": self.children,
            "panel": self._panel,
            "table": self._table,
            "cover": self._cover,
        }

    def block(self, element: Element, width: float) -> Block:
        if element.tag not in self._makers:
            raise ValueError(phrase("unknown-element", tag=element.tag, known=tuple(self._makers)))
        if (key := (id(element), width)) not in self._blocks:  # a group is measured before it is set
            self._blocks[key] = element, self._makers[element.tag](element, width)
        block = self._blocks[key][1]
        space = self._length(element, "space", _SPACE_BEFORE.get(element.tag, 1.7 if element.tag != "group" else 0))
        return block.spaced(space or block.space_before)

    def _length(self, element: Element, name: str, default: float) -> float:
        return (length(element.attributes[name]) if name in element.attributes else default) * self._zoom

    def _picture(self, element: Element) -> Picture:
        name = element.attributes.get("picture", "")
        return self._pictures.get(name) or self._workshop.art.draw(name)

    def _text(self, element: Element, width: float, tag: str = "") -> Block:
        style = self._workshop.inked(_STYLES[tag or element.tag])
        style = replace(style, size=max(7, round(style.size * self._zoom * 2) / 2))
        if element.attributes.get("align") == "centre":
            style = replace(style, align="centre", balance=True)
        words = self._script.words(element.text)
        if element.children:
            words = words.with_spans(_on_one_line(self._spans(element, Emphasis())))
        words = self._workshop.printed(words)  # a deck may be named by a formula
        paragraph = self._workshop.type.flow(words, style, width)
        if words.text and paragraph.width > width + 1e-6:
            raise ValueError(phrase("column-too-narrow", text=words.text))
        return TextBlock(paragraph, width, keep_with_next=element.tag in _HEADINGS)

    def _spans(self, element: Element, emphasis: Emphasis) -> Iterator[Span]:
        for part in element.content:
            if isinstance(part, str):
                yield Span(part, emphasis)
            elif part.tag == "icon":
                yield Span(
                    "", emphasis, InlineBox(self._picture(part), length(part.attributes.get("size", "1.15")), 0.22)
                )
            else:
                yield from self._spans(part, emphasis._replace(**_EMPHASES.get(part.tag, {})))

    def children(self, element: Element, width: float) -> Block:
        """Sets the element's children one under the other."""
        return stack(self.block(child, width) for child in element.children)

    def _list_item(self, element: Element, width: float) -> Block:
        number = element.attributes.get("n")
        indent, radius = (8 if number else 5) * self._zoom, (2.6 if number else 0.9) * self._zoom
        marker = self._workshop.across(
            Box.centred((radius + (not number), 2.5 * self._zoom), Size(2 * radius, 2 * radius)), width
        )
        bullet = (
            numbered_disc(self._workshop, number, marker)
            if number
            else [Shape(paths.ellipse(marker), self._workshop.colour("red"), role=Role.MARK)]
        )
        text = self._text(element, width - indent, "p")
        return Row((Cell(Drawing(2 * radius, tuple(bullet))), Cell(text, 0 if self._workshop.rtl else indent)))

    def _item(self, element: Element, width: float) -> Block:
        tall = self._length(element, "size", 14)
        wide = self._length(element, "width", tall / self._zoom)
        indent = wide + 4 * self._zoom
        text = stack(self.block(child, width - indent).spaced(0.5) for child in element.children)
        picture = Drawing(
            tall, (miniature(self._picture(element), self._workshop.across(Box(0, 0, wide, tall), width)),)
        )
        return Row((Cell(picture, 0, 0.5, most_drop=1), Cell(text, 0 if self._workshop.rtl else indent, 0.5)))

    def _figure(self, element: Element, width: float) -> Block:
        picture = self._picture(element)
        height = self._length(element, "height", width * picture.size.height / picture.size.width / self._zoom)
        caption = [self._text(element, width, "caption").spaced(1.5)] if element.text.strip() else []
        drawing = Drawing(height, (miniature(picture, Box(0, 0, width, height)),), keep_with_next=bool(caption))
        return stack([drawing, *caption])

    def _columns(self, elements: Sequence[Element], width: float, gutter: float) -> list[Box]:
        """Shares the width by the elements' weights, in the direction of reading."""
        weights = [max(length(element.attributes.get("weight", "1")), 0.01) for element in elements]
        widths = [(width - gutter * (len(weights) - 1)) * weight / sum(weights) for weight in weights]
        lefts = accumulate((wide + gutter for wide in widths), initial=0.0)
        return [self._workshop.across(Box(left, 0, wide, 0), width) for left, wide in zip(lefts, widths, strict=False)]

    def _row(self, element: Element, width: float) -> Block:
        columns = zip(element.children, self._columns(element.children, width, _GUTTER), strict=True)
        return Row(tuple(Cell(self.block(e, box.width), box.x, stretches=e.tag == "panel") for e, box in columns))

    def _panel(self, element: Element, width: float) -> Block:
        padding = self._length(element, "padding", _PADDING)
        tone = self._workshop.colour(element.attributes.get("tone", "gold"))

        def ground(height: float) -> list[Item]:
            outline = paths.rectangle(Box(0, 0, width, height), 4)
            return [Shape(outline, tone.tinted(0.88), Stroke(tone.tinted(0.35), 0.35), Role.BACKDROP)]

        inner = Cell(self.children(element, width - 2 * padding), padding)
        return Row((inner,), (padding, padding), under=ground, keep_with_next="heading" in element.attributes)

    def _table(self, element: Element, width: float) -> Block:
        """Sets rows of <th> and <td>. The longest row gives the columns, and those of <th> at the top are the head."""
        rows, padding = element.children, _CELL_PADDING * self._zoom
        columns = self._columns(max((row.children for row in rows), key=len, default=[]), width, 0)
        tone = self._workshop.colour(element.attributes.get("tone", "gold"))

        def set_row(row: Element, is_head: bool) -> Block:
            def ground(height: float) -> list[Item]:
                band = [Shape(paths.rectangle(Box(0, 0, width, height)), tone.tinted(0.75), role=Role.BACKDROP)]
                rule = paths.polyline([(0, height), (width, height)])
                return [*band * is_head, Shape(rule, stroke=Stroke(tone.tinted(0.2), 0.3, "butt"), role=Role.TEXT_AID)]

            if row.tag != "tr" or any(cell.tag not in ("th", "td") for cell in row.children):
                raise ValueError(phrase("malformed-table"))
            cells = tuple(
                Cell(self._text(cell, box.width - 2 * padding, "h4" if cell.tag == "th" else "p"), box.x + padding)
                for cell, box in zip(row.children, columns, strict=False)
            )
            return Row(cells, (padding * 0.7, padding * 0.7), under=ground)

        heads = list(takewhile(lambda row: all(cell.tag == "th" for cell in row.children), rows[:-1]))
        return table([set_row(row, True) for row in heads], [set_row(row, False) for row in rows[len(heads) :]])

    def _cover(self, element: Element, width: float) -> Block:
        workshop, size = self._workshop, Size(180, 85)
        art = workshop.art.frame("cover", size, (), ("title", "subtitle"))
        title, subtitle = (self._script.words(element.attributes.get(name, "")) for name in ("title", "subtitle"))
        items = (
            *art.items,
            *workshop.set_in_slot(title, _TITLE, art, "title"),
            *workshop.set_in_slot(subtitle, _SUBTITLE, art, "subtitle"),
        )
        height = size.height * width / size.width
        return Drawing(height, (miniature(Picture(size, items), Box(0, 0, width, height)),))


def _on_one_line(spans: Iterable[Span]) -> Iterator[Span]:
    """Replaces a template's own line ends, with their indents, by one space."""
    after_space = True
    for span in spans:
        text = re.sub(r"\s*\n\s*", " ", span.text)
        text = text.lstrip(" ") if after_space else text
        after_space = not span.box and (text.endswith(" ") if text else after_space)
        yield span._replace(text=text)


def numbered_disc(workshop: Workshop, number: str, box: Box) -> list[Item]:
    """Draws a number on a disc: the same mark in a list and in the picture that the list explains."""
    style = TextStyle("bold", max(6, box.height * 1.9), 6, workshop.ink, "centre", 1, translated=False)
    disc = Shape(paths.ellipse(box), workshop.colour("sun"), Stroke(workshop.ink, box.height / 18))
    return [disc, *workshop.type.set(Words(number), style, box)]
