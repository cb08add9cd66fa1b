"""Nothing in an output folder is lost."""

import json
import os
import sys
from collections import Counter
from pathlib import Path

import pytest
from openpyxl import Workbook

from punchboard.core.diagnostics import Problems
from punchboard.targets.output import stage_output
from support.paper import cards_of, print_components, see_through_piece
from support.printed import Pdf

GAME = Path(__file__).parents[1] / "promises/format-1/track"


def contents(folder):
    return {path.name: path.read_bytes() for path in Path(folder).iterdir() if path.is_file()}


@pytest.fixture
def questions(tmp_path):
    for name in ("a", "b", "memory"):
        rows = [f"Which {name} is number {n}?,River {n}" for n in range(1, 5)]
        (tmp_path / f"{name}.csv").write_text("\n".join(["Question,Answer", *rows]), encoding="utf-8")


def build(folder, **settings):
    """Gives the folder's files, its manifest and the codes of the warnings."""
    parts = [cards_of((see_through_piece(n, (63, 88)) for n in range(3)), name) for name in ("cards", "tokens")]
    files, problems = print_components(parts, **settings)[0].values(), Problems()
    stage_output(folder, files, {"game": "test"}, problems, only="only" in settings, is_edition=True).write()
    found = contents(folder)
    return found, json.loads(found.pop("manifest.json")), [each.code for each in problems]


def test_only_keeps_the_rest_of_a_kit_and_its_manifest_true(tmp_path):
    before, listed, _ = build(tmp_path)
    after, manifest, warnings = build(tmp_path, only="tokens:2,cards")
    assert (sorted(manifest["written"]), warnings) == (sorted(after), [])
    assert after == before | {"spare-tokens.pdf": after["spare-tokens.pdf"]}
    assert sorted(manifest["pieces"], key=str) == sorted(listed["pieces"], key=str)
    after, manifest, warnings = build(tmp_path, only="tokens", duplex="none")
    assert (warnings, after["cards.pdf"], len(Pdf(after["tokens.pdf"]).pages)) == (["old-file"], before["cards.pdf"], 1)
    assert Counter(piece["file"] for piece in manifest["pieces"]) == {
        "start-here.pdf": 1,
        "cards.pdf": 6,
        "tokens.pdf": 3,
    }
    assert build(tmp_path)[0] == before


def test_spare_pieces_replace_earlier_spares(tmp_path):
    build(tmp_path, only="tokens:1")
    files, manifest, _ = build(tmp_path, only="tokens:2")
    assert (list(files), {piece["id"] for piece in manifest["pieces"]}) == (["tokens.pdf"], {"2"})


@pytest.mark.slow
def test_a_build_names_the_file_of_its_spares(run, tmp_path):
    run("build", GAME)
    assert "spare-tokens.pdf" in run("build", GAME, "--only", "tokens:2").stdout
    assert {"whole-kit.pdf", "tokens.pdf", "cards.pdf"} <= {path.name for path in tmp_path.rglob("*.pdf")}


@pytest.mark.usefixtures("questions")
@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("deck a.csv --target cutter", "deck b.csv --target cutter"),
        ("deck a.csv --target cutter", "activity memory a.csv"),
        ("deck memory.csv", "activity memory a.csv"),
    ],
)
def test_the_files_of_another_job_move_aside(run, first, second):
    assert run(*first.split(), "--out", "dir").exit_code == run(*second.split(), "--out", "alone").exit_code == 0
    before, result = contents("dir"), run(*second.split(), "--out", "dir")
    assert (result.exit_code, "warning[old-file]" in result.stderr) == (0, True)
    (aside,) = Path("dir/earlier").iterdir()
    assert (contents(aside), contents("dir"), str(aside) in result.stderr) == (before, contents("alone"), True)


def test_a_build_moves_aside_a_file_that_no_manifest_lists(tmp_path):
    (tmp_path / "cards.pdf").write_bytes(b"precious")
    assert build(tmp_path)[2] == ["old-file"]
    assert contents(tmp_path / "earlier/files") == {"cards.pdf": b"precious"}


