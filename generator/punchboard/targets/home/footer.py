"""The strip on every sheet that says what it is, with a ruler that shows whether it was scaled."""

from functools import cache, partial

from punchboard.components.workshop import Kit, Workshop
from punchboard.core.geometry import Box, mirror, rotate, translate
from punchboard.core.wording import phrase
from punchboard.core.words import Words
from punchboard.scene import paths
from punchboard.scene.colour import BLACK, Colour
from punchboard.scene.items import Group, Item, Role, Shape, Stamp, Stroke
from punchboard.sheets.sheet import FOOTER, Paper
from punchboard.text.formulas.finding import split
from punchboard.text.style import TextStyle

NOTE = 7.6
"""The further height that a component's note takes."""
GREY = Colour(64, 64, 64)

_HEIGHT = FOOTER - 0.8
_INCH = 25.4
_RULER = Box(0, 0, 2 * _INCH + 12, _HEIGHT)
_LEAST_FOR_NAME, _LEAST_FOR_RULER = 138, 110  # the length of the strip
_TEXT = TextStyle("text", 7.5, 6, GREY, leading=1.1)
_UNIT = TextStyle("text", 6, colour=GREY, leading=1)
_NOTE = TextStyle("medium", 8.5, 6, GREY, leading=1.12)


class Footer:
    def __init__(self, kit: Kit) -> None:
        self._workshop = kit.workshop
        self._title = kit.title
        # The line is too low for a formula.
        title = "".join(part if isinstance(part, str) else "…" for part in split(kit.title.text))
        self._start = f"{kit.title.text if kit.spec else title} · {self._workshop.say('language').text}"
        self._ruler = ruler(self._workshop)
        self._ending = cache(self._side_and_flip)
        self._numbered = cache(partial(self._workshop.say, "sheet.number"))  # a front and its back share it

    def items(
        self,
        title: Words,
        paper: Paper,
        number: int,
        total: int,
        side: str = "front",
        strip: Box | None = None,
        flip: str = "",
    ) -> list[Item]:
        """Draws one sheet's footer. On small paper it does without the kit's name, and then without the ruler.

        `side` is "front", "back" or "blank", and `flip` is given for a two-sided sheet. A strip that is taller than
        wide is read from the bottom up.
        """
        workshop, strip = self._workshop, strip or paper.area().footer
        parts = [title, self._numbered(number=number, total=total), *self._ending(side, flip)]
        start = [self._start] if max(strip.size) > _LEAST_FOR_NAME else []
        text, has_ruler = " · ".join([*start, *(part.text for part in parts)]), max(strip.size) > _LEAST_FOR_RULER
        if strip.height > strip.width:
            inset = 0 if strip.x < paper.size.width / 2 else strip.width - _HEIGHT
            length, matrix = strip.height, translate(strip.x + inset, strip.bottom) @ rotate(-90)
        else:
            length, matrix = strip.width, translate(strip.x, strip.bottom - _HEIGHT)
        room = Box(0.2, 0, length - (_RULER.width + 3) * has_ruler - 0.4 * (not has_ruler), _HEIGHT)
        scale = _RULER.moved(length - _RULER.width, 0)
        if workshop.rtl:
            room, scale = room.mirrored(length), scale.mirrored(length)
        line = workshop.type.set(self._title._replace(text=text, subject=phrase("footer")), _TEXT, room)
        return [Group((*line, Group((self._ruler,) * has_ruler, translate(scale.x, 0))), matrix)]

    def _side_and_flip(self, side: str, flip: str) -> list[Words]:
        said = [self._workshop.say(f"sheet.{side}")]
        return [*said, self._workshop.say_or_english(f"printing.{flip}")] if flip else said

    def note(self, note: Words, strip: Box) -> list[Item]:
        """Sets a note in what the strip has above the footer."""
        room = Box.between(strip.x + 0.2, strip.y + 0.2, strip.right, strip.bottom - _HEIGHT - 0.5)
        return [*self._workshop.type.set(note, _NOTE, room, "bottom")]

    def fold_note(self, paper: Paper, room: Box) -> Item:
        """Sets the instruction to fold, along the left of the fold."""
        line = Box(0, -3.9, room.height, 3.7)  # tall enough for vowel marks
        text = self._workshop.type.set(self._workshop.say("note.fold"), _TEXT, line)
        return Group(tuple(text), translate(paper.size.width / 2, room.bottom) @ rotate(-90))


def ruler(workshop: Workshop) -> Stamp:
    """Draws a ruler with millimetres above its line, and eighths of an inch below."""
    x, y = 0.2, _HEIGHT / 2
    ticks = [(mm, -2.2 if mm % 10 == 0 else -1.5 if mm % 5 == 0 else -0.9) for mm in range(51)]
    eighths = [(n * _INCH / 8, 2.2 if n % 8 == 0 else 1.5 if n % 4 == 0 else 0.9) for n in range(17)]
    lines = [((x, y), (x + 2 * _INCH, y)), *(((x + at, y), (x + at, y + tall)) for at, tall in (*ticks, *eighths))]
    outline = paths.polylines(lines)
    label = Box.between(x + 2 * _INCH + 1, 0, _RULER.right, y)
    if workshop.rtl:
        outline, label = paths.transformed(outline, mirror(_RULER.width)), label.mirrored(_RULER.width)
    items: tuple[Item, ...] = (
        Shape(outline, stroke=Stroke(BLACK, 0.13, cap="butt"), role=Role.MARK),
        *workshop.type.set(workshop.say("sheet.millimetres"), _UNIT, label),
        *workshop.type.set(workshop.say("sheet.inches"), _UNIT, label.moved(0, y)),
    )
    return Stamp(items, _RULER.grown(1), "ruler")
