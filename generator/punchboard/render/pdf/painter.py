"""Display list items become PDF operators. Stamps and pictures are stored once, however often they are drawn."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from weakref import WeakKeyDictionary

from punchboard.core.geometry import IDENTITY, Box, Matrix
from punchboard.render.pdf.colours import Colours
from punchboard.render.pdf.fonts import EmbeddedFont
from punchboard.render.pdf.gradients import gradient_pattern
from punchboard.render.pdf.objects import Entries, PdfObjects, Reference, Value
from punchboard.render.pdf.operators import PRECISE, ROUNDED, Operators
from punchboard.scene.bounds import bounds
from punchboard.scene.colour import Colour, Paint, gradient_of, opacity_of
from punchboard.scene.glyphs import Font
from punchboard.scene.items import Group, Item, Layer, Raster, Shape, Stamp, Text

_WORDLESS: WeakKeyDictionary[Stamp | Raster, Reference] = WeakKeyDictionary()
"""Art in plain RGB. Without text it is the same in every file, so it is encoded once for all of them."""


class _Stream:
    """A content stream while it is written, with the resources that it uses."""

    def __init__(self, write: Operators, texts: int) -> None:
        self.write, self.texts_before = write, texts
        self.lines: list[str] = []
        self.resources: dict[str, dict[str, Value]] = {}
        self._names: dict[Reference, str] = {}

    def name(self, kind: str, resource: Value) -> str:
        table = self.resources.setdefault(kind, {})
        table[name := f"{kind[0]}{len(table)}"] = resource
        return f"/{name}"

    def draw(self, stored: Reference) -> str:
        """Gives the operator that draws a form or a picture."""
        if stored not in self._names:
            self._names[stored] = f"{self.name('XObject', stored)} Do"
        return self._names[stored]


class Painter:
    """Paints for one file. Each page and each stamp lists only the resources that it uses."""

    def __init__(self, objects: PdfObjects, colours: Colours) -> None:
        self._objects = objects
        self._colours = colours
        self._fonts: dict[tuple[Font, bool], EmbeddedFont] = {}
        self._font_table: dict[str, Reference] = {}
        self._font_table_reference = objects.add(self._font_table)
        self._placed: dict[tuple[Stamp | Raster, Colours], tuple[Reference, bool]] = {}
        """Each with whether it holds text."""
        self._texts = 0
        """Grows whenever text is drawn, which tells a stream that it needs the fonts."""
        self._plain = Colours()
        self._font_at = cache(self._choose_font)

    def paint(self, items: Iterable[Item]) -> tuple[bytes, Entries]:
        """Makes a page's content stream and its resource dictionary."""
        self._items(items, stream := _Stream(ROUNDED, -1))
        return self._finished(stream)

    def embed_fonts(self) -> None:
        for font in self._fonts.values():
            self._font_table[font.resource] = font.embed(self._objects)

    def _finished(self, stream: _Stream) -> tuple[bytes, Entries]:
        resources: dict[str, Value] = {"Font": self._font_table_reference} if self._texts > stream.texts_before else {}
        resources |= stream.resources
        for kind, table in self._colours.resources(self._objects).items():
            resources[kind] = {**table, **stream.resources.get(kind, {})}
        return "\n".join(stream.lines).encode(), resources

    def _items(self, items: Iterable[Item], stream: _Stream) -> None:
        out, write = stream.lines, stream.write
        for item in items:
            if isinstance(item, Text):
                self._text(item, stream)
            elif isinstance(item, Shape):
                self._shape(item, stream)
            elif isinstance(item, Group):
                out.append("q" if item.transform == IDENTITY else f"q {write.matrix(item.transform)} cm")
                if item.clip:
                    out.append(write.clip(item.clip) + (" W* n" if item.clip_even_odd else " W n"))
                if isinstance(item, Layer):
                    self._layer(item, stream)
                else:
                    self._items(item.items, stream)
                out.append("Q")
            elif isinstance(item, Raster):
                box, start = item.box, f"q {self._colours.state(item)}".strip()
                placed = write.matrix(Matrix(box.width, 0, 0, -box.height, box.x, box.bottom))
                out.append(f"{start} {placed} cm {stream.draw(self._object(item))} Q")
            else:
                out.append(stream.draw(self._object(item)))

    def _object(self, item: Stamp | Raster) -> Reference:
        is_plain, key, texts = type(self._colours) is Colours, (item, self._colours), self._texts
        if is_plain and (stored := _WORDLESS.get(item)):
            return stored
        if key not in self._placed:
            if isinstance(item, Raster):
                stored = self._colours.image(item, self._objects)
            else:
                self._items(item.items, inner := _Stream(PRECISE if item.precise else ROUNDED, texts))
                stored = self._form(inner, item.bounds)
            if is_plain and self._texts == texts:
                return _WORDLESS.setdefault(item, stored)
            self._placed[key] = stored, self._texts > texts
        stored, has_text = self._placed[key]
        self._texts += has_text
        return stored

    def _form(self, stream: _Stream, box: Box, **more: Value) -> Reference:
        content, resources = self._finished(stream)
        entries: Entries = {"Type": "/XObject", "Subtype": "/Form", "Resources": resources, **more}
        return self._objects.add_stream(content, {**entries, "BBox": [box.x, box.y, box.right, box.bottom]})

    def _layer(self, layer: Layer, stream: _Stream) -> None:
        if not (box := bounds(layer.items)):
            return
        group: Entries = {"S": "/Transparency", "I": "true", "CS": "/DeviceRGB"}
        state: dict[str, Value] = {"ca": layer.opacity, "CA": layer.opacity, "BM": f"/{layer.blend}"}
        if layer.mask:
            # A mask's lightness is that of its own colours, whatever the page is printed with.
            colours, self._colours = self._colours, self._plain
            self._items(layer.mask.items, veil := _Stream(stream.write, self._texts))
            form = self._form(veil, box, Group=group)
            self._colours = colours
            state["SMask"] = {"Type": "/Mask", "S": "/Alpha" if layer.mask.by_alpha else "/Luminosity", "G": form}
        self._items(layer.items, inner := _Stream(stream.write, self._texts))
        sheet = stream.name("XObject", self._form(inner, box, Group=group))
        stream.lines.append(f"{stream.name('ExtGState', state)} gs {sheet} Do")

    def _shape(self, shape: Shape, stream: _Stream) -> None:
        fill, stroke, write = shape.fill, shape.stroke, stream.write
        rule, state = "*" if shape.even_odd else "", (write.miter(stroke) + self._colours.state(shape)).strip()
        if isinstance(fill, Paint) or (stroke and isinstance(stroke.colour, Paint)):
            path = write.path(shape.outline)
            if fill:
                self._painted(replace(shape, stroke=None), fill, f"{path} f{rule}", stream)
            if stroke:
                line = f"{write.miter(stroke)}{write.line(stroke)} {path} S"
                self._painted(replace(shape, fill=None), stroke.colour, line, stream)
            return
        parts = [self._colours.fill(fill, shape)] if fill else []
        if stroke:
            parts += [self._colours.stroke(stroke.colour, shape), write.line(stroke)]
        painted = " ".join(
            [
                *parts,
                write.path(shape.outline),
                ("B" + rule if fill else "S") if stroke else "f" + rule if fill else "n",
            ]
        )
        stream.lines.append(f"q {state} {painted} Q" if state else painted)

    def _painted(self, item: Shape | Text, paint: Colour, operators: str, stream: _Stream) -> None:
        """Runs operators that fill or that stroke, with any paint."""
        strokes, opacity = isinstance(item, Shape) and not item.fill, opacity_of(paint)
        state = f"{stream.name('ExtGState', {'ca': opacity, 'CA': opacity})} gs" if opacity < 1 else ""
        if (gradient := gradient_of(paint)) and (box := bounds([item])):
            # A pattern lies in the coordinates of its stream, so it gets a stream of its own.
            inner = _Stream(stream.write, self._texts - isinstance(item, Text))
            pattern = inner.name("Pattern", self._objects.add(gradient_pattern(gradient, self._colours)))
            inner.lines.append(
                f"/Pattern {'CS' if strokes else 'cs'} {pattern} {'SCN' if strokes else 'scn'} {operators}"
            )
            group: Entries = {"Group": {"S": "/Transparency"}} if state else {}
            stream.lines.append(
                f"q {state} {stream.name('XObject', self._form(inner, box.grown(min(box.size)), **group))} Do Q"
            )
        else:
            colour = (
                self._colours.stroke(paint, item)
                if isinstance(item, Shape) and strokes
                else self._colours.fill(paint, item)
            )
            stream.lines.append(f"q {state} {self._colours.state(item)} {colour} {operators} Q")

    def _choose_font(self, font: Font, apart: bool, size: float) -> tuple[EmbeddedFont, str]:
        """Gives the font as this file has it, and the operators that choose it and open an array of glyphs."""
        if (font, apart) not in self._fonts:
            self._fonts[font, apart] = EmbeddedFont(font, f"F{len(self._fonts)}")
        return self._fonts[font, apart], f"/{self._fonts[font, apart].resource} {size:g} Tf["

    def _text(self, text: Text, stream: _Stream) -> None:
        self._texts += 1
        colours, font, parts = self._colours, None, [stream.write.line_start % (text.x, text.y)]
        for run in text.runs:
            if run.font is not font:
                embedded, chosen = self._font_at(run.font, colours.fonts_apart and text.translated, text.size)
                parts.append(f"]TJ{chosen}" if font else chosen)
                font, level = run.font, embedded.level_runs
            parts.append(level.get(run) or embedded.show(run, text.size))
        parts.append("]TJ ET" if font else " ET")
        shown = "".join(parts)
        if isinstance(text.colour, Paint):
            self._painted(text, text.colour, shown, stream)
            return
        painted, state = f"{colours.fill(text.colour, text)} {shown}", colours.state(text)
        stream.lines.append(f"q {state} {painted} Q" if state else painted)
