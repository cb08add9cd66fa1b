"""Plain pages that go with a deck: the answer key and the worksheet. They suit a photocopier."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from punchboard.components.booklet.elements import Slab, stack
from punchboard.components.cards.options import option_letters
from punchboard.components.cards.question import lettered
from punchboard.components.deck.numbered import NumberedQuestion
from punchboard.components.workshop import Workshop
from punchboard.core.geometry import PT, Box, Size
from punchboard.core.words import Words
from punchboard.scene import paths
from punchboard.scene.colour import BLACK, Colour
from punchboard.scene.items import Item, Shape, Stroke
from punchboard.text.typesetter import TextStyle

_TITLE = TextStyle("title", 22, 12)
_HEADING = TextStyle("title", 13, 8)
_TEXT = TextStyle("text", 11, 8, leading=1.3)
_SMALL = TextStyle("text", 9.5, 8)
_BOLD = TextStyle("bold", 10.5, 8)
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

    def _head(self, key: str) -> Slab:
        return stack([self._text(self._title, _TITLE), self._text(self._workshop.say(key), _TEXT)])

    def _by_category(self, row: Callable[[NumberedQuestion], Slab]) -> Iterator[Slab]:
        """In the order of the cards' numbers. Categories that take turns get no headings."""
        runs = [list(run) for _, run in groupby(self._entries, lambda entry: entry.question.category)]
        headed = len(runs) == len({entry.question.category for entry in self._entries})
        for run in runs:
            if headed and (category := run[0].question.category):
                yield replace(self._text(run[0].words(category), _HEADING), space_before=6, keep_with_next=True)
            for entry in run:
                slab = row(entry)
                if slab.height > self._body.height:
                    words = entry.words(entry.question.question)
                    self._workshop.problems.error("text-overflow.page", words.place, subject=words.subject)
                yield slab

    def _key_row(self, entry: NumberedQuestion) -> Slab:
        middle = self._body.width * 0.6
        picture = entry.question.picture
        asked = entry.question.question or (picture.name if picture else "")
        question = self._text(entry.words(asked), _SMALL, self._indent, middle - 4)
        answer = self._text(lettered(self._workshop, entry.answer(self._workshop), entry.right), _BOLD, middle)
        height = max(question.height, answer.height) + 1.3
        items = (*self._number(entry).items, *question.items, *answer.items, self._line(0, self._body.width, height))
        return Slab(height, items, 1.3)

    def _name_and_date(self) -> Slab:
        items, height, width = list[Item](), 0.0, self._body.width
        for key, start, end in (("deck.name", 0, width * 0.6), ("deck.date", width * 0.65, width)):
            label = self._workshop.say(key)
            slab = self._text(label, _TEXT, start, end)
            after = start + self._workshop.type.flow(label, self._sized(_TEXT), end - start).width + 2
            items += [*slab.items, self._line(after, end, slab.height - 0.8)]
            height = max(height, slab.height)
        return Slab(height + 2, tuple(items), 6)

    def _task(self, entry: NumberedQuestion) -> Slab:
        text = self._text(entry.words(entry.question.question), _TEXT, self._indent)
        parts = [Slab(text.height, (*self._number(entry).items, *text.items))]
        if entry.picture:
            width = min(_PICTURE.width, _PICTURE.height * entry.picture.size.width / entry.picture.size.height)
            box = self._across(Box(self._indent, 0, width, _PICTURE.height))
            parts.append(Slab(box.height, (entry.picture.fitted(box),), 1.5))
        if options := entry.options(self._workshop):
            parts += self._choices(options, not entry.question.true_false)
        else:
            line = Slab(_WRITING_LINE, (self._line(self._indent, self._body.width, _WRITING_LINE),))
            parts += [line] * min(1 + len(entry.question.answer) // _HANDWRITTEN, 6)
        return replace(stack(parts), space_before=5)

    def _choices(self, options: Sequence[Words], with_letters: bool) -> Iterator[Slab]:
        """Rings to tick, side by side if the options are short."""
        workshop, style, room = self._workshop, self._sized(_TEXT), self._body.width - self._indent
        ring = style.size * PT * style.leading
        widest = max(workshop.type.flow(option, style, room).width for option in options) + ring + 6
        columns = next((n for n in (max(len(options), 4), len(options), 3, 2) if widest * n <= room), 1)
        letters = option_letters(workshop, len(options))
        for first in range(0, len(options), columns):
            items, height = list[Item](), ring
            for index in range(first, min(first + columns, len(options))):
                start = self._indent + (index - first) * room / columns
                box = self._across(Box(start, 0, ring, ring))
                text = self._text(options[index], _TEXT, start + ring + 2, start + room / columns)
                items += [Shape(paths.ellipse(box), stroke=Stroke(BLACK, 0.25)), *text.items]
                items += workshop.type.set(letters[index], self._sized(_LETTER), box) if with_letters else []
                height = max(height, text.height)
            yield Slab(height, tuple(items), 1.6)

    def _pages(self, slabs: Sequence[Slab]) -> list[tuple[Item, ...]]:
        pages: list[list[Slab]] = [[]]
        used = 0.0
        for slab, following in zip(slabs, [*slabs[1:], None], strict=True):
            needed = stack([slab, following]).height if slab.keep_with_next and following else slab.height
            if pages[-1] and used + slab.space_before + needed > self._body.height:
                pages.append([])
            used = used + slab.space_before + slab.height if pages[-1] else slab.height
            pages[-1].append(slab)
        return [(stack(page).at(self._body.x, self._body.y),) for page in pages]

    def _number(self, entry: NumberedQuestion) -> Slab:
        return self._text(Words(str(entry.number)), replace(_BOLD, leading=1.3), 0, self._indent)

    def _text(self, words: Words, style: TextStyle, start: float = 0, end: float | None = None) -> Slab:
        width = (end or self._body.width) - start
        block = self._workshop.type.fit(words, self._sized(style), Size(width, self._body.height * 0.8))
        return Slab(block.height, tuple(block.placed(self._across(Box(start, 0, width, block.height)))))

    def _line(self, start: float, end: float, y: float) -> Shape:
        box = self._across(Box(start, y, end - start, 0))
        return Shape(paths.polyline([(box.x, y), (box.right, y)]), stroke=_RULE)

    def _sized(self, style: TextStyle) -> TextStyle:
        return replace(style, size=round(style.size * self._zoom * 2) / 2)

    def _across(self, box: Box) -> Box:
        return box.mirrored(self._body.width) if self._workshop.rtl else box
