"""Sets a table. Its columns are as wide as their contents ask, and its head comes again on each page."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import accumulate
from typing import NamedTuple

from punchboard.components.rulebook.figures import figure_rows, found_figures
from punchboard.components.rulebook.voice import Voice
from punchboard.core.geometry import PT, Box, Size
from punchboard.model.rulebook import Alignment, Figures, Part, Prose, Table
from punchboard.scene import paths
from punchboard.scene.items import Item, Role, Shape, Stroke
from punchboard.text.blocks import Block, Cell, Row, stack, table
from punchboard.text.style import TextStyle

_SIZES = (0.93, 0.83, 0.73, 0.6)  # of the text's
_PICTURE = 4.2  # ems: how tall a picture with no size is
_SHORT = 5  # rows, of a table that is never cut


class _Need(NamedTuple):
    """Of a cell or a column: its widest word, and its longest line."""

    least: float
    most: float


def table_block(voice: Voice, source: Table, width: float) -> Block:
    look, has_head = voice.look, any(source.rows[0])
    rows = source.rows if has_head else source.rows[1:]
    for times in _SIZES:  # smaller type, where that keeps words whole
        body, head = look.style(times, leading=1.3), look.style(times, face="bold", colour=look.on_solid, leading=1.25)
        styles = [head if has_head and not index else body for index in range(len(rows))]
        padding = min(0.65 * times**2 * look.em, width / len(source.aligns) / 6)
        room = width - 2 * padding * len(source.aligns)
        needs = [
            _widest(
                _need(voice, part, style, room) for cell, style in zip(column, styles, strict=True) for part in cell
            )
            for column in zip(*rows, strict=True)
        ]
        if sum(need.least for need in needs) <= room:
            break
    widths = _shared(needs, room)
    starts = list(accumulate((wide + 2 * padding for wide in widths), initial=padding))

    def set_row(index: int) -> Block:
        is_head = has_head and not index

        def ground(height: float) -> list[Item]:
            fill = look.solid if is_head else look.wash if (index - has_head) % 2 else None
            role = Role.BACKDROP if is_head else Role.SHADE
            band = [Shape(paths.rectangle(Box(0, 0, width, height)), fill, role=role)] if fill else []
            edges = [0, height] if not index or index == len(rows) - 1 else [height]
            rules = paths.polylines([(0, y), (width, y)] for y in edges)
            return [*band, *([] if is_head else [Shape(rules, None, Stroke(look.line, 0.2, "butt"))])]

        cells = (
            Cell(stack(_set(voice, part, styles[index], wide, align) for part in cell), look.x(x, wide, width), 0.5)
            for cell, x, wide, align in zip(rows[index], starts, widths, source.aligns, strict=False)
        )
        # Neither the first row nor the last is left alone on a page.
        keeps = len(rows) > 2 and index in (has_head, len(rows) - 2)
        row = Row(tuple(cells), (0.4 * look.em, 0.4 * look.em), 1.9 * look.em, ground)
        return replace(row, keep_with_next=keeps and row.height < look.room.height / 5)

    blocks = [set_row(index) for index in range(len(rows))]
    whole = table(blocks[:has_head], blocks[has_head:])
    return replace(whole, keep_whole=len(rows) <= _SHORT and whole.height < look.room.height / 3)


def _set(voice: Voice, part: Part, style: TextStyle, width: float, align: Alignment) -> Block:
    if isinstance(part, Figures):
        figures = found_figures(voice, part.pictures, width, Size(width, _PICTURE * voice.look.em))
        return figure_rows(voice, figures, width, align)
    assert isinstance(part, Prose)
    return voice.look.text(voice.words(part.text, style, width), replace(style, align=align), width)


def _need(voice: Voice, part: Part, style: TextStyle, room: float) -> _Need:
    em = voice.look.em
    if isinstance(part, Figures):
        figures = found_figures(voice, part.pictures, room, Size(room, _PICTURE * em))
        widths = [max(each.size.width, 6 * em if each.wanted.caption else 0) for each in figures]
        return _Need(max(widths), sum(widths) + 1.2 * em * (len(widths) - 1))
    assert isinstance(part, Prose)
    paragraph = voice.look.workshop.type.flow(voice.words(part.text, style, room), style, 100 * room)
    widest = max((word.width for line in paragraph.lines for word in line.words), default=0)
    return _Need(widest * paragraph.size * PT + 0.01, paragraph.width + 0.01)


def _widest(needs: Iterable[_Need]) -> _Need:
    return _Need(*map(max, zip(_Need(1, 1), *needs, strict=True)))


def _shared(needs: Sequence[_Need], room: float) -> list[float]:
    """Shares the room: short columns get their whole lines, and the long ones what is left."""
    if (most := sum(need.most for need in needs)) <= room:
        return [need.most + (room - most) * (need.most / most + 1 / len(needs)) / 2 for need in needs]
    if sum(need.least for need in needs) > room:  # the longest words are split
        needs = [_Need(0, need.least) for need in needs]

    def widths(level: float) -> list[float]:
        return [min(need.most, max(need.least, level * need.most ** (0.5 if need.least else 0))) for need in needs]

    low, high = 0.0, room
    for _ in range(30):
        middle = (low + high) / 2
        low, high = (middle, high) if sum(widths(middle)) <= room else (low, middle)
    return widths(low)
