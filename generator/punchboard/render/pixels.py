"""Renders PDF pages and display lists to pixels. PDFium is not thread-safe: use processes."""

from collections.abc import Iterable

import pypdfium2
from PIL.Image import Image

from punchboard.core.geometry import Size
from punchboard.render.pdf.document import PdfDocument
from punchboard.scene.items import Item, Picture


def render_page(pdf: bytes, index: int, dpi: float) -> Image:
    with pypdfium2.PdfDocument(pdf) as document:
        image: Image = document[index].render(scale=dpi / 72).to_pil().convert("RGB")
    return image


def render(size: Size, items: Iterable[Item], dpi: float) -> Image:
    document = PdfDocument("", "en")
    document.add_page(size, items)
    return render_page(document.finish(), 0, dpi)


def render_clear(picture: Picture, pixels: int = 1600) -> Image:
    """Renders a picture on a clear ground, with so many pixels along its longer side."""
    document, size = PdfDocument("", "en"), Size(*(100 * side / max(picture.size) for side in picture.size))
    document.add_page(size, [picture.fitted(size.box)])
    with pypdfium2.PdfDocument(document.finish()) as pdf:
        scale = (pixels - 0.01) / max(pdf[0].get_size())
        image: Image = pdf[0].render(scale=scale, fill_color=(255, 255, 255, 0)).to_pil().convert("RGBA")
    return image
