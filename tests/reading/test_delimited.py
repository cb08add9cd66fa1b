"""CSV: separators, quotes, line numbers and limits."""

import csv
import io
import random

import pytest

from punchboard.core import limits
from punchboard.core.diagnostics import InputError
from punchboard.reading.tables.delimited import SEPARATORS, parse_delimited
from punchboard.reading.tables.table import Row


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\r\r\n"])
def test_rows_know_their_lines(end):
    text = 'sep=;\na;b\n\n"c\nd"; "e;""f"""\n;\ng;h'.replace("\n", end)
    assert parse_delimited(text, "f") == [Row(2, ("a", "b")), Row(4, ("c\nd", 'e;"f"')), Row(7, ("g", "h"))]


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("1,5 + 1;2,5\n2,5 + 1;3,5", ("1,5 + 1", "2,5")),
        ('"a;b",c\n"d;e",f', ("a;b", "c")),
        ('a,"b;c"\nd,"e;f"', ("a", "b;c")),
        ("a, b\tc\nd, e\tf", ("a, b", "c")),
        ('"Hello" in French,2"\nb,c', ('"Hello" in French', '2"')),
        ('"Hello" in French, "a, b" ,c\nd,e,f', ('"Hello" in French', "a, b", "c")),
        ("a|b\nc|d", ("a", "b")),
    ],
)
def test_separator_and_quotes(text, first):
    assert parse_delimited(text, "f")[0].cells == first


def test_a_separator_may_be_several_characters_and_stand_in_a_quoted_cell():
    assert parse_delimited('a: b :: "c :: d"\n"e" f :: g', "f", " :: ") == [
        Row(1, ("a: b", "c :: d")),
        Row(2, ('"e" f', "g")),
    ]


def test_quoted_cells_may_be_lined_up_with_the_spaces_that_separate_them():
    assert parse_delimited('"a b"   "c d"', "f", " ") == [Row(1, ("a b", "c d"))]


def test_an_open_quote_after_a_cell_of_several_lines_names_its_own_line():
    with pytest.raises(InputError, match="opens on line 3"):
        parse_delimited('a,b\n"c\nd","e\nf,g', "f")


@pytest.mark.parametrize("rest", ["e,f", '"e",f', 'e,"f, g"'])
def test_an_open_quote_names_its_line_and_swallows_no_row(rest):
    with pytest.raises(InputError, match="opens on line 2"):
        parse_delimited(f'a,b\n"c,d\n{rest}\n', "f")


@pytest.mark.parametrize(
    "text",
    [
        "a,b\n" * (limits.ROWS + 1),
        "a," + "b" * (limits.CELL_CHARACTERS + 1),
        "a," + "b" * 200_000,
        "a," * 2_000,
        "\n" * 2_000_001,
    ],
    ids=["rows", "cell", "huge-cell", "columns", "lines"],
)
def test_limits(text):
    with pytest.raises(InputError, match="which is the limit"):
        parse_delimited(text, "f")


def test_reads_back_whatever_the_csv_module_writes():
    dice = random.Random(1)
    for _ in range(500):
        rows = [["x" + "".join(dice.choices('ab ,;\t|"\nя', k=5)) + "y" for _ in range(3)] for _ in range(4)]
        separator, stream = dice.choice(SEPARATORS), io.StringIO()
        csv.writer(stream, delimiter=separator).writerows(rows)
        assert [list(row.cells) for row in parse_delimited(stream.getvalue(), "f", separator)] == rows
