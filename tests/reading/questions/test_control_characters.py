"""Whatever brings a control character into a sound file, it is left out with a warning."""

import json

import pytest

from punchboard.core.diagnostics import Problems
from punchboard.reading.tables.files import read_tables
from support.word_files import docx, p, r, zipped

ROWS = "<table-row><table-cell><p>{}</p></table-cell><table-cell><p>{}</p></table-cell></table-row>".format
ODS = zipped({"content.xml": f'<d><table name="S">{ROWS("Question", "Answer")}{ROWS("Wh&#x9b;y?", "So")}</table></d>'})
MOODLE = (
    '<quiz><question type="shortanswer"><questiontext format="html"><text><![CDATA[<p>Wh{}y?</p>]]></text>'
    '</questiontext><answer fraction="100"><text>So</text></answer></question></quiz>'
).format
FILES = {
    "a.json": json.dumps([{"question": "Wh\x9by?", "answer": "So"}]),
    "a.docx": docx("Wh&#x9b;y?", "So"),
    "bold.docx": docx(p(r("Wh&#x7f;y?", "<b/>")), "So"),
    "a.ods": ODS,
    "raw.xml": MOODLE("]]>&#x9b;<![CDATA["),
    "entity.xml": MOODLE("&#27;"),
    "a.gift": "[html]<b>Wh&\\#x1b;y?</b> {=So}",
    "anki.txt": "#separator:tab\n#html:true\nWh&#7;y?\tSo\n",
}


@pytest.mark.parametrize("name", FILES)
def test_it_is_left_out_with_one_warning(read, name):
    result = read(FILES[name], name)
    assert result.cards == ["Why? > So"]
    (found,) = result.problems
    assert (found.severity, found.code, found.file.endswith(name)) == ("warning", "encoding", True)
    assert chr(found.values["code_point"]) in "\x07\x1b\x7f\x9b"
    assert ("JSON" in found.worded().hint) == (name == "a.json")


def test_so_it_is_in_a_table_of_a_games_own_pieces():
    (table,) = read_tables(ODS, "a.ods", problems := Problems())
    assert table.rows[1].cells == ("Why?", "So")
    assert [(found.code, found.line) for found in problems] == [("encoding", 2)]
