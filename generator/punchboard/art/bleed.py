"""Lays a picture over a whole piece, and gives it bleed."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import product, takewhile
from typing import NamedTuple

from punchboard.core.geometry import Box, Matrix, Size, fit, translate
from punchboard.scene import paths
from punchboard.scene.bounds import bounds, is_see_through
from punchboard.scene.items import Group, Item, Picture, Raster, Role, Shape, Stamp, Text

MIRRORED = "mirrored edge"
"""The name of the stamp that is mirrored into the bleed."""

_USUAL_BLEEDS = (0, 3, 25.4 / 8)
_UNEVEN = 0.5  # mm: a page in inches has a little more bleed one way than the other on a piece in millimetres
_NEAR_PROPORTIONS = 0.004
_UNSEEN_GAP = 1.0  # mm: a cut strays as far
_OVERLAP = 0.3  # mm by which a mirrored copy lies under the picture, so that no hairline shows between them
_SHORT = 0.05  # mm of bleed that rounding may cost
_CSS_PIXEL = 25.4 / 96


class Face(NamedTuple):
    picture: Picture
    """In millimetres from the top left of the piece."""
    gap: float
    """By how much the page falls short of two of the piece's sides, if its proportions do not suit. Else 0."""
    mirrored_on_piece: bool
    """Whether its mirrored edge fills that gap."""
    drawn: Box
    """How far the art itself reaches. Beyond this it is mirrored."""


class _Edge(NamedTuple):
    drawn: float
    """For how many millimetres the drawing goes on past this side of its page."""
    solid: bool
    """Whether it is painted along all of the side."""


def with_bleed(
    picture: Picture, piece: Size, reach: float, bleed: float | None = None, drawn_for: Sequence[Size] = ()
) -> Face:
    """Scales a picture to a piece, whole and undistorted, and makes it run on for `reach` past the cut.

    `bleed` is how much of its page is bleed; by default the page's size tells. What is drawn beyond the page comes
    next, and then the mirrored edge. `drawn_for` are the sizes that the artist may have had in mind, the likeliest
    first, if the piece does not have its usual one.
    """
    sizes = drawn_for or (piece,)
    trim = _trim_by_size(picture, sizes) if bleed is None else _within(picture.size, sizes[0], bleed)
    matrix = fit(trim.size, piece.box) @ translate(-trim.x, -trim.y)
    page, wanted, art = matrix.box(picture.size.box), piece.box.grown(reach), Group(picture.items, matrix)
    gaps = _beyond(piece.box, page)
    edges = [
        # A figure on a clear ground is not repeated on the piece.
        edge if edge.solid or gap <= _UNSEEN_GAP else edge._replace(drawn=math.inf)
        for edge, gap in zip(_edges(art, page, wanted), gaps, strict=True)
    ]
    left, top, right, bottom = (
        edge.drawn if edge.drawn < needed - _SHORT else max(needed, 0) + 2 * _OVERLAP
        for edge, needed in zip(edges, _beyond(wanted, page), strict=True)
    )
    drawn = Box.between(page.x - left, page.y - top, page.right + right, page.bottom + bottom)
    slots = {name: matrix.box(box) for name, box in picture.slots.items()}
    return Face(
        Picture(piece, (*mirrored(art, drawn, wanted), art), slots),
        max(gaps) if max(gaps) > _UNSEEN_GAP else 0,
        max(_beyond(piece.box, drawn)) > _UNSEEN_GAP,
        drawn,
    )


def _trim_by_size(picture: Picture, sizes: Sequence[Size]) -> Box:
    """Finds the part of the page that is the piece: by the stated size or, if that tells nothing, the proportions."""
    page, stated = picture.size, picture.stated_size
    if stated and not _is_drawn_to_scale(picture, stated, sizes[0]):
        fitting = [
            (round(abs(across - down), 1), index, size)
            for index, size in enumerate(sizes)
            for across, down in [((stated.width - size.width) / 2, (stated.height - size.height) / 2)]
            # Past the most bleed that any printer wants for such a piece, the page is the piece drawn large.
            if abs(across - down) <= _UNEVEN and -_UNEVEN < across <= min(max(min(size) / 5, 4), 26)
        ]
        if fitting:
            size, units = min(fitting)[2], page.width / stated.width
            has_bleed = stated.width - size.width > _UNEVEN * 2
            return (
                Box.centred(page.box.centre, Size(size.width * units, size.height * units)) if has_bleed else page.box
            )

    def misfit(choice: tuple[Size, float]) -> float:
        whole = choice[0].box.grown(choice[1])
        rounding = 1 / min(page) if _is_pixels(picture.items) else 0
        return max(0, round(abs(page.width / page.height * whole.height / whole.width - 1) - rounding, 6))

    best = min(((size, bleed) for bleed in _USUAL_BLEEDS for size in sizes), key=misfit)
    return _within(page, *best) if misfit(best) <= _NEAR_PROPORTIONS else page.box


def _is_drawn_to_scale(picture: Picture, stated: Size, piece: Size) -> bool:
    """Tells a square piece drawn a little large from one with bleed, which has the same proportions.

    The former is sized in a screen's pixels, or has slots and its bleed outside the page.
    """
    if abs(stated.width / stated.height * piece.height / piece.width - 1) > 1e-4:
        return False
    in_pixels = all(abs(side / _CSS_PIXEL - round(side / _CSS_PIXEL)) < 1e-6 for side in stated)
    painted = bounds(picture.items) if picture.slots else None
    return in_pixels or bool(painted and min(_beyond(painted, picture.size.box)) > picture.size.width / 25)


