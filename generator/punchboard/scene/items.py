"""The display list. It says what is drawn and what each thing is for; a target decides how to replay it."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import field, replace
from enum import Enum
from typing import NamedTuple

from punchboard.core.geometry import IDENTITY, PT, Box, Matrix, Size, fit, mirror
from punchboard.core.records import record
from punchboard.scene.colour import Colour
from punchboard.scene.glyphs import Run
from punchboard.scene.paths import Outline

LIGHT_TEXT = 0.3
"""The luminance above which text stands on something dark, where it could not be read if it were printed in black."""


class Role(Enum):
    """What a shape is for, which decides its fate in low ink, in line art and on a text plate."""

    FIGURE = "figure"
    BACKDROP = "backdrop"
    """A large flat area: sky, ground, a card's band."""
    DECOR = "decor"
    """Can be left out with no loss of meaning."""
    SHADE = "shade"
    """Shadow, highlight, blush or glow."""
    MARK = "mark"
    """Tells things apart, so it must survive without colour: a pattern, a badge, a pip, a pupil."""
    TEXT_AID = "text-aid"
    """Moves with translated text, so it belongs on the text's plate."""
    HALO = "halo"
    """A group that is the outline of letters. Less ink makes all letters dark, and leaves it out."""
    LETTERING = "lettering"
    """A part of the text that is no glyph, such as an underline. It is printed wherever and however the text is."""


@record
class Stroke:
    colour: Colour
    width: float
    cap: str = "round"
    join: str = "round"
    dash: tuple[float, ...] = ()
    dash_offset: float = 0
    miter_limit: float = 10


@record(slots=True)
class Shape:
    outline: Outline
    fill: Colour | None = None
    stroke: Stroke | None = None
    role: Role = Role.FIGURE
    even_odd: bool = False


@record(slots=True)
class Text:
    """One line, left to right as it is seen, starting on its baseline at (x, y)."""

    x: float
    y: float
    size: float
    """In points."""
    colour: Colour
    runs: tuple[Run, ...]
    translated: bool = True

    @property
    def letters(self) -> str:
        return "".join(run.text for run in self.runs)

    def box(self, above: float, height: float) -> Box:
        """Gives a box along the line. It starts so many ems `above` the baseline, and its height is in ems too."""
        em = self.size * PT
        return Box(self.x, self.y - above * em, sum(run.width for run in self.runs) * em, height * em)


@record(eq=False)
class Raster:
    """A picture file's bytes, stretched over a box: PNG or JPEG in sRGB, or TIFF or JPEG in CMYK."""

    data: bytes
    box: Box
    see_through: bool = False
    """Whether any pixel is less than opaque."""


@record(slots=True)
class Group:
    items: tuple["Item", ...]
    transform: Matrix = IDENTITY
    clip: Outline | None = None
    """In the same coordinates as the items."""
    role: Role = Role.FIGURE
    """DECOR or SHADE here holds for all that is inside."""
    clip_even_odd: bool = False


@record
class Coloured(Group):
    """An emoji. Line art prints `as_letters` in its place."""

    as_letters: Text | None = None


@record
class Toned(Group):
    """A picture whose tones matter, as a question's do. Line art makes it grey."""


class Mask(NamedTuple):
    """What shows through is decided by how light these items are or, `by_alpha`, by how opaque."""

    items: tuple["Item", ...]
    by_alpha: bool = False


@record
class Layer(Group):
    """A group that is painted on a clear sheet of its own, which is then laid over what lies beneath."""

    opacity: float = 1
    mask: Mask | None = None
    """In the same coordinates as the items."""
    blend: str = "Normal"
    """A blend mode, by its name in PDF."""


@record(eq=False)
class Stamp:
    """Items that are drawn many times and stored once. Nothing outside `bounds` shows."""

    items: tuple["Item", ...]
    bounds: Box
    name: str = ""
    precise: bool = False
    """True for art that may be in any unit. Built-in art is drawn to hundredths, which keeps files small."""


Item = Shape | Text | Raster | Group | Stamp


@record
class Picture:
    """Items with a size, and named boxes in which the art leaves room for text or other pictures."""

    size: Size
    items: tuple[Item, ...]
    slots: Mapping[str, Box] = field(default_factory=dict)
    stated_size: Size | None = None
    """In millimetres, if the file says how large it is."""

    def fitted(self, box: Box) -> Group:
        return Group(self.items, fit(self.size, box))

    def toned(self) -> "Picture":
        return replace(self, items=(Toned(self.items),))

    def mirrored(self) -> "Picture":
        slots = {name: box.mirrored(self.size.width) for name, box in self.slots.items()}
        return Picture(self.size, (Group(self.items, mirror(self.size.width)),), slots)


def recoloured(shape: Shape, change: Callable[[Colour], Colour]) -> Shape:
    stroke = shape.stroke and replace(shape.stroke, colour=change(shape.stroke.colour))
    return replace(shape, fill=shape.fill and change(shape.fill), stroke=stroke)


def walk(items: Iterable[Item], matrix: Matrix = IDENTITY) -> Iterator[tuple[Item, Matrix]]:
    """Every item at any depth, in drawing order, with the transform that places it."""
    for item in items:
        yield item, matrix
        if isinstance(item, Group):
            yield from walk(item.items, matrix @ item.transform)
        elif isinstance(item, Stamp):
            yield from walk(item.items, matrix)


def leaves(items: Iterable[Item]) -> Iterator[tuple[Item, Matrix]]:
    """Like `walk`, but only the items that paint: no groups or stamps."""
    return ((item, matrix) for item, matrix in walk(items) if not isinstance(item, Group | Stamp))


def has_blend(items: Iterable[Item]) -> bool:
    """Tells whether any layer among the items has a blend mode, and so changes what lies beneath it."""
    return any(isinstance(item, Layer) and item.blend != "Normal" for item, _ in walk(items))
