"""Renders pictures as PNG for a screen, quickly rather than compactly. PDFium takes one caller at a time."""

import io
from functools import lru_cache

import pypdfium2
from PIL.Image import Image

from punchboard.render.pdf.document import PdfDocument
from punchboard.scene.items import Picture


def count_pages(pdf: bytes) -> int:
    with pypdfium2.PdfDocument(pdf) as document:
        return len(document)


def picture_png(picture: Picture, pixels: int, clear: bool = False) -> bytes:
    """Renders a picture with `pixels` on its longer side. `clear` leaves its ground transparent."""
    document = PdfDocument("", "en")
    document.add_page(picture.size, picture.items)
    return _rendered(document.finish(), pixels, clear)


@lru_cache(maxsize=32)  # most keystrokes leave a card's back as it was
def _rendered(data: bytes, pixels: int, clear: bool) -> bytes:
    with pypdfium2.PdfDocument(data) as pdf:
        scale, ground = (pixels - 0.01) / max(pdf[0].get_size()), (255, 255, 255, 0 if clear else 255)
        return png_bytes(pdf[0].render(scale=scale, fill_color=ground).to_pil().convert("RGBA" if clear else "RGB"))


def png_bytes(image: Image) -> bytes:
    image.save(data := io.BytesIO(), "PNG", compress_level=1)
    return data.getvalue()
