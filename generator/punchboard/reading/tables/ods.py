"""OpenDocument spreadsheets, which keep the text that each cell shows."""

from xml.etree.ElementTree import Element

from punchboard.core.wording import phrase
from punchboard.reading.tables.notation import shifted
from punchboard.reading.tables.workbook import Archive, Sheet, Workbook, unpacked
from punchboard.reading.tables.xml_stream import elements

_VALUES = ("string-value", "value", "date-value", "boolean-value")


def read(data: bytes, book: Workbook) -> None:
    shifts: dict[str, bool] = {}
    hidden = set()
    merged: list[tuple[Sheet, int, int, int]] = []
    with unpacked(data, book.file) as archive:
        line = 1
        for element in elements(archive.read("content.xml"), book.file, ["style", "table-row"], ["table"]):
            if element.tag == "style":
                name = element.get("name", "")
                if element.find("table-properties[@display='false']") is not None:
                    hidden.add(name)
                for found in element.iterfind("text-properties[@text-position]"):
                    if not (position := found.attrib["text-position"]).startswith("0"):
                        shifts[name] = not position.startswith(("sub", "-"))
            elif element.tag == "table":
                book.add_sheet(element.get("name", ""), element.get("style-name") in hidden)
                line = 1
            else:
                lines = range(line, line + int(element.get("number-rows-repeated", 1)))
                merged += _read_row(archive, element, book.sheets[-1], lines, shifts)
                if element.get("visibility", "visible") != "visible" and line in book.sheets[-1].rows:
                    book.sheets[-1].hidden_rows.update(lines)
                line = lines.stop
    for sheet, *span in merged:
        sheet.merge_down(*span)


def _read_row(
    archive: Archive, row: Element, sheet: Sheet, lines: range, shifts: dict[str, bool]
) -> list[tuple[Sheet, int, int, int]]:
    """Puts a row's cells on the sheet.

    Returns the cells that are merged downwards. Empty cells are never expanded: they pad a sheet to its edge.
    """
    merged, columns = [], range(0)
    for cell in row:
        columns = range(columns.stop, columns.stop + max(1, int(cell.get("number-columns-repeated", 1))))
        if cell.tag != "table-cell":
            continue
        text = "\n".join(_text(paragraph, shifts) for paragraph in cell.iterfind("p"))
        text = text or next((cell.attrib[name] for name in _VALUES if name in cell.attrib), "")
        for line, column in ((line, column) for line in lines for column in columns) if text else ():
            sheet.put(line, column, text)
        if cell.get("value-type") == "error":
            sheet.put_unreadable(lines.start, columns.start, text, phrase("cell-error", error=text))
        if (span := int(cell.get("number-rows-spanned", 1))) > 1:
            merged.append((sheet, lines.start, lines.start + span - 1, columns.start))
        for frame in cell.iterfind("frame"):
            names = [image.get("href", "") for image in frame.iterfind("image")]
            drawings = [name for name in names if name.lower().endswith((".svg", ".pdf"))]  # the rest stand in for it
            if name := next((name for name in (*drawings, *reversed(names)) if name in archive), None):
                sheet.put_picture(lines.start, name, archive.read(name))
    return merged


def _text(element: Element, shifts: dict[str, bool]) -> str:
    if element.tag in ("s", "tab", "line-break"):
        return "\n" if element.tag == "line-break" else " "
    if element.tag == "annotation":
        return ""
    text = (element.text or "") + "".join(_text(child, shifts) + (child.tail or "") for child in element)
    up = shifts.get(element.get("style-name", ""))
    return text if up is None else shifted(text, up)
