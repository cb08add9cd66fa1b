"""Colours and paint. A plain `Colour` is opaque sRGB; a `Paint` adds inks, a gradient or opacity to one."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple, Self

from punchboard.core.geometry import IDENTITY, Matrix
from punchboard.core.wording import phrase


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


class Inks(NamedTuple):
    """Amounts of the four process inks, each from 0 to 1. A press gets them unchanged."""

    cyan: float
    magenta: float
    yellow: float
    black: float


class Gradient(NamedTuple):
    """Opaque colours that run into each other, and go on unchanged past both ends."""

    stops: tuple[tuple[float, Colour], ...]
    """Offsets that rise from 0 to 1."""
    ends: tuple[float, ...]
    """x and y of a line's two ends; or x, y and radius of two circles."""
    matrix: Matrix = IDENTITY
    """From those coordinates to the ones of what is painted."""


class Paint(Colour):
    """More than plain sRGB. As a Colour it is how it looks on average, which serves whatever needs just one colour."""

    source: Inks | Gradient | None
    opacity: float

    def __new__(cls, look: Sequence[int], source: Inks | Gradient | None = None, opacity: float = 1) -> Self:
        paint = super().__new__(cls, *look)
        paint.source, paint.opacity = source, opacity
        return paint

    def __reduce__(self) -> tuple[Any, ...]:
        return Paint, (tuple(self), self.source, self.opacity)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Paint) and self.__reduce__() == other.__reduce__()

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash(self.__reduce__())

    def __str__(self) -> str:
        if isinstance(self.source, Inks):
            return f"cmyk({', '.join(f'{round(100 * amount, 2):g}' for amount in self.source)})"
        return super().__str__()

    def mixed(self, other: Colour, share: float) -> Colour:
        """Mixes inks as inks, so that a tint of a press colour is a screen of the same inks."""
        own, theirs = inks_of(self), Inks(0, 0, 0, 0) if other == WHITE else inks_of(other)
        if own and theirs:
            return cmyk(*(one + (two - one) * share for one, two in zip(own, theirs, strict=True)))
        return super().mixed(other, share)


def inks_of(paint: Colour) -> Inks | None:
    return paint.source if isinstance(paint, Paint) and isinstance(paint.source, Inks) else None


def gradient_of(paint: Colour | None) -> Gradient | None:
    return paint.source if isinstance(paint, Paint) and isinstance(paint.source, Gradient) else None


def opacity_of(paint: Colour | None) -> float:
    return paint.opacity if isinstance(paint, Paint) else 1


def with_opacity(paint: Colour, opacity: float) -> Colour:
    source = paint.source if isinstance(paint, Paint) else None
    return Paint(paint, source, opacity) if source or opacity < 1 else Colour(*paint)


@lru_cache(maxsize=4096)
def cmyk(cyan: float, magenta: float, yellow: float, black: float) -> Paint:
    """Makes the paint of these inks, which looks as they do on coated paper."""
    from punchboard.scene.press_look import look_of_inks

    inks = Inks(cyan, magenta, yellow, black)
    return Paint(look_of_inks(inks), inks)


def graded(gradient: Gradient) -> Paint:
    """Makes the paint of a gradient."""
    steps = list(zip(gradient.stops, gradient.stops[1:], strict=False))
    mean = [
        round(sum((a[channel] + b[channel]) / 2 * (end - start) for (start, a), (end, b) in steps))
        for channel in range(3)
    ]
    return Paint(mean, gradient)


@lru_cache(maxsize=4096)
def colour(text: str) -> Colour:
    """Reads an opaque CSS colour, or inks in per cent, as in "cmyk(100, 60, 0, 10)". Raises ValueError otherwise."""
    if len(text) == 7 and text[0] == "#":
        return Colour(*bytes.fromhex(text[1:]))
    found = re.fullmatch(r"(?i)cmyk\(" + ",".join([r"\s*(\d+(?:\.\d+)?)\s*%?\s*"] * 4) + r"\)", text.strip())
    if found and max(amounts := [float(amount) / 100 for amount in found.groups()]) <= 1:
        return cmyk(*amounts)
    from PIL.ImageColor import getrgb

    try:
        red, green, blue, *alpha = getrgb(text)
    except ValueError:
        alpha = [0]
    if alpha not in ([], [255]):
        raise ValueError(phrase("not-a-colour", quote=text))
    return Colour(red, green, blue)
