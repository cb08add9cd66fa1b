"""Redraws glyphs as a plain TrueType font, so that CFF and variable fonts are embedded like any other."""

import io
from collections.abc import Set

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen

from punchboard.scene.glyphs import Font

_TOLERANCE = 0.0005  # ems


def redrawn(font: Font, glyphs: Set[int]) -> tuple[bytes, dict[int, int]]:
    """The font's bytes, and each glyph's id in it."""
    names = {glyph: f"g{glyph}" if glyph else ".notdef" for glyph in sorted(glyphs)}
    outlines = {}
    for glyph, name in names.items():
        pen = TTGlyphPen(None)
        font.shaper.draw_glyph_with_pen(glyph, Cu2QuPen(pen, font.units * _TOLERANCE))
        outlines[name] = pen.glyph()
    builder, extents = FontBuilder(font.units, isTTF=True), font.shaper.get_font_extents("ltr")
    builder.updateHead(created=0, modified=0)
    builder.setupGlyphOrder(list(outlines))
    builder.setupGlyf(outlines)
    advance = font.shaper.get_glyph_h_advance
    builder.setupHorizontalMetrics({n: (advance(g), getattr(outlines[n], "xMin", 0)) for g, n in names.items()})
    builder.setupHorizontalHeader(ascent=extents.ascender, descent=extents.descender)
    builder.save(data := io.BytesIO())
    return data.getvalue(), {glyph: index for index, glyph in enumerate(names)}
