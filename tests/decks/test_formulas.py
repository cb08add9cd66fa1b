"""A deck's formulas are set on cards, key and worksheet."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

import punchboard
from support.printed import Pdf

CHOICE = ("Question", "A", "B", "Answer")
SUM, RIGHT, WRONG = r"\(\frac{3}{4} + \frac{1}{8}\)", r"\(\frac{7}{8}\)", r"\ce{2H2O}"


def long_sum(terms):
    return rf"\({'+'.join('x' * terms)}\)"


def seen(pdf):
    """The characters that leave ink. The source of a set formula lies on blanks, which have no height."""
    return "".join(character for page in pdf.pages for character, _, box in pdf.characters(page) if box[3] > 0.05)


@pytest.mark.parametrize("answers", ["front", "back"])
def test_cards_key_and_worksheet_show_no_source(deck, answers):
    rows = [(f"What is {SUM} of $8 or $9?", WRONG, RIGHT, "B")]
    made = deck(rows, "--answers", answers, "--answer-key", "--worksheet", header=CHOICE)
    for part, formulas in (("", (SUM, RIGHT, WRONG)), ("-key", (SUM, f"B) {RIGHT}")), ("-worksheet", (SUM, WRONG))):
        pdf = made.pdf(part)
        assert all(formula in pdf.text() for formula in formulas)
        assert "\\" not in seen(pdf)
        assert "$8or$9" in seen(pdf)


def test_a_bad_formula_stops_the_deck_and_names_its_row(deck):
    made = deck([("Fine", "$x$"), ("Not fine", r"\(\fraq12\)")], "--answers", "key")
    assert made.status == 1
    assert "bad-formula" in made.said
    assert "deck.csv:3" in made.said
    assert not Path("deck.pdf").exists()


def test_an_option_that_is_too_wide_is_refused_with_a_size_that_holds_it(deck):
    made = deck([("Which?", "1", long_sum(12), "A")], header=CHOICE)
    assert made.status == 1
    assert "never broken" in made.said
    assert "--size" in made.said


def test_the_key_gives_a_wide_answer_the_whole_line_and_refuses_a_wider_one(deck):
    pdf = deck([("Which?", long_sum(20))], "--answers", "key").pdf("-key")
    assert max(box[0] + box[2] for sign, _, box in pdf.characters(1) if sign == "+") < 210 - 18
    assert "never broken" in deck([("Which?", long_sum(60))], "--answers", "key").said


@pytest.mark.parametrize(
    ("field", "source"),
    [
        ("<math><mi>a</mi><mo>&lt;</mo><mi>b</mi></math>", "<math><mi>a</mi><mo>&lt;</mo><mi>b</mi></math>"),
        ("<b><m:math><m:mi>a</m:mi></m:math></b>", "<m:math><m:mi>a</m:mi></m:math>"),
        ("<anki-mathjax>a&lt;b</anki-mathjax>", r"\(a<b\)"),
        ("<anki-mathjax block='true'>a</anki-mathjax>", r"\[a\]"),
        ('<img src="x.svg" data-equation-content="a^2">', r"\(a^2\)"),
    ],
)
def test_a_formula_in_html_keeps_its_source(run, field, source):
    Path("anki.txt").write_text(f"#separator:tab\n#html:true\n{field}\tyes\n", encoding="utf-8")
    assert json.loads(run("deck", "anki.txt", "--json").stdout)["cards"][0]["question"] == source
    assert run("deck", "anki.txt", "--out", "deck.pdf").exit_code == 0
    assert not set(seen(Pdf("deck.pdf"))) & set("\\<")


def test_a_game_made_from_questions_sets_them_and_format_1_prints_as_typed(run):
    rows = f"Category,Question,Answer\nSums,What is {SUM}?,{RIGHT}\nPets,Who barks?,Dogs\nSky,What shines?,The sun\n"
    Path("deck.csv").write_text(rows, encoding="utf-8")
    assert run("new", "game", "--from", "gift-tree", "--questions", "deck.csv").exit_code == 0
    card, spec = Path("game/en/cards.csv").read_text("utf-8"), Path("game/game.yaml")
    name = next(line for line in card.splitlines() if SUM in line).split(",")[0]
    for shows_source in (False, True):
        pdf = Pdf(punchboard.build("game", out="kit", only=name).folder / "cards.pdf")
        assert RIGHT in pdf.text()
        assert ("\\frac" in seen(pdf)) == shows_source
        spec.write_text(spec.read_text("utf-8").replace("format: 2", "format: 1"), encoding="utf-8")


def test_a_deck_without_formulas_does_not_load_their_library(tmp_path):
    (tmp_path / "deck.csv").write_text("Question,Answer\nIs $5 less than $6?,Of course\n", encoding="utf-8")
    command = [sys.executable, "-X", "importtime", "-m", "punchboard", "deck", "deck.csv"]
    imports = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True).stderr
    assert "formulas.finding" in imports
    assert "ziamath" not in imports
    assert "latex2mathml" not in imports
