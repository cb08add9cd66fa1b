"""A workbook's cells keep their styles, and a style can name the right option."""

import io
import pickle
from pathlib import Path

import openpyxl
import pytest
from openpyxl.styles import Color, Font, PatternFill

from punchboard.core.diagnostics import Problems
from punchboard.model.styled import Run, Style, fill_of, runs_of
from punchboard.reading.questions.options import ReadOptions
from punchboard.reading.tables.files import read_tables
from support.uploads import read_upload

SAMPLES = Path(__file__).parents[1] / "samples" / "documents"
RED, GREEN = Font(color="FFC00000"), Font(color="FF00A000")


@pytest.mark.parametrize("suffix", ["xlsx", "ods", "xls"])
def test_cells_that_libreoffice_saved_keep_their_styles(suffix):
    (table,) = read_tables((SAMPLES / f"styles.{suffix}").read_bytes(), "f", Problems(), "de")
    (plain, bold, coloured, number, code), (mixed,) = (row.cells for row in table.rows)
    assert type(plain) is str
    assert runs_of(bold) == (Run("bold", Style(bold=True)),)
    assert (runs_of(coloured), fill_of(coloured)) == ((Run("red on yellow", Style(colour="#ff0000")),), "#ffff00")
    assert runs_of(number) == (Run(number, Style(italic=True)),)
    assert runs_of(code) == (Run("x = 1", Style(code=True)),)
    assert mixed == "H₂O is wet, dry, x³"
    assert runs_of(pickle.loads(pickle.dumps(mixed))) == (
        Run("H"),
        Run("2", Style(lowered=True)),
        Run("O is "),
        Run("wet", Style(underline=True)),
        Run(", dry", Style(strike=True)),
        Run(", x"),
        Run("3", Style(raised=True)),
    )


def workbook(dress, rights=(1, 0, 2, 1)):
    """Four questions with three options and no key. `dress` is given each option's cell, and whether it is right."""
    book, data = openpyxl.Workbook(), io.BytesIO()
    sheet = book.worksheets[0]
    sheet.append(["Question", "A", "B", "C"])
    for line, right in enumerate(rights, 2):
        sheet.append([f"Which bird sings at {line} o'clock?", f"wren {line}", f"lark {line}", f"owl {line}"])
        for index in range(3):
            dress(sheet.cell(line, index + 2), index == right)
    book.save(data)
    return data.getvalue()


def dressed(attribute, right, wrong=None):
    return lambda cell, is_right: (value := right if is_right else wrong) and setattr(cell, attribute, value)


def test_theme_and_palette_colours_are_resolved():
    def colour(value):
        (table,) = read_tables(workbook(dressed("font", Font(color=value))), "f", Problems())
        return runs_of(table.rows[1].cells[2])[0].style.colour

    assert colour(Color(theme=5)) == "#c0504d"
    assert colour(Color(theme=0, tint=-0.5)) == "#808080"
    assert colour(Color(indexed=10)) == "#ff0000"
    assert colour(Color(theme=1)) == ""


@pytest.mark.parametrize(
    "dress",
    [
        dressed("font", Font(b=True)),
        dressed("font", Font(b=True, u="single"), Font(b=True)),
        dressed("font", RED, Font(color="FF202124")),
        dressed("font", GREEN, RED),
        dressed("fill", PatternFill("solid", fgColor=Color(theme=6, tint=0.6))),
    ],
)
def test_a_style_that_marks_one_option_in_each_row_is_the_key(dress):
    problems = Problems()
    found = read_upload(workbook(dress), "f.xlsx", ReadOptions(), problems)
    assert [question.answer for question in found.questions] == ["lark 2", "wren 3", "owl 4", "lark 5"]
    assert "right options marked by" in found.understood
    assert not list(problems)
    assert {type(option) for question in found.questions for option in question.options} == {str}


def test_a_mark_that_never_moves_gets_a_warning():
    problems = Problems()
    read_upload(workbook(dressed("font", GREEN), (0, 0, 0, 0)), "f.xlsx", ReadOptions(), problems)
    assert [problem.code for problem in problems] == ["same-option-marked"]


def test_a_colour_for_each_column_is_no_key():
    def dress(cell, _):
        cell.font = [RED, GREEN, Font(color="FF0000C0")][cell.column - 2]

    with pytest.raises(Exception, match=r"no answer|answers"):
        read_upload(workbook(dress), "f.xlsx", ReadOptions(), Problems())
