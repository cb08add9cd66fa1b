"""Excel 97-2003 workbooks."""

import io
from itertools import pairwise
from typing import Any

import xlrd

from punchboard.core.diagnostics import InputError, Place, error
from punchboard.core.wording import phrase
from punchboard.reading.tables.notation import shifted
from punchboard.reading.tables.workbook import Number, Sheet, Workbook

_FIRST_CUSTOM_FORMAT = 50
_RAISED = 1


def read(data: bytes, book: Workbook) -> None:
    try:
        xls = xlrd.open_workbook(
            file_contents=data, formatting_info=True, ragged_rows=True, on_demand=True, logfile=io.StringIO()
        )
        book.since_1904 = bool(xls.datemode)
        for index in range(xls.nsheets):
            cells = xls.sheet_by_index(index)
            _read_cells(xls, cells, book.add_sheet(cells.name, bool(cells.visibility)))
            xls.unload_sheet(index)
    except InputError:
        raise
    except Exception:  # xlrd meets a damaged file with any kind of exception
        raise InputError(error("damaged-workbook.xls", Place(book.file))) from None


def _read_cells(xls: Any, cells: Any, sheet: Sheet) -> None:
    for row in range(cells.nrows):
        for column, cell in enumerate(cells.row(row)):
            if cell.ctype == xlrd.XL_CELL_TEXT:
                sheet.put(row + 1, column, _text(xls, cell.value, cells.rich_text_runlist_map.get((row, column), [])))
            elif cell.ctype == xlrd.XL_CELL_BOOLEAN:
                sheet.put(row + 1, column, bool(cell.value))
            elif cell.ctype == xlrd.XL_CELL_ERROR:
                shown = xlrd.error_text_from_code[cell.value]
                sheet.put_unreadable(row + 1, column, shown, phrase("cell-error", error=shown))
            elif cell.ctype in (xlrd.XL_CELL_NUMBER, xlrd.XL_CELL_DATE):
                key = xls.xf_list[cell.xf_index].format_key
                code = xls.format_map[key].format_str if key >= _FIRST_CUSTOM_FORMAT else None
                sheet.put(row + 1, column, Number(cell.value, code or key))
    sheet.hidden_rows = {row + 1 for row, shown in cells.rowinfo_map.items() if shown.hidden}
    for first, after, column, _ in cells.merged_cells:
        sheet.merge_down(first + 1, after, column)


def _text(xls: Any, text: str, runs: list[tuple[int, int]]) -> str:
    parts = [text[: runs[0][0]] if runs else text]
    for (start, font), (end, _) in pairwise([*runs, (len(text), 0)]):
        shift = xls.font_list[font].escapement
        parts.append(shifted(text[start:end], shift == _RAISED) if shift else text[start:end])
    return "".join(parts)
