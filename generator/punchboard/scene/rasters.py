"""Turns a `Raster` into a Pillow image, and back."""

import io

from PIL import Image

from punchboard.core.geometry import Box
from punchboard.scene.items import Raster


def image_of(raster: Raster) -> Image.Image:
    """Gives the pixels as RGB, as RGBA, or as CMYK in which 255 is full ink. CMYK keeps its profile in `info`."""
    image = Image.open(io.BytesIO(raster.data))
    mode = "CMYK" if image.mode == "CMYK" else "RGBA" if image.has_transparency_data else "RGB"
    return image if image.mode == mode else image.convert(mode)


def look_of(raster: Raster) -> Image.Image:
    """Gives the pixels as a screen shows them: RGB or RGBA."""
    if (image := image_of(raster)).mode != "CMYK":
        return image
    from punchboard.scene.press_look import look_of_image

    return look_of_image(image)


def raster_of(image: Image.Image, box: Box, photo: bool = False) -> Raster:
    """Stores an RGB, RGBA or CMYK image. Only an opaque RGB `photo` is stored with loss, as JPEG."""
    if image.mode == "RGBA" and image.getchannel("A").getextrema()[0] == 255:
        image = image.convert("RGB")
    stream = io.BytesIO()
    if image.mode == "CMYK":
        inks = Image.merge("CMYK", image.split())  # a copy, free of the tags of the file that it came from
        inks.save(stream, "TIFF", compression="tiff_lzw", icc_profile=image.info.get("icc_profile"))
    elif photo and image.mode == "RGB" and max(image.size) < 65_500:
        image.save(stream, "JPEG", quality=92, subsampling=0)
    else:
        image.save(stream, "PNG", compress_level=1)
    return Raster(stream.getvalue(), box, image.mode == "RGBA")
