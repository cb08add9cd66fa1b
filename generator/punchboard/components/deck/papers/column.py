"""Sets text, lines and pictures in a column of a page. Positions count from the side on which reading starts."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cache

from punchboard.components.workshop import Workshop
from punchboard.core.geometry import Box, Size
from punchboard.core.words import Words
from punchboard.scene import paths
from punchboard.scene.colour import Colour
from punchboard.scene.items import Item, Picture, Role, Shape, Stroke
from punchboard.text.blocks import Block, Cell, Drawing, Row, TextBlock
from punchboard.text.paragraph import Paragraph
from punchboard.text.style import TextStyle

TITLE = TextStyle("title", 21, 12)
HEADING = TextStyle("title", 13, 8)
TEXT = TextStyle("text", 11, 8, leading=1.3)
GREY = Colour(90, 90, 90)
REMARK = TextStyle("text", 9, 8, GREY)
RULE = Stroke(Colour(110, 110, 110), 0.2, "butt")
"""Dark enough for a photocopier to see."""
HAIRLINE = Stroke(Colour(165, 165, 165), 0.12, "butt")
_MARGIN = 15.0
_GUTTER = 6.0
_NARROWEST = 38.0
_MOST_COLUMNS = 4
_LARGE_PRINT = 14.0  # points


@dataclass(frozen=True)
class Column:
    workshop: Workshop
    width: float
    zoom: float
    _flowed: dict[tuple[Words, TextStyle, float], Paragraph] = field(default_factory=dict)
    """Each text is tried in several columns, and again in every version of a test."""

    def parted(self, count: int) -> "Column":
        """Gives one of so many columns that stand side by side in this one."""
        return replace(self, width=(self.width - _GUTTER * (count - 1)) / count)

    @property
    def most_parts(self) -> int:
        return max(1, min(_MOST_COLUMNS, int((self.width + _GUTTER) / (_NARROWEST * self.zoom + _GUTTER))))

    def side_by_side(self, blocks: Sequence[Block], count: int, ruled: bool = False) -> Row:
        """Joins blocks that were set in `parted(count)`, perhaps with a hairline between them."""
        width = self.parted(count).width
        starts = (self.box(index * (width + _GUTTER), 0, width, 0).x for index in range(count))
        gutters = [self.box(n * (width + _GUTTER) - _GUTTER / 2, 0, 0, 0).x for n in range(1, len(blocks) * ruled)]

        def hairlines(height: float) -> list[Item]:
            return [Shape(paths.polyline([(x, 0), (x, height)]), stroke=HAIRLINE, role=Role.LETTERING) for x in gutters]

        return Row(tuple(Cell(block, x) for block, x in zip(blocks, starts, strict=False)), under=hairlines)

    def box(self, start: float, y: float, width: float, height: float) -> Box:
        return self.workshop.across(Box(start, y, width, height), self.width)

    def flow(self, words: Words, style: TextStyle, width: float = 10_000) -> Paragraph:
        if (key := (words, style, width)) not in self._flowed:
            self._flowed[key] = self.workshop.type.flow(words, _zoomed(style, self.zoom), width)
        return self._flowed[key]

    def holds(self, words: Words, style: TextStyle, width: float, most_lines: int = 1000) -> bool:
        """Tells whether a text is at ease in a width: at full size, with its words whole and its own lines unbroken."""
        free = self.flow(words, style)
        if free.width <= width:
            return len(free.lines) <= most_lines
        if len(free.lines) > 1 or free.width > width * most_lines:
            return False
        narrow = self.flow(words, style, width)
        whole = sum(len(line.words) for line in narrow.lines) == len(free.lines[0].words)
        return whole and narrow.size == free.size and narrow.width <= width and len(narrow.lines) <= most_lines

    def text(self, words: Words, style: TextStyle, start: float = 0, end: float | None = None) -> TextBlock:
        box = self.box(start, 0, (end or self.width) - start, 0)
        paragraph = self.flow(words, style)
        if paragraph.width > box.width:
            paragraph = self.flow(words, style, box.width)
            if not paragraph.fits(room := Size(box.width, paragraph.height)):
                self.workshop.type.report_overflow(words, paragraph, room)
        return TextBlock(paragraph, box.width, box.x)

    def sunk(self, text: TextBlock) -> float:
        """Measures how far a formula or ruby pushes the first line down."""
        plain = replace(text.paragraph, has_spans=False, reach=None)
        return text.paragraph.first_baseline - plain.first_baseline

    def label(self, words: Words, style: TextStyle, box: Box) -> list[Item]:
        """Sets a few characters in a box that is already in its place."""
        return self.flow(words, style).placed(box)

    def line(self, start: float, end: float, y: float, stroke: Stroke = RULE) -> Shape:
        box = self.box(start, y, end - start, 0)
        return Shape(paths.polyline([(box.x, y), (box.right, y)]), stroke=stroke, role=Role.LETTERING)

    def picture(self, picture: Picture, size: Size, start: float) -> Drawing:
        return Drawing(size.height, (picture.fitted(self.box(start, 0, *size)),))

    def heading(self, words: Words, colour: Colour) -> Block:
        text = self.text(self.workshop.printed(words), HEADING)
        rule = self.line(0, self.width, text.height + 0.6, Stroke(colour, 0.5))
        return Row((Cell(text),), (0, 1), under=lambda _: [rule], space_before=6, keep_with_next=True)


def page_body(workshop: Workshop) -> tuple[Box, Column]:
    """Gives the part of a page that is printed on, and a column as wide as that."""
    body = workshop.style.page.box.grown(-max(_MARGIN, workshop.style.margin + 1.5))
    return body, Column(workshop, body.width, 1.4 if workshop.style.text_scale > 1 else 1)


def beside(blocks: Iterable[Block], space_before: float = 0) -> Row:
    """Joins blocks that were set in one column, and leave each other room."""
    return Row(tuple(map(Cell, blocks)), space_before=space_before)


def level(blocks: Sequence[tuple[Block, float]]) -> list[Cell]:
    """Puts the first lines of blocks on one baseline. Each comes with how far its own has sunk."""
    lowest = max(sunk for _, sunk in blocks)
    return [Cell(Row((Cell(block),), (lowest - sunk, 0)) if sunk < lowest else block) for block, sunk in blocks]


def within(size: Size, width: float, height: float) -> Size:
    factor = min(width / size.width, height / size.height)
    return Size(size.width * factor, size.height * factor)


@cache
def _zoomed(style: TextStyle, zoom: float) -> TextStyle:
    size = round(style.size * zoom * 2) / 2
    if zoom > 1 and style.smallest:  # text to be read, which labels and numbers are not
        return replace(style, size=max(size, _LARGE_PRINT), smallest=_LARGE_PRINT)
    return replace(style, size=size)
