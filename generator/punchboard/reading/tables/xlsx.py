"""Excel workbooks, streamed. General readers drop number formats, merged cells or pictures when they stream."""

import posixpath
import re
from typing import NamedTuple
from xml.etree.ElementTree import Element

from punchboard.core.wording import phrase
from punchboard.reading.tables.notation import shifted
from punchboard.reading.tables.table import column_number
from punchboard.reading.tables.workbook import Archive, Number, Sheet, Workbook, unpacked
from punchboard.reading.tables.xml_stream import elements

_ADDRESS = re.compile(r"([A-Za-z]{1,3})(\d{1,7})")


class _Link(NamedTuple):
    kind: str
    part: str


class _Package(NamedTuple):
    """The parts of an xlsx file, with the texts and number formats that all its sheets share."""

    archive: Archive
    file: str
    strings: list[str]
    formats: list[str | int]

    def find(self, part: str, *tags: str) -> list[Element]:
        return list(elements(self.archive.read(part), self.file, tags))

    def links(self, part: str) -> dict[str, _Link]:
        folder, name = posixpath.split(part)
        listing = posixpath.join(folder, "_rels", f"{name}.rels")
        return {
            link.attrib["Id"]: _Link(
                link.attrib["Type"].rpartition("/")[2],
                posixpath.normpath(posixpath.join(folder, link.attrib["Target"])).lstrip("/"),
            )
            for link in (self.find(listing, "Relationship") if listing in self.archive else ())
        }


def read(data: bytes, book: Workbook) -> None:
    with unpacked(data, book.file) as archive:
        package = _Package(archive, book.file, [], [])
        main = {link.kind: link.part for link in package.links("").values()}["officeDocument"]
        links = package.links(main)
        for link in links.values():
            if link.kind == "sharedStrings":
                package.strings.extend(map(_text, elements(archive.read(link.part), book.file, ["si"])))
            elif link.kind == "styles":
                package.formats.extend(_formats(package.find(link.part, "numFmts", "cellXfs")))
        for element in package.find(main, "sheet", "workbookPr"):
            book.since_1904 |= element.get("date1904") in ("1", "true")
            if element.tag == "sheet" and (link := links[element.attrib["id"]]).kind == "worksheet":
                sheet = book.add_sheet(element.get("name", ""), element.get("state", "visible") != "visible")
                _read_cells(package, link.part, sheet)
                _read_pictures(package, link.part, sheet)


def _formats(lists: list[Element]) -> list[str | int]:
    codes = {item.get("numFmtId"): item.get("formatCode", "") for found in lists for item in found.iter("numFmt")}
    numbers = [style.get("numFmtId", "0") for found in lists for style in found.iter("xf")]
    return [codes.get(number) or int(number) for number in numbers]


def _text(element: Element) -> str:
    text = element.findtext("t", "")
    for run in element.iterfind("r"):
        shift = next((found.get("val") for found in run.iter("vertAlign")), None)
        part = run.findtext("t", "")
        text += shifted(part, shift == "superscript") if shift in ("superscript", "subscript") else part
    return re.sub(r"_x([0-9A-F]{4})_", lambda found: chr(int(found[1], 16)), text.replace("_x000D_\n", "\n"))


def _read_cells(package: _Package, part: str, sheet: Sheet) -> None:
    line = 0
    for element in elements(package.archive.read(part), package.file, ["row", "mergeCell"]):
        if element.tag == "mergeCell":
            corners = _ADDRESS.findall(element.attrib["ref"])
            sheet.merge_down(int(corners[0][1]), int(corners[-1][1]), column_number(corners[0][0]))
            continue
        line, column = int(element.get("r", line + 1)), -1
        for cell in element.iterfind("c"):
            address = _ADDRESS.match(cell.get("r", ""))
            column = column_number(address[1]) if address else column + 1
            if len(cell):
                _read_cell(package, cell, sheet, line, column)
        if element.get("hidden") in ("1", "true") and line in sheet.rows:
            sheet.hidden_rows.add(line)


def _read_cell(package: _Package, cell: Element, sheet: Sheet, line: int, column: int) -> None:
    kind, value = cell.get("t", "n"), cell.findtext("v", "")
    if (inline := cell.find("is")) is not None:
        sheet.put(line, column, _text(inline))
    elif not value:
        if kind != "str" and (formula := cell.findtext("f")) is not None:
            sheet.put_unreadable(line, column, f"={formula}", phrase("cell-formula"))
    elif kind == "e":
        what = phrase("cell-picture") if cell.get("vm") else phrase("cell-error", error=value)
        sheet.put_unreadable(line, column, value, what)
    elif kind == "s":
        sheet.put(line, column, package.strings[int(value)])
    elif kind == "b":
        sheet.put(line, column, value in ("1", "true"))
    elif kind == "n":
        style = int(cell.get("s", 0))
        sheet.put(line, column, Number(float(value), package.formats[style] if style < len(package.formats) else 0))
    else:
        sheet.put(line, column, value.removesuffix("T00:00:00") if kind == "d" else value)


def _read_pictures(package: _Package, part: str, sheet: Sheet) -> None:
    for drawing in (link.part for link in package.links(part).values() if link.kind == "drawing"):
        images = package.links(drawing)
        for anchor in package.find(drawing, "twoCellAnchor", "oneCellAnchor"):
            top = int(anchor.findtext("from/row", "0"))
            middle = (top + int(anchor.findtext("to/row", str(top)))) // 2
            for pixels in anchor.iter("blip"):
                image = next(pixels.iter("svgBlip"), pixels)  # the pixels only stand in for a drawing
                if (link := images.get(image.get("embed", ""))) and link.part in package.archive:
                    sheet.put_picture(middle + 1, link.part, package.archive.read(link.part))
