"""Lays out an answer key: for a deck and its worksheet, or for all versions of a test."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from punchboard.components.cards.answer import lettered
from punchboard.components.deck.papers.column import (
    GREY,
    HAIRLINE,
    REMARK,
    RULE,
    Column,
    beside,
    level,
    page_body,
    within,
)
from punchboard.components.deck.papers.heads import Tag, title_row
from punchboard.components.deck.papers.pictures import legible
from punchboard.components.deck.papers.tasks import Task, out_of, sections_of
from punchboard.components.workshop import Workshop
from punchboard.core.geometry import Size
from punchboard.core.words import CODE, Words
from punchboard.scene import paths
from punchboard.scene.items import Item, Picture, Role, Shape
from punchboard.text.blocks import Block, Drawing, Row, Stack, stack, table
from punchboard.text.pages import in_columns, paginate
from punchboard.text.style import TextStyle

_ASKED = TextStyle("text", 9, 8, leading=1.28)
_ANSWER = TextStyle("bold", 9.5, 8)
_NUMBER = TextStyle("text", 8, align="centre", leading=1.44, translated=False)
_NOTE = TextStyle("text", 7.5, colour=GREY, align="end", leading=1.6, translated=False)
_THUMBNAIL = Size(20, 14)
_LARGEST_ANSWER = Size(150, 90)
_SHORT_OPTION = 20  # characters
_WIDTH_PER_LINE = 28.0  # the narrower a half, the fewer lines it may have before the answer goes below
_FEW_LINES, _MOST_LINES = 2.5, 20
_LEAST_LIST = 30.0
_UNDER_HEAD = 5.0
_GAP = 2.5


class _Side(NamedTuple):
    """The question's half of a line, or the answer's."""

    words: Words
    style: TextStyle
    pictures: Sequence[tuple[Picture, Size]]


class _Line(NamedTuple):
    number: str
    sides: Sequence[_Side]
    note: str = ""


def deck_key(workshop: Workshop, title: Words, tag: Tag | None, tasks: Sequence[Task]) -> list[tuple[Item, ...]]:
    def line(task: Task) -> _Line:
        answer = lettered(workshop, task.answer, task.right)
        return _Line(str(task.number), (_question(task), _answer(task, answer)), _marks(task, workshop))

    key = _Key(workshop, title, tag)
    return key.pages(key.listed(tasks, line, key.first_room))


def versions_key(
    workshop: Workshop, title: Words, tag: Tag, tasks: Sequence[Task], versions: Sequence[tuple[Tag, Sequence[Task]]]
) -> list[tuple[Item, ...]]:
    """Sets the answers of the versions side by side, to mark by. The questions follow once, in the file's order."""

    def to_mark(task: Task) -> _Line:
        letters_do = len(task.right) > 1 or (task.right and len(task.answer.text) > _SHORT_OPTION)
        said = task.answer.with_spans(()) if letters_do else task.answer
        note = f"{_marks(task, workshop) * (task.marks != 1)} #{task.entry.number}".strip()
        return _Line(str(task.number), (_answer(task, lettered(workshop, said, task.right)),), note)

    def to_look_up(task: Task) -> _Line:
        return _Line(f"#{task.entry.number}", (_question(task), _answer(task, task.answer)))

    key = _Key(workshop, title, tag)
    rows = key.abreast([(name, list(map(to_mark, version))) for name, version in versions])
    remark = key.column.text(workshop.say("test.by-number"), REMARK).spaced(7)
    *full, last = paginate([*rows, stack([remark, Drawing(_LEAST_LIST)])], key.room, key.first_room)
    last = stack([*last.blocks[:-1], remark])
    left = (key.room if full else key.first_room) - last.height - 3
    first, *others = key.listed(tasks, to_look_up, left)
    return key.pages([*full, stack([last, first.spaced(3)]), *others])


def _question(task: Task) -> _Side:
    pictures = [task.entry.picture] if task.entry.picture else []
    return _Side(task.asked, _ASKED, [(each, within(each.size, *_THUMBNAIL)) for each in pictures])


def _answer(task: Task, words: Words) -> _Side:
    """A picture that is the answer must be read, while a letter already tells which option is meant."""
    right = [option.picture for option in task.options if option.picture and option.is_right]
    pictures = [(each, within(each.size, *_THUMBNAIL)) for each in right]
    if own := task.entry.answer_picture:
        pictures = [(own, legible(own, _THUMBNAIL, _LARGEST_ANSWER))]
    has_bold = any(span.emphasis.bold for span in words.spans)
    return _Side(words, replace(_ANSWER, face="text") if has_bold else _ANSWER, pictures)


def _marks(task: Task, workshop: Workshop) -> str:
    return "" if task.marks is None else out_of(task.marks, workshop)


