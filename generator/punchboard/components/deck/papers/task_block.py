"""Sets one question with its picture, its options or answer lines, and its room for working, as one block."""

import math
from collections.abc import Iterator
from dataclasses import replace

from punchboard.components.cards.option_pills import option_letters
from punchboard.components.deck.papers.column import GREY, REMARK, RULE, TEXT, Column, beside, level, within
from punchboard.components.deck.papers.pictures import legible
from punchboard.components.deck.papers.tasks import Option, Task, out_of
from punchboard.components.deck.papers.working import LINE, working_space
from punchboard.core.geometry import PT, Size
from punchboard.core.words import Words
from punchboard.scene import paths
from punchboard.scene.colour import BLACK
from punchboard.scene.items import Item, Role, Shape, Stroke
from punchboard.text.blocks import Block, Cell, Drawing, Row, Stack, TextBlock, stack
from punchboard.text.style import TextStyle

_NUMBER = TextStyle("bold", 9.5, align="centre", leading=1, translated=False)
_LETTER = TextStyle("medium", 8, align="centre", leading=1)
_MARKS = TextStyle("text", 8, colour=GREY, align="end", leading=1, translated=False)
_RING = Stroke(BLACK, 0.25)
_HANDWRITTEN = 1.9  # times as wide as print
_SHORTEST_LINE = 14.0
_TIGHT = 0.75  # of a short answer's line: enough, if it lets the question look like its neighbours
_SHORT_QUESTION = 32  # characters
_LONGEST_RESULT = 60.0  # a longer answer is itself what the room for working is for
_MOST_ANSWER_LINES = 6
_OPTION_PICTURE = Size(32, 26)
_SMALLEST_OPTION_PICTURE = Size(24, 24)
_LARGEST_OPTION_PICTURE = Size(72, 45)
_NARROWEST_WORKING = 60.0
_NARROWEST_DRAWING = 30.0
_LINES_OF_DRAWING = 4
_GAP = 4.0


