"""The shape and number that tell one set of cards from another."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from punchboard.components.piece import Piece
from punchboard.components.workshop import Workshop
from punchboard.core.diagnostics import InputError, Place, error
from punchboard.core.geometry import Box, Size
from punchboard.core.words import Words
from punchboard.scene import paths
from punchboard.scene.bounds import bounds
from punchboard.scene.items import Item, Shape, Stroke, Text, walk
from punchboard.text.style import TextStyle

_SHAPES = ("circle", "triangle", "square", "star", "heart", "diamond")
_NUMBER = TextStyle("bold", 11, 6, align="centre", leading=1, translated=False)
_PLATE, _MARGIN = Size(8, 4), 3.2


def set_mark(workshop: Workshop, in_set: int, box: Box) -> tuple[Item, ...]:
    shape = workshop.art.draw(f"badges/{_SHAPES[(in_set - 1) % len(_SHAPES)]}", colour=str(workshop.ink))
    left = box._replace(width=box.width * 0.47)
    right = Box.between(left.right, box.y, box.right, box.bottom)
    return shape.fitted(left), *workshop.type.set(Words(str(in_set)), workshop.inked(_NUMBER), right)


def in_marked_sets(workshop: Workshop, pieces: Sequence[Piece], sets: int, place: Place) -> list[Piece]:
    """Repeats cards that have no room for a mark, with one on a plate where no card has text. Raises InputError."""
    size, marked = pieces[0].size, list[Piece]()
    front, back = (
        _clear_spot(size, {id(each.items(side)): each.items(side) for each in pieces}.values())
        for side in ("front", "back")
    )
    if not (back := back if pieces[0].back else None) and not front:
        raise InputError(error("no-room-for-set", place))
    for in_set in range(1, sets + 1):
        on_front, on_back = (_on_plate(workshop, in_set, box) if box else () for box in (front, back))
        marked += [
            replace(
                each, id=f"{each.id}-set{in_set}", front=each.front + on_front, back=each.back and each.back + on_back
            )
            for each in pieces
        ]
    return marked


def _clear_spot(size: Size, sides: Iterable[Sequence[Item]]) -> Box | None:
    """Looks along the foot and then along the head, from the middle outwards."""
    texts = ((matrix, bounds([item])) for side in sides for item, matrix in walk(side) if isinstance(item, Text))
    taken = {matrix.box(box) for matrix, box in texts if box}
    room = size.box.grown(-_MARGIN)
    spots = (
        Box(room.x + share * (room.width - _PLATE.width), y, *_PLATE)
        for y in (room.bottom - _PLATE.height, room.y)
        for share in (0.5, 0.75, 0.25, 1, 0)
    )
    return next((spot for spot in spots if not any(map(spot.overlaps, taken))), None)


def _on_plate(workshop: Workshop, in_set: int, box: Box) -> tuple[Item, ...]:
    plate = Shape(paths.rectangle(box, 1.5), workshop.colour("white"), Stroke(workshop.ink, 0.2))
    return plate, *set_mark(workshop, in_set, box.grown(-0.5))
