"""Plain pages that go with a deck: the answer key and the worksheet. They suit a photocopier."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from punchboard.components.cards.answer import lettered
from punchboard.components.cards.option_pills import option_letters
from punchboard.components.deck.numbered import NumberedQuestion
from punchboard.components.workshop import Workshop
from punchboard.core.geometry import PT, Box, Size
from punchboard.core.words import Words
from punchboard.scene import paths
from punchboard.scene.colour import BLACK, Colour
from punchboard.scene.items import Item, Shape, Stroke
from punchboard.text.blocks import Block, Cell, Drawing, Row, TextBlock, stack
from punchboard.text.pages import paginate
from punchboard.text.style import TextStyle

_TITLE = TextStyle("title", 22, 12)
_HEADING = TextStyle("title", 13, 8)
_TEXT = TextStyle("text", 11, 8, leading=1.3)
_SMALL = TextStyle("text", 9.5, 8)
_BOLD = TextStyle("bold", 10.5, 8)
_NUMBER = replace(_BOLD, leading=1.3)
_LETTER = TextStyle("medium", 8, 6, align="centre", leading=1)
_RULE = Stroke(Colour(150, 150, 150), 0.15, "butt")
_MARGIN = 18.0
_WRITING_LINE = 9.0
_HANDWRITTEN = 45  # characters that a pupil fits on one line
_PICTURE = Size(70, 36)


class Papers:
    def __init__(self, workshop: Workshop, title: Words, entries: Sequence[NumberedQuestion]) -> None:
        self._workshop = workshop
        self._title = title
        self._entries = [entry for entry in entries if entry.question.copies]
        self._body = workshop.style.page.box.grown(-max(_MARGIN, workshop.style.margin + 2))
        self._zoom = 1.4 if workshop.style.text_scale > 1 else 1
        self._indent = (4.5 + 2.2 * len(str(len(entries)))) * self._zoom

    def key(self) -> list[tuple[Item, ...]]:
        return self._pages([self._head("deck.key"), *self._by_category(self._key_row)])

    def worksheet(self) -> list[tuple[Item, ...]]:
        return self._pages([self._head("deck.worksheet"), self._name_and_date(), *self._by_category(self._task)])

    def _head(self, key: str) -> Block:
        return stack([self._text(self._title, _TITLE), self._text(self._workshop.say(key), _TEXT)])

    def _by_category(self, row: Callable[[NumberedQuestion], Block]) -> Iterator[Block]:
        """Sets a row for each card, in the order of their numbers. Categories that take turns get no headings."""
        runs = [list(run) for _, run in groupby(self._entries, lambda entry: entry.question.category)]
        headed = len(runs) == len({entry.question.category for entry in self._entries})
        for run in runs:
            if headed and (category := run[0].question.category):
                yield replace(self._text(run[0].words(category), _HEADING), space_before=6, keep_with_next=True)
            yield from map(row, run)

    def _key_row(self, entry: NumberedQuestion) -> Block:
        width, picture = self._body.width, entry.question.picture
        asked = entry.words(picture.name) if picture and not entry.question.question else entry.asked(self._workshop)
        answer = lettered(self._workshop, entry.answer(self._workshop), entry.right)
        halves = (asked, _SMALL, self._indent, width * 0.6 - 4), (answer, _BOLD, width * 0.6, width)
        parts: list[Block]
        if all(self._fits(*half) for half in halves):
            parts = [self._text(*half) for half in halves]
        else:
            parts = [stack([self._text(words, style, self._indent) for words, style, _, _ in halves])]
        cells = (self._number(entry), *map(Cell, parts))
        return Row(cells, (0, 1.3), under=lambda height: [self._line(0, width, height)], space_before=1.3)

    def _name_and_date(self) -> Block:
        cells, width = list[Cell](), self._body.width
        for key, start, end in (("deck.name", 0, width * 0.6), ("deck.date", width * 0.65, width)):
            label = self._text(self._workshop.say(key), _TEXT, start, end)
            line = self._line(start + label.paragraph.width + 2, end, label.height - 0.8)
            cells += [Cell(label), Cell(Drawing(0, (line,)))]
        return Row(tuple(cells), (0, 2), space_before=6)

    def _task(self, entry: NumberedQuestion) -> Block:
        question = self._text(entry.asked(self._workshop), _TEXT, self._indent)
        parts: list[Block] = [Row((self._number(entry), Cell(question)))]
        if entry.picture:
            width = min(_PICTURE.width, _PICTURE.height * entry.picture.size.width / entry.picture.size.height)
            box = self._across(Box(self._indent, 0, width, _PICTURE.height))
            parts.append(Drawing(box.height, (entry.picture.fitted(box),), space_before=1.5))
        if options := entry.options(self._workshop):
            parts += self._choices(options, not entry.question.true_false)
        else:
            line = Drawing(_WRITING_LINE, (self._line(self._indent, self._body.width, _WRITING_LINE),))
            parts += [line] * min(1 + len(entry.question.answer) // _HANDWRITTEN, 6)
        return stack(parts).spaced(5)

    def _choices(self, options: Sequence[Words], with_letters: bool) -> Iterator[Block]:
        """Sets the options with rings to tick, side by side if they are short."""
        workshop, style, room = self._workshop, self._sized(_TEXT), self._body.width - self._indent
        ring = style.size * PT * style.leading
        widest = max(workshop.type.flow(option, style, room).width for option in options) + ring + 6
        columns = next((n for n in (max(len(options), 4), len(options), 3, 2) if widest * n <= room), 1)
        letters = option_letters(workshop, len(options))
        for first in range(0, len(options), columns):
            cells = []
            for index in range(first, min(first + columns, len(options))):
                start = self._indent + (index - first) * room / columns
                box = self._across(Box(start, 0, ring, ring))
                letter = workshop.type.set(letters[index], self._sized(_LETTER), box) if with_letters else []
                cells.append(Cell(Drawing(ring, (Shape(paths.ellipse(box), stroke=Stroke(BLACK, 0.25)), *letter))))
                cells.append(Cell(self._text(options[index], _TEXT, start + ring + 2, start + room / columns)))
            yield Row(tuple(cells), space_before=1.6)

    def _pages(self, blocks: Sequence[Block]) -> list[tuple[Item, ...]]:
        return [(page.at(self._body.x, self._body.y),) for page in paginate(blocks, self._body.height)]

    def _number(self, entry: NumberedQuestion) -> Cell:
        """Sets the card's number, which adds nothing to its row's height."""
        return Cell(Drawing(0, self._text(Words(str(entry.number)), _NUMBER, 0, self._indent).items()))

    def _text(self, words: Words, style: TextStyle, start: float = 0, end: float | None = None) -> TextBlock:
        box = self._across(Box.between(start, 0, end or self._body.width, 0))
        paragraph = self._workshop.type.flow(words, self._sized(style), box.width)
        if not paragraph.fits(room := Size(box.width, paragraph.height)):
            self._workshop.type.report_overflow(words, paragraph, room)
        return TextBlock(paragraph, box.width, box.x)

    def _fits(self, words: Words, style: TextStyle, start: float, end: float) -> bool:
        """Tells whether a column is wide enough for the formulas in a text. All else can be broken."""
        return not words.spans or self._workshop.type.flow(words, self._sized(style), end - start).width <= end - start

    def _line(self, start: float, end: float, y: float) -> Shape:
        box = self._across(Box(start, y, end - start, 0))
        return Shape(paths.polyline([(box.x, y), (box.right, y)]), stroke=_RULE)

    def _sized(self, style: TextStyle) -> TextStyle:
        return replace(style, size=round(style.size * self._zoom * 2) / 2)

    def _across(self, box: Box) -> Box:
        return box.mirrored(self._body.width) if self._workshop.rtl else box
