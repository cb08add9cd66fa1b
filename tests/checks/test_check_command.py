"""`check` as a user calls it: what one run shows, what a build leaves to it, and the report."""

import json

import pytest
from PIL import ImageChops

from support.printed import Pdf

BOARD = (15, 36, 180, 100)


def test_one_run_shows_faults_of_data_art_words_and_play_each_once(run, copy_of):
    game = copy_of("gift-tree")
    game.edit("game.yaml", "shape: house", "shape: arch")
    game.edit("game.yaml", "^    laps: 1$", "    laps: 900")
    game.edit("game.yaml", "picture: cocoa", "picture: coco")
    game.edit("de/cards.csv", "^tales-02,.*", "tales-02,Wer ist es?,,,,")
    game.edit("ru/cards.csv", "^tales-03,.*\n", "")
    result = run("check", game.path, "--json")
    found = sorted(each["code"] for each in json.loads(result.stdout)["diagnostics"])
    assert result.exit_code == 1
    assert found == ["endless-game", "missing-answer", "missing-art", "missing-card", "players-alike"]


def test_json_gives_the_subject_and_the_values_as_data(run, copy_of):
    game = copy_of("gift-tree")
    first = game.edit("en/cards.csv", "^tales-02,.*", "tales-02,Who is it?,Nobody,,,")
    game.edit("en/cards.csv", "^tales-03,.*", "tales-03,Who is it?,Nobody,,,")
    game.edit("game.yaml", "ornament: pink", "ornament: pinc")
    result = run("check", game.path, "--lang", "en", "--json")
    values = {each["code"]: each["values"] for each in json.loads(result.stdout)["diagnostics"]}
    assert values["duplicate-card"] == {
        "case": "game",
        "subject": {"kind": "card", "id": "tales-03"},
        "same_as": {"kind": "card", "id": "tales-02"},
        "other": {"file": str(game.path / "en/cards.csv"), "line": first},
    }
    assert values["unknown-name"] == {"case": "ornament", "name": "pinc", "meant": "pink"}


def test_a_build_neither_plays_nor_measures_colours(copy_of):
    game = copy_of("meerkat-burrow")
    game.edit("game.yaml", r"minutes: .*", "minutes: [45, 90]")
    game.edit("game.yaml", '"#1cb5ac"', '"#2f55a8"')
    assert game.build().warnings == ()


@pytest.mark.slow
def test_the_report_shows_each_view_and_the_distances(run, copy_of, tmp_path):
    game = copy_of("meerkat-burrow")
    game.edit("game.yaml", '"#1cb5ac"', '"#2f55a8"')
    result = run("check", game.path, "--lang", "ru", "--report", "seen/report.pdf")
    assert (result.exit_code, result.stdout) == (0, "0 errors, 1 warning\n")
    pdf = Pdf(tmp_path / "seen/report.pdf")
    assert "Нора сурикатов" in pdf.text(1)
    distances = [float(word) for word in pdf.text(1).split("blue and teal")[1].split()[:5]]
    assert max(distances) < 6 and f"{distances[0]:g} with typical colour vision" in result.stderr

    views = {}
    for page, name in zip(pdf.pages[1:], ("typical", "protan", "deutan", "tritan", "greyscale"), strict=True):
        assert name in pdf.text(page)
        red, green, blue = pdf.crop(page, BOARD, 30).split()
        views[name] = [ImageChops.difference(green, other).getextrema()[1] for other in (red, blue)]
    assert min(views["typical"] + views["tritan"]) > 20
    assert all(views[name][0] < 8 and views[name][1] > 40 for name in ("protan", "deutan")), "red and green are one"
    assert max(views["greyscale"]) < 4


def test_a_report_that_cannot_be_made(run, copy_of, tmp_path):
    assert run("check", "--report", "all.pdf").exit_code == 2
    assert run("check", "gift-tree", "--report", "game.yaml").exit_code == 2
    game = copy_of("gift-tree")
    game.edit("game.yaml", "tokens: 36", "tokens: many")
    result = run("check", game.path, "--report", "report.pdf")
    assert result.exit_code == 1 and "report.pdf was not written" in result.stderr
    assert not list(tmp_path.glob("*.pdf"))
