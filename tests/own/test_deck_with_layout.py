"""`deck --layout` and `--back`: one's own drawing with no game folder."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from punchboard.cli.main import app
from punchboard.components.deck.own_layout import card_on
from punchboard.core.geometry import Size
from support.own_games import png, svg
from support.printed import Pdf, squeezed

GIFT = "Is 2*3*4 :odd: here? {~Yes =Never}\n"


def text(words, y=20):
    return f'<text x="10" y="{y}" font-size="3">{words}</text>'


def picture(column):
    return f'<rect name="@picture {column}" x="10" y="40" width="40" height="30"/>'


def count(pdf, colour, page=1):
    image = pdf.image(page, 30)
    return {pixel: times for times, pixel in image.getcolors(image.width * image.height)}.get(colour, 0)


@pytest.fixture
def deck(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("look").mkdir()

    def run(table, body, flags="", name="t.csv"):
        Path(name).write_text(table, encoding="utf-8")
        Path("look/card.svg").write_text(svg(body or "", 69, 94), encoding="utf-8")
        layout = ["--layout", "look/card.svg"] if body else []
        return CliRunner().invoke(app, ["deck", name, "--out", "o.pdf", "--paper", "a4", *layout, *flags.split()])

    return run


def cards(result):
    assert result.exit_code == 0, result.output
    return Pdf(Path("o.pdf").read_bytes())


def test_any_table_with_pictures_beside_it_and_beside_the_layout(deck):
    Path("fox.png").write_bytes(png("red"))
    Path("look/owl.png").write_bytes(png("blue"))
    body = text("{Name} of {Title}") + picture("Name")
    pdf = cards(result := deck("Name,Qty\nFox,2\nOwl,1\n", body, "--title 4b --sets 2"))
    assert result.stdout.startswith("6 cards")
    assert (pdf.text().count("Fox of 4b"), pdf.text().count("Owl of 4b")) == (4, 2)
    assert count(pdf, (255, 0, 0)) > 1.5 * count(pdf, (0, 0, 255)) > 0


def test_the_layout_can_place_the_number_of_the_set(deck):
    pdf = cards(deck("Name\nFox\n", text("{Name} {Set}"), "--sets 2"))
    assert "Fox 1" in pdf.text()
    assert "Fox 2" in pdf.text()


def test_a_sets_mark_never_covers_text(deck):
    full = text("{Name}", 9.5) + text("{Name}", 87)
    assert "no-room-for-set" in deck(f"Name\n{'n' * 29}\n", full, "--sets 2").stderr


@pytest.mark.parametrize(
    ("page", "card"),
    [((69, 94), (63, 88)), ((126, 76), (120, 70)), ((69.85, 95.25), (63.5, 88.9)), ((80, 80), (80, 80))],
)
def test_a_page_that_is_a_known_card_with_bleed_is_that_card(page, card):
    assert card_on(Size(*page)) == card


@pytest.mark.parametrize(
    ("name", "content"), [("q.gift", GIFT), ("q.csv", "Frage;Antwort\nIs 2*3*4 :odd: here?;Never\n")]
)
def test_questions_fill_their_columns_as_they_were_typed(deck, name, content):
    body = text("{Question}") + text("{Options}", 30) + text("= {Answer}", 60)
    printed = squeezed(cards(deck(content, body, name=name)).text())
    assert "Is2*3*4:odd:here?" in printed
    assert ("=B·Never" if name == "q.gift" else "=Never") in printed
    assert ("AYesBNever" in printed) == (name == "q.gift")


def test_parts_of_questions_without_a_place_are_named(deck):
    assert deck(GIFT, text("{Question}"), name="q.gift").stderr.count("not-in-layout") == 2


def test_a_back_alone_goes_on_the_built_in_cards(deck):
    Path("back.png").write_bytes(png("red", (630, 880)))
    pdf = cards(deck("Question,Answer\nWhy?,So\n", None, "--back back.png"))
    assert "Why?" in pdf.text(1)
    assert count(pdf, (255, 0, 0), 2) > 5000
    assert deck("Question,Answer\nWhy?,So\n", None, "--back back.png --answers back").exit_code == 2


def test_json_shows_the_rows(deck):
    result = deck("Id|Name\nf|Fox, red\n", text("{Name}"), "--json --separator pipe")
    row = {"id": "f", "cells": {"Id": "f", "Name": "Fox, red"}, "picture": None, "copies": 1, "line": 2}
    assert json.loads(result.stdout) == {"cards": [row]}


@pytest.mark.parametrize("flags", ["--answers key", "--large-print", "--worksheet", "--question-column A", "--seed 1"])
def test_a_flag_that_means_nothing_here_is_a_wrong_call(deck, flags):
    result = deck("Name\nFox\n", text("{Name}"), flags)
    assert result.exit_code == 2
    assert flags.split()[0] in result.stderr


def test_a_colours_name_is_explained_without_game_yaml(deck):
    result = deck("Type\nCreature\n", '<rect name="@fill Type" x="9" y="9" width="9" height="9"/>')
    assert result.exit_code == 1
    assert "--table" in result.stderr
    assert "game.yaml" not in result.stderr


def test_it_loads_no_game_model(deck):
    deck("Name\nFox\n", text("{Name}"), "--json")
    command = [sys.executable, "-X", "importtime", "-m", "punchboard", "deck", "t.csv", "--layout", "look/card.svg"]
    assert "pydantic" not in subprocess.run(command, capture_output=True, text=True, check=True).stderr


def test_a_page_without_a_size_and_a_table_without_copies_are_refused(deck):
    assert "0 copies" in deck("Name,Copies\nFox,0\n", text("{Name}")).stderr
    Path("bare.svg").write_text(f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 63 88">{text("{Name}")}</svg>')
    assert "add --size" in deck("Name\nFox\n", None, "--layout bare.svg").stderr
    assert "Fox" in cards(deck("Name\nFox\n", None, "--layout bare.svg --size poker")).text()


def test_names_of_groups_above_the_header_are_passed_over_and_a_sum_is_pointed_out(deck):
    result = deck("Card,,Values,\nName,Type,Cost,Life\nFox,Beast,1,2\nTotal,,1,2\n", text("{Name}"), "--json")
    assert json.loads(result.stdout)["cards"][0]["cells"] == {"Name": "Fox", "Type": "Beast", "Cost": "1", "Life": "2"}
    assert "looks like a sum" in result.stderr


def test_a_page_in_pixels_is_a_card_at_300_dpi(deck):
    page = '<svg xmlns="http://www.w3.org/2000/svg" width="750" height="1050" viewBox="0 0 63.5 88.9">'
    Path("pixels.svg").write_text(f"{page}{text('{Name}')}</svg>")
    printed = cards(deck("Name\nFox\n", None, "--layout pixels.svg"))
    assert max(size for _, size, _ in printed.characters(1)) < 20
