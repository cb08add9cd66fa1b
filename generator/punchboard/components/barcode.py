"""An EAN-13 barcode at its nominal size, on the white ground that a scanner needs."""

from punchboard.components.workshop import Workshop
from punchboard.core.geometry import PT, Box, Size
from punchboard.core.words import Words
from punchboard.scene import paths
from punchboard.scene.colour import BLACK, WHITE
from punchboard.scene.items import Item, Picture, Role, Shape
from punchboard.text.style import TextStyle

_MODULE = 0.33
_QUIET = 12 * _MODULE
_BARS = 22.85
SIZE = Size(95 * _MODULE + 2 * _QUIET, _BARS + 3.6)
_DIGITS = TextStyle("text", 9, align="centre", leading=1, translated=False)


def barcode(workshop: Workshop, ean: str) -> Picture:
    from reportlab.graphics.barcode.eanbc import Ean13BarcodeWidget

    widget = Ean13BarcodeWidget(ean[:12], barWidth=_MODULE / PT, barHeight=_BARS / PT, humanReadable=False)
    bars = [bar for bar in widget.draw().contents if getattr(bar, "fillColor", None)]
    items: list[Item] = [Shape(paths.rectangle(SIZE.box), WHITE)]
    for bar in bars:
        left = (bar.x - bars[0].x) * PT
        is_guard = round(left / _MODULE) in (0, 2, 46, 48, 92, 94)
        box = Box(_QUIET + left, 0, bar.width * PT, _BARS + is_guard * 5 * _MODULE)
        items.append(Shape(paths.rectangle(box), BLACK, role=Role.MARK))
    modules = (-9, *range(3, 45, 7), *range(50, 92, 7))
    for digit, module in zip(ean, modules, strict=True):
        items += workshop.type.set(Words(digit), _DIGITS, Box(_QUIET + module * _MODULE, _BARS + 0.2, 7 * _MODULE, 3.4))
    return Picture(SIZE, tuple(items))
