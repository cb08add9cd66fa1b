"""How finely pictures of pixels are printed."""

import io
import math
from collections.abc import Iterable

from punchboard.core.diagnostics import Place, Problem, warning
from punchboard.scene.items import Item, Raster, walk

SHARP = 150
"""The least resolution that prints well, in pixels to the inch."""
DENSITY = 330 / 25.4
"""The pixels to a millimetre at which art is made: 300 dpi, on a page that may be a tenth larger than its piece."""
_SWATCH = 8  # pixels: a picture with a side this short is a stretched colour or gradient


def pixels_for(length: float) -> int:
    """Gives the pixels for so many millimetres, in steps, so that a file is seldom read twice."""
    return 400 * math.ceil(length * DENSITY / 400)


def pixels_of_art(length: float) -> int:
    """Gives the pixels for art of this length, which is 0 if it is not known."""
    return max(1600, pixels_for(min(length, 2000)))


def least_density(items: Iterable[Item]) -> float:
    """Finds the fewest pixels to a unit of length that any picture among the items has. Infinite if there is none."""
    least = math.inf
    for item, matrix in walk(items):
        if isinstance(item, Raster):
            from PIL import Image

            if min(size := Image.open(io.BytesIO(item.data)).size) > _SWATCH or size == item.box.size:
                least = min(least, math.sqrt(math.prod(size) / math.prod(item.box.size)) / matrix.magnification)
    return least


def too_coarse(name: str, dpi: float, place: Place | None) -> Problem:
    """Gives the warning for a picture in a layout or a rulebook, with how many times more pixels it needs."""
    return warning("low-resolution.in-layout", place, picture=name, dpi=round(dpi), factor=round(SHARP / dpi + 0.05, 1))
