"""Where two pictures of one size differ, and in which colours."""

from collections import Counter

from PIL import Image, ImageChops

from punchboard.scene.colour import Colour

_GLANCE = 48  # pixels across
_MOST_AREAS = 3


def telling_colours(one: Image.Image, other: Image.Image, least: int) -> list[tuple[Colour, Colour]]:
    """Lists the pairs of colours by which a player may tell two images apart. Each covers `least` pixels or more.

    They are those of the largest flat areas, and the one that so many pixels exceed in lightness, as on a symbol.
    """
    lighter = ImageChops.difference(one.convert("L"), other.convert("L"))
    counts, level, covered = lighter.histogram(), 256, 0
    while level and covered < least:
        level -= 1
        covered += counts[level]
    # Where lightness is all the same, this is any pixel, so the flat areas go first.
    y, x = divmod(lighter.tobytes().index(level), one.width)
    small = (image.resize((_GLANCE, _GLANCE), Image.Resampling.NEAREST).tobytes() for image in (one, other))
    pixels = ([data[at : at + 3] for at in range(0, len(data), 3)] for data in small)
    flat = Counter(pair for pair in zip(*pixels, strict=True) if pair[0] != pair[1]).most_common(_MOST_AREAS)
    found = [pair for pair, count in flat if count * one.width * one.height >= least * _GLANCE**2]
    found.append((_pixel(one, x, y), _pixel(other, x, y)))
    return [(Colour(*first), Colour(*second)) for first, second in found]


def _pixel(image: Image.Image, x: int, y: int) -> bytes:
    return image.crop((x, y, x + 1, y + 1)).tobytes()
