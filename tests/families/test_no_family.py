"""A game that names no rule family prints its question cards."""

import json

import pytest
import yaml
from jsonschema import Draft202012Validator

import punchboard
from punchboard.core.data import CONTENT
from punchboard.studio.app import create_app
from punchboard.studio.workers import Workers
from punchboard.targets.registry import target_names
from support.broken import Break, assert_found, each_of
from support.folders import GameFolder
from support.printed import Pdf, PrintedKit, difference

CARDS = """format: 1
cards:
  - {id: fox, deck: animals, picture: fox}
  - {id: legs, deck: animals, options: 2}
  - {id: peru, deck: places}
"""
WORDS = """id,text,option_a,option_b,answer
fox,Who is this?,,,A fox
legs,How many legs has a spider?,Six,Eight,b
peru,What is the capital of Peru?,,,Lima
"""
MESSAGES = {"title": "Pub Quiz", "deck.animals": "Animals", "deck.places": "Places"}


def catalogue(messages):
    return "\n".join(f'msgid "{key}"\nmsgstr "{text}"\n' for key, text in messages.items())


@pytest.fixture
def quiz(tmp_path):
    game = GameFolder(tmp_path / "quiz")
    game.write("game.yaml", "format: 1\nid: quiz\n")
    game.write("cards.yaml", CARDS)
    game.write("en/cards.csv", WORDS)
    game.write("en/messages.po", catalogue(MESSAGES))
    return game


def test_each_deck_has_its_name_and_look_and_each_card_its_words(quiz, tmp_path):
    assert punchboard.check(quiz.path, report=tmp_path / "r.pdf") == []
    first_page = Pdf(tmp_path / "r.pdf").text(1)
    assert "Pub Quiz" in first_page
    assert "as they are printed" in first_page  # the cards, and no table without rows
    kit = PrintedKit(quiz.build(blank_cards=1).folder)
    for card, words in {"legs": ("Animals", "spider", "Eight"), "peru": ("Places", "Lima")}.items():
        assert all(word in kit.text(kit.piece("card", card)) for word in words)
    fox, legs, peru = (kit.image(kit.piece("card", card, "back")) for card in ("fox", "legs", "peru"))
    assert 3 * difference(fox, legs) < difference(fox, peru)
    assert len(kit.pieces("blank-card")) == 2


@pytest.mark.parametrize("target", target_names())
def test_every_target_builds_it_with_all_its_cards_and_no_box(quiz, target):
    built = quiz.build(target=target)
    manifest = (built.folder / "manifest.json").read_text(encoding="utf-8")
    assert all(f'"{card}"' in manifest for card in ("fox", "legs", "peru"))
    assert not any("box" in file.path.name for file in built.files)
    assert "no-imprint" not in {found.code for found in built.warnings}


def test_it_is_translated_without_the_messages_of_any_family(quiz, run, tmp_path):
    assert run("translate", "start", "quiz", "sw").exit_code == 0
    assert run("translate", "export", "quiz", "sw", "--out", "sw.po").exit_code == 0
    exported = (tmp_path / "sw.po").read_text(encoding="utf-8")
    assert all(key in exported for key in ("deck.animals", "card.answer", "peru/text"))
    assert not [key for key in ("trace.", "effect.", "fact.", "box.contents", "maze.") if key in exported]
    assert run("translate", "proof", "quiz", "sw").exit_code == 0
    quiz.write("de/cards.csv", WORDS.replace("What is the capital of", "Wie heißt die Hauptstadt von"))
    quiz.write("de/messages.po", catalogue(MESSAGES | {"deck.places": "Orte"}))
    kit = PrintedKit(quiz.build("de").folder)
    assert all(word in kit.text(kit.piece("card", "peru")) for word in ("Orte", "Hauptstadt"))


def test_the_studio_shows_its_folder(quiz):
    client = create_app(quiz.path, workers := Workers()).test_client()
    page, built = client.get("/", follow_redirects=True), client.post("/api/folder/kit", json={}).json
    checked = client.post("/api/folder/check").json
    workers.close()
    assert (page.status_code, built["problems"], checked["problems"]) == (200, [], [])
    assert client.get(f"/kits/{built['kit']['token']}/cards.pdf/1?size=small").mimetype == "image/png"


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("simulate quiz", "names no rule family"),
        ("build quiz --target press --imprint quiz/game.yaml", "quiz has none"),
        ("new other --from quiz --maze-seed 1", "has no mazes"),
        ("new other --from quiz --theme classroom", "is for a track game"),
    ],
)
def test_what_needs_a_family_is_refused(quiz, run, words, cause):
    result = run(*words.split())
    assert (result.exit_code, cause in result.stderr) == (2, True), result.stderr


def test_a_flag_that_it_has_no_use_for_is_told(quiz):
    assert [(found.code, found.values["flag"]) for found in quiz.build(tokens=5).warnings] == [("no-effect", "tokens")]


@each_of(
    [
        Break("card-misfit", "deck: places", "deck: places, effect: {do: score}", "cards.yaml"),
        Break("card-misfit", "picture: fox", "picture: fox, task: name", "cards.yaml"),
        Break("card-misfit", "options: 2", "options: 1", "cards.yaml", also="option-count"),
        Break("duplicate-id", r"\Z", "  - {id: peru, deck: places}\n", "cards.yaml"),
        Break("missing-art", "picture: fox", "picture: fix", "cards.yaml"),
        Break("missing-answer", "Lima", "", "en/cards.csv"),
        Break("missing-message", "deck.places", "deck.towns", "en/messages.po", at="title"),
        Break("unknown-theme", r"\Z", "theme: savannah\n"),
        Break("unknown-key", r"\Z", "famly: track\n"),
    ]
)
def test_a_fault_is_found_on_its_line(quiz, case, severity):
    assert_found(quiz, case, severity)


def test_a_game_without_cards_has_nothing_to_print(quiz):
    (quiz.path / "cards.yaml").unlink()
    assert [found.code for found in quiz.errors()] == ["nothing-to-print"]
    assert [found.code for found in punchboard.check(quiz.path)] == ["nothing-to-print"]


@pytest.mark.parametrize("name", ["gift-tree", "meerkat-burrow"])
def test_a_forgotten_family_is_one_error(copy_of, name):
    game = copy_of(name)
    game.edit("game.yaml", r"^family: .*\n", "")
    assert [found.message for found in game.errors()] == ["“family” is missing"]


def test_the_schema_allows_it_but_no_key_of_a_family(quiz):
    schema = Draft202012Validator(json.loads((CONTENT / "game.schema.json").read_bytes()))
    spec = yaml.safe_load((quiz.path / "game.yaml").read_bytes())
    assert schema.is_valid(spec)
    assert not schema.is_valid(spec | {"board": {}})
