"""Each part of a rulebook becomes a block."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from punchboard.components.rulebook.components_list import components_list
from punchboard.components.rulebook.figures import figure_rows, found_figures
from punchboard.components.rulebook.inventory import Inventory
from punchboard.components.rulebook.look import Look
from punchboard.components.rulebook.outline import HeadingRow, Headings, contents_list
from punchboard.components.rulebook.signs import sign
from punchboard.components.rulebook.tables import table_block
from punchboard.components.rulebook.voice import CODE_FONT, Voice
from punchboard.core.geometry import PT, Box, Size
from punchboard.core.words import Words
from punchboard.model.rulebook import (
    CallOut,
    Figures,
    Heading,
    Listing,
    Marker,
    Part,
    Passage,
    Prose,
    Table,
    Verbatim,
)
from punchboard.scene import paths
from punchboard.scene.colour import Colour
from punchboard.scene.items import Item, Role, Shape, Stroke
from punchboard.text.blocks import Block, Cell, Drawing, Row, Stack, TextBlock, stack
from punchboard.text.fonts import Typeface
from punchboard.text.style import SMALLEST, TextStyle

_TONES = {"tip": Colour(30, 112, 76), "warning": Colour(158, 88, 0), "caution": Colour(180, 35, 35)}
_CODE = Typeface(CODE_FONT, features=(("calt", 0),))
_CODE_WIDTH = 0.616  # of each of its letters, in ems
_BESIDE = 11  # ems: the narrowest text beside a picture
_FEW_LINES = 6  # ems: what is no taller stays on one page


def _leads_into(prose: Prose, part: Part) -> bool:
    """Tells whether a paragraph announces what follows it, or is a heading that was typed in bold."""
    announces = isinstance(part, Listing | Table) or re.search(r":$|^\*\*[^*]+\*\*$", prose.text.source)
    return bool(announces) and not isinstance(part, Heading)


@dataclass
class Composer:
    look: Look
    voice: Voice
    outline: Headings
    inventory: Inventory
    listed: Sequence[Heading]
    """What the contents list names."""
    is_mirrored: bool
    """Whether the edition is read in the other direction than its source."""
    _done: dict[object, Block] = field(default_factory=dict)

    def blocks(self, parts: Sequence[Part], width: float, style: TextStyle, depth: int = 0) -> list[Block]:
        """Sets parts one under the other. `depth` counts the lists that they stand in."""
        blocks, at = list[Block](), 0
        while at < len(parts):
            part, before = parts[at], parts[at - 1] if at else None
            beside, block = 0, None
            if isinstance(part, Figures) and part.pictures[0].side in ("left", "right"):
                beside, block = self._with_text_beside(part, parts[at + 1 :], width, style, depth)
            block = block or self._remembered(part, before, width, style, depth)
            space = self._space(before, part, depth) * self.look.em
            if isinstance(before, Prose) and _leads_into(before, part) and blocks[-1].height < 4 * self.look.em:
                blocks[-1] = replace(blocks[-1], keep_with_next=True)
            blocks.append(block.spaced(space))
            at += 1 + beside
        return blocks

    def _remembered(self, part: Part, before: Part | None, width: float, style: TextStyle, depth: int) -> Block:
        """Sets a part once for all attempts at the pages, unless it states a page."""
        key, questions = (id(part), width, style, self.look.size), self.outline.questions
        block = self._done.get(key) or self._block(part, before, width, style, depth)
        if self.outline.questions == questions:
            self._done[key] = block
        return block

    def _space(self, before: Part | None, part: Part, depth: int) -> float:
        """Gives the space between two parts, in ems."""
        if isinstance(part, Heading):
            return 0.7 if isinstance(before, Heading) else (2, 1.3, 1)[min(self.outline.rank(part), 2)]
        is_text = isinstance(part, Prose | Listing)
        if isinstance(before, Heading):
            return 0.25 if is_text and self.outline.rank(before) else 0.6 if is_text else 0.75
        if is_text and isinstance(before, Prose | Listing):
            return 0.25 if depth and isinstance(part, Listing) else 0.6
        return 0.6 if depth else 1.05

    def _block(self, part: Part, before: Part | None, width: float, style: TextStyle, depth: int) -> Block:
        look = self.look
        match part:
            case Heading():
                return self._heading(part, width)
            case Prose(text, align):
                return self._text(text, replace(style, align=align), width)
            case Figures(pictures):
                usual = Size(width, 0.45 * look.room.height)
                return figure_rows(self.voice, found_figures(self.voice, pictures, width, usual), width)
            case Listing():
                return self._listing(part, width, style, depth)
            case Table():
                return table_block(self.voice, part, width)
            case CallOut():
                return self._call_out(part, width, depth)
            case Verbatim():
                return self._verbatim(part, width)
            case Marker("components", place):
                return components_list(look, self.inventory, self.voice.pictures, place, width)
            case Marker("contents"):
                return self._contents(isinstance(before, Heading), width)
        gem = paths.polygon([(width / 2 + x, 1.1 + y) for x, y in ((0, -1.1), (1.1, 0), (0, 1.1), (-1.1, 0))])
        arms = paths.polylines([(width / 2 + 3 * way, 1.1), (width * (0.5 + 0.14 * way), 1.1)] for way in (-1, 1))
        return Drawing(2.2, (Shape(gem, look.accent), Shape(arms, None, Stroke(look.line, 0.25))))

    def _text(self, passage: Passage, style: TextStyle, width: float) -> TextBlock:
        return self.look.text(self.voice.words(passage, style, width), style, width)

    def _heading(self, heading: Heading, width: float) -> Block:
        rank = self.outline.rank(heading)
        row = self._title_row(self._text(heading.text, self.look.heading(rank), width), rank, width)
        return HeadingRow(row.cells, row.padding, under=row.under, heading=heading, keep_with_next=True)

    def chapter_title(self, words: Words, width: float) -> Block:
        return self._title_row(self.look.text(words, self.look.heading(0), width), 0, width)

    def _title_row(self, text: TextBlock, rank: int, width: float) -> Row:
        """A chapter's title stands on a fine line, whose start is strong."""
        look = self.look

        def rule(height: float) -> list[Item]:
            start = paths.rectangle(look.across(Box(0, height - 0.8, 3 * look.em, 0.8), width))
            line = paths.polyline([(0, height - 0.4), (width, height - 0.4)])
            return [Shape(line, None, Stroke(look.line, 0.25, "butt")), Shape(start, look.accent, role=Role.MARK)]

        return Row((Cell(text),), (0, 0 if rank else 0.45 * look.em), under=None if rank else rule, keep_with_next=True)

    def _contents(self, has_heading: bool, width: float) -> Block:
        look, outline = self.look, self.outline
        entries = [
            (outline.rank(heading), self.voice.words(heading.text, look.body, width / 3), outline.page(heading))
            for heading in self.listed
        ]
        listing = contents_list(look, entries, width)
        if has_heading or not entries:
            return listing
        title = self.chapter_title(look.workshop.say("rulebook.contents"), width)
        return Stack((title, listing.spaced(0.7 * look.em)), keep_whole=False)

    def _with_text_beside(
        self, part: Figures, following: Sequence[Part], width: float, style: TextStyle, depth: int
    ) -> tuple[int, Block | None]:
        """Sets pictures, and beside them as many of the following parts as they are tall. Gives how many those are."""
        look, gap = self.look, 1.4 * self.look.em
        figures = found_figures(self.voice, part.pictures, width, Size(0.36 * width, 0.3 * look.room.height))
        wide = sum(figure.size.width + gap for figure in figures) - gap
        wide = max(wide, 6 * look.em if any(picture.caption for picture in part.pictures) else 0)
        if (narrow := width - wide - gap) < _BESIDE * look.em:
            return 0, None
        picture, count, text = figure_rows(self.voice, figures, wide), 0, stack([])
        for taken, each in enumerate(following, 1):
            if isinstance(each, Figures | Marker) or (taken > 1 and self._stands_clear(each)):
                break
            if not isinstance(each, Heading):
                count, text = taken, stack(self.blocks(following[:taken], narrow, style, depth))
                if text.height > picture.height - look.em:
                    break
        is_left = (part.pictures[0].side == "left") != self.is_mirrored
        cells = Cell(picture, 0 if is_left else narrow + gap), Cell(text, wide + gap if is_left else 0)
        return count, Row(cells, keep_whole=text.height < picture.height + _FEW_LINES * look.em)

    def _stands_clear(self, part: Part) -> bool:
        return isinstance(part, Table | Verbatim) or (isinstance(part, Heading) and not self.outline.rank(part))

    def _listing(self, listing: Listing, width: float, style: TextStyle, depth: int) -> Block:
        look, rows = self.look, list[Block]()
        digits = 0 if listing.start is None else len(str(listing.start + len(listing.items) - 1))
        indent = min(look.em * (1.25 if not digits else 0.9 + 0.55 * max(2, digits)), width / 6)
        for index, item in enumerate(listing.items):
            inside = stack(self.blocks(item, width - indent, style, depth + 1))
            first = inside.blocks[0] if item else None
            baseline = first.paragraph.first_baseline if isinstance(first, TextBlock) else 1.05 * look.em
            middle, number = baseline - 0.34 * look.em, None if listing.start is None else listing.start + index
            marker = Drawing(baseline + 0.35 * look.em, tuple(self._marker(number, depth, middle, indent, width)))
            cells = Cell(marker), Cell(inside, look.x(indent, width - indent, width))
            is_short = inside.height < _FEW_LINES * look.em
            rows.append(Row(cells, space_before=look.em * (0.4 if digits else 0.25), keep_whole=is_short))
        return Stack(tuple(rows), keep_whole=False)

    def _marker(self, number: int | None, depth: int, middle: float, indent: float, width: float) -> list[Item]:
        look, em = self.look, self.look.em
        if number is None:
            dot = look.across(Box.centred((0.42 * em, middle + 0.05 * em), Size(0.36 * em, 0.36 * em)), width)
            if depth % 2:
                return [Shape(paths.ellipse(dot.grown(-0.1)), None, Stroke(look.accent, 0.25), Role.MARK)]
            return [Shape(paths.ellipse(dot), look.accent, role=Role.MARK)]
        box = look.across(Box(0, middle - 0.68 * em, max(indent - 0.64 * em, 1.36 * em), 1.36 * em), width)
        style = look.style(0.95 if depth else 0.8, face="bold", smallest=SMALLEST, leading=1, translated=False)
        if depth:
            words = Words(f"\u200f{number}." if look.workshop.rtl else f"{number}.")
            return look.workshop.type.set(words, replace(style, colour=look.accent), box.grown(0.01))
        digits = look.workshop.type.set(Words(str(number)), replace(style, colour=look.on_solid, align="centre"), box)
        return [Shape(paths.rectangle(box, 0.68 * em), look.solid, role=Role.BACKDROP), *digits]

    def _call_out(self, call_out: CallOut, width: float, depth: int) -> Block:
        look, em, tone = self.look, self.look.em, _TONES.get(call_out.kind, self.look.accent)
        start, end = min(1.2 * em, width / 12), min(0.9 * em, width / 12)
        room, blocks = width - start - end, list[Block]()
        if call_out.kind:
            style, side = look.style(0.95, face="bold", colour=tone, leading=1.3), 1.15 * em
            own = self.voice.words(call_out.title, style, room - 1.6 * em) if call_out.title else None
            words = own or look.workshop.say(f"rulebook.{call_out.kind}")
            title = look.text(words, style, room - 1.6 * em)
            spot = Box(0, title.paragraph.first_baseline - 0.33 * em - side / 2, side, side)
            mark = Drawing(side, (sign(call_out.kind, tone, look.across(spot, room)),))
            blocks.append(Row((Cell(mark), Cell(title, look.x(1.6 * em, room - 1.6 * em, room))), keep_with_next=True))
        inside = self.blocks(call_out.parts, room, look.style(0.95, leading=1.38), depth + 2 - depth % 2)
        blocks += [block.spaced(0.25 * em) for block in inside[:1]] + inside[1:]

        def ground(height: float) -> list[Item]:
            whole, bar = Box(0, 0, width, height), look.across(Box(0, 0, 1.1, height), width)
            return [
                Shape(paths.rectangle(whole), tone.tinted(0.92), role=Role.BACKDROP),
                Shape(paths.rectangle(bar), tone if call_out.kind else look.line, role=Role.MARK),
            ]

        row = Row((Cell(stack(blocks), look.x(start, room, width)),), (0.7 * em, 0.7 * em), under=ground)
        return replace(row, keep_whole=row.height < look.room.height / 4)

    def _verbatim(self, code: Verbatim, width: float) -> Block:
        """Sets lines letter under letter, smaller if that keeps them whole, as a diagram needs."""
        look, padding = self.look, 0.8 * self.look.em
        room, lines = width - 2 * padding, code.text.split("\n")
        fitting = room / (max(1, *map(len, lines)) * _CODE_WIDTH * PT) // 0.25 * 0.25
        size = min(0.85 * look.size, fitting) if fitting >= SMALLEST else 0.75 * look.size
        style = replace(look.body, face=_CODE, size=max(SMALLEST, size), leading=1.23, translated=False)
        style = replace(style, align="end") if look.workshop.rtl else style
        kept = (re.sub(r"^ +|  +", lambda spaces: "\u00a0" * len(spaces[0]), line.rstrip()) for line in lines)
        blocks = [look.text(Words(line, code.place), style, room) for line in kept]

        def ground(height: float) -> list[Item]:
            return [Shape(paths.rectangle(Box(0, 0, width, height), 0.4 * look.em), look.wash, role=Role.BACKDROP)]

        row = Row((Cell(stack(blocks), padding),), (padding, padding), under=ground)
        return replace(row, keep_whole=row.height < look.room.height / 2)
