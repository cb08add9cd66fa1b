"""Text stands out from what lies behind it, to WCAG 2 level AA."""

import math
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from PIL import ImageChops
from PIL.Image import Image

from punchboard.checks.findings import Findings, in_tenths, once_a_place
from punchboard.checks.sight.pixels import colour_counts, rendered
from punchboard.components.piece import Piece
from punchboard.core.diagnostics import Place, warning
from punchboard.core.geometry import IDENTITY, PT, Box, Matrix, Size, translate
from punchboard.core.wording import phrase
from punchboard.model.game import Game
from punchboard.model.places import Keys
from punchboard.model.spec import GameSpec
from punchboard.scene import paths
from punchboard.scene.colour import BLACK, WHITE, Colour
from punchboard.scene.colour import colour as parse_colour
from punchboard.scene.items import Group, Item, Picture, Role, Shape, Text

_LARGE_TEXT = 18
_AA, _AA_LARGE = 4.5, 3.0
_CAPITALS = 0.69
_TOLERATED = 0.1
"""The share of a line that may cross something else, such as a thin ornament."""
_SCAN = 1.5
"""Pixels to the millimetre."""
_CLOSE_LOOK = 32
"""Pixels to the height of a line."""
_MOST_CLOSE_LOOKS = 60
_SAME_HUE = 60


class _Line(NamedTuple):
    piece: Piece
    face: tuple[Item, ...]
    text: Text
    box: Box
    needed: float


def check_contrast(
    pieces: Iterable[Piece], colours: Mapping[Place, Colour], elsewhere: Place, key: str = "low-contrast"
) -> Findings:
    """Warns of text that is hard to read against its ground.

    The place is that of the one of `colours` which is nearest to the text's or the ground's, or else `elsewhere`.
    """
    faces = {id(face): (piece, face) for piece in pieces for face in (piece.front, piece.back) if face}
    suspects = _suspects([line for piece, face in faces.values() for line in _lines(piece, face, face)])
    return once_a_place(_look_closely(suspects[:_MOST_CLOSE_LOOKS], colours, elsewhere, key))


def stated_colours(game: Game[GameSpec]) -> dict[Place, Colour]:
    """The colours that game.yaml states, wherever they stand in it."""
    return {game.places.of(*keys): found for keys, found in _colours(game.spec.model_dump(), ())}


def _colours(value: object, keys: Keys) -> Iterator[tuple[Keys, Colour]]:
    if isinstance(value, str) and re.fullmatch(r"#[0-9a-f]{6}|cmyk\([0-9., ]+\)", value):
        yield keys, parse_colour(value)
    elif isinstance(value, dict | tuple):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _colours(inner, (*keys, key))


def _lines(piece: Piece, face: tuple[Item, ...], items: Sequence[Item], matrix: Matrix = IDENTITY) -> Iterator[_Line]:
    """The lines of text on a face. Stamps are art, which holds none."""
    for item in items:
        if isinstance(item, Group):
            yield from _lines(piece, face, item.items, matrix @ item.transform)
        elif isinstance(item, Text) and (box := item.box(_CAPITALS, _CAPITALS)).width > 0:
            if _has_outline(item, items):
                continue
            large = item.size * math.hypot(matrix.a, matrix.b) >= _LARGE_TEXT
            yield _Line(piece, face, item, matrix.box(box), _AA_LARGE if large else _AA)


def _has_outline(text: Text, beside: Iterable[Item]) -> bool:
    """Tells whether a line has an outline that it stands out from, which then is its ground."""
    halos = (item.items[0] for item in beside if isinstance(item, Group) and item.role is Role.HALO)
    edges = (item for item in halos if isinstance(item, Shape))
    return any(
        edge.stroke
        and edge.stroke.colour.contrast(text.colour) >= _AA
        and (box := paths.bounds(edge.outline))
        and box.overlaps(Box(text.x, text.y - text.size * PT / 2, text.size * PT, text.size * PT / 2))
        for edge in edges
    )


