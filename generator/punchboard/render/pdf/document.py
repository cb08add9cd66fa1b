"""A PDF made of display lists, on reportlab's object model. The same pages give the same bytes."""

import zlib
from collections.abc import Iterable, Mapping
from typing import Any

from reportlab.pdfbase import pdfdoc

from punchboard.core.geometry import PT, Box, Matrix, Size
from punchboard.render.pdf.colours import Colours
from punchboard.render.pdf.painter import Painter
from punchboard.scene.items import Group, Item

_DUPLEX = {"simplex": "Simplex", "long-edge": "DuplexFlipLongEdge", "short-edge": "DuplexFlipShortEdge"}


class _Dictionary(pdfdoc.PDFDictionary):  # type: ignore[misc]
    """Stands in for reportlab's page and info objects, which know only a fixed set of keys."""

    def digest(self, checksum: Any) -> None:
        """The document's id is made from its pages instead."""


class PdfDocument:
    """`info` and `catalog` take further entries, as reportlab objects or as PDF source text."""

    def __init__(self, title: str, lang: str, colours: Colours | None = None, version: tuple[int, int] = (1, 7)):
        self.objects = pdfdoc.PDFDocument(invariant=True, pdfVersion=version, lang=lang)
        self.info: dict[str, Any] = {"Title": pdfdoc.PDFString(title), "Creator": "(punchboard)"}
        self.catalog: dict[str, Any] = {}
        self.pages = 0
        self._painter = Painter(self.objects, colours or Colours())
        self.objects.updateSignature(title + lang)

    @staticmethod
    def viewer_preferences(duplex: str, rtl: bool = False) -> str:
        return f"<</PrintScaling/None/Duplex/{_DUPLEX[duplex]}{'/Direction/R2L' * rtl}>>"

    def print_as(self, duplex: str, rtl: bool = False) -> None:
        """Asks the viewer not to scale, and to print "simplex" or to flip on the "long-edge" or "short-edge"."""
        self.catalog["ViewerPreferences"] = self.viewer_preferences(duplex, rtl)

    def add_page(self, size: Size, items: Iterable[Item], boxes: Mapping[str, Box] | None = None) -> None:
        """`boxes` are page boxes beside the MediaBox, such as "TrimBox"."""
        millimetres = Matrix(1 / PT, 0, 0, -1 / PT, 0, size.height / PT)
        content, resources = self._painter.paint([Group(tuple(items), millimetres)])
        self.objects.updateSignature(content)
        stream = pdfdoc.PDFStream(pdfdoc.PDFDictionary({"Filter": "/FlateDecode"}), zlib.compress(content, 4), [])
        page = _Dictionary({"Type": "/Page", "Resources": resources, "Contents": self.objects.Reference(stream)})
        page["Parent"] = self.objects.Reference(self.objects.Pages)
        for name, box in {"MediaBox": size.box, **(boxes or {})}.items():
            points = millimetres.box(box)
            page[name] = pdfdoc.PDFArray([round(v, 3) for v in (points.x, points.y, points.right, points.bottom)])
        self.objects.addPage(page)
        self.pages += 1

    def finish(self) -> bytes:
        self._painter.embed_fonts()
        document = self.objects
        document.info = _Dictionary(self.info)
        catalog = _Dictionary({"Type": "/Catalog", "Pages": document.Reference(document.Pages), **self.catalog})
        catalog["Lang"] = document.Catalog.Lang
        document.Catalog = document._catalog = catalog
        return bytes(document.format())
