"""Pieces shown small, as in a booklet. Text that would be too small to read becomes a bar, or shapes."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from punchboard.components.piece import Piece, Side
from punchboard.components.style import Style
from punchboard.core.geometry import PT, Box, Matrix, Size, rotate, translate
from punchboard.scene import paths
from punchboard.scene.colour import Colour
from punchboard.scene.items import Group, Item, Picture, Role, Shape, Stamp, Stroke, Text, walk
from punchboard.scene.paths import Outline
from punchboard.text.inline import text_outline
from punchboard.text.style import SMALLEST

_EDGE = Colour(120, 108, 124)


def _bar(text: Text) -> Item:
    return Shape(paths.rectangle(text.box(0.5, 0.42), text.size * PT), text.colour.tinted(0.55), role=Role.TEXT_AID)


def outlined(text: Text, is_lettering: bool) -> Item:
    """Turns text into shapes, which may be of any size."""
    return Shape(text_outline(text), text.colour, role=Role.LETTERING if is_lettering else Role.FIGURE)


def miniature(picture: Picture, box: Box, stand_in: Callable[[Text], Item] = _bar, least: float = SMALLEST) -> Item:
    """Fits a picture into a box, with a stand-in for any text that comes out smaller than `least` points."""

    def legible(item: Item, factor: float) -> Item:
        if isinstance(item, Group):
            inner = factor * math.hypot(item.transform.a, item.transform.b)
            return replace(item, items=tuple(legible(each, inner) for each in item.items))
        if isinstance(item, Stamp) and item.precise and any(isinstance(each, Text) for each, _ in walk(item.items)):
            return replace(item, items=tuple(legible(each, factor) for each in item.items))
        return stand_in(item) if isinstance(item, Text) and item.size * factor < least else item

    return legible(picture.fitted(box), 1)


def edged(picture: Picture, outline: Outline) -> Picture:
    """Draws a thin line round a picture, so that a pale piece shows on white paper."""
    edge = Shape(outline, stroke=Stroke(_EDGE, max(picture.size) / 160), role=Role.MARK)
    return Picture(picture.size, (*picture.items, edge))


def cut_out(piece: Piece, side: Side = "front") -> Picture:
    return edged(piece.picture(side), piece.cut(side))


def hidden(piece: Piece, style: Style) -> Picture:
    """Cuts a piece out as it lies face down, which is white in a one-sided kit."""
    return on_paper(replace(piece, back=None), "back") if style.backs == "blank" else cut_out(piece, "back")


def on_paper(piece: Piece, side: Side = "front") -> Picture:
    """Cuts a piece out on white, for a ground that is not."""
    return edged(piece.on_white(side), piece.cut(side))


def fan(pictures: Sequence[Picture], step: float, turn: float = 0) -> Picture:
    """Lays pictures side by side, each `step` widths after the one before and `turn` degrees further round."""
    placed: list[tuple[Picture, Matrix]] = []
    for index, picture in enumerate(pictures):
        lean = (index - (len(pictures) - 1) / 2) * turn
        foot = (picture.size.width / 2, picture.size.height)
        placed.append((picture, translate(index * step * picture.size.width, 0) @ rotate(lean, foot)))
    if not placed:
        return Picture(Size(1, 1), ())
    bounds = Box.around(corner for picture, matrix in placed for corner in matrix.box(picture.size.box).corners)
    shift = translate(-bounds.x, -bounds.y)
    return Picture(bounds.size, tuple(Group(picture.items, shift @ matrix) for picture, matrix in placed))


def same_height(pictures: Iterable[Picture]) -> list[Picture]:
    sized = ((picture, Size(100 * picture.size.width / picture.size.height, 100)) for picture in pictures)
    return [Picture(size, (picture.fitted(size.box),)) for picture, size in sized]
