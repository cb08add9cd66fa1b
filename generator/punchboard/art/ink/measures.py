"""What the editions in less ink need to know about a shape, beyond its role."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from punchboard.core.geometry import Box
from punchboard.scene import paths
from punchboard.scene.colour import Colour
from punchboard.scene.items import Item, Shape
from punchboard.scene.paths import Outline


class Extent(NamedTuple):
    box: Box
    thickness: float
    """The width of a strip, or the radius of a disc."""

    @property
    def length(self) -> float:
        return max(self.box.size)

    @property
    def bulk(self) -> float:
        """How large it looks: a long, thin strip looks small."""
        return min(self.length, 6 * self.thickness)


@lru_cache(maxsize=4096)
def extent(outline: Outline) -> Extent:
    rings = paths.flattened(outline, 4)
    edges = [list(pairwise([*ring, ring[0]])) for ring in rings]
    area = sum(abs(sum(a[0] * b[1] - b[0] * a[1] for a, b in ring)) for ring in edges) / 2
    perimeter = sum(math.dist(a, b) for ring in edges for a, b in ring)
    return Extent(Box.around(point for ring in rings for point in ring), 2 * area / perimeter if perimeter else 0)


@lru_cache(maxsize=4096)
def is_ink(colour: Colour) -> bool:
    """Whether it is as dark as outlines and pupils are."""
    return colour.luminance < 0.035


def tube_cores(items: Sequence[Item]) -> dict[int, float]:
    """A tube is a line of ink with a narrower, coloured one along it. By the id of the first, the second's width."""
    walls: dict[Outline, tuple[int, float]] = {}
    cores: dict[int, float] = {}
    for item in items:
        if isinstance(item, Shape) and item.stroke and not item.fill:
            if is_ink(item.stroke.colour):
                walls[item.outline] = id(item), item.stroke.width
            elif (wall := walls.get(item.outline)) and item.stroke.width < wall[1] and not item.stroke.dash:
                cores.setdefault(wall[0], item.stroke.width)
    return cores
