"""Run as a program, this renders the pages of one PDF on request. It imports nothing of the package, to start quickly.

Standard input carries pickles: the PDF, then one request after another. Standard output carries each one's PNG.
"""

import io
import pickle
import sys
from contextlib import suppress
from typing import Any

import pypdfium2
import pypdfium2.raw as pdfium
from PIL import Image

Request = tuple[int, tuple[int, int], int, bool]
"""The page's index, the image's pixels, the dpi that it states, and whether what is not drawn is see-through."""

_STRIP_PIXELS = 4_000_000  # a board is rendered in strips, so that it is in memory once and not twice


def png(document: Any, request: Request) -> bytes:
    index, (width, height), dpi, see_through = request
    mode, layout = ("RGBA", pdfium.FPDFBitmap_BGRA) if see_through else ("RGB", pdfium.FPDFBitmap_BGRx)
    image, page, step = Image.new(mode, (width, height)), document[index], _STRIP_PIXELS // width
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


def _serve() -> None:
    requests, replies = sys.stdin.buffer, sys.stdout.buffer
    with suppress(EOFError), pypdfium2.PdfDocument(pickle.load(requests)) as document:
        while True:
            pickle.dump(png(document, pickle.load(requests)), replies)
            replies.flush()


if __name__ == "__main__":
    _serve()
