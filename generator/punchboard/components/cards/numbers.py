"""A card's number. Each is new, so it is put together from digits that are shaped once."""

from punchboard.components.workshop import Workshop
from punchboard.core.geometry import PT, Box
from punchboard.core.words import Words
from punchboard.scene.items import Item, Text
from punchboard.text.style import TextStyle

_NUMBER = TextStyle("medium", 6.5, 6, align="end", leading=1, translated=False)


class Numbers:
    def __init__(self, workshop: Workshop, box: Box) -> None:
        self._workshop = workshop
        self._box = box
        self._digits: dict[str, Text] = {}

    def set(self, number: str) -> list[Item]:
        if not number:
            return []
        digits = [self._digits.get(digit) or self._digits.setdefault(digit, self._line(digit)) for digit in number]
        runs, last = tuple([run for digit in digits for run in digit.runs]), digits[-1]
        width = sum([run.width for run in runs]) * last.size * PT
        if width > self._box.width:
            return [*self._workshop.type.set(Words(number), self._workshop.inked(_NUMBER), self._box)]
        x = self._box.x if self._workshop.rtl else self._box.right - width
        return [Text(x, last.y, last.size, last.colour, runs, translated=False)]

    def _line(self, digit: str) -> Text:
        (line,) = self._workshop.type.set(Words(digit), self._workshop.inked(_NUMBER), self._box)
        assert isinstance(line, Text)
        return line
