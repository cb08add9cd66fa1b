"""Renders PDF pages and display lists to pixels. PDFium is not thread-safe: use processes."""

from collections.abc import Iterable

import pypdfium2
from PIL.Image import Image

from punchboard.core.geometry import Size
from punchboard.render.pdf.document import PdfDocument
from punchboard.scene.items import Item


def render_page(pdf: bytes, index: int, dpi: float) -> Image:
    with pypdfium2.PdfDocument(pdf) as document:
        image: Image = document[index].render(scale=dpi / 72).to_pil().convert("RGB")
    return image


def render(size: Size, items: Iterable[Item], dpi: float) -> Image:
    document = PdfDocument("", "en")
    document.add_page(size, items)
    return render_page(document.finish(), 0, dpi)
