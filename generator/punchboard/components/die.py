"""A fold-up die."""

from collections.abc import Sequence

from punchboard.components.piece import Piece
from punchboard.components.sorts import Die
from punchboard.components.workshop import Workshop
from punchboard.core.geometry import Box, Point, Size
from punchboard.scene import paths
from punchboard.scene.items import Item, Picture, Role, Shape

_EDGE = 24.0
_TAB = 7.0
_FRAME_BLEED = 3.0
# A cross. In this order the first face lies opposite the last, the second opposite the fifth, and so on.
_FACES = ((1, 0), (1, 1), (0, 1), (2, 1), (1, 3), (1, 2))
# The cross's corners, clockwise; True where the edge that starts there carries a glue tab.
_RIM = (
    ((1, 0), False),
    ((2, 0), True),
    ((2, 1), False),
    ((3, 1), False),
    ((3, 2), False),
    ((2, 2), True),
    ((2, 3), True),
    ((2, 4), True),
    ((1, 4), True),
    ((1, 3), True),
    ((1, 2), False),
    ((0, 2), False),
    ((0, 1), False),
    ((1, 1), True),
)
_HINGES = (((1, 1), (2, 1)), ((1, 2), (2, 2)), ((1, 3), (2, 3)), ((1, 1), (1, 2)), ((2, 1), (2, 2)))


def die(workshop: Workshop, faces: Sequence[int]) -> Piece:
    size = Size(3 * _EDGE, 4 * _EDGE + _TAB)
    rim: list[Point] = []
    bare: list[tuple[Point, Point]] = []
    folds = [(_at(start), _at(end)) for start, end in _HINGES]
    for (corner, has_tab), (following, _) in zip(_RIM, (*_RIM[1:], _RIM[0]), strict=True):
        rim.append(_at(corner))
        if has_tab:
            rim += _tab(_at(corner), _at(following))
            folds.append((_at(corner), _at(following)))
        else:
            bare.append((_at(corner), _at(following)))
    ground = size.box.grown(workshop.style.bleed)
    items: list[Item] = [Shape(paths.rectangle(ground), workshop.colour("stone").tinted(0.75), role=Role.BACKDROP)]
    if workshop.style.ready_made:  # a press cuts a little off the line, so the faces' frame runs on past it
        frames = (paths.rectangle(Box.around(edge).grown(_FRAME_BLEED)) for edge in bare)
        items += [Shape(frame, workshop.colour("red"), role=Role.BACKDROP) for frame in frames]
    sort = Die(tuple((pips, die_face(workshop, pips)) for pips in faces))
    for cell, (_, art) in zip(_FACES, sort.faces, strict=True):
        items.append(art.fitted(Box(*_at(cell), _EDGE, _EDGE)))
    creases = paths.polylines(folds)
    return Piece("die", "die", sort, size, tuple(items), outline=paths.polygon(rim), folds=creases)


def die_face(workshop: Workshop, pips: int) -> Picture:
    return workshop.art.draw(workshop.art.variant("die-face", pips), pips=pips)


def _at(cell: tuple[int, int]) -> Point:
    return cell[0] * _EDGE, cell[1] * _EDGE


def _tab(start: Point, end: Point) -> list[Point]:
    along = ((end[0] - start[0]) / _EDGE * _TAB, (end[1] - start[1]) / _EDGE * _TAB)
    out = (along[1], -along[0])
    return [
        (start[0] + along[0] + out[0], start[1] + along[1] + out[1]),
        (end[0] - along[0] + out[0], end[1] - along[1] + out[1]),
    ]
