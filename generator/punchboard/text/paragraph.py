"""Text that is broken into lines, measured and ready to be placed."""

from dataclasses import replace
from itertools import pairwise
from typing import Literal

from punchboard.core.geometry import PT, Box, Size
from punchboard.core.records import record
from punchboard.scene.items import Item, Text
from punchboard.text import inline
from punchboard.text.lines import WIDTH, Line
from punchboard.text.style import TextStyle

Anchor = Literal["top", "middle", "bottom"]
_DOWN = {"top": 0, "middle": 0.5, "bottom": 1}
_CAPITALS = 0.69  # their height in ems: a line is centred on them
_ROUND_PROGRAM = 0.35  # ems between it and the words above or below
_TALL_LEADING = 1.4  # most paragraphs in a tall script need no more, so that all look alike


@record(slots=True)
class Paragraph:
    lines: list[Line]
    size: float
    style: TextStyle
    rtl: bool
    reach: tuple[float, float] | None = None
    """Of a tall script: how far its ink goes above and below the baseline, in ems."""
    has_spans: bool = False

    @property
    def leading(self) -> float:
        """The distance between lines, in ems: the style's, or more if the ink needs it."""
        if self.reach is None:
            return self.style.leading
        tall = sum(self.reach)
        return max(self.style.leading, tall, _TALL_LEADING if len(self.lines) > 1 and tall > 1.1 else 0)

    @property
    def width(self) -> float:
        return max(map(WIDTH, self.lines)) * self.size * PT

    @property
    def height(self) -> float:
        if self.has_spans:
            return sum(self.line_heights())
        return len(self.lines) * self.leading * self.size * PT

    @property
    def first_baseline(self) -> float:
        """How far it is below the top."""
        return (self._drop(self.leading) + self._room_for_boxes(self.lines[0])[0]) * self.size * PT

    @property
    def breaks_code(self) -> bool:
        """Whether a line of a program had to be continued on the next."""
        return self.has_spans and any(line.words[0].code == "continued" for line in self.lines if line.words)

    def line_heights(self) -> list[float]:
        return [(self.leading + sum(self._room_for_boxes(line))) * self.size * PT for line in self.lines]

    def fits(self, room: Size | Box) -> bool:
        return self.height <= room.height + 1e-6 and self.width <= room.width + 1e-6

    def part(self, lines: slice) -> "Paragraph":
        """Takes some of the lines, as far apart as they are in the whole."""
        return replace(self, lines=self.lines[lines], style=replace(self.style, leading=self.leading))

    def placed(self, box: Box, anchor: Anchor = "middle") -> list[Item]:
        if not self.has_spans:
            return [*self.plain_lines(box, anchor)]
        items, lowered, em = list[Item](), 0.0, self.size * PT
        for line, start in zip((line for line in self.lines if line.words), self.plain_lines(box, anchor), strict=True):
            above, below = self._room_for_boxes(line)
            items += inline.drawn(line.runs(), replace(start, y=start.y + (lowered + above) * em))
            lowered += above + below
        return items

    def plain_lines(self, box: Box, anchor: Anchor = "middle") -> list[Text]:
        """Places each line that has words. Those of a paragraph with spans are left empty, for `placed` to fill."""
        em, style, leading = self.size * PT, self.style, self.leading
        across = 0.5 if style.align == "centre" else (style.align == "end") != self.rtl
        has_program = self.has_spans and len(self.lines) > 1 and any(line.is_code for line in self.lines)
        across = self.rtl if has_program else across  # the words round a program line up with it
        x, y, width, height = box
        baseline = y + (height - self.height) * _DOWN[anchor] + self._drop(leading) * em
        return [
            Text(
                x + (width - line.width * em) * (0 if has_program and line.is_code else across),
                baseline + index * leading * em,
                self.size,
                style.colour,
                () if self.has_spans else line.runs(),
                style.translated,
            )
            for index, line in enumerate(self.lines)
            if line.words
        ]

    def _drop(self, leading: float) -> float:
        """Measures from the top of a line to its baseline, in ems."""
        drop = (leading + _CAPITALS) / 2
        return min(max(drop, self.reach[0]), leading - self.reach[1]) if self.reach else drop

    def _room_for_boxes(self, line: Line) -> tuple[float, float]:
        """Measures what a line needs above and below the usual, in ems."""
        if not self.has_spans:
            return 0, 0
        (above, below), drop = inline.box_reach(line.runs()), self._drop(self.leading)
        before = next((one for one, other in pairwise(self.lines) if other is line), line)
        apart = _ROUND_PROGRAM if before.words and line.words and before.is_code != line.is_code else 0
        return max(0, above - drop) + apart, max(0, below - (self.leading - drop))
