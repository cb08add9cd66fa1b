"""The ICC profile that describes a press."""

import io
import zlib
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from PIL import ImageCms

from punchboard.core.diagnostics import InputError, Place, error
from punchboard.core.files import read_bytes
from punchboard.scene.press_look import PROFILE, to_screen


@dataclass(frozen=True, eq=False)
class Profile:
    data: bytes
    description: str
    condition: str | None
    """Its name in the ICC's registry of printing conditions, if that is known."""
    from_rgb: ImageCms.ImageCmsTransform
    to_rgb: ImageCms.ImageCmsTransform

    @cached_property
    def packed(self) -> bytes:
        return zlib.compress(self.data)


class _OpenProfile(ImageCms.ImageCmsProfile):
    def tobytes(self) -> bytes:
        """Gives nothing, to save time.

        Pillow would write the whole profile out for each colour that it converts, to tag a result we never save.
        """
        return b""


@cache
def bundled_profile() -> Profile:
    return read_profile(PROFILE, "FOGRA39")


def read_profile(path: Path, condition: str | None = None) -> Profile:
    data, place = read_bytes(path), Place(str(path))
    try:
        opened = _OpenProfile(io.BytesIO(data))
        about = opened.profile
        if about.xcolor_space.strip() != "CMYK" or about.device_class != "prtr":
            raise InputError(error("bad-profile.not-cmyk", place))
        if len(data) < int.from_bytes(data[:4]):
            raise InputError(error("bad-profile", place))
        if about.version >= 4:
            raise InputError(error("bad-profile.version-4", place))
        intent, flags = ImageCms.Intent.RELATIVE_COLORIMETRIC, ImageCms.Flags.BLACKPOINTCOMPENSATION
        from_rgb = ImageCms.buildTransform(ImageCms.createProfile("sRGB"), opened, "RGB", "CMYK", intent, flags)
        to_rgb = to_screen(None if path == PROFILE else data, "CMYK")  # the preflight needs the bundled one too
    except (OSError, ValueError, ImageCms.PyCMSError):
        raise InputError(error("bad-profile", place)) from None
    return Profile(data, (about.profile_description or "").strip() or path.stem, condition, from_rgb, to_rgb)
