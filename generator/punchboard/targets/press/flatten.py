"""Takes the transparency out of a page, since PDF/X-1a has none.

Opaque items stay vectors. The see-through items of a piece of art give way to patches of pixels, which show all that
is painted so far, and paint only where those items did. What no see-through item covers is lifted above the patches.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import NamedTuple

from PIL import Image, ImageChops, ImageOps

from punchboard.core.geometry import IDENTITY, PT, Box, Matrix, scale, translate
from punchboard.render.pixels import render
from punchboard.scene import paths
from punchboard.scene.bounds import TEXTURE, bounds, clipped, is_see_through, union
from punchboard.scene.colour import BLACK, WHITE, Colour, cmyk, opacity_of, with_opacity
from punchboard.scene.items import Group, Item, Layer, Shape, Stamp, Text, recoloured, walk
from punchboard.targets.press.patches import Patcher, is_black
from punchboard.targets.press.plates import BlackTint, Plates

# Each costs a rendering, so one piece of art gets no more. Past them, text becomes pixels like any shape.
_MOST_COATS = 16
_MOST_SEE_THROUGH_TEXTS = 100
_GRID = 512


class _Place(NamedTuple):
    """Where a walk through the display list stands."""

    window: Box | None
    """What the clips leave visible, in the coordinates in which the walk began."""
    matrix: Matrix = IDENTITY
    groups: tuple[tuple[Group, Matrix], ...] = ()
    """Those that were entered, each without its items, and with the transform inside it."""
    is_veiled: bool = False
    """Whether one of them is see-through."""

    def inside(self, group: Group) -> "_Place":
        matrix, clip = self.matrix @ group.transform, group.clip and paths.bounds(group.clip)
        window = clipped(self.window, matrix.box(clip)) if clip else self.window
        veils = isinstance(group, Layer) and (group.opacity < 1 or bool(group.mask) or group.blend != "Normal")
        return _Place(window, matrix, (*self.groups, (replace(group, items=()), matrix)), self.is_veiled or veils)


class _Leaf(NamedTuple):
    """A shape, a line of text, a picture, an opaque stamp or a texture, with the box in which it shows."""

    item: Item
    place: _Place
    box: Box


@dataclass
class _Coat:
    """A stretch of a piece's leaves that shares its patches. Each list holds their indices, from the last back."""

    beneath: list[int] = field(default_factory=list)
    see_through: list[int] = field(default_factory=list)
    above: list[int] = field(default_factory=list)


