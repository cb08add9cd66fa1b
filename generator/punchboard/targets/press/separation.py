"""Turns screen colours into amounts of cyan, magenta, yellow and black, within a limit on their sum."""

from functools import cached_property
from itertools import product

from PIL import Image, ImageFilter

from punchboard.scene.colour import WHITE, Colour
from punchboard.targets.press.profile import Profile

Cmyk = tuple[float, float, float, float]
"""Each from 0 to 1."""

_LEVELS = range(0, 256, 15)
_HEADROOM = 0.02  # for rounding to eight bits, here and in the press's own software


class Separation:
    def __init__(self, profile: Profile, ink_limit: int) -> None:
        self.profile = profile
        self._most = ink_limit / 100 - _HEADROOM
        self._known: dict[Colour, Cmyk] = {WHITE: (0, 0, 0, 0)}

    def inks(self, colour: Colour) -> Cmyk:
        if colour not in self._known:
            (self._known[colour],) = self._convert(bytes(colour))
        return self._known[colour]

    def image(self, rgb: Image.Image) -> Image.Image:
        return rgb.filter(self._table)

    @cached_property
    def _table(self) -> ImageFilter.Color3DLUT:
        """The table that converts pictures. What lies between entries that keep the limit keeps it too."""
        grid = bytes(value for blue, green, red in product(_LEVELS, repeat=3) for value in (red, green, blue))
        entries = [*self._convert(grid)[:-1], self.inks(WHITE)]
        return ImageFilter.Color3DLUT(len(_LEVELS), entries, channels=4, target_mode="CMYK")

    def _convert(self, rgb: bytes) -> list[Cmyk]:
        cmyk = self.profile.from_rgb.apply(Image.frombytes("RGB", (len(rgb) // 3, 1), rgb)).tobytes()
        return [self._limited(*(value / 255 for value in cmyk[at : at + 4])) for at in range(0, len(cmyk), 4)]

    def _limited(self, cyan: float, magenta: float, yellow: float, black: float) -> Cmyk:
        """Brings the inks within the limit.

        Black takes over the grey that the three colours make together, which keeps the hue and the depth.
        """
        excess = cyan + magenta + yellow + black - self._most
        if excess <= 0:
            return cyan, magenta, yellow, black
        grey = min(excess / 2.5, cyan, magenta, yellow)
        cyan, magenta, yellow, black = cyan - grey, magenta - grey, yellow - grey, min(1, black + grey / 2)
        share = min(1, (self._most - black) / (cyan + magenta + yellow))
        return cyan * share, magenta * share, yellow * share, black