class _Key:
    def __init__(self, workshop: Workshop, title: Words, tag: Tag | None) -> None:
        self._body, self.column = page_body(workshop)
        self._head = title_row(self.column, title, tag)
        self.room = self._body.height
        self.first_room = self.room - self._head.height - _UNDER_HEAD

    def pages(self, filled: Sequence[Block]) -> list[tuple[Item, ...]]:
        first, *others = filled or [Stack(())]
        return [
            (page.at(self._body.x, self._body.y),) for page in (stack([self._head, first.spaced(_UNDER_HEAD)]), *others)
        ]

    def listed(self, tasks: Sequence[Task], line: Callable[[Task], _Line], first_room: float) -> Sequence[Block]:
        """Fills pages with a line for each task, in as many columns as save paper."""
        sections = [(section, list(map(line, section.tasks))) for section in sections_of(tasks)]
        lines = [each for _, listed in sections for each in listed]
        best: Sequence[Block] = ()
        for count in range(1, self.column.most_parts + 1):
            setter = _LineSetter(column := self.column.parted(count), lines)
            if count > 1 and (len(best) <= 1 or not setter.is_at_ease()):
                break
            blocks: list[Block] = []
            for (heading, members), listed in sections:
                blocks += [column.heading(heading, members[0].colour).spaced(4)] if heading else []
                blocks += map(setter.row, listed)
            pages = [self.column.side_by_side(page, count) for page in in_columns(blocks, count, self.room, first_room)]
            best = pages if count == 1 or len(pages) < len(best) else best
        return best

    def abreast(self, lists: Sequence[tuple[Tag, Sequence[_Line]]]) -> Iterator[Block]:
        """Sets lists side by side, each under its name."""
        lines = [line for _, listed in lists for line in listed]
        counts = range(min(max(len(lists), 2), self.column.most_parts), 1, -1)
        count = next((n for n in counts if _LineSetter(self.column.parted(n), lines).is_at_ease()), 1)
        setter = _LineSetter(column := self.column.parted(count), lines)
        tables = [table([column.heading(*tag)], list(map(setter.row, listed))) for tag, listed in lists]
        for first in range(0, len(tables), count):
            yield self.column.side_by_side(tables[first : first + count], count).spaced(7)


class _LineSetter:
    def __init__(self, column: Column, lines: Sequence[_Line]) -> None:
        self._column = column
        self._lines = lines
        self._badge = (2 + 1.6 * max((len(line.number) for line in lines), default=0)) * column.zoom
        self._start = self._badge + 2
        self._middle = self._start + (column.width - self._start) * 0.56

    @cached_property
    def _is_halved(self) -> bool:
        """Whether all answers stand beside their questions, or none. All must fit there, and most in few lines."""
        halves = [
            tuple(
                zip(line.sides, (self._middle - _GAP - self._start, self._end(line.note) - self._middle), strict=False)
            )
            for line in self._lines
        ]
        cramped = [line for line in halves if not all(self._suits(*half) for half in line)]
        return len(cramped) * 5 <= len(halves) and all(
            self._suits(*half, _MOST_LINES) for line in cramped for half in line
        )

    def _end(self, note: str) -> float:
        return self._column.width - (self._column.flow(Words(note), _NOTE).width + 1.5 if note else 0)

    def is_at_ease(self) -> bool:
        """Tells whether every text can stand in the column, and most need few lines there."""
        sides = {(side.words, side.style) for line in self._lines for side in line.sides}
        column, room = self._column, self._end(max((line.note for line in self._lines), key=len)) - self._start
        if any(size.width > room for line in self._lines for side in line.sides for _, size in side.pictures):
            return False
        lengths = [free.width * len(free.lines) / room for free in (column.flow(*side) for side in sides)]
        if max(lengths) > _MOST_LINES or sum(length > _FEW_LINES for length in lengths) * 5 > len(lengths):
            return False
        return all(not words.spans or column.holds(words, style, room) for words, style in sides)

    def row(self, line: _Line) -> Block:
        column, start, end = self._column, self._start, self._end(line.note)
        *asked, answer = line.sides
        middle = self._middle
        if asked and self._is_halved:
            parts = [self._side(asked[0], start, middle - _GAP), self._side(answer, middle, end)]
        else:
            (first, sunk), *below = (self._side(side, start, end) for side in line.sides)
            # Right below a program, an answer would pass for its last line.
            gap = 2.5 * any(span.emphasis.family == CODE for side in asked for span in side.words.spans)
            parts = [(stack([first, *(block.spaced(block.space_before + gap) for block, _ in below)]), sunk)]
        parts.insert(0, (self._number(line.number), 0))
        parts += [(column.text(Words(line.note), _NOTE), 0)] if line.note else []
        return Row(
            tuple(level(parts)), (0.9, 0.9), under=lambda height: [column.line(0, column.width, height, HAIRLINE)]
        )

    def _number(self, number: str) -> Block:
        """Frames it, or 5 before ¾ would read as one number."""
        text = self._column.text(Words(number), _NUMBER, 0, self._badge)
        frame = paths.rectangle(self._column.box(0, 0.1, self._badge, text.height - 0.2), 1)
        return beside([Drawing(text.height, (Shape(frame, stroke=RULE, role=Role.LETTERING),)), text])

    def _suits(self, side: _Side, width: float, lines: int = 0) -> bool:
        fits = all(size.width <= width + _GAP for _, size in side.pictures)
        return fits and self._column.holds(side.words, side.style, width, lines or 1 + int(width / _WIDTH_PER_LINE))

    def _side(self, side: _Side, start: float, end: float) -> tuple[Block, float]:
        """Sets the words with small pictures after or below them, and tells how far their first line has sunk."""
        column, (words, style, pictures) = self._column, side
        text = column.text(words, style, start, end)
        rows: list[list[Block]] = [[text] if words.text else []]
        x = start + (column.flow(words, style).width + _GAP if words.text else 0)
        for picture, wanted in pictures:
            size = within(wanted, min(wanted.width, end - start), wanted.height)
            if x + size.width > end + 0.01:
                rows.append([])
                x = start
            rows[-1].append(column.picture(picture, size, x))
            x += size.width + _GAP
        return stack(beside(row, 1) for row in rows).spaced(0.3), column.sunk(text)
