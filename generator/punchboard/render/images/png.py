"""Renders the pages of one PDF as PNGs, in a worker process. It imports little, so that the worker starts quickly."""

import io
from typing import Any

import pypdfium2
import pypdfium2.raw as pdfium
from PIL import Image

Request = tuple[int, tuple[int, int], int, bool]
"""The page's index, the image's pixels, the dpi that it states, and whether what is not drawn is see-through."""

_STRIP_PIXELS = 4_000_000  # a board is rendered in strips, so that it is in memory once and not twice

_document: Any = None


def open_pdf(pdf: bytes) -> None:
    """Keeps the PDF open for all the requests that this process will get."""
    global _document
    _document = pypdfium2.PdfDocument(pdf)


def png(request: Request) -> bytes:
    index, (width, height), dpi, see_through = request
    mode, layout = ("RGBA", pdfium.FPDFBitmap_BGRA) if see_through else ("RGB", pdfium.FPDFBitmap_BGRx)
    image, page, step = Image.new(mode, (width, height)), _document[index], _STRIP_PIXELS // width
    for top in range(0, height, step):
        rows = min(step, height - top)
        strip = pypdfium2.PdfBitmap.new_native(width, rows, layout)
        strip.fill_rect((255, 255, 255, 0 if see_through else 255), 0, 0, width, rows)
        pdfium.FPDF_RenderPageBitmap(strip, page, 0, -top, width, height, 0, 0)
        image.paste(strip.to_pil(), (0, top))
        strip.close()
    page.close()
    stream = io.BytesIO()
    image.save(stream, "PNG", dpi=(dpi, dpi), compress_level=4)
    return stream.getvalue()
