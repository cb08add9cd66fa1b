"""Pieces shown small, as in a booklet. Text that would be too small to read becomes a bar."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace

from punchboard.components.piece import Piece, Side
from punchboard.core.geometry import PT, Box, Matrix, Size, rotate, translate
from punchboard.scene import paths
from punchboard.scene.colour import Colour
from punchboard.scene.items import Group, Item, Picture, Role, Shape, Stroke, Text
from punchboard.scene.paths import Outline
from punchboard.text.style import SMALLEST

_EDGE = Colour(120, 108, 124)


def miniature(picture: Picture, box: Box) -> Item:
    (item,) = _legible([picture.fitted(box)], 1)
    return item


def _legible(items: Iterable[Item], factor: float) -> list[Item]:
    shown: list[Item] = []
    for item in items:
        if isinstance(item, Group):
            inner = factor * math.hypot(item.transform.a, item.transform.b)
            item = replace(item, items=tuple(_legible(item.items, inner)))
        elif isinstance(item, Text) and item.size * factor < SMALLEST:
            em = item.size * PT
            bar = Box(item.x, item.y - em / 2, sum(run.width for run in item.runs) * em, em * 0.42)
            item = Shape(paths.rectangle(bar, em), item.colour.tinted(0.55), role=Role.TEXT_AID)
        shown.append(item)
    return shown


def edged(picture: Picture, outline: Outline) -> Picture:
    """With a thin line round it, so that a pale piece shows on white paper."""
    edge = Shape(outline, stroke=Stroke(_EDGE, max(picture.size) / 160), role=Role.MARK)
    return Picture(picture.size, (*picture.items, edge))


def cut_out(piece: Piece, side: Side = "front") -> Picture:
    return edged(piece.picture(side), piece.cut(side))


def fan(pictures: Sequence[Picture], step: float, turn: float = 0) -> Picture:
    """Side by side, each `step` widths after the one before and `turn` degrees further round."""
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
