"""One mistake gives one diagnostic, and hides no other."""

import shutil
from pathlib import Path

import pytest

import punchboard
from punchboard.families.maze.playtest import MazePlaytest
from punchboard.families.track.playtest import TrackPlaytest
from punchboard.jobs.load import load
from support.folders import GameFolder
from support.rule_scripts import built_in, with_rules

pytestmark = pytest.mark.slow


@pytest.fixture
def pond(tmp_path):
    return GameFolder(shutil.copytree(Path(__file__).parents[2] / "examples/skating-pond", tmp_path / "pond"))


@pytest.mark.parametrize(
    ("file", "right", "wrong", "code"),
    [
        ("game.yaml", "theme: winter", "theme: savannah", "unknown-theme"),
        ("game.yaml", r"\[380, 420\]", "[38, 42]", "space-off-board"),
        ("game.yaml", r"\[42, 55\]", "[190, 55]", "title-covered"),
        ("cards.yaml", "deck: wildlife", "deck: wildlfe", "unknown-name"),
        ("cards.yaml", "picture: moon", "picture: moon, effect: {do: score}", "card-misfit"),
        ("en/messages.po", '^msgid "title"', 'msgid "board.strat"\nmsgstr "Go"\n\nmsgid "title"', "misspelt-message"),
    ],
)
def test_one_mistake(pond, file, right, wrong, code):
    line = pond.edit(file, right, wrong)
    assert [(each.code, each.file, each.line) for each in punchboard.check(pond.path)] == [
        (code, str(pond.path / file), line)
    ]


def test_a_renamed_deck_is_told_once_for_all_its_cards(pond):
    pond.edit("game.yaml", "  wildlife: .kind", "  animals: {kind")
    [found] = [each for each in pond.errors() if each.file.endswith("cards.yaml")]
    assert "“wildlife”, here and on lines 4, 5" in found.message


def test_a_deck_of_the_wrong_kind_is_told_on_its_own_line(pond):
    line = pond.edit("game.yaml", "kind: questions", "kind: actions")
    assert [each.line for each in pond.errors() if each.code == "card-misfit"] == [line]


@pytest.mark.parametrize(
    ("right", "wrong", "remedy"),
    [
        ("game.yaml", "game.yaml.txt", "rename game.yaml.txt to game.yaml"),
        ("cards.yaml", "cards.yml", "rename cards.yml to cards.yaml"),
        ("en/cards.csv", "en/cards.xlsx", "cards.xlsx is not read"),
        ("art/pictures/fish.svg", "art/Fish.SVG", "rename art/Fish.SVG to art/pictures/fish.svg"),
        ("art/pictures/fish.svg", "art/pictures/fish.eps", "is in a format that is not read"),
    ],
)
def test_a_file_under_another_name(pond, right, wrong, remedy):
    (pond.path / right).rename(pond.path / wrong)
    assert {remedy in each.hint for each in pond.errors()} == {True}


def test_a_template_that_places_missing_art_is_named(pond):
    pond.edit(template := "templates/art/scenery/pond.svg.j2", '"penguin"', '"pengiun"')
    assert [(each.code, each.file) for each in pond.errors()] == [("missing-art", str(pond.path / template))]


def test_broken_messages_do_not_hide_the_cards_faults(pond):
    pond.edit("en/messages.po", '"Skate"', '"Skate')
    pond.edit("en/cards.csv", "Its tail", "")
    assert {each.code for each in pond.errors()} == {"po-syntax", "missing-answer"}


def test_a_game_that_favours_the_first_seat_is_told_unless_it_is_allowed_to(copy_of):
    game = copy_of("meerkat-burrow")
    line = game.edit("game.yaml", r"tiles: \[4, 8\]", "tiles: [1, 8]")
    game.edit("game.yaml", r"die: .*", "die: [9, 9, 9, 9, 9, 9]")
    found = punchboard.check(game.path, lang="en")
    assert ("warning", "unfair-wins", line) in {(each.severity, each.code, each.line) for each in found}
    game.edit("game.yaml", "wins: 0.03", "wins: 0.75")
    assert not list(MazePlaytest.check_balance(load(game.path)))


def test_a_crowded_table_plays_fewer_games():
    tables = [with_rules(built_in("gift-tree"), players=(n, n)).spec for n in (2, 8, 20)]
    assert [next(TrackPlaytest.ways(spec)).timed[0].games for spec in tables] == [50, 50, 8]
