"""Every sample file gives the cards that expected.json lists."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from punchboard.core.diagnostics import InputError, Problems
from punchboard.reading.questions.files import read_questions
from punchboard.reading.questions.options import ReadOptions

SAMPLES = Path(__file__).parents[2] / "samples" / "decks"
EXPECTED = json.loads((SAMPLES / "expected.json").read_text("utf-8"))
UNORDERED = {"opentdb.json", "sep-line-right-wrong.csv"}


def read(name, **options):
    problems = Problems()
    found = read_questions(SAMPLES / name, ReadOptions(**options), problems)
    problems.raise_errors()
    return found, [problem.code for problem in problems]


@pytest.mark.parametrize("name", [name for name in EXPECTED if "cards" in EXPECTED[name]])
def test_sample(name):
    found, warnings = read(name)
    order = sorted if name in UNORDERED else list
    assert [(q.question.replace("\xa0", " "), q.answer, order(q.options), q.category) for q in found.questions] == [
        (card["question"], card["answer"], order(card.get("options", [])), card.get("category", ""))
        for card in EXPECTED[name]["cards"]
    ]
    assert warnings == (["not-a-card"] if name == "moodle.xml" else [])


@pytest.mark.parametrize(
    ("name", "line", "words"),
    [
        ("broken-open-quote.csv", 3, ["quote", "never closed"]),
        ("broken-key-out-of-range.csv", 3, ["“E”", "row 3", "3 options", "--skip-bad-rows"]),
        ("ambiguous-number-or-text.csv", 2, ["“Correct”", "positions", "--key position", "--key text"]),
    ],
)
def test_broken_sample(name, line, words):
    with pytest.raises(InputError) as caught:
        read(name)
    (problem,) = caught.value.diagnostics
    assert problem.line == line
    assert [word for word in words if word not in str(problem)] == []


def test_flags_settle_the_broken_samples():
    assert [q.answer for q in read("ambiguous-number-or-text.csv", key="position")[0].questions] == ["2", "1", "1"]
    assert [q.answer for q in read("ambiguous-number-or-text.csv", key="text")[0].questions] == ["1", "2", "3"]
    found, warnings = read("broken-key-out-of-range.csv", skip_bad_rows=True)
    assert (found.understood.split(";")[0], warnings) == ("2 questions, 1 left out", ["bad-key"])


@pytest.mark.parametrize(
    ("name", "lang", "understood"),
    [
        ("excel-de-cp1252.csv", "de", "4 questions, 2 categories; question = column A, answer = column B, category"),
        ("excel-ru-cp1251.csv", "ru", "4 questions, 3 categories; "),
        ("bom-spanish-headers.csv", "es", "3 questions, 2 categories; question = column C, answer = column A"),
        ("kahoot.xlsx", "en", "3 questions; Kahoot layout, question = column B, options = columns C-F, answer = col"),
        ("no-header.csv", "en", "3 questions; no header, question = column A, answer = column B"),
        ("moodle.gift", "en", "6 questions, 2 categories; Moodle GIFT"),
    ],
)
def test_says_what_was_understood(name, lang, understood):
    found, _ = read(name)
    assert (found.lang, found.understood[: len(understood)]) == (lang, understood)


@pytest.mark.parametrize(
    ("name", "end"),
    [
        ("excel-ru-cp1251.csv", "; encoding guessed as cp1251 (change it with --encoding)"),
        ("excel-de-cp1252.csv", "; encoding guessed as cp1252 (change it with --encoding)"),
        ("unicode-text-utf16.txt", ""),
    ],
)
def test_a_guessed_encoding_is_named_unless_it_is_unicode(name, end):
    found, _ = read(name)
    assert "".join(found.understood.partition("; encoding")[1:]) == end


def test_a_csv_file_loads_no_other_format_s_library():
    script = (
        "import sys, pathlib; from punchboard.core.diagnostics import Problems\n"
        "from punchboard.reading.questions.files import read_questions\n"
        "from punchboard.reading.questions.options import ReadOptions\n"
        "read_questions(pathlib.Path(sys.argv[1]), ReadOptions(), Problems())\n"
        "print(sorted({'yaml', 'xlrd', 'babel', 'pydantic', 'pyexpat'} & set(sys.modules)))"
    )
    result = subprocess.run([sys.executable, "-c", script, SAMPLES / "blooket.csv"], capture_output=True, text=True)
    assert result.stdout == "[]\n"
