"""A piece is an outline with a front and perhaps a back. It does not know where it will be printed."""

from dataclasses import dataclass
from enum import Enum
from typing import Literal

from punchboard.core.geometry import Box, Size, mirror
from punchboard.core.words import Words
from punchboard.scene import paths
from punchboard.scene.items import Group, Item, Picture
from punchboard.scene.paths import Outline

Side = Literal["front", "back"]
Stock = Literal["paper", "card"]


@dataclass(frozen=True, eq=False)
class Piece:
    """Both sides are drawn upright, from the top left of the trimmed piece, and run on into the bleed."""

    kind: str
    id: str
    size: Size
    front: tuple[Item, ...]
    back: tuple[Item, ...] | None = None
    outline: Outline | None = None
    """The cut, seen from the front. None for a rectangle."""
    folds: Outline = ()
    keep_whole: tuple[Box, ...] = ()
    """Where no seam may run, if the piece is spread over sheets."""

    def items(self, side: Side) -> tuple[Item, ...]:
        return self.front if side == "front" else self.back or ()

    def cut(self, side: Side = "front") -> Outline:
        outline = self.outline or paths.rectangle(self.size.box)
        return outline if side == "front" else paths.transformed(outline, mirror(self.size.width))

    def picture(self, side: Side = "front") -> Picture:
        """The piece as it looks once it is cut out."""
        return Picture(self.size, (Group(self.items(side), clip=self.cut(side)),))


class Form(Enum):
    """What kind of thing a component is, which is all that a target needs to know of it."""

    CARDS = "cards"
    PUNCHED = "punched"
    """Small pieces of any outline."""
    BOARD = "board"
    BOOKLET = "booklet"


@dataclass(frozen=True)
class Component:
    """Pieces that are made together. `name` is the stem of their file."""

    name: str
    title: Words
    form: Form
    stock: Stock
    pieces: tuple[Piece, ...]
    note: Words | None = None
    """How to put the pieces together."""
