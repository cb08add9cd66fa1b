"""Tells art that can be redrawn by its roles from a user's art that cannot, and keeps the latter once converted."""

import math
from collections.abc import Iterable
from functools import cache

from punchboard.art.bleed import MIRRORED
from punchboard.scene.colour import gradient_of, opacity_of
from punchboard.scene.items import Group, Item, Layer, Raster, Role, Shape, Stamp, walk

_STEPS = 2
"""Art is converted once for each of so many sizes, from one size to its double."""
_UNTOLD = (Role.FIGURE, Role.LETTERING, Role.BACKDROP)
"""Any file may have these without knowing of roles: a page's background colour is a backdrop."""


def size_step(scale: float) -> float:
    return math.pow(2, round(math.log2(scale) * _STEPS) / _STEPS) if scale else 0


class OwnArt:
    def __init__(self, mono: bool) -> None:
        self._mono = mono
        self._converted: dict[tuple[Stamp | Raster, float], Item] = {}
        self.goes_by_roles = cache(_goes_by_roles)
        self.is_in = cache(self._is_in)

    def converted(self, art: Stamp | Raster, scale: float) -> Item:
        from punchboard.art.ink.artwork import in_less_ink, paled

        if isinstance(art, Stamp) and art.name == MIRRORED:  # it is cut off, so it needs no key lines
            return self._converted.get((art, 0)) or self._converted.setdefault((art, 0), paled(art, self._mono))
        if (key := (art, size_step(scale))) not in self._converted:
            whole = in_less_ink(art if isinstance(art, Stamp) else Stamp((art,), art.box), key[1], self._mono)
            self._converted[key] = whole if isinstance(art, Stamp) else whole.items[0]
        return self._converted[key]

    def _is_in(self, stamp: Stamp) -> bool:
        """Tells whether a stamp holds any of a user's art."""
        return stamp.precise or any(map(self._holds, stamp.items))

    def _holds(self, item: Item) -> bool:
        if isinstance(item, Group):
            return any(map(self._holds, item.items))
        return self.is_in(item) if isinstance(item, Stamp) else isinstance(item, Raster)


def _goes_by_roles(stamp: Stamp) -> bool:
    """Built-in art does, and so does a user's that is in flat paint and has roles or places built-in art."""
    if not stamp.precise:
        return True
    return _is_flat(stamp.items) and any(
        not item.precise if isinstance(item, Stamp) else isinstance(item, Shape | Group) and item.role not in _UNTOLD
        for item, _ in walk(stamp.items)
    )


def _is_flat(items: Iterable[Item]) -> bool:
    """Passes over stamps, each of which is judged when its turn comes."""
    for item in items:
        if isinstance(item, Layer) or (isinstance(item, Group) and not _is_flat(item.items)):
            return False
        paints = (item.fill, item.stroke.colour if item.stroke else None) if isinstance(item, Shape) else ()
        if any(gradient_of(paint) or opacity_of(paint) < 1 for paint in paints):
            return False
    return True
