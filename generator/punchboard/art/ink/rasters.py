"""A user's PNG or JPEG picture in less ink."""

import io

from PIL import Image, ImageChops, ImageFilter, ImageOps

from punchboard.scene.items import Raster

_TRACED_PIXELS = 700


def paled(raster: Raster, strength: float) -> Raster:
    image = Image.open(io.BytesIO(raster.data))
    levels = [round(255 - (255 - level) * strength) for level in range(256)] * 3
    if image.mode == "RGBA":
        return _saved(image.point([*levels, *range(256)]), "PNG", raster)
    return _saved(image.convert("RGB").point(levels), image.format or "PNG", raster)


def traced(raster: Raster) -> Raster:
    """Black wherever any channel is darker than its surroundings, which keeps lines and outlines areas."""
    image = Image.open(io.BytesIO(raster.data)).convert("RGBA")
    factor = _TRACED_PIXELS / max(image.size)
    image = image.resize((max(1, round(image.width * factor)), max(1, round(image.height * factor))))
    flat = ImageOps.autocontrast(Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB"))
    near, far = (flat.filter(ImageFilter.GaussianBlur(radius)) for radius in (1.2, 4))
    red, green, blue = ImageChops.subtract(far, near).split()
    darker = ImageChops.lighter(ImageChops.lighter(red, green), blue)
    lines = Image.new("RGBA", image.size, "black")
    lines.putalpha(darker.point(lambda level: 255 if level > 9 else 0))
    return _saved(lines, "PNG", raster)


def _saved(image: Image.Image, kind: str, original: Raster) -> Raster:
    stream = io.BytesIO()
    image.save(stream, kind, quality=92, compress_level=1)
    return Raster(stream.getvalue(), original.box)
