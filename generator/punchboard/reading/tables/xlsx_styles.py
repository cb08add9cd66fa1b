"""The cell formats of an Excel workbook: how each shows numbers, and its font and fill."""

import colorsys
from xml.etree.ElementTree import Element

from punchboard.model.styled import Style
from punchboard.reading.tables.looks import Look, ground, ink, is_monospaced
from punchboard.reading.tables.open_xml import Package, is_on

_THEME_ORDER = ("lt1", "dk1", "lt2", "dk2", *(f"accent{number}" for number in range(1, 7)), "hlink", "folHlink")


class Styles:
    def __init__(self, package: Package, parts: dict[str, str]) -> None:
        """`parts` are the workbook's, by their kind."""

        def found(kind: str, *tags: str) -> dict[str, list[Element]]:
            listed = package.find(parts[kind], *tags) if kind in parts and parts[kind] in package.archive else []
            return {element.tag: list(element) for element in reversed(listed)}

        theme = {
            colour.tag: value.get("lastClr") or value.get("val", "")
            for colour in found("theme", "clrScheme").get("clrScheme", [])
            for value in colour
        }
        lists = found("styles", "numFmts", "cellXfs", "fonts", "fills", "indexedColors")
        self._theme = {str(number): theme.get(name, "") for number, name in enumerate(_THEME_ORDER)}
        self._palette = [colour.get("rgb", "") for colour in lists.get("indexedColors", [])]
        codes = {item.get("numFmtId"): item.get("formatCode", "") for item in lists.get("numFmts", [])}
        fonts = {str(number): self.font(font) for number, font in enumerate(lists.get("fonts", []))}
        fills = {str(number): self._fill(fill) for number, fill in enumerate(lists.get("fills", []))}
        self.formats: dict[str, str | int] = {}
        self.looks: dict[str, Look] = {}
        """Like `formats`, by a cell's attribute `s`."""
        for number, cell in enumerate(lists.get("cellXfs", [])):
            self.formats[str(number)] = codes.get(cell.get("numFmtId")) or int(cell.get("numFmtId", 0))
            self.looks[str(number)] = Look(
                fonts.get(cell.get("fontId", "0"), Style()), fills.get(cell.get("fillId", "0"), "")
            )

    def font(self, font: Element) -> Style:
        """The style of a cell's font, or of a part of a cell."""
        values = {child.tag: child.get("val", "") for child in font}
        return Style(
            bold=is_on(font.find("b")),
            italic=is_on(font.find("i")),
            underline=is_on(font.find("u")),
            strike=is_on(font.find("strike")),
            raised=values.get("vertAlign") == "superscript",
            lowered=values.get("vertAlign") == "subscript",
            code=is_monospaced(values.get("name") or values.get("rFont", "")),
            colour=ink(self._colour(font.find("color"))),
        )

    def _fill(self, fill: Element) -> str:
        pattern = fill.find("patternFill")
        if pattern is None:
            return ground(self._colour(fill.find("gradientFill/stop/color")))
        return "" if pattern.get("patternType", "none") == "none" else ground(self._colour(pattern.find("fgColor")))

    def _colour(self, colour: Element | None) -> str:
        if colour is None:
            return ""
        value = colour.get("rgb") or self._theme.get(colour.get("theme", ""), "")
        if not value and (index := int(colour.get("indexed", 0))):
            value = self._palette[index] if index < len(self._palette) else _standard_colour(index)
        return _tinted(value, float(colour.get("tint", 0))) if len(value) >= 6 else ""


def _standard_colour(index: int) -> str:
    if index == 8 or index >= 64:  # black and "automatic", which nearly every workbook has
        return "000000" if index == 8 else ""
    from xlrd.formatting import excel_default_palette_b8

    return bytes(excel_default_palette_b8[index - 8 if index > 8 else index]).hex()


def _tinted(colour: str, tint: float) -> str:
    """A theme's colour, made lighter or darker by a share from -1 to 1."""
    if not 0 < abs(tint) <= 1:
        return colour
    hue, light, saturation = colorsys.rgb_to_hls(*(part / 255 for part in bytes.fromhex(colour[-6:])))
    light = light * (1 + tint) if tint < 0 else light + (1 - light) * tint
    return bytes(round(part * 255) for part in colorsys.hls_to_rgb(hue, light, saturation)).hex()