def test_two_games_of_one_name_are_two_jobs_even_for_a_strict_build(run):
    for group, prize in (("4a", "Apple"), ("4b", "Pear")):
        Path(group).mkdir()
        Path(f"{group}.csv").write_text(f"Name,Cost\n{prize},1\nPlum,2\n", encoding="utf-8")
        assert run("new", f"{group}/quiz", "--table", f"{group}.csv", "--lang", "en").exit_code == 0
    kit = Path("output/quiz/en/home")
    run("build", "4a/quiz")
    before, again, other = contents(kit), run("build", "4a/quiz", "--ink", "low"), run("build", "4a/quiz")
    assert "old-file" not in again.stderr + other.stderr
    other = run("build", "4b/quiz", "--strict")
    assert (other.exit_code, "warning[old-file]" in other.stderr) == (0, True)
    assert contents(kit / "earlier/quiz-home") == before
    assert "Pear" in Pdf(kit / "cards.pdf").text()


@pytest.mark.parametrize("command", ["deck", "activity test"])
def test_two_sheets_of_a_workbook_are_two_jobs(run, command):
    book = Workbook()
    for week in ("One", "Two"):
        sheet = book.create_sheet(week)
        for row in (("Question", "Answer"), (f"Is it week {week}?", "It is"), ("What is 2 + 2?", "4")):
            sheet.append(row)
    book.save("term.xlsx")
    said = [run(*command.split(), "term.xlsx", "--sheet", week, "--out", "dir").stderr for week in ("One", "Two")]
    assert ["warning[old-file]" in each for each in said] == [False, True]
    assert any("week One" in Pdf(path).text() for path in Path("dir/earlier").rglob("*.pdf"))


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
@pytest.mark.usefixtures("questions")
def test_a_file_whose_name_is_in_no_encoding_gets_its_manifest(run):
    name = Path("a.csv").rename(os.fsdecode(b"Pr\xfcfung.csv"))
    assert [run("activity", "memory", name, "--out", "dir").exit_code for _ in range(2)] == [0, 0]
    assert json.loads(Path("dir/manifest.json").read_bytes())["game"] == name.stem
    assert not Path("dir/earlier").exists()


@pytest.mark.usefixtures("questions")
def test_a_script_that_alternates_keeps_each_version_once(run):
    for name, title in zip("ababab", "xxxxyx", strict=True):
        assert run("deck", f"{name}.csv", "--title", title, "--target", "cutter", "--out", "dir").exit_code == 0
    assert sorted(path.name for path in Path("dir/earlier").iterdir()) == ["a-cutter", "a-cutter-2", "b-cutter"]


@pytest.mark.usefixtures("questions")
def test_a_lone_deck_does_not_replace_a_file_of_a_set(run):
    run("activity", "memory", "a.csv", "--out", "dir")
    before, result = contents("dir"), run("deck", "memory.csv", "--out", "dir")
    assert (result.exit_code, "error[folder-in-use]" in result.stderr, contents("dir")) == (1, True, before)


@pytest.mark.usefixtures("questions")
def test_an_activity_lies_beside_a_deck(run):
    run("deck", "a.csv", "--out", "dir")
    assert [run("activity", "memory", "a.csv", "--out", "dir").exit_code for _ in range(2)] == [0, 0]
    assert {"a.pdf", "memory.pdf"} <= set(contents("dir"))


@pytest.mark.usefixtures("questions")
@pytest.mark.parametrize("text", ['{"name": "My web app"}', "[1]", "not JSON", '{"written": "a", "pieces": []}'])
def test_a_manifest_that_is_not_ours_is_not_overwritten(run, tmp_path, text):
    (tmp_path / "dir").mkdir()
    (tmp_path / "dir/manifest.json").write_text(text, encoding="utf-8")
    assert "error[folder-in-use]" in run("deck", "a.csv", "--target", "cutter", "--out", "dir").stderr
    assert contents("dir") == {"manifest.json": text.encode()}
    assert run("deck", "a.csv", "--out", "dir").exit_code == 0


@pytest.mark.usefixtures("questions")
def test_an_old_key_is_named_and_a_spare_card_leaves_its_deck(run):
    assert "old-file" not in run("deck", "a.csv", "--answer-key").stderr
    assert all(words in run("deck", "a.csv").stderr for words in ("warning[old-file]", "a-key.pdf"))
    before = contents("output")
    run("deck", "a.csv", "--only", "2")
    assert contents("output") == before | {"a-spare.pdf": contents("output")["a-spare.pdf"]}