class TaskSetter:
    """Sets a task in one column. `picture` is the size that the question's picture should have.

    If the paper `is_even`, a short answer makes do with a shorter line.
    """

    def __init__(self, task: Task, column: Column, picture: Size | None, digits: int, is_even: bool = False) -> None:
        self._task = task
        self._column = column
        self._workshop = column.workshop
        self._ring = TEXT.size * PT * TEXT.leading * column.zoom
        self._badge = max(self._ring, (1.6 + 2 * digits) * column.zoom)
        self._start = self._badge + 2
        self._marks = None if task.marks is None else Words(out_of(task.marks, self._workshop))
        self._tally = column.flow(self._marks, _MARKS).width + 6 * column.zoom if self._marks else 0
        self._end = column.width - (self._tally + 2 if self._marks else 0)
        """Of what stands beside the box for marks."""
        self._wanted = picture
        # Where the file has no answers, one is taken to be as long as its question.
        answer = column.flow(task.answer if task.entry.question.has_answer else task.asked, TEXT)
        self._written = max(_SHORTEST_LINE * column.zoom, answer.width * len(answer.lines) * _HANDWRITTEN)
        """The length of line that the answer takes."""
        self._own_lines = len(answer.lines) if task.answer.text else 1
        self._is_drawn = bool(task.entry.answer_picture and not task.answer.text)
        is_open = not (task.options or task.working or self._is_drawn) and self._own_lines == 1
        self.is_short = is_open and len(task.asked.text) <= _SHORT_QUESTION and self._written <= 2 * _NARROWEST_WORKING
        self._line = max(_SHORTEST_LINE * column.zoom, self._written * (_TIGHT if is_even and self.is_short else 1))
        self._is_named = bool(is_even and self.is_short and picture and not task.asked.text)
        """Whether it is a picture alone, below which the line may start under the number."""
        self.line_below = False
        """Puts the answer's line below, although there is room for it beside the question or its picture."""

    def has_room_beside(self) -> bool:
        """Tells whether the line for a short answer can stand beside the question or its picture."""
        if not self._wanted:
            return bool(self._on_one_row())
        end = self._column.width if self._task.asked.text else self._end
        return self._fits_beside_picture(end - self._start - self._wanted.width - _GAP)

    def is_at_ease(self) -> bool:
        """Tells whether the column is wide enough, if it is one of several."""
        task, column = self._task, self._column
        room, beside_marks = column.width - self._start, self._end - self._start
        needs = [_NARROWEST_WORKING * bool(task.working), _NARROWEST_DRAWING * self._is_drawn]
        needs += [self._option_width(option) - _GAP for option in task.options if option.picture]
        needs.append(0 if task.options else min(self._line, 2 * _NARROWEST_WORKING) - self._start * self._is_named)
        if max(needs) > room or (self._wanted and self._wanted.width > (room if task.asked.text else beside_marks)):
            return False
        most_lines = 12 if "\n" in task.asked.text else 3 if room > _NARROWEST_WORKING else 2
        for_option = room - self._ring - 2
        return column.holds(task.asked, TEXT, beside_marks, most_lines) and all(
            column.holds(option.words, TEXT, for_option, 2 if room > _NARROWEST_WORKING else 1)
            for option in task.options
        )

    def block(self, page: float) -> Stack:
        """A page of the given height holds it whole. Only a text that is longer than a page runs on."""
        working = self._task.working
        lines = working.lines or 0 if working else 0
        whole = self._block(lines)
        if whole.height > page and lines > 1:
            too_many = math.ceil((whole.height - page + 3) / (LINE * self._column.zoom))
            whole = self._block(lines - too_many if too_many < lines else lines)
        return whole if whole.height <= page else self._running_on(whole)

    def _block(self, lines: int) -> Stack:
        task, column, start = self._task, self._column, self._start
        if short := self._on_one_row():
            return stack([self._head(short)])
        parts: list[Block] = [column.text(task.asked, TEXT, start, self._end)] if task.asked.text else []
        end = column.width if parts else self._end
        if self._wanted and (picture := task.entry.picture):
            size = within(self._wanted, min(self._wanted.width, end - start), self._wanted.height)
            figure, after = column.picture(picture, size, start).spaced(1.5), start + size.width + _GAP
            if self._fits_beside_picture(end - after):
                response = Cell(stack(self._response(after, end, lines)), drop=0.5 if task.options else 1)
                parts.append(Row((Cell(figure), response), space_before=1.5))
            else:
                parts += [figure, *self._response(0 if self._is_named else start, column.width, lines)]
        else:
            parts += self._response(start, end, lines)
        return stack([self._head(parts[0]), *parts[1:]])

    def _fits_beside_picture(self, room: float) -> bool:
        task = self._task
        if task.working or any(option.picture for option in task.options):
            return room >= _NARROWEST_WORKING * 1.2
        if task.options:
            return all(self._column.holds(option.words, TEXT, room - self._ring - 2, 2) for option in task.options)
        return not self.line_below and room >= max(_NARROWEST_DRAWING, min(self._line, _NARROWEST_WORKING))

    def _on_one_row(self) -> Block | None:
        """Sets a short question before its line, and a statement before True and False."""
        task, column = self._task, self._column
        if task.working or self._wanted or self._is_drawn or self.line_below:
            return None
        if task.entry.question.true_false:
            split = self._end - 2 * max(map(self._option_width, task.options))
            if split < column.width * 0.6 or not column.holds(task.asked, TEXT, split - _GAP - self._start):
                return None
            return beside([column.text(task.asked, TEXT, self._start, split - _GAP), *self._options(split, self._end)])
        free = column.flow(task.asked, TEXT)
        after = self._start + free.width + 2
        if task.options or len(free.lines) > 1 or self._own_lines > 1 or after + self._line > self._end:
            return None
        y = free.first_baseline + 1
        line = Drawing(y + 1, (column.line(after, self._end, y),))
        return beside([column.text(task.asked, TEXT, self._start, self._end), line])

    def _head(self, first: Block) -> Row:
        """Puts the number before the first part, and the box for marks after it, level with its first line."""
        task, column = self._task, self._column
        y = column.sunk(column.text(task.asked, TEXT, self._start, self._end)) if task.asked.text else 0
        badge = column.box(0, y, self._badge, self._ring)
        items: list[Item] = [Shape(paths.rectangle(badge, 1.2), task.colour.tinted(0.75), role=Role.BACKDROP)]
        items += column.label(Words(str(task.number)), _NUMBER, badge)
        after: list[Item] = []
        if self._marks:
            tally = column.box(column.width - self._tally, y, self._tally, self._ring)
            square = column.box(column.width - self._tally, y, 5.4 * column.zoom, self._ring)
            after = [Shape(paths.rectangle(square, 0.8), stroke=RULE, role=Role.LETTERING)]
            after += column.label(self._marks, _MARKS, tally)
        return beside([Drawing(y + self._ring, tuple(items)), first, Drawing(0, tuple(after))])

    def _response(self, start: float, end: float, lines: int) -> Iterator[Block]:
        task, column = self._task, self._column
        yield from self._options(start, end)
        filled = max(math.ceil(self._line / (end - start)), self._own_lines)
        needed = 0 if task.options else min(filled, _MOST_ANSWER_LINES)
        if not task.working:
            if self._is_drawn:
                yield working_space(column, "blank", _LINES_OF_DRAWING, start, min(end, start + _NARROWEST_WORKING))
            elif needed:
                yield working_space(column, "lines", needed, start, end)
            return
        yield working_space(column, task.working.ruling, max(lines, needed), start, end)
        if needed and not self._is_drawn and self._written <= _LONGEST_RESULT * column.zoom:
            label = column.text(self._workshop.say("card.answer"), REMARK, start, end)
            line = working_space(column, "lines", 1, start + label.paragraph.width + 2, end)
            yield Row((Cell(label, drop=1), Cell(line)))

    def _option_width(self, option: Option) -> float:
        text = self._column.flow(option.words, TEXT).width
        if option.picture:
            least = legible(option.picture, _SMALLEST_OPTION_PICTURE, _LARGEST_OPTION_PICTURE).width
            text = max(min(text, _OPTION_PICTURE.width), least)
        return self._ring + 2 + text + _GAP

    def _options(self, start: float, end: float) -> Iterator[Block]:
        """Sets the options with rings to tick, side by side if they are short."""
        options, room = self._task.options, end - start
        widest, count = max(map(self._option_width, options), default=0), len(options)
        in_step = (4,) if count < 4 and room > 2 * _NARROWEST_WORKING else ()  # with those of other questions
        choices = (*in_step, count, *((4, 3) if count > 6 else (3,) if count > 4 else ()), 2)
        across = next((n for n in choices if n and widest * n <= room + _GAP), 1)
        letters, step = option_letters(self._workshop, count), (room + _GAP) / across
        for first in range(0, count, across):
            cells = (
                self._option(options[index], letters[index], start + (index - first) * step, step - _GAP)
                for index in range(first, min(first + across, count))
            )
            yield Row(tuple(level(list(cells))), space_before=1.6)

    def _option(self, option: Option, letter: Words, start: float, width: float) -> tuple[Block, float]:
        column, after, end = self._column, start + self._ring + 2, start + width + 0.01
        parts: list[Block] = []
        if option.picture:
            size = legible(option.picture, _OPTION_PICTURE, Size(end - after, _LARGEST_OPTION_PICTURE.height))
            parts.append(column.picture(option.picture, size, after))
        y = 0.0
        if option.words.text:
            parts.append(text := column.text(option.words, TEXT, after, end).spaced(0.5))
            y = 0 if option.picture else column.sunk(text)
        box = column.box(start, y, self._ring, self._ring)
        outline = paths.rectangle(box.grown(-0.2), 0.5) if len(self._task.right) > 1 else paths.ellipse(box)
        said = () if self._task.entry.question.true_false else column.label(letter, _LETTER, box)
        ring = Drawing(y + self._ring, (Shape(outline, stroke=_RING, role=Role.LETTERING), *said))
        return beside([ring, stack(parts)]), y

    def _running_on(self, whole: Stack) -> Stack:
        """Lets the text cross pages. Its last lines stay with what follows them."""
        head, *rest = whole.blocks
        text = head.cells[1].block if isinstance(head, Row) else None
        if not isinstance(text, TextBlock) or len(text.paragraph.lines) < 4:
            return whole
        most, last = (replace(text, paragraph=text.paragraph.part(part)) for part in (slice(-2), slice(-2, None)))
        return Stack((replace(self._head(most), keep_whole=False), stack([last, *rest])), keep_whole=False)
