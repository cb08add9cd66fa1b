"""How inks look on a screen or from a home printer: as the bundled press profile prints them."""

from collections.abc import Sequence
from functools import cache

from PIL import Image, ImageCms

from punchboard.core.data import TEMPLATES

PROFILE = TEMPLATES / "press" / "ISOcoated_v2_300_bas.icc"


def look_of_image(inks: Image.Image) -> Image.Image:
    """Converts a CMYK image to sRGB."""
    return _to_screen().apply(inks)


def look_of_inks(inks: Sequence[float]) -> tuple[int, ...]:
    return tuple(look_of_image(Image.frombytes("CMYK", (1, 1), bytes(round(255 * ink) for ink in inks))).tobytes())


@cache
def _to_screen() -> ImageCms.ImageCmsTransform:
    intent, flags = ImageCms.Intent.RELATIVE_COLORIMETRIC, ImageCms.Flags.BLACKPOINTCOMPENSATION
    return ImageCms.buildTransform(str(PROFILE), ImageCms.createProfile("sRGB"), "CMYK", "RGB", intent, flags)
