"""The parts of a built-in layout: boxes that its template marks, each with a type style of its own."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from punchboard.components.renderer.parts import Filling, Part
from punchboard.components.workshop import Workshop
from punchboard.core.geometry import PT, Box
from punchboard.core.words import Words
from punchboard.model.records import NUMBER
from punchboard.scene.items import Item, Text
from punchboard.text.style import TextStyle

_NUMBER = TextStyle("medium", 6.5, 6, align="end", leading=1, translated=False)


@dataclass
class Slot(Part):
    """A column's text. Equal ones are set once."""

    column: str
    style: TextStyle
    box: Box
    _set: dict[tuple[object, ...], Sequence[Item]] = field(default_factory=dict)

    def draw(self, filling: Filling) -> Sequence[Item]:
        words = filling.record.printed(self.column)
        if (key := (words.text, words.subject)) not in self._set:
            self._set[key] = filling.workshop.type.set(words, self.style, self.box)
        return self._set[key]


@dataclass
class NumberSlot(Part):
    """A piece's number. Each is new, so it is put together from digits that are shaped once."""

    box: Box
    _digits: dict[str, Text] = field(default_factory=dict)

    def draw(self, filling: Filling) -> Sequence[Item]:
        number, workshop = filling.record.values[NUMBER], filling.workshop
        if not number:
            return ()
        digits = [self._digits.get(digit) or self._digit(digit, workshop) for digit in number]
        runs, last = tuple([run for digit in digits for run in digit.runs]), digits[-1]
        width = sum([run.width for run in runs]) * last.size * PT
        if width > self.box.width:
            return workshop.type.set(Words(number), workshop.inked(_NUMBER), self.box)
        x = self.box.x if workshop.rtl else self.box.right - width
        return (Text(x, last.y, last.size, last.colour, runs, translated=False),)

    def _digit(self, digit: str, workshop: Workshop) -> Text:
        (line,) = workshop.type.set(Words(digit), workshop.inked(_NUMBER), self.box)
        assert isinstance(line, Text)
        return self._digits.setdefault(digit, line)
