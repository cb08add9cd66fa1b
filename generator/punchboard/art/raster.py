"""A user's PNG or JPEG file as a picture, one unit to the pixel."""

import io
import warnings
from pathlib import Path

from PIL import Image, ImageOps

from punchboard.core import limits
from punchboard.core.diagnostics import InputError, Place, error
from punchboard.core.files import read_bytes
from punchboard.core.geometry import Size
from punchboard.scene.items import Picture, Raster


def read_raster(path: Path) -> Picture:
    return decode_raster(read_bytes(path), Place(str(path)))


def decode_raster(data: bytes, place: Place, longest: int = limits.IMAGE_PIXELS) -> Picture:
    """A picture with a side of more than `longest` pixels is scaled down."""
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "GIF", "WEBP", "BMP"))
        if image.width * image.height > limits.IMAGE_PIXELS:
            raise Image.DecompressionBombError
        image.thumbnail((longest, longest))
        upright = ImageOps.exif_transpose(image)
    except Image.DecompressionBombError:
        raise limits.too_big("pixels", limits.IMAGE_PIXELS, place) from None
    except (OSError, SyntaxError, ValueError):
        raise InputError(error("bad-picture", place)) from None
    stream = io.BytesIO()
    if image.format == "JPEG":
        upright.convert("RGB").save(stream, "JPEG", quality=92)
    else:
        upright.convert("RGBA" if upright.has_transparency_data else "RGB").save(stream, "PNG", compress_level=1)
    size = Size(*upright.size)
    return Picture(size, (Raster(stream.getvalue(), size.box, upright.has_transparency_data),))
