"""Turns screen colours into amounts of cyan, magenta, yellow and black, within a limit on their sum."""

import math
from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise, product
from typing import Any

from PIL import Image, ImageChops, ImageFilter, ImageMath

from punchboard.scene.colour import Colour, Gradient, inks_of
from punchboard.targets.press.profile import Profile

Cmyk = tuple[float, float, float, float]
"""Each from 0 to 1."""

_LEVELS = range(0, 256, 15)
_HEADROOM = 0.02  # for rounding to eight bits, here and in the press's own software
_RAMP_STEP = 8  # of 255: colours this near each other look the same whether they are mixed as light or as ink


class Separation:
    """Converts for one press. What is already given in inks stays as it is, even over the limit."""

    def __init__(self, profile: Profile, ink_limit: int) -> None:
        self.profile = profile
        self._limit = ink_limit / 100
        self._known: dict[Colour, Cmyk] = {}

    def inks(self, colour: Colour) -> Cmyk:
        """Gives the inks of a flat colour. Black and grey are black ink alone."""
        if colour not in self._known:
            self._known[colour] = inks_of(colour) or self._as_grey(colour) or self._convert(bytes(colour))[0]
        return self._known[colour]

    def ramp(self, gradient: Gradient) -> list[tuple[float, Cmyk]]:
        """Gives a gradient's stops in inks, with enough more between screen colours to look as on a screen."""
        is_grey = all(not any(self.inks(colour)[:3]) for _, colour in gradient.stops)
        stops = [gradient.stops[0]]
        for (start, first), (end, last) in pairwise(gradient.stops):
            if not (inks_of(first) or inks_of(last)) and end - start > 1e-3:
                steps = math.ceil(max(abs(one - two) for one, two in zip(first, last, strict=True)) / _RAMP_STEP)
                stops += [(start + (end - start) * n / steps, first.mixed(last, n / steps)) for n in range(1, steps)]
            stops.append((end, last))
        # Among colours, a grey of black ink alone would show as a band.
        mixed = self._convert(b"".join(bytes(colour) for _, colour in stops))
        return [
            (offset, self.inks(colour) if is_grey or inks_of(colour) else inks)
            for (offset, colour), inks in zip(stops, mixed, strict=True)
        ]

    def image(self, picture: Image.Image) -> Image.Image:
        """Gives a picture in CMYK, without its transparency.

        An opaque one that is all grey is black ink alone. A shadow is not, or it could be lighter than its ground.
        """
        if picture.mode == "CMYK":
            return picture
        red, green, blue, *alpha = picture.split()
        if alpha or ImageChops.difference(red, green).getbbox() or ImageChops.difference(red, blue).getbbox():
            return picture.convert("RGB").filter(self._table)
        return Image.merge("CMYK", [*[Image.new("L", picture.size)] * 3, red.point(self._greys)])

    def limited_image(self, inks: Image.Image) -> Image.Image:
        """Thins cyan, magenta and yellow in those pixels of a CMYK image that are over the limit."""
        most = math.floor(255 * self._limit)
        if heaviest_pixel(inks.split()) * 2.55 <= most + 0.5:
            return inks
        *colours, black = inks.split()
        bands: dict[str, Any] = dict(zip("cmyk", inks.split(), strict=True))
        spent = ImageMath.lambda_eval(lambda ink: ink["max"](ink["c"] + ink["m"] + ink["y"], 1), **bands)
        room = ImageMath.lambda_eval(lambda ink: ink["min"](ink["spent"], most - ink["k"]), spent=spent, **bands)
        thinned = (
            ImageMath.lambda_eval(lambda of: of["ink"] * of["room"] / of["spent"], ink=ink, room=room, spent=spent)
            for ink in colours
        )
        return Image.merge("CMYK", [*(ink.convert("L") for ink in thinned), black])

    def _as_grey(self, colour: Colour) -> Cmyk | None:
        """Finds the tint of black that is as light as a neutral colour."""
        # Design programs write black ink as #1d1d1b or #231f20, and its tints a little off neutral.
        if max(colour) - min(colour) > (4 if max(colour) < 40 else 2):
            return None
        if max(colour) < 40 or min(colour) == 255:
            return 0, 0, 0, float(max(colour) < 40)
        gaps = [abs(luminance - colour.luminance) for luminance in self._tints]
        return 0, 0, 0, gaps.index(min(gaps)) / 255

    @cached_property
    def _greys(self) -> list[int]:
        """The black ink for each grey of a picture. Solid ink is lighter than black, so shadows are spread up to it."""
        darkest = self._tints[-1]
        wanted = (darkest + Colour(level, level, level).luminance * (1 - darkest) for level in range(256))
        return [min(range(256), key=lambda tint: abs(self._tints[tint] - luminance)) for luminance in wanted]

    @cached_property
    def _tints(self) -> list[float]:
        """The luminance of each tint of black, from none to solid."""
        scale = Image.frombytes("CMYK", (256, 1), bytes(ink for tint in range(256) for ink in (0, 0, 0, tint)))
        looks = self.profile.to_rgb.apply(scale).tobytes()
        return [Colour(*looks[at : at + 3]).luminance for at in range(0, len(looks), 3)]

    @cached_property
    def _table(self) -> ImageFilter.Color3DLUT:
        """The conversion of pictures. What lies between entries that keep the limit keeps it too."""
        grid = bytes(value for blue, green, red in product(_LEVELS, repeat=3) for value in (red, green, blue))
        entries = [*self._convert(grid)[:-1], (0, 0, 0, 0)]
        return ImageFilter.Color3DLUT(len(_LEVELS), entries, channels=4, target_mode="CMYK")

    def _convert(self, rgb: bytes) -> list[Cmyk]:
        cmyk = self.profile.from_rgb.apply(Image.frombytes("RGB", (len(rgb) // 3, 1), rgb)).tobytes()
        return [self._limited(*(value / 255 for value in cmyk[at : at + 4])) for at in range(0, len(cmyk), 4)]

    def _limited(self, cyan: float, magenta: float, yellow: float, black: float) -> Cmyk:
        """Keeps the limit. Black takes over the grey that the three colours make, which keeps hue and depth."""
        most = self._limit - _HEADROOM
        excess = cyan + magenta + yellow + black - most
        if excess <= 0:
            return cyan, magenta, yellow, black
        grey = min(excess / 2.5, cyan, magenta, yellow)
        cyan, magenta, yellow, black = cyan - grey, magenta - grey, yellow - grey, min(1, black + grey / 2)
        share = min(1, (most - black) / (cyan + magenta + yellow))
        return cyan * share, magenta * share, yellow * share, black


def heaviest_pixel(plates: Sequence[Image.Image]) -> float:
    """Measures the most ink that any pixel has on all the plates together, in per cent."""
    named: dict[str, Any] = {f"plate{index}": plate for index, plate in enumerate(plates)}
    total = ImageMath.lambda_eval(lambda inks: sum(inks[name] for name in named), **named)
    return float(total.getextrema()[1]) / 2.55
