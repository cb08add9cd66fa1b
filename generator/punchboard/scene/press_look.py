"""How inks and pictures with a colour profile look on a screen or from a home printer."""

import io
from collections.abc import Sequence
from functools import lru_cache

from PIL import Image, ImageCms

from punchboard.core.data import TEMPLATES

PROFILE = TEMPLATES / "press" / "ISOcoated_v2_300_bas.icc"


def look_of_image(inks: Image.Image) -> Image.Image:
    """Converts a CMYK image to sRGB: by its own profile, or else as the bundled one prints it."""
    return _on_screen(inks, inks.info.get("icc_profile"))


def look_of_inks(inks: Sequence[float]) -> tuple[int, ...]:
    return tuple(look_of_image(Image.frombytes("CMYK", (1, 1), bytes(round(255 * ink) for ink in inks))).tobytes())


def with_profile(image: Image.Image, profile: bytes | None) -> Image.Image:
    """Converts an RGB, RGBA or Lab image to sRGB. A CMYK image keeps its inks, and is only tagged with the profile.

    Raises ValueError if the profile is damaged, or is for another kind of image.
    """
    if image.mode == "LAB":
        return _on_screen(image, None)
    try:
        if image.mode == "CMYK":
            to_screen(profile, "CMYK")
            image.info["icc_profile"] = profile
            return image
        if profile and profile[16:20] == b"GRAY" and _is_grey(image):
            greys = _on_screen(Image.frombytes("L", (256, 1), bytes(range(256))), profile).getchannel("G").tobytes()
            return image.point([*greys * 3, *range(256)][: 256 * len(image.mode)])
        look = _on_screen(image.convert("RGB"), profile)
    except (OSError, ImageCms.PyCMSError) as cause:
        raise ValueError(cause) from None
    if image.mode == "RGBA":
        look.putalpha(image.getchannel("A"))
    return look


def _is_grey(image: Image.Image) -> bool:
    histogram = image.histogram()
    return histogram[:256] == histogram[256:512] == histogram[512:768]


def _on_screen(image: Image.Image, profile: bytes | None) -> Image.Image:
    look = to_screen(profile, image.mode).apply(image)
    look.info = {}  # Pillow tags it with a profile that holds the time of day
    return look


@lru_cache(maxsize=8)
def to_screen(profile: bytes | None, mode: str) -> ImageCms.ImageCmsTransform:
    """Builds the conversion to sRGB. Inks without a profile get the bundled one."""
    source = io.BytesIO(profile) if profile else ImageCms.createProfile("LAB") if mode == "LAB" else str(PROFILE)
    intent, flags = ImageCms.Intent.RELATIVE_COLORIMETRIC, ImageCms.Flags.BLACKPOINTCOMPENSATION
    screen = ImageCms.createProfile("sRGB")
    return ImageCms.buildTransform(ImageCms.ImageCmsProfile(source), screen, mode, "RGB", intent, flags)
