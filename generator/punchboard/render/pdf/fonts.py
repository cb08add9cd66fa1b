"""Embeds the glyphs that were used, with the text that each stands for, so that pages can be searched."""

import hashlib
import re

import uharfbuzz as hb

from punchboard.render.pdf.objects import PdfObjects, Reference, Value
from punchboard.scene.glyphs import Font, Run

_UNUSED_TABLES = ("GSUB", "GPOS", "GDEF", "STAT", "gasp", "DSIG")  # shaping is already done


class EmbeddedFont:
    """One font in one document. A code stands for a glyph and its text, as one glyph can stand for several texts."""

    def __init__(self, font: Font, resource: str) -> None:
        self.resource = resource
        self._font = font
        self._codes: dict[tuple[int, str], int] = {(0, ""): 0}
        self.level_runs: dict[Run, str] = {}
        """What `show` gave for runs with no raised glyph, which is the same at every size."""
        self._widths = [self._width(0)]

    def _width(self, glyph: int) -> int:
        return round(float(self._font.shaper.get_glyph_h_advance(glyph)) * 1000 / self._font.units)

    def show(self, run: Run, size: float) -> str:
        """Gives the inside of a TJ array that shows the run. Only raised glyphs make it depend on `size`."""
        parts, shift = [], 0
        # Readers take text in the order in which it is seen, and turn right-to-left text round themselves.
        order = -1 if run.level % 2 else 1
        for glyph in run.glyphs:
            code = self._codes.setdefault((glyph.id, glyph.text[::order]), len(self._codes))
            if code == len(self._widths):
                self._widths.append(self._width(glyph.id))
            shift -= round(glyph.dx * 1000)
            shown = f"{shift or ''}<{code:04x}>"
            parts.append(f"]TJ {glyph.dy * size:.3f} Ts[{shown}]TJ 0 Ts[" if glyph.dy else shown)
            shift = self._widths[code] + round(glyph.dx * 1000) - round(glyph.advance * 1000)
        text = "".join(parts).replace("><", "") + (f"{shift} " if shift else "")
        if not all(glyph.text for glyph in run.glyphs):
            text = f"]TJ/Span<</ActualText<feff{_utf16(run.text[::order])}>>>BDC[{text}]TJ EMC["
        if not any(glyph.dy for glyph in run.glyphs):
            self.level_runs[run] = text
        return text

    def embed(self, objects: PdfObjects) -> Reference:
        """Adds the font, with the glyphs that were shown, to the file."""
        program, new_ids = self._subset()
        digest = hashlib.sha256(program).digest()
        family = re.sub(r"[^A-Za-z0-9-]", "", self._font.path.stem) or "Font"
        name = "/" + "".join(chr(65 + byte % 26) for byte in digest[:6]) + "+" + family
        extents, per_mille = self._font.shaper.get_font_extents("ltr"), 1000 / self._font.units
        ascent, descent = round(extents.ascender * per_mille), round(extents.descender * per_mille)

        def dictionary(**entries: Value) -> Reference:
            return objects.add(entries)

        descriptor = dictionary(
            Type="/FontDescriptor",
            FontName=name,
            Flags=4,
            FontBBox=[-1000, descent, 2000, ascent],
            ItalicAngle=0,
            Ascent=ascent,
            Descent=descent,
            CapHeight=700,
            StemV=80,
            FontFile2=objects.add_stream(program, {"Length1": len(program)}),
        )
        glyphs = dictionary(
            Type="/Font",
            Subtype="/CIDFontType2",
            BaseFont=name,
            CIDSystemInfo="<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>",
            FontDescriptor=descriptor,
            W=[0, self._widths],
            CIDToGIDMap=objects.add_stream(b"".join(new_ids[glyph].to_bytes(2) for glyph, _ in self._codes), {}),
        )
        return dictionary(
            Type="/Font",
            Subtype="/Type0",
            BaseFont=name,
            Encoding="/Identity-H",
            DescendantFonts=[glyphs],
            ToUnicode=objects.add_stream(self._to_unicode().encode(), {}),
        )

    def _subset(self) -> tuple[bytes, dict[int, int]]:
        if self._font.face.has_var_data or "glyf" not in self._font.face.table_tags:
            from punchboard.render.pdf.truetype import redrawn

            return redrawn(self._font, {glyph for glyph, _ in self._codes})
        request = hb.SubsetInput()
        request.glyph_set.update({glyph for glyph, _ in self._codes})
        request.drop_table_tag_set.update({int.from_bytes(tag.encode()) for tag in _UNUSED_TABLES})
        request.flags = hb.SubsetFlags.NO_HINTING | hb.SubsetFlags.NO_LAYOUT_CLOSURE
        plan = hb.SubsetPlan(self._font.face, request)
        return plan.execute().blob.data, dict(plan.old_to_new_glyph_mapping.items())

    def _to_unicode(self) -> str:
        pairs = [f"<{code:04x}><{_utf16(text)}>" for (_, text), code in self._codes.items() if text]
        blocks = (pairs[start : start + 100] for start in range(0, len(pairs), 100))  # the format's limit
        return "\n".join(
            [
                "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
                "/CIDSystemInfo <</Registry(Adobe)/Ordering(UCS)/Supplement 0>> def",
                "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
                "1 begincodespacerange <0000><ffff> endcodespacerange",
                *(line for block in blocks for line in (f"{len(block)} beginbfchar", *block, "endbfchar")),
                "endcmap CMapName currentdict /CMap defineresource pop end end",
            ]
        )


def _utf16(text: str) -> str:
    return text.encode("utf-16-be", "replace").hex()
