"""`tell_apart`, contrast and the colour-vision report for a game's own pieces."""

import pytest

import punchboard
from support.own_games import OwnGame, png, svg
from support.printed import Pdf

ENTRY = "deck: {kind: cards, size: poker, table: cards.csv, front: card.svg, expect: [{tell_apart: Type}]}"
TABLE = "Name,Type,Tone\nred,Beast,#e53935\nblue,Spell,#43a047\nblue,Beast,#e53935\n"
CLOSE, APART = 'palette: {Beast: "#e53935", Spell: "#43a047"}', 'palette: {Beast: "#222266", Spell: "#ffd84a"}'
GREY_ALIKE = 'palette: {Beast: "#0072b2", Spell: "#a05a00"}'
BAND = '<rect name="@fill Type" width="63" height="20"/>'
WORD = '<text x="9" y="70" font-size="4">{Type}</text>'
PICTURE = '<rect name="@picture Name" x="9" y="25" width="40" height="30"/>'
SYMBOL = '<circle name="@if Type is Spell" cx="50" cy="78" r="2"/>'


def game(tmp_path, body, palette=CLOSE):
    art = {"art/red.png": png("white"), "art/blue.png": png("navy")}
    return OwnGame(tmp_path, ENTRY, {"cards.csv": TABLE, "card.svg": svg(body), **art}, palette)


@pytest.mark.parametrize(
    ("body", "palette", "told"),
    [
        (BAND + WORD + PICTURE, CLOSE, "deutan"),
        (BAND, GREY_ALIKE, "grey"),
        (BAND.replace("Type", "Tone"), "", "deutan"),
        ('<text x="9" y="70" font-size="4">{Name}</text>', APART, "changes nothing"),
    ],
)
def test_values_that_look_alike_stop_a_build_whatever_else_differs(tmp_path, body, palette, told):
    made = game(tmp_path, body, palette)
    assert made.faults() == [("expectation", "game.yaml", 5)] and told in made.diagnostics[0].message


@pytest.mark.parametrize(("body", "palette"), [(BAND, APART), (BAND + SYMBOL, CLOSE), (WORD, CLOSE)])
def test_lightness_a_symbol_or_words_alone_tell_values_apart(tmp_path, body, palette):
    assert len(game(tmp_path, body, palette).build(only="deck").pieces("deck")) == 3


def test_the_report_measures_the_values_even_if_they_fail(tmp_path):
    found = punchboard.check(game(tmp_path, BAND).path, report=tmp_path / "report.pdf")
    assert [each.code for each in found] == ["expectation"]
    assert "Beast and Spell" in Pdf(tmp_path / "report.pdf").text(1)


@pytest.mark.parametrize(("outline", "found"), [("", ["low-contrast"]), ('stroke="#000" stroke-width=".2"', [])])
def test_faint_text_is_a_warning_unless_it_has_an_outline(tmp_path, outline, found):
    made = game(tmp_path, f'{BAND}<text x="9" y="12" font-size="4" fill="#fff" {outline}>{{Name}}</text>', APART)
    assert [each.code for each in punchboard.check(made.path)] == found
