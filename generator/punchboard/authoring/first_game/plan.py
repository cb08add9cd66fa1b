"""Shares out a card among its columns, by measuring the table's real texts. Lengths are in mm, from the cut."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from punchboard.authoring.first_game.columns import Column, Roles
from punchboard.authoring.first_game.pictures import Artwork
from punchboard.core.diagnostics import Problems
from punchboard.core.geometry import PT, Box, Size
from punchboard.core.languages import is_right_to_left
from punchboard.core.sizes import CARD_SIZES
from punchboard.core.words import Words
from punchboard.text.fonts import Face, FontSet
from punchboard.text.marks import with_marks_read
from punchboard.text.style import SMALLEST, TextStyle
from punchboard.text.typesetter import Typesetter

SIZES = (CARD_SIZES["poker"], CARD_SIZES["tarot"], Size(89, 127), Size(105, 148))
LEADING = 1.22
_POINTS = (14, 12, 10.5, 9.5, 8.5, 8, 7.5, 7, 6.5)
_COMFORTABLE = 8.5
_EDGE, _HEAD, _FOOT = 3.5, 16.2, 6.6
_PADDING, _GAP = 2.8, 1.2
_BADGE, _LABEL = 12.6, 6.2  # the height of a badge with its name, and the name's points
_TAG = 4.2
_LEAST_ART = 13
_MEASURED = 12  # of a column's longest cells


class Block(NamedTuple):
    column: Column
    box: Box
    points: float
    label: float = 0
    """The width of its heading, if that is shown."""


@dataclass(frozen=True)
class Plan:
    size: Size
    art: Box | None
    picture: Box | None
    """Where pictures lie whole, if they do not fill `art`."""
    panel: Box
    ribbon: Box | None
    texts: list[Block]
    details: list[Block]
    flavour: Block | None
    badges: list[list[Block]]
    tags: list[list[Block]]
    is_centred: bool


class Planner:
    def __init__(self, lang: str) -> None:
        self._type = Typesetter(FontSet(), lang, is_right_to_left(lang), Problems())
        self._height = cache(self._measure)

    def plans(self, roles: Roles, artwork: Artwork | None) -> Iterator[Plan]:
        """Yields the plans that hold every row, the best first: small cards, a large picture, and large type."""
        for size in SIZES:
            ample, least = (size.height * 0.34, size.height * 0.2) if artwork else (size.height * 0.21, 0)
            largest = 10.5 if roles.title else 14
            wishes = [(points, ample) for points in _POINTS if _COMFORTABLE <= points <= largest]
            wishes += [(points, least) for points in _POINTS if points <= _COMFORTABLE]
            for points, art in wishes:
                if plan := self._plan(roles, artwork, size, points, art):
                    yield plan

    def width(self, text: str, face: Face, points: float) -> float:
        return self._type.flow(_words(text), TextStyle(face, points), 10_000).width

    def points_for(self, text: str, room: Size, largest: float) -> tuple[float, float]:
        """Gives the size at which a title fits with no word broken, and its height."""
        widest = max((self.width(word, "title", 10) for word in text.split()), default=1)
        style = TextStyle("title", max(SMALLEST, min(largest, int(9.5 * room.width / widest))), SMALLEST, leading=1.15)
        paragraph = self._type.fit(_words(text), style, room)
        return paragraph.size, paragraph.height

    def _measure(self, text: str, face: Face, points: float, width: float) -> float:
        return self._type.flow(_words(text), TextStyle(face, points, leading=LEADING), width - 0.4).height + 0.3

    def _needed(self, column: Column, face: Face, points: float, width: float, before: str = "") -> float:
        """Most cells get their full size. The few longest may shrink a little."""
        cells = sorted(column.values, key=lambda cell: -len(cell) - 25 * (cell.count("\n") + cell.count("\\n")))
        usual = cells[len(cells) // 8 :][:3]
        sized = [*((cell, points) for cell in usual), *((cell, max(6.2, points - 1.5)) for cell in cells[:_MEASURED])]
        return max(self._height(before + cell, face, size, width) for cell, size in sized)

    def _plan(self, roles: Roles, artwork: Artwork | None, size: Size, points: float, least_art: float) -> Plan | None:
        left, width = _EDGE + _PADDING, size.width - 2 * (_EDGE + _PADDING)
        texts = []
        for column in roles.texts:
            is_named = len(roles.texts) > 1 and not (column is roles.texts[0] and column.is_called("text"))
            height = self._needed(column, "text", points, width, f"**{column.label}:** " * is_named)
            texts.append(Block(column, Box(left, 0, width, height), points, is_named))
        details = [self._detail(column, min(points, 9), left - 0.8, width + 1.6) for column in roles.details]
        flavour = []
        if roles.flavour:
            small = max(6.5, min(points - 1.5, 8.5))
            height = self._needed(roles.flavour, "italic", small, width)
            flavour = [Block(roles.flavour, Box(left, 0, width, height), small)]
        badges, tags = self._rows(roles.badges, size.width, _BADGE, 0), self._rows(roles.tags, size.width, _TAG, 3.6)
        top_padding = 4.2 if roles.type and roles.title else 2.4
        blocks = sum(each.box.height + _GAP for each in (*texts, *flavour)) + 1.6 * len(flavour)
        blocks += sum(each.box.height + _GAP / 2 for each in details) + (_BADGE + 0.6) * len(badges)
        blocks += (_TAG + 0.8) * len(tags) + 0.8
        bottom = size.height - _FOOT
        spare = bottom - _HEAD - 1 - top_padding - blocks
        if spare < least_art:
            return None
        most = size.height * (0.5 if artwork else 0.3 if texts else 0.42) if blocks > 1 else spare
        art = min(spare, most) if artwork or spare >= _LEAST_ART else 0
        spare, top = spare - art, _HEAD + art + 1
        y = top + top_padding + (0 if texts else spare / 2)
        y = _stacked(tags, y, 0.8)
        for group, gap in ((details, _GAP / 2), (texts, _GAP), (flavour, _GAP)):
            for index, block in enumerate(group):
                y += 1.6 * (group is flavour)
                height = block.box.height + (spare / len(texts) if group is texts else 0)
                group[index] = block._replace(box=block.box._replace(y=y, height=height))
                y += height + gap
        _stacked(badges, y + 0.5, 0.6)
        window = Box(_EDGE, _HEAD, size.width - 2 * _EDGE, art) if art else None
        panel = Box(_EDGE, top, size.width - 2 * _EDGE, size.height - _EDGE - top)
        is_centred = len(texts) < 2 and all(block.box.height < 5.5 * points * PT * LEADING + spare for block in texts)
        picture, ribbon, quote = _whole(artwork, window), self._ribbon(roles, panel), next(iter(flavour), None)
        return Plan(size, window, picture, panel, ribbon, texts, details, quote, badges, tags, is_centred)

    def _detail(self, column: Column, points: float, left: float, width: float) -> Block:
        label = min(width * 0.45, self.width(column.label, "bold", _LABEL) * 1.2 + 1)
        heights = (
            self._needed(column, "medium", points, width - label - 4),
            self._height(column.label, "bold", _LABEL, label),
        )
        return Block(column, Box(left, 0, width, max(heights) + 0.7), points, label)

    def _rows(self, columns: list[Column], card: float, height: float, beside: float) -> list[list[Block]]:
        """Deals badges or tags into as few centred rows as hold them. Each needs some room `beside` its name."""
        widths = [max(9.6, self.width(column.label, "bold", _LABEL) * 1.12 + 2 + beside) for column in columns]
        room = card - 2 * _EDGE - 2
        for count in range(1, len(columns) + 1):
            each = math.ceil(len(columns) / count)
            rows = [range(start, min(start + each, len(columns))) for start in range(0, len(columns), each)]
            if all(sum(widths[index] + 0.8 for index in row) <= room for row in rows):
                break
        dealt = []
        for row in rows if columns else ():
            taken = sum(widths[index] for index in row)
            gap = min(height / 4, (room - taken) / len(row))
            x, blocks = (card - taken - gap * (len(row) - 1)) / 2, []
            for index in row:
                blocks.append(Block(columns[index], Box(x, 0, widths[index], height), 14))
                x += widths[index] + gap
            dealt.append(blocks)
        return dealt

    def _ribbon(self, roles: Roles, panel: Box) -> Box | None:
        if not (roles.type and roles.title):
            return None
        width = max(self.width(value, "bold", 8) for value in roles.type.values) * 1.15 + 6
        return Box.centred((panel.centre[0], panel.y + 0.6), Size(max(22, min(width, panel.width - 12)), 5))


def _stacked(rows: list[list[Block]], y: float, gap: float) -> float:
    """Moves rows one below another, and gives the place after the last."""
    for row in rows:
        row[:] = [each._replace(box=each.box.moved(0, y)) for each in row]
        y += row[0].box.height + gap
    return y


def _whole(artwork: Artwork | None, window: Box | None) -> Box | None:
    """Gives the room of pictures that must not be cropped, or that are too coarse to fill the window."""
    if not (artwork and window):
        return None
    sharp = Size(*(0.98 * length for length in artwork.largest))
    if artwork.are_scenes and sharp.width >= window.width and sharp.height >= window.height + 3:
        return None
    lengths = (max(10, min(most, room - 4.5)) for most, room in zip(sharp, window.size, strict=True))
    return Box.centred((window.centre[0], window.centre[1] - 0.2), Size(*lengths))


def _words(text: str) -> Words:
    """An icon is measured as two letters."""
    return with_marks_read(Words(re.sub(r":[^\W\d][\w-]*:", "Nn", text)), lambda name, is_sure: None)