class Flattener:
    """Flattens the pages of one file. Art that comes again on the same ground is flattened once."""

    def __init__(self, plates: Plates, dpi: int) -> None:
        self._plates = plates
        self._patcher = Patcher(plates, dpi)
        self._flattened: dict[object, Stamp] = {}
        self._hides: dict[tuple[Stamp, Box], bool] = {}

    def page(self, items: tuple[Item, ...], box: Box) -> tuple[Item, ...]:
        return tuple(self._items(items, _Place(box), [])) if any(map(is_see_through, items)) else items

    def _items(self, items: Iterable[Item], place: _Place, painted: list[_Leaf]) -> Iterator[Item]:
        """Flattens piece by piece, and adds each to `painted`. No piece of art depends on the text that follows it."""
        for item in items:
            if not is_see_through(item):
                yield item
            elif type(item) is Group and (_holds_text(item, translated=True) or _only_places_art(item)):
                yield replace(item, items=tuple(self._items(item.items, place.inside(item), painted)))
                continue
            elif isinstance(item, Group):  # without its transform, it is the same art wherever it stands
                moved = place.inside(Group((), item.transform))
                yield Group(self._art(replace(item, transform=IDENTITY), moved, painted), item.transform)
            elif isinstance(item, Stamp) and (alone := self._alone(item, place)):
                yield from self._art(item, alone, ())
            else:
                yield from self._art(item, place, painted)
            painted += self._leaves([item], place, open_stamps=False)

    def _alone(self, art: Stamp, place: _Place) -> _Place | None:
        """Finds an upright place that stands for this one, if the art hides its ground, as a card's back does.

        A box shows dozens of small, turned copies of a back, which can then all share one flattening.
        """
        clips = [(clip, at) for group, at in place.groups if (clip := paths.bounds(group.clip or ()))]
        if not (clips and place.window and (times := place.matrix.magnification)):
            return None
        clip, at = clips[-1]
        box = Box(*_rounded((place.matrix.inverted() @ at).box(clip)))
        if (art, box) not in self._hides:
            self._hides[art, box] = min(box.size) > 0 and _hides_ground(art, box)
        if not self._hides[art, box]:
            return None
        stretch = max(math.hypot(*place.matrix[:2]), math.hypot(*place.matrix[2:4]), times)
        upright = scale(2 ** math.ceil(round(math.log2(stretch), 3)))
        return _Place(upright.box(box), upright)

    def _art(self, art: Item, place: _Place, painted: Sequence[_Leaf]) -> tuple[Item, ...]:
        """Gives an opaque stamp that looks as the art does on what is painted."""
        if not place.window or not place.matrix.magnification:
            return ()
        from_page = place.matrix.inverted()
        if not (box := clipped(bounds([art]), from_page.box(place.window))):
            return ()
        on_page = place.matrix.box(box)
        ground = [leaf for leaf in painted if leaf.box.overlaps(on_page)]
        key = art, _rounded(box), _rounded(place.matrix[:4]), tuple(_seen_from(from_page, leaf) for leaf in ground)
        if key not in self._flattened:
            leaves = list(self._leaves([art], _Place(box), open_stamps=True))
            items = self._opaque(leaves, Group(_tree(ground), from_page), box, place.matrix)
            self._flattened[key] = Stamp(tuple(items), box.grown(min(box.size)), precise=True)
        return (self._flattened[key],)

    def _leaves(self, items: Iterable[Item], place: _Place, open_stamps: bool) -> Iterator[_Leaf]:
        for item in items:
            if isinstance(item, Stamp) and is_see_through(item):
                item = Group(item.items, clip=paths.rectangle(item.bounds)) if open_stamps else item
            if isinstance(item, Layer) and item.blend == "Normal" and is_black(item, self._plates):
                item = replace(item, blend="Darken")
            if isinstance(item, Group) and not _is_texture(item, place):
                yield from self._leaves(item.items, place.inside(item), open_stamps)
            elif (own := bounds([item])) and (box := clipped(place.matrix.box(own), place.window)):
                yield _Leaf(item, place, box)

    def _opaque(self, leaves: Sequence[_Leaf], ground: Item, box: Box, to_page: Matrix) -> Iterator[Item]:
        vectors = self._vectors(leaves, ground)
        for coat in _coats(leaves, vectors, box):
            yield from _tree((vectors[index] for index in reversed(coat.beneath)), layers=False)
            see_through = [leaves[index] for index in reversed(coat.see_through)]
            if area := union(leaf.box for leaf in see_through):
                end, lifted = max(coat.see_through + coat.beneath) + 1, set(coat.above)
                shown = (leaf for at, leaf in enumerate(leaves[:end]) if at not in lifted and leaf.box.overlaps(area))
                yield from self._patcher.patches((ground, *_tree(shown)), _tree(see_through), area, to_page)
            yield from _tree((vectors[index] for index in reversed(coat.above)), layers=False)

    def _vectors(self, leaves: Sequence[_Leaf], ground: Item) -> dict[int, _Leaf]:
        """Gives the leaves that need no patch, by their index, each with an opaque colour."""
        vectors, tried = {}, 0
        for index, leaf in enumerate(leaves):
            item = leaf.item
            if not (leaf.place.is_veiled or is_see_through(item)):
                vectors[index] = leaf
            elif isinstance(item, Shape) and self._plates.spot(item):
                vectors[index] = leaf._replace(item=recoloured(item, _on_white))
            elif isinstance(item, Text) and self._plates.spot(item):
                vectors[index] = leaf._replace(item=replace(item, colour=with_opacity(item.colour, 1)))
            elif isinstance(item, Text) and (tried := tried + 1) <= _MOST_SEE_THROUGH_TEXTS:
                beneath = [other for other in leaves[:index] if other.box.overlaps(leaf.box)]
                if text := self._opaque_text(item, leaf, beneath, ground):
                    vectors[index] = leaf._replace(item=text)
        return vectors

    def _opaque_text(self, text: Text, leaf: _Leaf, beneath: Sequence[_Leaf], ground: Item) -> Text | None:
        """Gives see-through text the one colour that it has on a flat ground, found by painting a bar in its place."""
        em = text.size * PT
        bar = Box(text.x, text.y - 0.75 * em, max(0.1, sum(run.width for run in text.runs)) * em, 0.95 * em)
        scene = ground, *_tree([*beneath, leaf._replace(item=Shape(paths.rectangle(bar.grown(em)), text.colour))])
        if not (inks := self._patcher.flat_inks([Group(scene, leaf.place.matrix.inverted())], bar)):
            return None
        own = with_opacity(text.colour, 1)
        if math.dist(inks, self._plates.separation.inks(own)) < 0.01:
            return replace(text, colour=own)
        layers = (group for group, _ in leaf.place.groups if isinstance(group, Layer))
        if inks[3] and is_black(text, self._plates) and all(layer.blend == "Darken" for layer in layers):
            return BlackTint(text.x, text.y, text.size, cmyk(0, 0, 0, inks[3]), text.runs, text.translated)
        return replace(text, colour=cmyk(*inks))


