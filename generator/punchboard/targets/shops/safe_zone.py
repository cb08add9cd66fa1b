"""Finds text that the shop's cut may reach."""

import math
from collections.abc import Iterable, Iterator

from punchboard.art.ink.measures import extent
from punchboard.core.geometry import PT, Box, Matrix, Size
from punchboard.scene.items import Group, Item, Text
from punchboard.targets.shops.products import ProductFit

_ASCENT, _DESCENT = 0.72, 0.2  # in ems
_ROUNDING = 0.05


def unsafe_text(items: Iterable[Item], matrix: Matrix, fit: ProductFit, margin: float) -> str | None:
    """The first line that comes nearer to the cut than `margin`."""
    safe = Size(*fit.product.size).box.grown(_ROUNDING - margin)
    for text, box in _lines(items, matrix, safe.grown(1000)):
        beyond_circle = fit.is_round and any(math.dist(c, safe.centre) > safe.width / 2 for c in box.corners)
        if beyond_circle or not safe.contains(box):
            return "".join(run.text for run in text.runs)
    return None


def _lines(items: Iterable[Item], matrix: Matrix, shown: Box) -> Iterator[tuple[Text, Box]]:
    """Yields each line of text with the part of it that is not clipped away. A stamp holds no text."""
    for item in items:
        if isinstance(item, Text):
            em = item.size * PT
            width = sum(run.width for run in item.runs) * em
            box = matrix.box(Box(item.x, item.y - _ASCENT * em, width, (_ASCENT + _DESCENT) * em))
            if box.overlaps(shown):
                yield item, box.intersection(shown)
        elif isinstance(item, Group):
            inner = matrix @ item.transform
            clipped = shown.intersection(inner.box(extent(item.clip).box)) if item.clip else shown
            yield from _lines(item.items, inner, clipped)