def _within(page: Size, piece: Size, bleed: float) -> Box:
    """Gives the page without its bleed."""
    return page.box.grown(-bleed / fit(page, piece.box.grown(bleed)).a)


def _beyond(outer: Box, inner: Box) -> tuple[float, float, float, float]:
    """Measures how far one box reaches past another: to the left, the top, the right and the bottom."""
    return inner.x - outer.x, inner.y - outer.y, outer.right - inner.right, outer.bottom - inner.bottom


def _is_pixels(items: Sequence[Item]) -> bool:
    return len(items) == 1 and isinstance(items[0], Raster)


def _edges(art: Group, page: Box, wanted: Box) -> list[_Edge]:
    """Looks at each side of the page, in the order of `_beyond`. Only pixels tell what clips and masks leave."""
    if page.grown(_SHORT).contains(wanted) or (_is_pixels(art.items) and not is_see_through(art)):
        return [_Edge(0, True)] * 4
    from PIL import Image

    from punchboard.render.pixels import render_clear

    area = Box.around((*page.corners, *wanted.corners))
    seen = Picture(area.size, (Group((art,), translate(-area.x, -area.y)),))
    alpha = render_clear(seen, min(600, math.ceil(5 * max(area.size)))).getchannel("A")
    across, down = alpha.width / area.width, alpha.height / area.height
    left, top, right, bottom = _beyond(area, page)
    rows = alpha.resize(
        (1, alpha.height), Image.Resampling.BOX, (left * across, 0, alpha.width - right * across, alpha.height)
    )
    columns = alpha.resize(
        (alpha.width, 1), Image.Resampling.BOX, (0, top * down, alpha.width, alpha.height - bottom * down)
    )
    return [
        _edge(columns.tobytes(), left, across),
        _edge(rows.tobytes(), top, down),
        _edge(columns.tobytes()[::-1], right, across),
        _edge(rows.tobytes()[::-1], bottom, down),
    ]


def _edge(cover: bytes, margin: float, density: float) -> _Edge:
    """`cover` is how opaque each line of pixels is, from the outside in. The page starts `margin` mm further in."""
    first = min(math.ceil((margin + _OVERLAP) * density), len(cover) - 1)
    covered = sum(1 for _ in takewhile(lambda line: line >= cover[first] * 0.98, reversed(cover[:first])))
    drawn = math.inf if covered == first else max(0, margin - (first - covered) / density)
    return _Edge(drawn, cover[first] > 230)


def mirrored(art: Group, drawn: Box, wanted: Box) -> Iterator[Item]:
    """Yields mirrored copies of what is `drawn`, as many as fill what is `wanted`."""
    overlap = min(_OVERLAP, min(drawn.size) / 4)
    tile = drawn.grown(-overlap)
    if tile.contains(wanted):
        return
    depths = [max(0, depth) + overlap for depth in _beyond(wanted, tile)]
    unused = Box.between(tile.x + depths[0], tile.y + depths[1], tile.right - depths[2], tile.bottom - depths[3])
    edge = replace(art, items=without_text(art.items, art.transform, unused))
    stamp = Stamp((edge,), tile.grown(overlap / 2), MIRRORED, precise=True)
    columns, rows = (
        _flips(tile.x, tile.width, wanted.x, wanted.right),
        _flips(tile.y, tile.height, wanted.y, wanted.bottom),
    )
    for (sign_x, shift_x), (sign_y, shift_y) in product(columns, rows):
        if (matrix := Matrix(sign_x, 0, 0, sign_y, shift_x, shift_y)) != Matrix():
            shown = matrix.box(stamp.bounds).intersection(wanted.grown(overlap))
            yield Group((Group((stamp,), matrix),), clip=paths.rectangle(shown))


def _flips(start: float, length: float, least: float, most: float) -> list[tuple[int, float]]:
    """Gives the sign and the shift of each copy of a stretch that is folded out from `least` to `most`."""
    steps = range(max(-20, math.floor((least - start) / length)), min(20, math.ceil((most - start) / length)))
    return [(-1, 2 * start + (step + 1) * length) if step % 2 else (1, step * length) for step in steps]


def without_text(items: Iterable[Item], matrix: Matrix, unused: Box) -> tuple[Item, ...]:
    """Leaves out text, which would be read backwards, and all that lies within `unused`."""
    kept: list[Item] = []
    for item in items:
        is_text = isinstance(item, Text) or (isinstance(item, Shape | Group) and item.role is Role.LETTERING)
        if is_text or not (box := bounds([item])) or (min(unused.size) > 0 and unused.contains(matrix.box(box))):
            continue
        if isinstance(item, Group):
            item = replace(item, items=without_text(item.items, matrix @ item.transform, unused))
        elif isinstance(item, Stamp) and has_any(item.items, Text):
            item = replace(item, items=without_text(item.items, matrix, unused))
        kept.append(item)
    return tuple(kept)


def has_any(items: Iterable[Item], *kinds: type) -> bool:
    """Tells whether there is an item of these kinds, at any depth."""
    return any(
        isinstance(item, kinds) or (isinstance(item, Group | Stamp) and has_any(item.items, *kinds)) for item in items
    )
