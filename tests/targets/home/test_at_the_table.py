"""What a family needs of the printed sheets, once it sits down with scissors and glue."""

import re

import pytest
from PIL import ImageChops

import punchboard
from punchboard.components import sorts
from punchboard.components.piece import Piece
from punchboard.core.geometry import Box, Size
from punchboard.core.sizes import PAPERS
from punchboard.sheets.duplex import saddle
from punchboard.sheets.sheet import Paper
from punchboard.targets.home.printers import saved_printers
from support.printed import Pdf


@pytest.mark.parametrize("count", range(2, 14))
def test_a_folded_booklets_last_page_is_its_back_cover(count):
    pages = [Piece("page", str(number), sorts.Page(), Size(148.5, 210), ()) for number in range(1, count + 1)]
    leaves = saddle(pages, Paper(PAPERS["a4"], 6.35))
    shown = [[placed.piece.id for placed in side.placements] for leaf in leaves for side in leaf]
    assert shown[0] == [str(count), "1"]
    assert sorted(int(number) for side in shown for number in side) == list(range(1, count + 1))


@pytest.mark.parametrize(("lang", "paper"), [("en", "letter"), ("ru", "a4")])
def test_the_folded_rules_fill_two_sheets(printed, lang, paper):
    assert len(printed("gift-tree", lang, paper=paper, booklet="folded", only="rules").pieces("page")) == 8


@pytest.mark.parametrize("settings", [{}, {"board": "one-page", "only": "board"}])
def test_no_sheet_of_a_one_sided_board_calls_itself_a_back(printed, settings):
    text = printed("meerkat-burrow", "en", **settings).pdf("board.pdf").text()
    assert re.findall(r"sheet \d of 2 · (\w+)", text) == ["front", "front"]


@pytest.mark.parametrize(
    ("only", "advice"), [("board", "Print on {} at"), ("board,die", "A4 (but board.pdf on {}) at")]
)
def test_the_summary_gives_the_size_of_a_one_page_board(tmp_path, only, advice):
    built = punchboard.build("meerkat-burrow", lang="en", out=tmp_path, paper="a4", board="one-page", only=only)
    width, height = Pdf(built.folder / "board.pdf").size()
    assert advice.format(f"{width:.0f} × {height:.0f} mm") in built.advice


def test_the_cut_line_shows_on_striped_tokens(printed):
    kit = printed("gift-tree", "en")
    token = kit.piece("token", "8")
    box = Box(*token["box_mm"])
    across_the_line = kit.pdf(token["file"]).crop(token["page"], Box(box.x - 1, box.centre[1], 1.2, 0.5), 254)
    red, green, blue = across_the_line.split()
    assert ImageChops.lighter(red, ImageChops.lighter(green, blue)).getextrema()[0] < 30


def test_a_game_that_invites_small_children_warns_of_small_parts(printed):
    assert "Мелкие детали" in printed("gift-tree", "ru").pdf("rules.pdf").text(2)


def test_without_presents_the_rules_say_that_tokens_are_kept(printed):
    section = printed("gift-tree", "en").pdf("rules.pdf").text().partition("Without presents ·")[2]
    assert all(words in section for words in ("draw a token, keep it", "brings no present", "You pick which one"))


def test_a_lost_card_is_found_without_its_leading_zero(printed):
    kit = printed("gift-tree", "en", only="tales-7")
    assert [piece["id"] for piece in kit.pieces("card")] == ["tales-07"]


def test_readings_may_have_a_decimal_comma(run, tmp_path, monkeypatch):
    monkeypatch.setenv("PUNCHBOARD_CONFIG", str(tmp_path))
    result = run("calibrate", "--save", "home", "--across", "1,5", "--down", "\N{MINUS SIGN}0,5", "--margin", "12,7")
    saved = saved_printers().by_name["home"]
    assert (saved.across, saved.down, saved.margin) == (1.5, -0.5, 12.7)
    assert "build them again" in result.stdout
    refused = run("build", "gift-tree", "--board-scale", "half")
    assert (refused.exit_code, "is not a number" in refused.stderr) == (2, True)
