"""Excel workbooks, streamed. General readers drop number formats, merged cells or pictures when they stream."""

import posixpath
import re
from typing import NamedTuple
from xml.etree.ElementTree import Element

from punchboard.core.wording import phrase
from punchboard.reading.questions.source import Source
from punchboard.reading.questions.table import Table, column_number
from punchboard.reading.tables.notation import shifted
from punchboard.reading.tables.workbook import Archive, Number, Sheet, as_tables, check_size, unpacked
from punchboard.reading.tables.xml_stream import elements

_ADDRESS = re.compile(r"([A-Za-z]{1,3})(\d{1,7})")


class _Link(NamedTuple):
    kind: str
    part: str


class _Book(NamedTuple):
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


def tables(source: Source) -> list[Table]:
    with unpacked(source) as archive:
        book = _Book(archive, source.file, [], [])
        main = {link.kind: link.part for link in book.links("").values()}["officeDocument"]
        links = book.links(main)
        for link in links.values():
            if link.kind == "sharedStrings":
                book.strings.extend(map(_text, elements(archive.read(link.part), source.file, ["si"])))
            elif link.kind == "styles":
                book.formats.extend(_formats(book.find(link.part, "numFmts", "cellXfs")))
        sheets, since_1904 = [], False
        for element in book.find(main, "sheet", "workbookPr"):
            since_1904 |= element.get("date1904") in ("1", "true")
            if element.tag == "sheet" and (link := links[element.attrib["id"]]).kind == "worksheet":
                sheets.append(Sheet(source, element.get("name", ""), element.get("state", "visible") != "visible"))
                _read_cells(book, link.part, sheets[-1])
                _read_pictures(book, link.part, sheets[-1])
                check_size(source, sheets)
    return as_tables(source, sheets, since_1904)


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


def _read_cells(book: _Book, part: str, sheet: Sheet) -> None:
    line = 0
    for element in elements(book.archive.read(part), book.file, ["row", "mergeCell"]):
        if element.tag == "mergeCell":
            corners = _ADDRESS.findall(element.attrib["ref"])
            sheet.merge_down(int(corners[0][1]), int(corners[-1][1]), column_number(corners[0][0]))
            continue
        line, column = int(element.get("r", line + 1)), -1
        for cell in element.iterfind("c"):
            address = _ADDRESS.match(cell.get("r", ""))
            column = column_number(address[1]) if address else column + 1
            if len(cell):
                _read_cell(book, cell, sheet, line, column)
        if element.get("hidden") in ("1", "true") and line in sheet.rows:
            sheet.hidden_rows.add(line)


def _read_cell(book: _Book, cell: Element, sheet: Sheet, line: int, column: int) -> None:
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
        sheet.put(line, column, book.strings[int(value)])
    elif kind == "b":
        sheet.put(line, column, value in ("1", "true"))
    elif kind == "n":
        style = int(cell.get("s", 0))
        sheet.put(line, column, Number(float(value), book.formats[style] if style < len(book.formats) else 0))
    else:
        sheet.put(line, column, value.removesuffix("T00:00:00") if kind == "d" else value)


def _read_pictures(book: _Book, part: str, sheet: Sheet) -> None:
    for drawing in (link.part for link in book.links(part).values() if link.kind == "drawing"):
        images = book.links(drawing)
        for anchor in book.find(drawing, "twoCellAnchor", "oneCellAnchor"):
            top = int(anchor.findtext("from/row", "0"))
            middle = (top + int(anchor.findtext("to/row", str(top)))) // 2
            for image in anchor.iter("blip"):
                if (link := images.get(image.get("embed", ""))) and link.part in book.archive:
                    sheet.put_picture(middle + 1, link.part, book.archive.read(link.part))
