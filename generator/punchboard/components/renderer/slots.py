"""The parts of a built-in layout: boxes that its template marks, each with a type style of its own."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import field, replace
from typing import NamedTuple

from punchboard.components.renderer.parts import Filling, Part
from punchboard.components.workshop import Workshop
from punchboard.core.geometry import PT, Box, Size, fit
from punchboard.core.records import record
from punchboard.core.words import Words
from punchboard.model.records import NUMBER
from punchboard.scene.glyphs import Run
from punchboard.scene.items import Item, Picture, Text
from punchboard.text.lines import WIDTH
from punchboard.text.paragraph import Anchor, Paragraph
from punchboard.text.style import TextStyle

COMFORTABLE = 10.0
"""In points. A picture gives up its room before the text beside it gets smaller."""
_SHORT, _SENTENCE = 32, 15.0  # a text of more characters is no larger in points, or it looks crammed
_CLEAR_PICTURE = 17.0  # on its longer side
_PICTURE_SHARES = (0.78, 0.62, 0.45)
LARGE_LABEL = 11.0
"""In points: a card's number and the label of its answer, in large print."""
_NUMBER = TextStyle("medium", 6.5, 6, align="end", leading=1, translated=False)


@record(eq=False)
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


@record(eq=False)
class Art(Part):
    """A template that is drawn for a record's cells: `columns` names the cell for each of its values."""

    name: str
    size: Size
    columns: Mapping[str, str]
    defaults: Mapping[str, str] = field(default_factory=dict)
    """The values for a record that lacks the cell."""

    def picture(self, filling: Filling) -> Picture:
        cells = filling.record.values
        values = {name: cells[column] for name, column in self.columns.items() if column in cells}
        return filling.workshop.frame(self.name, self.size, **{**self.defaults, **values})

    def draw(self, filling: Filling) -> Sequence[Item]:
        return self.picture(filling).items


class _Setting(NamedTuple):
    paragraph: Paragraph
    room: Box
    spot: Box
    """For the picture."""

    @property
    def type_size(self) -> float:
        return self.paragraph.size if self.paragraph.fits(self.room.size) else 0


@record(eq=False)
class PicturedSlot(Part):
    """A column's text, its picture, or both. It takes the one of `boxes` in which they come out largest."""

    column: str
    style: TextStyle
    boxes: Sequence[Box]
    anchor: Anchor = "middle"
    _settings: dict[tuple[Words, int], _Setting] = field(default_factory=dict)
    _drawn: dict[tuple[Words, int], Sequence[Item]] = field(default_factory=dict)

    def type_size(self, filling: Filling) -> float:
        """Tells in points how large the record's text would be: 0 if it does not fit.

        A picture that is too small to make out counts as small text.
        """
        setting, picture = self._setting(filling), filling.pictures.get(self.column)
        length = max(picture.size) * fit(picture.size, setting.spot).a if picture else math.inf
        return min(setting.type_size, COMFORTABLE * length / _CLEAR_PICTURE)

    def draw(self, filling: Filling) -> Sequence[Item]:
        words, picture = filling.record.printed(self.column), filling.pictures.get(self.column)
        if (key := (words, id(picture))) not in self._drawn:
            paragraph, room, spot = self._setting(filling)
            text = filling.workshop.type.place(words, paragraph, room, self.anchor) if words.text else []
            self._drawn[key] = [picture.fitted(spot), *text] if picture else text
        return self._drawn[key]

    def _setting(self, filling: Filling) -> _Setting:
        words, picture = filling.record.printed(self.column), filling.pictures.get(self.column)

        def merit(setting: _Setting) -> tuple[float, float]:
            if not picture:
                return setting.type_size, 0
            return min(setting.type_size, COMFORTABLE), fit(picture.size, setting.spot).a

        if (key := (words, id(picture))) not in self._settings:
            is_long = len(words.text) > _SHORT and not any(span.box for span in words.spans)
            style = replace(self.style, size=min(self.style.size, _SENTENCE)) if is_long else self.style
            shares = _PICTURE_SHARES if picture and words.text else ()
            ways = [way for box in self.boxes for share in shares for way in _divided(box, share)]
            rooms = ways or [(box, box) for box in self.boxes]
            settings = (_Setting(filling.workshop.type.fit(words, style, a.size), a, b) for a, b in rooms)
            self._settings[key] = max(settings, key=merit)
        return self._settings[key]


def _divided(box: Box, share: float) -> Iterator[tuple[Box, Box]]:
    """Yields the rooms for a text and its picture: one under the other and, in a wide box, side by side."""
    spot = box._replace(height=box.height * share)
    yield Box.between(box.x, spot.bottom + 0.5, box.right, box.bottom), spot
    if box.width > 1.5 * box.height:
        spot = box._replace(width=min(box.width * share * 0.7, box.height * 1.3))
        yield Box.between(spot.right + 1, box.y, box.right, box.bottom), spot


@record(eq=False)
class NumberSlot(Part):
    """A piece's number. Each is new, so it is put together from digits that are shaped once."""

    box: Box
    _digits: dict[str, Text] = field(default_factory=dict)

    def draw(self, filling: Filling) -> Sequence[Item]:
        number, workshop = filling.record.values[NUMBER], filling.workshop
        if not number:
            return ()
        runs: tuple[Run, ...] = ()
        for digit in number:
            runs += (last := self._digits.get(digit) or self._digit(digit, workshop)).runs
        width = sum(map(WIDTH, runs)) * last.size * PT
        if width > self.box.width:
            return self._set(number, workshop)
        x = self.box.x if workshop.rtl else self.box.right - width
        return (Text(x, last.y, last.size, last.colour, runs, translated=False),)

    def _set(self, digits: str, workshop: Workshop) -> Sequence[Item]:
        style, box = _NUMBER, self.box
        if workshop.style.text_scale > 1:  # the line outgrows the box, but digits are lower than their line
            style, box = replace(style, size=LARGE_LABEL), box._replace(y=box.y - 1, height=box.height + 2)
        return workshop.type.set(Words(digits), workshop.inked(style), box)

    def _digit(self, digit: str, workshop: Workshop) -> Text:
        (line,) = self._set(digit, workshop)
        assert isinstance(line, Text)
        return self._digits.setdefault(digit, line)
