"""How a colour or a picture looks to a colour-blind viewer or in greyscale, and how far apart two colours are."""

from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

from PIL.Image import Image
from PIL.ImageFilter import Color3DLUT

from punchboard.core.wording import Phrase, phrase
from punchboard.scene.colour import Colour


class Vision(NamedTuple):
    name: str
    least: float
    """The CIEDE2000 distance under which two colours count as close."""

    @property
    def viewer(self) -> Phrase:
        """Names the vision in a sentence, as in "with red-blindness (protan)"."""
        return phrase(f"vision.{self.name}")


TYPICAL = Vision("typical", 15)
GREYSCALE = Vision("greyscale", 6)
VISIONS = (
    TYPICAL,
    Vision("protan", 10),
    Vision("deutan", 10),
    Vision("tritan", 7),
    GREYSCALE,
)

_STEPS = range(0, 256, 17)


@lru_cache(maxsize=16384)
def seen(colour: Colour, vision: Vision) -> Colour:
    """The colour as this viewer sees it: by Viénot 1999 for protan and deutan, and by Brettel 1997 for tritan."""
    if vision == TYPICAL:
        return colour
    from coloraide import Color

    if vision == GREYSCALE:
        shown = Color("srgb-linear", [colour.luminance] * 3).convert("srgb")
    else:
        shown = Color("srgb", [channel / 255 for channel in colour]).filter(vision.name, out_space="srgb")
    return Colour(*(min(max(round(channel * 255), 0), 255) for channel in shown.coords()))


def seen_image(image: Image, name: str) -> Image:
    """The picture for the vision called `name`: typical, protan, deutan, tritan or greyscale."""
    vision = {each.name: each for each in VISIONS}[name]
    return image.convert("RGB") if vision == TYPICAL else image.convert("RGB").filter(_table(vision))


@cache
def _table(vision: Vision) -> Color3DLUT:
    """A grid of colours, between which Pillow interpolates."""
    grid = (seen(Colour(red, green, blue), vision) for blue, green, red in product(_STEPS, repeat=3))
    return Color3DLUT(len(_STEPS), [channel / 255 for colour in grid for channel in colour])


def distance(one: Colour, other: Colour, vision: Vision = TYPICAL) -> float:
    from coloraide import Color

    return Color(str(seen(one, vision))).delta_e(str(seen(other, vision)), method="2000")
