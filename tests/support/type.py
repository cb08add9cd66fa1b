"""Sets text on its own, and reads the glyphs back from a PDF."""

import io
import re
from typing import NamedTuple

import pikepdf
import uharfbuzz as hb
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen

from punchboard.core.diagnostics import Place, Problems
from punchboard.core.geometry import Box, Size
from punchboard.core.languages import is_right_to_left
from punchboard.core.words import Span, Words, card_subject
from punchboard.render.pdf.document import PdfDocument
from punchboard.text.fonts import FontSet
from punchboard.text.style import TextStyle
from punchboard.text.typesetter import Typesetter

PLAIN = TextStyle()


class Setter:
    def __init__(self, lang="en", fonts=None):
        self.lang, self.problems = lang, Problems()
        self.type = Typesetter(fonts or FontSet(), lang, is_right_to_left(lang), self.problems)

    def set(self, text, width=180, height=200, style=PLAIN):
        """`text` is a string, or a list of spans."""
        words = Words("", Place("cards.csv", 7), card_subject("x"))
        spans = [Span(text)] if isinstance(text, str) else text
        return self.type.set(words.with_spans(spans), style, Box(10, 10, width, height), "top")

    def lines(self, text, width, style=PLAIN):
        """In reading order."""
        block = self.type.flow(Words(text), style, width)
        return ["".join(word.text for word in line.words).strip(" ") for line in block.lines]

    def pdf(self, text, **room):
        document = PdfDocument("test", self.lang)
        document.add_page(Size(210, 297), self.set(text, **room))
        return document.finish()


class Mark(NamedTuple):
    """A glyph that leaves ink, by its outline. Its place is in ems from the start of the line."""

    outline: tuple
    x: float
    y: float


def outline(font, glyph):
    strokes = []

    class Pen:
        def __getattr__(self, name):
            return lambda *points: strokes.append((name, points))

    font.draw_glyph_with_pen(glyph, Pen())
    return tuple(strokes)


def shaped(text, path, lang):
    """What HarfBuzz makes of the whole text in one font, with nothing of the line setter in between."""
    font, buffer = hb.Font(hb.Face(hb.Blob.from_file_path(str(path)))), hb.Buffer()
    buffer.add_str(text)
    buffer.language = lang
    buffer.guess_segment_properties()
    hb.shape(font, buffer)
    marks, x, em = [], 0, font.face.upem
    for info, at in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
        marks.append(Mark(outline(font, info.codepoint), (x + at.x_offset) / em, at.y_offset / em))
        x += at.x_advance
    return [mark for mark in marks if mark.outline]


def printed_marks(data):
    """Follows the text operators of a one-line PDF, and looks each glyph up in the embedded font."""
    marks, x, rise = [], 0.0, 0.0
    with pikepdf.open(io.BytesIO(data)) as pdf:
        for operands, operator in pikepdf.parse_content_stream(pdf.pages[0]):
            if str(operator) == "Tf":
                described, size = pdf.pages[0].Resources.Font[operands[0]].DescendantFonts[0], float(operands[1])
                font = hb.Font(hb.Face(described.FontDescriptor.FontFile2.read_bytes()))
                ids = [int.from_bytes(pair) for pair in re.findall(b"(?s)..", described.CIDToGIDMap.read_bytes())]
            elif str(operator) == "Ts":
                rise = float(operands[0]) / size
            for part in operands[0] if str(operator) == "TJ" else ():
                if not isinstance(part, pikepdf.String):
                    x -= float(part) / 1000
                    continue
                for code in map(int.from_bytes, re.findall(b"(?s)..", bytes(part))):
                    marks.append(Mark(outline(font, ids[code]), x, rise))
                    x += float(described.W[1][code]) / 1000
    return [mark for mark in marks if mark.outline]


def square_font(path, characters, weight=400, italic=False):
    """An OpenType font with CFF outlines, in which each character is a black square of 0.8 em in a cell of 1 em."""
    pen = T2CharStringPen(1000, None)
    pen.moveTo((100, 0))
    for corner in ((900, 0), (900, 800), (100, 800)):
        pen.lineTo(corner)
    pen.closePath()
    builder = FontBuilder(1000, isTTF=False)
    builder.setupGlyphOrder([".notdef", "square"])
    builder.setupCharacterMap(dict.fromkeys(map(ord, characters), "square"))
    builder.setupCFF(
        "Square", {}, {".notdef": T2CharStringPen(0, None).getCharString(), "square": pen.getCharString()}, {}
    )
    builder.setupHorizontalMetrics({".notdef": (0, 0), "square": (1000, 100)})
    builder.setupHorizontalHeader(ascent=880, descent=-120)
    builder.setupNameTable({"familyName": "Square", "styleName": "Regular"})
    builder.setupOS2(usWeightClass=weight, fsSelection=int(italic))
    builder.updateHead(macStyle=2 * italic)
    builder.setupPost()
    path.parent.mkdir(parents=True, exist_ok=True)
    builder.save(path)
    return path
