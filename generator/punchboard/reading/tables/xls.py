"""Excel 97-2003 workbooks."""

import io
from itertools import pairwise
from typing import Any

import xlrd

from punchboard.core.diagnostics import InputError, Place, error
from punchboard.core.wording import phrase
from punchboard.model.styled import Run, Style, styled
from punchboard.reading.tables.looks import Look, ground, ink, is_monospaced
from punchboard.reading.tables.workbook import Number, Sheet, Workbook

_FIRST_CUSTOM_FORMAT = 50
_RAISED, _LOWERED = 1, 2
_BOLD_WEIGHT = 600


def read(data: bytes, book: Workbook) -> None:
    try:
        xls = xlrd.open_workbook(
            file_contents=data, formatting_info=True, ragged_rows=True, on_demand=True, logfile=io.StringIO()
        )
        book.since_1904 = bool(xls.datemode)
        looks = [Look(_font(xls, cell.font_index), _fill(xls, cell.background)) for cell in xls.xf_list]
        for index in range(xls.nsheets):
            cells = xls.sheet_by_index(index)
            _read_cells(xls, cells, looks, book.add_sheet(cells.name, bool(cells.visibility)))
            xls.unload_sheet(index)
    except InputError:
        raise
    except Exception:  # xlrd meets a damaged file with any kind of exception
        raise InputError(error("damaged-workbook.xls", Place(book.file))) from None


def _read_cells(xls: Any, cells: Any, looks: list[Look], sheet: Sheet) -> None:
    for row in range(cells.nrows):
        for column, cell in enumerate(cells.row(row)):
            look = looks[cell.xf_index]
            if runs := cells.rich_text_runlist_map.get((row, column)):
                sheet.put(row + 1, column, _text(xls, cell.value, runs, look))
            elif cell.ctype == xlrd.XL_CELL_TEXT:
                sheet.put(row + 1, column, cell.value, look)
            elif cell.ctype == xlrd.XL_CELL_BOOLEAN:
                sheet.put(row + 1, column, bool(cell.value), look)
            elif cell.ctype == xlrd.XL_CELL_ERROR:
                shown = xlrd.error_text_from_code[cell.value]
                sheet.put_unreadable(row + 1, column, shown, phrase("cell-error", error=shown))
            elif cell.ctype in (xlrd.XL_CELL_NUMBER, xlrd.XL_CELL_DATE):
                key = xls.xf_list[cell.xf_index].format_key
                code = xls.format_map[key].format_str if key >= _FIRST_CUSTOM_FORMAT else None
                sheet.put(row + 1, column, Number(cell.value, code or key), look)
    sheet.hidden_rows = {row + 1 for row, shown in cells.rowinfo_map.items() if shown.hidden}
    for first, after, column, _ in cells.merged_cells:
        sheet.merge_down(first + 1, after, column)


def _text(xls: Any, text: str, runs: list[tuple[int, int]], look: Look) -> str:
    spans = pairwise([*runs, (len(text), 0)])
    rest = (Run(text[start:end], _font(xls, font)) for (start, font), (end, _) in spans)
    return styled([Run(text[: runs[0][0]], look.style), *rest], look.fill)


def _font(xls: Any, index: int) -> Style:
    if index >= len(xls.font_list):
        return Style()
    font = xls.font_list[index]
    return Style(
        bold=font.weight >= _BOLD_WEIGHT,
        italic=bool(font.italic),
        underline=bool(font.underline_type),
        strike=bool(font.struck_out),
        raised=font.escapement == _RAISED,
        lowered=font.escapement == _LOWERED,
        code=is_monospaced(font.name),
        colour=ink(_colour(xls, font.colour_index)),
    )


def _fill(xls: Any, background: Any) -> str:
    return ground(_colour(xls, background.pattern_colour_index)) if background.fill_pattern else ""


def _colour(xls: Any, index: int) -> str:
    return bytes(xls.colour_map.get(index) or ()).hex()