def _text_in(colour: Colour | None, items: Iterable[Item]) -> Iterator[Item]:
    """The items with all text in one colour, or left out."""
    for item in items:
        if isinstance(item, Group):
            yield replace(item, items=tuple(_text_in(colour, item.items)))
        elif not isinstance(item, Text):
            yield item
        elif colour:
            yield replace(item, colour=colour)


def _suspects(lines: Sequence[_Line]) -> list[_Line]:
    """The lines that fail a coarse look at their face without its text. Of those that fail alike, one is enough."""
    faces: dict[int, list[_Line]] = {}
    for line in lines:
        faces.setdefault(id(line.face), []).append(line)
    grounds: dict[tuple[Size, tuple[Item, ...]], list[_Line]] = {}
    for own in faces.values():
        grounds.setdefault((own[0].piece.size, tuple(_text_in(None, own[0].face))), []).extend(own)
    suspects: dict[object, _Line] = {}
    for image, own in zip(rendered((Picture(*ground), _SCAN) for ground in grounds), grounds.values(), strict=True):
        for line in own:
            box = line.box.intersection(line.piece.size.box)
            x, y, right, bottom = (round(edge * _SCAN) for edge in (box.x, box.y, box.right, box.bottom))
            if weak := _weak_ground(line, colour_counts(image.crop((x, y, max(x + 1, right), max(y + 1, bottom))))):
                suspects.setdefault((line.piece.kind, line.text.colour, line.needed, weak), line)
    return list(suspects.values())


def _weak_ground(line: _Line, counts: Sequence[tuple[int, tuple[int, int, int]]]) -> Colour | None:
    """The commonest colour that gives too little contrast, if such colours are more than is tolerated."""
    weak = [(count, pixel) for count, pixel in counts if line.text.colour.contrast(Colour(*pixel)) < line.needed]
    too_many = sum(count for count, _ in weak) > _TOLERATED * sum(count for count, _ in counts)
    return Colour(*max(weak)[1]) if too_many else None


def _look_closely(lines: Sequence[_Line], colours: Mapping[Place, Colour], elsewhere: Place, key: str) -> Findings:
    """Measures contrast at the very pixels that the letters cover. Text hidden under something else covers none."""
    images = rendered(_window(line, colour) for line in lines for colour in (None, BLACK, WHITE))
    for line, ground, black, white in zip(lines, images, images, images, strict=False):
        if weak := _weak_ground(line, _under_letters(ground, black, white)):
            ink, said = line.text.colour, line.text.letters.strip()
            yield warning(
                key,
                _cause(ink, weak, colours) or elsewhere,
                subject=phrase("piece", type=line.piece.kind, id=line.piece.id),
                piece_type=line.piece.kind.replace("-", " "),
                quote=said,
                ink=str(ink),
                ground=str(weak),
                contrast=in_tenths(ink.contrast(weak)),
                least=line.needed,
            )


def _window(line: _Line, colour: Colour | None) -> tuple[Picture, float]:
    box = line.box.grown(0.3 * min(line.box.size))
    items = Group(tuple(_text_in(colour, line.face)), translate(-box.x, -box.y))
    return Picture(box.size, (items,)), _CLOSE_LOOK / min(box.size)


def _under_letters(ground: Image, black: Image, white: Image) -> list[tuple[int, tuple[int, int, int]]]:
    covered = ImageChops.difference(black, white).convert("L").point([255 * (v > 127) for v in range(256)])
    ground.putalpha(covered)
    return [(count, pixel[:3]) for count, pixel in colour_counts(ground) if pixel[-1]]


def _cause(ink: Colour, ground: Colour, colours: Mapping[Place, Colour]) -> Place | None:
    gaps = [(math.dist(stated, printed), place) for printed in (ink, ground) for place, stated in colours.items()]
    gap, place = min(gaps, key=lambda each: each[0], default=(math.inf, None))
    return place if gap <= _SAME_HUE else None
