"""How finely pictures of pixels are printed."""

import io
import math
from collections.abc import Iterable

from punchboard.scene.items import Item, Raster, walk

SHARP = 150
"""The least resolution that prints well, in pixels to the inch."""
_SWATCH = 8  # pixels: a picture with a side this short is a stretched colour or gradient


def least_density(items: Iterable[Item]) -> float:
    """Finds the fewest pixels to a unit of length that any picture among the items has. Infinite if there is none."""
    least = math.inf
    for item, matrix in walk(items):
        if isinstance(item, Raster):
            from PIL import Image

            if min(size := Image.open(io.BytesIO(item.data)).size) > _SWATCH or size == item.box.size:
                least = min(least, math.sqrt(math.prod(size) / math.prod(item.box.size)) / matrix.magnification)
    return least
