"""Any table is read as it stands, whether or not it holds questions."""

import io
import subprocess
import sys
from pathlib import Path

import openpyxl
import pytest
from openpyxl.drawing.image import Image
from PIL import Image as Pixels

from punchboard.core.diagnostics import Problems
from punchboard.reading.tables.files import read_tables
from punchboard.reading.tables.table import Row

SAMPLES = Path(__file__).parents[1] / "samples" / "decks"


def test_a_workbook_gives_its_sheets_shown_text_pictures_and_hidden_rows():
    book, picture, data = openpyxl.Workbook(), io.BytesIO(), io.BytesIO()
    sheet = book.worksheets[0]
    for row in (["Name", "Cost"], [], ["Troll", 2.5], ["Imp", "#REF!"]):
        sheet.append(row)
    Pixels.new("RGB", (4, 4)).save(picture, "PNG")
    sheet.add_image(Image(picture), "C3")
    sheet.row_dimensions[4].hidden = True
    book.create_sheet("Notes").sheet_state = "hidden"
    book.save(data)
    cards, notes = read_tables(data.getvalue(), "misnamed.csv", Problems(), "de")
    assert cards.rows == [Row(1, ("Name", "Cost")), Row(3, ("Troll", "2,5")), Row(4, ("Imp", "#REF!"))]
    assert (list(cards.pictures), cards.hidden_rows, list(cards.unreadable)) == ([3], {4}, [(4, 1)])
    assert (notes.sheet, notes.hidden, notes.rows) == ("Notes", True, [])


def test_a_text_file_gives_one_table_and_says_what_is_doubtful():
    problems = Problems()
    (table,) = read_tables("Name;Kosten\nBär;#WERT!\n".encode("cp1252"), "cards.csv", problems, "de")
    assert table.rows == [Row(1, ("Name", "Kosten")), Row(2, ("Bär", "#WERT!"))]
    assert [(found.code, found.line) for found in problems] == [("guessed-encoding", None), ("bad-cell", 2)]


@pytest.mark.parametrize("suffix", ["csv", "xlsx", "ods"])
def test_no_format_needs_the_question_readers(suffix):
    script = (
        "import sys; from punchboard.core.diagnostics import Problems\n"
        "from punchboard.reading.tables.files import read_tables\n"
        "tables = read_tables(open(sys.argv[1], 'rb').read(), 'f', Problems())\n"
        "print(any(table.rows for table in tables), 'punchboard.reading.questions' in sys.modules)"
    )
    sample = min(SAMPLES.glob(f"*.{suffix}"))
    assert (
        subprocess.run([sys.executable, "-c", script, sample], capture_output=True, text=True).stdout == "True False\n"
    )
