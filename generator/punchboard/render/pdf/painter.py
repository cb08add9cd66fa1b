"""Display list items become PDF operators. Stamps and pictures are stored once, however often they are drawn."""

from collections.abc import Iterable
from functools import cached_property, lru_cache

from punchboard.core.geometry import IDENTITY, PT, Matrix
from punchboard.render.pdf.colours import Colours
from punchboard.render.pdf.fonts import EmbeddedFont
from punchboard.render.pdf.objects import Entries, PdfObjects, Reference
from punchboard.scene.glyphs import Font
from punchboard.scene.items import Group, Item, Raster, Shape, Stamp, Text
from punchboard.scene.paths import Outline

_SEGMENTS = {"M": "%.2f %.2f m", "L": "%.2f %.2f l", "C": "%.2f %.2f %.2f %.2f %.2f %.2f c", "Z": "h"}
# Text is set in points and turned upright again, as the page is in millimetres with y running down.
_UPRIGHT = f"{PT:.6f} 0 0 -{PT:.6f}"
_CAPS = {"round": 1, "square": 2}
_JOINS = {"round": 1, "bevel": 2}


class Painter:
    """Paints for one file. Each page and each stamp lists only the resources that it uses."""

    def __init__(self, objects: PdfObjects, colours: Colours) -> None:
        self._objects = objects
        self._colours = colours
        self._fonts: dict[tuple[Font, bool], EmbeddedFont] = {}
        self._font_table: dict[str, Reference] = {}
        self._placed: dict[Stamp | Raster, tuple[str, Reference]] = {}

    def paint(self, items: Iterable[Item]) -> tuple[bytes, Entries]:
        """A content stream and its resource dictionary."""
        out: list[str] = []
        used: dict[str, Reference] = {}
        self._items(items, out, used)
        resources: Entries = {
            "Font": self._font_table_reference,
            "XObject": used,
            **self._colours.resources(self._objects),
        }
        return "\n".join(out).encode(), resources

    @cached_property
    def _font_table_reference(self) -> Reference:
        return self._objects.add(self._font_table)

    def embed_fonts(self) -> None:
        for font in self._fonts.values():
            self._font_table[font.resource] = font.embed(self._objects)

    def _items(self, items: Iterable[Item], out: list[str], used: dict[str, Reference]) -> None:
        for item in items:
            if isinstance(item, (Shape, Text)):
                painted = self._shape(item) if isinstance(item, Shape) else self._text(item)
                state = self._colours.state(item)
                out.append(f"q {state} {painted} Q" if state else painted)
            elif isinstance(item, Group):
                out.append("q" if item.transform == IDENTITY else f"q {_matrix(item.transform)}")
                if item.clip:
                    out.append(_path(item.clip) + " W n")
                self._items(item.items, out, used)
                out.append("Q")
            else:
                name, used[name] = self._object(item)
                if isinstance(item, Raster):
                    box = item.box
                    out.append(f"q {_matrix(Matrix(box.width, 0, 0, -box.height, box.x, box.bottom))} /{name} Do Q")
                else:
                    out.append(f"/{name} Do")

    def _object(self, item: Stamp | Raster) -> tuple[str, Reference]:
        if item not in self._placed:
            stream = self._form(item) if isinstance(item, Stamp) else self._colours.image(item, self._objects)
            self._placed[item] = f"X{len(self._placed)}", stream
        return self._placed[item]

    def _form(self, stamp: Stamp) -> Reference:
        content, resources = self.paint(stamp.items)
        box = [stamp.bounds.x, stamp.bounds.y, stamp.bounds.right, stamp.bounds.bottom]
        entries: Entries = {"Type": "/XObject", "Subtype": "/Form", "Resources": resources, "BBox": box}
        return self._objects.add_stream(content, entries)

    def _shape(self, shape: Shape) -> str:
        fill, stroke, rule = shape.fill, shape.stroke, "*" if shape.even_odd else ""
        parts = [self._colours.fill(fill, shape)] if fill else []
        if stroke:
            dash = " ".join(f"{length:.2f}" for length in stroke.dash)
            parts.append(self._colours.stroke(stroke.colour, shape))
            parts.append(f"{stroke.width:.3f} w {_CAPS.get(stroke.cap, 0)} J {_JOINS.get(stroke.join, 0)} j[{dash}]0 d")
        paint = ("B" + rule if fill else "S") if stroke else ("f" + rule if fill else "n")
        return " ".join([*parts, _path(shape.outline), paint])

    def _text(self, text: Text) -> str:
        parts = [f"{self._colours.fill(text.colour, text)} BT {_UPRIGHT} {text.x:.3f} {text.y:.3f} Tm"]
        font, apart = None, self._colours.fonts_apart and text.translated
        for run in text.runs:
            if run.font is not font:
                if (embedded := self._fonts.get((run.font, apart))) is None:
                    embedded = self._fonts[run.font, apart] = EmbeddedFont(run.font, f"F{len(self._fonts)}")
                parts.append(f"{']TJ' if font else ''}/{embedded.resource} {text.size:g} Tf[")
                font, level = run.font, embedded.level_runs
            parts.append(level.get(run) or self._fonts[font, apart].show(run, text.size))
        parts.append("]TJ ET" if font else " ET")
        return "".join(parts)


# Sheet after sheet has its pieces in the same places.
@lru_cache(maxsize=512)
def _matrix(matrix: Matrix) -> str:
    # Adding 0 makes -0.0 plain, or the text would depend on which of the two was cached first.
    return "{:.6f} {:.6f} {:.6f} {:.6f} {:.3f} {:.3f} cm".format(*(value + 0 for value in matrix))


def _path(outline: Outline) -> str:
    return " ".join([_SEGMENTS[op] % values for op, values in outline])
