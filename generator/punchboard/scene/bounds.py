"""Where items paint, and whether anything shows through them."""

from collections.abc import Iterable
from weakref import WeakKeyDictionary

from punchboard.core.geometry import PT, Box, Matrix
from punchboard.scene import paths
from punchboard.scene.colour import opacity_of
from punchboard.scene.items import Group, Item, Layer, Raster, Shape, Stamp, Text

TEXTURE = 50
"""A group of so many items, such as a pattern's tiles, is treated as a whole."""

_PAINTED: WeakKeyDictionary[Stamp, Box | None] = WeakKeyDictionary()
_TIGHT: WeakKeyDictionary[Stamp, dict[Matrix, Box | None]] = WeakKeyDictionary()
_SEE_THROUGH: WeakKeyDictionary[Stamp, bool] = WeakKeyDictionary()


def bounds(items: Iterable[Item]) -> Box | None:
    """Finds a box that holds all that the items paint, with little to spare. None if they paint nothing."""
    return union(map(_bounds, items))


def tight_bounds(items: Iterable[Item], matrix: Matrix) -> Box | None:
    """Finds the box round items under a transform. It is slower, but does not grow where something is turned."""
    return union(_tight(item, matrix) for item in items)


def _tight(item: Item, matrix: Matrix) -> Box | None:
    if isinstance(item, Shape):
        box = paths.bounds(paths.transformed(item.outline, matrix))
        return box and box.grown(item.stroke.width / 2 * matrix.magnification if item.stroke else 0)
    if isinstance(item, Group):
        box = tight_bounds(item.items, matrix := matrix @ item.transform)
        return clipped(box, paths.bounds(paths.transformed(item.clip, matrix))) if item.clip else box
    if isinstance(item, Stamp):
        known = _TIGHT.setdefault(item, {})
        if (turn := Matrix(*matrix[:4])) not in known:
            known[turn] = clipped(tight_bounds(item.items, turn), turn.box(item.bounds))
        return (box := known[turn]) and box.moved(matrix.e, matrix.f)
    return (box := _bounds(item)) and matrix.box(box)


def union(boxes: Iterable[Box | None]) -> Box | None:
    corners = [corner for box in boxes if box for corner in ((box.x, box.y), (box.right, box.bottom))]
    return Box.around(corners) if corners else None


def clipped(box: Box | None, clip: Box | None) -> Box | None:
    shared = box and clip and box.intersection(clip)
    return shared if shared and shared.width > 0 and shared.height > 0 else None


def _bounds(item: Item) -> Box | None:
    if isinstance(item, Shape):
        box, stroke = paths.bounds(item.outline), item.stroke
        reach = stroke.width / 2 * (stroke.miter_limit if stroke.join == "miter" else 1.5) if stroke else 0
        return box and box.grown(reach)
    if isinstance(item, Text):
        em = item.size * PT
        return Box(item.x - 0.2 * em, item.y - 1.1 * em, (sum(run.width for run in item.runs) + 0.4) * em, 1.5 * em)
    if isinstance(item, Stamp):
        if item not in _PAINTED:
            _PAINTED[item] = clipped(bounds(item.items), item.bounds)
        return _PAINTED[item]
    if isinstance(item, Raster):
        return item.box
    box = bounds(item.items)
    box = clipped(box, paths.bounds(item.clip)) if item.clip else box
    return box and item.transform.box(box)


def is_see_through(item: Item) -> bool:
    """Tells whether the item, or anything in it, needs transparency to be painted."""
    if isinstance(item, Shape):
        return min(opacity_of(item.fill), opacity_of(item.stroke.colour if item.stroke else None)) < 1
    if isinstance(item, Text):
        return opacity_of(item.colour) < 1
    if isinstance(item, Stamp):
        if item not in _SEE_THROUGH:
            _SEE_THROUGH[item] = any(map(is_see_through, item.items))
        return _SEE_THROUGH[item]
    if isinstance(item, Group):
        return isinstance(item, Layer) or any(map(is_see_through, item.items))
    return item.see_through
