"""Pictures of pieces as they look on the table."""

import math
from collections.abc import Sequence
from dataclasses import replace

from punchboard.components.miniature import edged, fan
from punchboard.components.piece import Component, Piece, Side
from punchboard.components.sorts import Board, Card, Craft, Die, Handout, Page, Standee
from punchboard.core.geometry import Box, Matrix, Size, rotate
from punchboard.scene import paths
from punchboard.scene.colour import WHITE, Colour
from punchboard.scene.items import Group, Picture, Role, Shape, Stroke
from punchboard.scene.paths import Outline

_CARD_CORNER = 3
_POUCH = "M9 9C3 15 1 27 7 29L23 29C29 27 27 15 21 9ZM10 8L7 2Q11 4 13 1Q15 4 18 1Q20 4 23 2L20 8Z"
_CORD = "M9 8.5L21 8.5M19 9Q19 13 17 16M19.5 9Q23 12 23 15"


def portrait(piece: Piece, side: Side = "front", rim: float = 0) -> Picture:
    """Shows a piece cut out and, if it is folded, folded up. A white `rim` parts it from a dark ground."""
    if isinstance(piece.sort, Die):
        side_of_cube = Size(piece.size.width / 3, piece.size.width / 3)  # its net is three faces wide
        return _cube([Picture(side_of_cube, (face.fitted(side_of_cube.box),)) for _, face in piece.sort.faces], rim)
    if isinstance(piece.sort, Standee) and (face := piece.anchors.get("face")):
        foot = face.bottom + face.height / 10  # with a strip of its base
        ring = max(paths.flattened(piece.cut(), 12), key=len)
        seen = Group(piece.front, rotate(180 if side == "back" else 0, piece.size.box.centre))
        cut = paths.polygon([(x if y <= foot else face.right * (x > face.right / 2), min(y, foot)) for x, y in ring])
        return _on_paper(Picture(Size(face.right, foot), (seen,)), cut, rim)
    if isinstance(piece.sort, Card) and not piece.outline:
        piece = replace(piece, outline=paths.rectangle(piece.size.box, min(_CARD_CORNER, min(piece.size) / 15)))
    return _on_paper(Picture(piece.size, piece.items(side)), piece.cut(side), rim)


def die_face(face: Picture) -> Picture:
    return _on_paper(face, paths.rectangle(face.size.box, face.size.width / 10), 0)


def _on_paper(face: Picture, cut: Outline, rim: float) -> Picture:
    """What is not printed on a piece is white, whatever it lies on."""
    paper = Shape(cut, WHITE, Stroke(WHITE, 2 * rim) if rim else None)
    return edged(Picture(face.size, (paper, Group(face.items, clip=cut))), cut)


def _cube(faces: Sequence[Picture], rim: float) -> Picture:
    edge, across = faces[0].size.width, math.sqrt(3) / 2
    top = Matrix(across, 0.5, -across, 0.5, across * edge, 0)
    left, right = Matrix(across, 0.5, 0, 1, 0, edge / 2), Matrix(across, -0.5, 0, 1, across * edge, edge)
    square = paths.rectangle(Box(0, 0, edge, edge))
    sides = list(zip(faces, (top, left, right), strict=False))
    rims = (Shape(paths.transformed(square, at), None, Stroke(WHITE, 2 * rim)) for _, at in sides if rim)
    items = (Group(_on_paper(face, square, 0).items, at) for face, at in sides)
    return Picture(Size(2 * across * edge, 2 * edge), (*rims, *items))


def samples(pieces: Sequence[Piece], most: int) -> list[Piece]:
    """Picks pieces from all over a component, with no second copy while there are others."""
    different = [piece for piece in pieces if "#" not in piece.id]
    different = different if len(different) > 1 else list(pieces)
    count = min(most, len(different))
    return [different[index * len(different) // count] for index in range(count)]


def handful(pieces: Sequence[Piece]) -> Picture:
    """Shows a component by a few of its pieces: cards as a fan with one back, and others overlapping."""
    if isinstance(pieces[0].sort, Card):
        backs = [portrait(pieces[0], "back")] if pieces[0].back and len(pieces) > 1 else []
        return fan([*backs, *map(portrait, reversed(samples(pieces, 3 - len(backs))))], 0.32, 11)
    return fan([portrait(piece) for piece in reversed(samples(pieces, 3))], 0.6)


def still_life(components: Sequence[Component]) -> Picture | None:
    """Lays out a fan of cards, or else the board, with small pieces before it."""
    heaps = [each.pieces for each in components if not isinstance(each.pieces[0].sort, Craft | Page)]
    decks = sorted((heap for heap in heaps if isinstance(heap[0].sort, Card)), key=len, reverse=True)
    flat = [heap for heap in heaps if isinstance(heap[0].sort, Board | Handout)]
    small = [heap for heap in heaps if not isinstance(heap[0].sort, Card | Board | Handout)]
    if not (heaps := decks or flat or small):
        return None
    shown = samples(heaps[0], 1 if flat and not decks else 3)
    hand = [portrait(each, rim=max(each.size) / 90) for each in reversed(shown)]
    behind = fan(hand, 0.42, 13) if decks else fan(hand, 0.7)
    width, height = behind.size
    before = [portrait(heap[0], rim=0.9) for heap in small[heaps is small :][:4]]
    longest = 0.36 * height
    sizes = [Size(*(side * min(1, longest / max(each.size)) for side in each.size)) for each in before]
    foot = height + 0.45 * max((size.height for size in sizes), default=0)
    start, items = (width - sum(size.width + 3 for size in sizes) + 3) / 2, list(behind.items)
    shift = max(0, -start)
    for picture, size in zip(before, sizes, strict=True):
        items.append(picture.fitted(Box(start, foot - size.height, *size)))
        start += size.width + 3
    scene = Picture(Size(width, foot), tuple(items))
    return Picture(Size(width + 2 * shift, foot), (scene.fitted(Box(shift, 0, width, foot)),))


def pouch(fill: Colour, line: Colour) -> Picture:
    """Stands for bought parts that have no picture."""
    bag = Shape(paths.parse(_POUCH), fill, Stroke(line, 0.7))
    return Picture(Size(30, 30), (bag, Shape(paths.parse(_CORD), None, Stroke(line, 1.1), Role.MARK)))