def _coats(leaves: Sequence[_Leaf], vectors: dict[int, _Leaf], box: Box) -> list[_Coat]:
    """Sorts leaves into those beneath a patch, in it and above it. Text between see-through items begins a new coat."""
    coats, covered = [_Coat()], Image.new("1", (_GRID, _GRID))
    veils = [(index, leaf.box) for index, leaf in enumerate(leaves) if index not in vectors]
    for index, leaf in reversed(list(enumerate(leaves))):
        cells = _cells(leaf.box, box)
        if index in vectors and not covered.crop(cells).getbbox():
            coats[-1].above.append(index)
        elif (
            index in vectors
            and len(coats) < _MOST_COATS
            and _holds_text(leaf.item)
            and any(at < index and veil.overlaps(leaf.box) for at, veil in veils)
        ):
            coats.append(_Coat(above=[index]))
            covered = Image.new("1", covered.size)
        else:
            (coats[-1].beneath if index in vectors else coats[-1].see_through).append(index)
            covered.paste(1, cells)
    return coats[::-1]


def _cells(box: Box, whole: Box) -> tuple[int, int, int, int]:
    """Finds the cells that a box touches, in a grid over `whole`."""
    left, right = ((x - whole.x) / whole.width * _GRID for x in (box.x, box.right))
    top, bottom = ((y - whole.y) / whole.height * _GRID for y in (box.y, box.bottom))
    return int(left), int(top), int(right) + 1, int(bottom) + 1


def _tree(leaves: Iterable[_Leaf], layers: bool = True, depth: int = 0) -> tuple[Item, ...]:
    """Puts leaves back into their groups. Without `layers`, those only place and clip."""
    items: list[Item] = []
    for _, run in groupby(leaves, lambda leaf: [id(entered) for entered in leaf.place.groups[depth : depth + 1]]):
        inner = list(run)
        if len(inner[0].place.groups) == depth:
            items += [leaf.item for leaf in inner]
            continue
        group, _ = inner[0].place.groups[depth]
        group = group if layers else Group((), group.transform, group.clip, group.role, group.clip_even_odd)
        items.append(replace(group, items=_tree(inner, layers, depth + 1)))
    return tuple(items)


def _seen_from(from_page: Matrix, leaf: _Leaf) -> object:
    """Describes a leaf as it lies under a piece of art, wherever on a page the two stand."""
    groups = [(group, at) for group, at in leaf.place.groups if group.clip or isinstance(group, Layer)]
    framed = tuple((replace(group, transform=IDENTITY), _rounded(from_page @ at)) for group, at in groups)
    return leaf.item, _rounded(from_page @ leaf.place.matrix), framed


def _rounded(values: Iterable[float]) -> tuple[float, ...]:
    return tuple(round(value, 6) for value in values)


def _is_texture(group: Group, place: _Place) -> bool:
    """Tells a group of very many items, such as a pattern's tiles, that becomes pixels as a whole."""
    if len(group.items) < TEXTURE or _holds_text(group):
        return False
    return place.inside(group).is_veiled or all(map(is_see_through, group.items))


def _only_places_art(item: Item) -> bool:
    """Tells whether all that is see-through in an item is inside stamps."""
    if type(item) is Group:
        return all(map(_only_places_art, item.items))
    return isinstance(item, Stamp) or not is_see_through(item)


def _hides_ground(art: Item, box: Box) -> bool:
    """Tells whether art looks the same on black and on white, all over a box."""
    moved, dpi = Group((art,), translate(-box.x, -box.y)), _GRID * 25.4 / max(box.size)
    whole = paths.rectangle(box.size.box)
    looks = (render(box.size, [Shape(whole, ground), moved], dpi) for ground in (BLACK, WHITE))
    return max(ImageOps.crop(ImageChops.difference(*looks), 1).tobytes(), default=255) <= 1


def _holds_text(item: Item, translated: bool = False) -> bool:
    """Tells whether an item is or holds text. Translated text is never inside a stamp."""
    if translated and isinstance(item, Group):
        return any(_holds_text(inner, translated) for inner in item.items)
    if translated:
        return isinstance(item, Text) and item.translated
    return any(isinstance(inner, Text) for inner, _ in walk([item]))


def _on_white(colour: Colour) -> Colour:
    return WHITE.mixed(colour, opacity_of(colour))
