"""Marks every side of every piece as a draft, and rings the text that overflows its box."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from punchboard.components.piece import Piece, Side
from punchboard.components.workshop import Kit
from punchboard.core.geometry import IDENTITY, Box, Matrix, Point, Size
from punchboard.model.stand_ins import DRAFT_MARK
from punchboard.scene import paths
from punchboard.scene.colour import BLACK, Colour
from punchboard.scene.items import Group, Item, Role, Shape, Stroke, Text
from punchboard.scene.within import clearance
from punchboard.text.style import SMALLEST, TextStyle

_YELLOW = Colour(255, 230, 0)
_RING = Stroke(Colour(230, 0, 0), 0.4)
_EXTENT = (0.9, 1.2)  # of a line, in ems: above its baseline, and in all
_SAFE = 3.2
_PAGE = 150  # millimetres: a piece this tall is a page, whose top edge a printer may leave blank


def marked_as_draft(kit: Kit) -> Kit:
    """The title carries the mark on to footers, and to the pages that a target adds."""
    workshop, word = kit.workshop, kit.workshop.say(DRAFT_MARK)

    def tag(piece: Piece, side: Side) -> list[Item]:
        size = min(12, max(SMALLEST, round(min(piece.size) / 9)))
        block = workshop.type.flow(word, TextStyle("bold", size, colour=BLACK, align="centre"), 100)
        box = _spot(piece, side, Size(block.width + 2, block.height + 0.4))
        return [Shape(paths.rectangle(box, 1), _YELLOW, Stroke(BLACK, 0.2), Role.TEXT_AID), *block.placed(box)]

    title = kit.title._replace(text=f"{word.text} · {kit.title.text}")
    return replace(_overlaid(with_overflow_ringed(kit), tag), title=title)


def with_overflow_ringed(kit: Kit) -> Kit:
    overflowed = (item for text in kit.workshop.type.overflowed for item in text.placed(Box(0, 0, 0, 0)))
    too_long = {(line.size, line.runs) for line, _ in _lines(overflowed)}

    def rings(piece: Piece, side: Side) -> Iterator[Item]:
        for line, matrix in _lines(piece.items(side)):
            if (line.size, line.runs) in too_long:
                yield Group((Shape(paths.rectangle(line.box(*_EXTENT)), stroke=_RING, role=Role.TEXT_AID),), matrix)

    return _overlaid(kit, rings) if too_long else kit


def _overlaid(kit: Kit, overlay: Callable[[Piece, Side], Iterable[Item]]) -> Kit:
    def marked(piece: Piece) -> Piece:
        back = piece.back and (*piece.back, *overlay(piece, "back"))
        return replace(piece, front=(*piece.front, *overlay(piece, "front")), back=back)

    return replace(
        kit, components=tuple(replace(part, pieces=tuple(map(marked, part.pieces))) for part in kit.components)
    )


def _lines(items: Iterable[Item], matrix: Matrix = IDENTITY) -> Iterator[tuple[Text, Matrix]]:
    """Stamps are art, and large, so they are not searched."""
    for item in items:
        if isinstance(item, Text):
            yield item, matrix
        elif isinstance(item, Group):
            yield from _lines(item.items, matrix @ item.transform)


def _spot(piece: Piece, side: Side, size: Size) -> Box:
    """Near the top, as far from the cut as a press wants text to be, and clear of the piece's own text."""
    rings, (width, height) = paths.flattened(piece.cut(side), 4), piece.size
    taken = [matrix.box(line.box(*_EXTENT)) for line, matrix in _lines(piece.items(side))]
    for top in range(7 if height > _PAGE else 3, int(height - size.height)):
        for across in (0.5, 0.375, 0.625, 0.25, 0.75, 0.17, 0.83):
            box = Box(width * across - size.width / 2, top + 0.3, *size)
            if not any(map(box.overlaps, taken)) and _is_safe(box, rings):
                return box
    return Box.centred(piece.size.box.centre, size)


def _is_safe(box: Box, rings: list[list[Point]]) -> bool:
    safe = Box.centred(box.centre, Size(box.width + 2 * _SAFE - 2, box.height + 2 * _SAFE))  # the word is inset by 1
    if any(safe.x < x < safe.right and safe.y < y < safe.bottom for ring in rings for x, y in ring):
        return False
    return all(clearance(corner, rings) > 0 for corner in safe.corners)
