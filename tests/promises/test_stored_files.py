"""The files in format-1/ are as users stored them. Every later release must open them, so they are never edited."""

import csv
import shutil
from pathlib import Path

import pytest

import punchboard
from support.folders import GameFolder
from support.printed import PrintedKit, plain

STORED = Path(__file__).with_name("format-1")


@pytest.fixture
def config(tmp_path, monkeypatch):
    monkeypatch.setenv("PUNCHBOARD_CONFIG", str(shutil.copytree(STORED / "config", tmp_path / "config")))
    return GameFolder(tmp_path / "config")


def test_a_track_game_prints_every_card_and_plays(tmp_path):
    kit = PrintedKit(punchboard.build(STORED / "track", out=tmp_path).folder)
    rows = list(csv.DictReader((STORED / "track/en/cards.csv").read_text(encoding="utf-8-sig").splitlines()))
    assert len(rows) == len(kit.pieces("card")) == 25
    assert [row["id"] for row in rows if plain(row["text"]) not in kit.text(kit.piece("card", row["id"]))] == []
    assert punchboard.simulate(STORED / "track", games=20).finished == 20


def test_a_maze_game_prints_its_translated_edition_and_plays(tmp_path):
    kit = PrintedKit(punchboard.build(STORED / "maze", lang="de", out=tmp_path).folder)
    assert [len(kit.pieces(kind)) for kind in ("tile", "chip", "figure")] == [32, 18, 8]
    assert "Erdmännchenbau" in kit.pdf("board.pdf").text()
    assert punchboard.simulate(STORED / "maze", games=20).finished == 20


@pytest.mark.parametrize("target", ["home", "press"])
def test_an_edition_in_a_language_that_is_not_shipped_stays_complete(tmp_path, target):
    """It holds all its own text (English, as a stand-in), so a message that a later release adds must not stop it."""
    built = punchboard.build(STORED / "maze", lang="sw", target=target, out=tmp_path)
    assert "Meerkat Burrow" in PrintedKit(built.folder).pdf("rules.pdf").text(1)


@pytest.mark.usefixtures("config")
def test_a_saved_printer_still_sets_paper_flip_and_offset(tmp_path):
    kit = PrintedKit(punchboard.build(STORED / "track", out=tmp_path, only="tokens").folder)
    (x, y, _, tall), (back_x, back_y, *_) = (kit.piece("token", "1", side)["box_mm"] for side in ("front", "back"))
    assert kit.pdf("tokens.pdf").size() == (215.9, 279.4)
    assert (back_x - x, 279.4 - tall - back_y - y) == pytest.approx((-1.5, 0.5), abs=0.01)


@pytest.mark.parametrize(
    "file", ["track/game.yaml", "track/cards.yaml", "maze/de/translation.yaml", "config/printers.yaml"]
)
def test_a_newer_format_is_refused_by_name(tmp_path, monkeypatch, file):
    copy = GameFolder(shutil.copytree(STORED, tmp_path / "stored"))
    monkeypatch.setenv("PUNCHBOARD_CONFIG", str(copy.path / "config"))
    line = copy.edit(file, "^format: 1", "format: 3" if file.endswith("game.yaml") else "format: 2")
    game, lang = ("track", "en") if file.startswith("track") else ("maze", "de")
    with pytest.raises(punchboard.InputError) as refusal:
        punchboard.build(copy.path / game, lang=lang, out=tmp_path / "out")
    found = refusal.value.diagnostics[0]
    assert (found.code, Path(found.file), found.line) == ("newer-format", copy.path / file, line)
