"""Opaque sRGB colours. Nothing is transparent, so that a press can print everything."""

from functools import lru_cache
from typing import NamedTuple


class Colour(NamedTuple):
    """Each channel runs from 0 to 255."""

    red: int
    green: int
    blue: int

    def __str__(self) -> str:
        return f"#{self.red:02x}{self.green:02x}{self.blue:02x}"

    def mixed(self, other: "Colour", share: float) -> "Colour":
        return Colour(*(round(own + (theirs - own) * share) for own, theirs in zip(self, other, strict=True)))

    def tinted(self, share: float) -> "Colour":
        return self.mixed(WHITE, share)

    @property
    def luminance(self) -> float:
        """Relative luminance as WCAG 2 defines it."""
        red, green, blue = (v / 3294.6 if v <= 10 else ((v / 255 + 0.055) / 1.055) ** 2.4 for v in self)
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue

    def contrast(self, other: "Colour") -> float:
        darker, lighter = sorted((self.luminance, other.luminance))
        return (lighter + 0.05) / (darker + 0.05)


WHITE = Colour(255, 255, 255)
BLACK = Colour(0, 0, 0)


@lru_cache(maxsize=4096)
def colour(text: str) -> Colour:
    """Reads any CSS colour. Raises ValueError for anything else, and for one that is see-through."""
    if len(text) == 7 and text[0] == "#":
        return Colour(*bytes.fromhex(text[1:]))
    from PIL.ImageColor import getrgb

    red, green, blue, *alpha = getrgb(text)
    if alpha and alpha[0] != 255:
        raise ValueError(f"{text} is see-through")
    return Colour(red, green, blue)
