"""Workbooks give what their cells showed."""

import io
import zipfile
from datetime import date

import openpyxl
import pytest
import xlwt
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.drawing.image import Image as SheetImage
from PIL import Image

from punchboard.core import limits
from punchboard.reading.tables.number_format import shown_number


def saved(book):
    stream = io.BytesIO()
    book.save(stream)
    return stream.getvalue()


def workbook(*rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    return book


def ods(rows):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("content.xml", f'<document><table name="S">{rows}</table></document>')
    return stream.getvalue()


@pytest.mark.parametrize(
    ("value", "code", "lang", "text"),
    [
        (0.1 + 0.2, 0, "en", "0.3"),
        (3.5, 0, "de", "3,5"),
        (-0.00001, "General", "en", "-0.00001"),
        (0.125, "0.0%", "ru", "12,5%"),
        (2.675, "0.00", "en", "2.68"),
        (1234567.5, '#,##0.00\\ "€"', "de", "1.234.567,50 €"),
        (-5, "$#,##0_);[Red]($#,##0)", "en", "($5)"),
        (-5, "[$£-809]0.0#", "en", "-£5.0"),
        (1500000, '0.0,," M"', "en", "1.5 M"),
        (5551234, "000-0000", "en", "555-1234"),
        (1.75, 12, "en", "1 3/4"),
        (1.75, "?/?", "en", "7/4"),
        (0.5, "# ?/8", "en", "4/8"),
        (0.5, "# ??/100", "en", "50/100"),
        (2, 12, "en", "2"),
        (12345, 11, "en", "1.23E+04"),
        (5, 'General" kg"', "en", "5 kg"),
        (1, '[=1]0" day";0" days"', "en", "1 day"),
        (45351, 14, "de", "29.02.2024"),
        (45351, 14, "en-US", "2/29/2024"),
        (45351, 14, "en-GB", "29/02/2024"),
        (45351, "[$-419]d mmmm yyyy;@", "en", "29 февраля 2024"),
        (45351, "ddd, mmm d", "en-US", "Thu, Feb 29"),
        (0.5625, 18, "en", "1:30 PM"),
        (1.5, 46, "en", "36:00:00"),
        (61.5 / 86400, 47, "en", "01:01.5"),
    ],
)
def test_number_formats(value, code, lang, text):
    assert shown_number(value, code, lang) == text


def test_xlsx_cells(read):
    water = CellRichText("H", TextBlock(InlineFont(vertAlign="subscript"), "2"), "O")
    book = workbook(["Thema", "Frage", "Antwort"], ["X", "Wie viel ist das?", 3.5], [None, water, date(2024, 2, 29)])
    book.active.merge_cells("A2:A3")
    picture = io.BytesIO()
    Image.new("RGB", (4, 4)).save(picture, "png")
    book.active.add_image(SheetImage(picture), "D3")
    result = read(saved(book), "misnamed.csv")
    assert (result.cards, result.faults) == (["Wie viel ist das? > 3,5 #X", "H₂O > 2024-02-29 #X"], [])
    assert (result.questions[0].picture, result.questions[1].picture.source[:4]) == (None, b"\x89PNG")


def test_cells_without_a_value_are_errors(read):
    book = workbook(["Question", "Answer"], ["Who?", "=1+1"], ["How?", "#REF!"])
    assert read(saved(book)).faults == ["error bad-cell 2", "error bad-cell 3"]


def test_a_hidden_sheet_is_read_only_when_named(read):
    book = workbook(["Question", "Answer"], ["Who?", "Me"])
    old = book.create_sheet("Old")
    old.sheet_state = "hidden"
    for row in (["Question", "Answer"], ["How?", "So"]):
        old.append(row)
    result = read(saved(book))
    assert (result.cards, result.faults) == (["Who? > Me"], ["warning sheet-passed-over None"])
    assert read(saved(book), sheet="old").cards == read(saved(book), sheet="2").cards == ["How? > So"]


def test_xls(read):
    book = xlwt.Workbook()
    sheet = book.add_sheet("S")
    cells = [("Answer", "General"), (0.25, "0%"), (7, "000"), (date(2024, 2, 29), "dd.mm.yyyy")]
    for row, (value, code) in enumerate(cells):
        sheet.write(row, 0, "What?" if row else "Question")
        sheet.write(row, 1, value, xlwt.easyxf(num_format_str=code))
    assert [question.answer for question in read(saved(book)).questions] == ["25%", "007", "29.02.2024"]
    assert read(saved(book)[:900]).faults == ["error damaged-workbook None"]


def test_workbook_limits(read, monkeypatch):
    row = (
        '<table-row number-rows-repeated="{}"><table-cell number-columns-repeated="2"><p>a</p></table-cell></table-row>'
    )
    assert read(ods(row.format(2))).cards == ["a > a"] * 2
    assert read(ods(row.format(10**9))).faults == ["error limit None"]
    monkeypatch.setattr(limits, "UNPACKED_BYTES", 100)
    assert read(ods(row.format(2))).faults == ["error limit None"]


def test_a_number_format_that_is_not_understood_is_one_warning(read):
    book = workbook(["Question", "Answer"], ["Who?", 3], ["How?", 4])
    book.active["B2"].number_format = book.active["B3"].number_format = "[DBNum1]General"
    result = read(saved(book))
    assert (result.cards, result.faults) == (["Who? > 3", "How? > 4"], ["warning unknown-number-format None"])
