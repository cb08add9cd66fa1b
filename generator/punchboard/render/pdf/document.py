"""A PDF made of display lists. The same pages give the same bytes."""

import zlib
from collections.abc import Iterable, Mapping

from punchboard.core.geometry import PT, Box, Matrix, Size
from punchboard.render.pdf.colours import Colours
from punchboard.render.pdf.objects import PdfObjects, Value, string
from punchboard.render.pdf.painter import Painter
from punchboard.scene.items import Group, Item

_DUPLEX = {"simplex": "Simplex", "long-edge": "DuplexFlipLongEdge", "short-edge": "DuplexFlipShortEdge"}


class PdfDocument:
    """A PDF that is written page by page. `info` and `catalog` take further entries, as the values of `objects.py`."""

    def __init__(self, title: str, lang: str, colours: Colours | None = None, version: tuple[int, int] = (1, 7)):
        self.objects = PdfObjects(lang, version)
        self.info: dict[str, Value] = {"Title": string(title), "Creator": "(punchboard)"}
        self.catalog: dict[str, Value] = {}
        self.pages = 0
        self._painter = Painter(self.objects, colours or Colours())
        self.objects.identify_by(title + lang)

    @staticmethod
    def viewer_preferences(duplex: str, rtl: bool = False) -> str:
        return f"<</PrintScaling/None/Duplex/{_DUPLEX[duplex]}{'/Direction/R2L' * rtl}>>"

    def print_as(self, duplex: str, rtl: bool = False) -> None:
        """Asks the viewer not to scale, and to print "simplex" or to flip on the "long-edge" or "short-edge"."""
        self.catalog["ViewerPreferences"] = self.viewer_preferences(duplex, rtl)

    def add_page(self, size: Size, items: Iterable[Item], boxes: Mapping[str, Box] | None = None) -> None:
        """Paints a page. `boxes` are page boxes beside the MediaBox, such as "TrimBox"."""
        millimetres = Matrix(1 / PT, 0, 0, -1 / PT, 0, size.height / PT)
        content, resources = self._painter.paint([Group(tuple(items), millimetres)])
        self.objects.identify_by(content)
        stream = self.objects.add_stream(zlib.compress(content, 4), {"Filter": "/FlateDecode"})
        page: dict[str, Value] = {"Resources": resources, "Contents": stream}
        for name, box in {"MediaBox": size.box, **(boxes or {})}.items():
            points = millimetres.box(box)
            page[name] = [round(v, 3) for v in (points.x, points.y, points.right, points.bottom)]
        self.objects.add_page(page)
        self.pages += 1

    def finish(self) -> bytes:
        self._painter.embed_fonts()
        return self.objects.finish(self.info, self.catalog)
