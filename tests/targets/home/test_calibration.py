"""A simulated printer, a parent who reads the test sheet against the light, and the builds that follow."""

import pytest
from PIL import ImageStat
from typer.testing import CliRunner

from punchboard.cli.main import app
from punchboard.core.geometry import Box
from punchboard.jobs.calibrate import calibration_sheet
from punchboard.targets.home.printers import saved_printers
from support.paper import cut, print_pieces, see_through_piece, through, unlike
from support.printed import POINTS, Pdf

DPI = 254


@pytest.fixture(autouse=True)
def config(tmp_path, monkeypatch):
    monkeypatch.setenv("PUNCHBOARD_CONFIG", str(tmp_path))
    return tmp_path / "printers.yaml"


def run(*arguments):
    return CliRunner().invoke(app, ["calibrate", *map(str, arguments)])


def places_of(pdf, words):
    """Of each match on the front, from the top down."""
    text, tall, boxes = pdf.document[0].get_textpage(), pdf.size()[1], []
    search = text.search(words, match_case=True)
    while found := search.get_next():
        left, bottom, _, top = (length / POINTS for length in text.get_charbox(found[0] + found[1] - 1))
        boxes.append(Box(left, tall - top, 0, top - bottom))
    return sorted(boxes, key=lambda box: box.y)


def read_against_the_light(pdf, flip, drift):
    """Knows only what is printed: the headings, the numbers under them, and the arrows between."""
    front, behind = pdf.image(1, DPI).convert("L"), through(pdf, 2, flip, drift, DPI).convert("L")

    def shade(image, box):
        return 255 - ImageStat.Stat(cut(image, box, DPI)).mean[0]

    panels = {name: places_of(pdf, f"--flip {name}")[0].y for name in ("long-edge", "short-edge")}
    (seen,) = (name for name, top in panels.items() if shade(behind, Box(0, top, pdf.size()[0], 52)) > 0)
    readings = {"flip": seen}
    for row, beside in (("across", 0), ("down", 3)):
        top = next(box.bottom + 0.8 for box in places_of(pdf, f"--{row}") if box.y > panels[seen])
        below = [(c, box) for c, _, box in pdf.characters(1) if top + 8 < box[1] < top + 20 and c in "-.0123456789"]
        labels = []
        for character, (x, y, width, _) in (each for each in below if each[1][1] < below[0][1][1] + 2):
            if not labels or x - labels[-1][2] > 2:
                labels.append(["", x, 0, y])
            labels[-1][0], labels[-1][2] = labels[-1][0] + character, x + width
        assert len(labels) == 17
        centres = {float(text): (left + right) / 2 for text, left, right, _ in labels}
        column = [y / 10 for y in range(round(top * 10), round(labels[8][3] * 10) - 3)]
        dark = [y for y in column if shade(front, Box(centres[0] + beside, y, 0.1, 0.2)) > 240]
        level = (dark[0] + dark[-1]) / 2 + 0.1
        readings[row] = max(centres, key=lambda n: shade(behind, Box(centres[n], level, 0, 0).grown(0.3)))
    return readings


@pytest.mark.parametrize(
    ("flip", "drift", "paper"),
    [("long-edge", (1.5, -2), "a4"), ("short-edge", (-3.5, 1), "letter"), ("short-edge", (0.5, 3), "a4")],
)
def test_reading_the_sheet_and_saving_it_makes_the_error_vanish(flip, drift, paper):
    def mismatch():
        file = print_pieces([see_through_piece(n, (63, 88)) for n in range(5)], paper=paper)
        pdf = Pdf(file.data)
        boxes = [entry.box.grown(-0.5) for entry in file.entries if entry.side == "front"]
        return max(unlike(cut(pdf.image(1, 127), box), cut(through(pdf, 2, flip, drift), box)) for box in boxes)

    assert mismatch() > 0.02
    read = read_against_the_light(Pdf(calibration_sheet(paper)), flip, drift)
    assert read == {"flip": flip, "across": drift[0], "down": drift[1]}
    assert run("--save", "home", *(word for key, value in read.items() for word in (f"--{key}", value))).exit_code == 0
    assert mismatch() < 0.008
    proof = read_against_the_light(Pdf(calibration_sheet(paper, printer="home")), flip, drift)
    assert proof == {"flip": flip, "across": 0, "down": 0}


@pytest.mark.parametrize(("lang", "title"), [("de", "Testblatt"), ("ru", "Проверочный лист")])
def test_the_sheet_is_one_leaf_in_the_chosen_language(tmp_path, lang, title):
    assert run("--lang", lang, "--paper", "letter", "--out", tmp_path / "sheet.pdf").exit_code == 0
    pdf = Pdf(tmp_path / "sheet.pdf")
    assert (len(pdf.pages), pdf.size()) == (2, (215.9, 279.4))
    assert title in pdf.text(1)
    assert min(box[1] for _, _, box in pdf.characters(1)) > 6.35


def test_printers_are_saved_changed_listed_and_forgotten(config):
    run("--save", "Büro: 2", "--across", 1, "--paper", "letter", "--margin", 10)
    run("--save", "no", "--feed", "manual")
    run("--save", "Büro: 2", "--down", -0.5)
    assert "format: 1" in config.read_text(encoding="utf-8")
    rows = [line.split() for line in run("--list").stdout.splitlines()[1:]]
    assert rows == [
        ["Büro:", "2", "(default)", "long-edge", "1", "-0.5", "auto", "letter", "10"],
        ["no", "long-edge", "0", "0", "manual", "-", "-"],
    ]
    piece = [see_through_piece(0, (63, 88))]
    sizes = [Pdf(print_pieces(piece, **given).data).size()[0] for given in ({}, {"printer": "no"}, {"paper": "a3"})]
    assert sizes == [215.9, 210, 297]
    assert run("--forget", "Büro: 2").exit_code == 0
    assert (saved_printers().default, list(saved_printers().by_name)) == (None, ["no"])


@pytest.mark.parametrize(
    "arguments",
    [
        "--across 1",
        "--save none",
        "--save x --across 40",
        "--save x --down nan",
        "--save x --flip sideways",
        "--save x --paper a5",
        "--save x --list",
        "--forget nobody",
        "--printer nobody",
        "--lang tlh",
        "--out sheet.png",
    ],
)
def test_a_wrong_call_saves_nothing(config, arguments):
    assert run(*arguments.split()).exit_code == 2
    assert not config.exists()


@pytest.mark.parametrize(
    ("text", "code", "line"),
    [
        ("format: 2\n", "newer-format", 1),
        ("format: 1\nprinters:\n  a:\n    across: far\n", "bad-value", 4),
        ("format: 1\nprinters:\n  a:\n    acros: 1\n", "bad-value", 4),
        ("format: 1\nprinters:\n  a:\n    flip: up\n", "bad-value", 3),
        ("format: 1\ndefault: b\nprinters:\n  a: {}\n", "bad-value", 2),
        ("format: 1\nprinters: [\n", "yaml-syntax", 3),
    ],
)
def test_a_broken_printer_file_is_named_and_left_alone(config, text, code, line):
    config.write_text(text, encoding="utf-8")
    result = run("--save", "new")
    assert result.exit_code == 1
    assert f"error[{code}]" in result.stderr
    assert f"printers.yaml:{line}" in result.stderr
    assert config.read_text(encoding="utf-8") == text
    assert print_pieces([see_through_piece(0, (63, 88))], printer="none").sheets == 1
