"""The tutorial's game: a folder alone, which the tutorial writes and which checks, builds and plays."""

import re

import pytest

import punchboard
from punchboard.core.data import CONTENT

ROOT = CONTENT.parent
POND = ROOT / "examples/skating-pond"


def test_the_tutorial_writes_exactly_this_folder():
    page, written = (ROOT / "docs/tutorial.md").read_text(encoding="utf-8"), {}
    for name, text in re.findall(r"(?ms)^cat >>? skating-pond/(\S+) <<'END'\n(.*?)^END$", page):
        written[name] = written.get(name, "") + text
    files = (path for path in POND.rglob("*") if path.is_file())
    assert written == {path.relative_to(POND).as_posix(): path.read_text(encoding="utf-8-sig") for path in files}


@pytest.mark.slow
def test_it_has_no_warning():
    assert punchboard.check(POND) == []


def test_its_kit_has_its_own_board_decks_and_rules(printed):
    kit = printed(POND, "en")
    assert [kit.counts[kind, "front"] for kind in ("card", "token", "pawn", "label")] == [25, 24, 4, 0]
    assert "Move forward 3 spaces." in kit.text(kit.piece("card", "tricks-01"))
    assert "Tricks and Tumbles" in kit.pdf("board.pdf").text()
    assert "Everyone completes 2 laps" in kit.pdf("rules.pdf").text()


def test_it_plays_as_the_tutorial_says():
    found = punchboard.simulate(POND, games=1000)
    assert (found.finished, found.minutes["median"]) == (1000, 20)
    assert abs(found.turns["median"] - 28) <= 1
    assert [len(spaces) for spaces in found.details["spaces"].values()] == [15, 3]
    assert 0.15 < found.details["decks"]["wildlife"]["repeats"]["share"] < 0.25
    assert punchboard.simulate(POND, variant="sprint", games=100).turns["p95"] < found.turns["median"]
