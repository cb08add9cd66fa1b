"""`new --questions`: the teacher's file becomes a game that builds as it is, or is refused by its own lines."""

import csv
import json
import re
from pathlib import Path

import pytest
from PIL import Image

import punchboard
from punchboard.core.diagnostics import Problems
from punchboard.reading.edition import read_edition
from support.printed import PrintedKit

pytestmark = pytest.mark.slow

SAMPLES = Path(__file__).parents[1] / "samples/decks"
EXPECTED = json.loads((SAMPLES / "expected.json").read_bytes())
HEADER = ["question", "answer", "category", "picture", "copies", *(f"option {letter}" for letter in "ABCDEFGHI")]
LONG = "The causes and the consequences of the Industrial Revolution in Britain and the rest of Europe"
WHY = "Because factories needed many workers close at hand, while new machines meant that farms needed fewer of them."
PLANETS = ["Sun", "Moon", "Mars", "Vega", "Sirius", "Io", "Titan", "Ceres"]


@pytest.fixture
def new(run, tmp_path):
    """new(rows, flags...) writes quiz.csv, whose first question is on line 2, and makes the folder `mine` of it."""

    def make(rows, *flags, source="gift-tree"):
        with (tmp_path / "quiz.csv").open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows([HEADER, *([*row, *[""] * (len(HEADER) - len(row))] for row in rows)])
        return run("new", "mine", "--from", source, "--questions", "quiz.csv", *flags)

    return make


def built(tmp_path):
    return PrintedKit(punchboard.build(tmp_path / "mine", out=tmp_path / "out").folder)


def question_cards(kit):
    return [kit.text(card) for card in kit.pieces("card") if not card["id"].startswith(("fate", "action"))]


def sums(count, categories):
    return [(f"What is {n} plus {n}?", 2 * n, f"Unit {n % categories}" if categories else "") for n in range(count)]


@pytest.mark.parametrize("name", [name for name, result in EXPECTED.items() if "cards" in result])
def test_every_good_sample_arrives_whole(run, tmp_path, name):
    result = run("new", "mine", "--from", "gift-tree", "--theme", "classroom", "--questions", SAMPLES / name)
    if "missing-glyph" in result.stderr and "CJK" in result.stderr:
        pytest.skip("this system has no CJK font")
    assert result.exit_code == 0, result.stderr
    game = punchboard.load(tmp_path / "mine")
    (lang,) = game.languages
    words = read_edition(game, lang, Problems()).cards
    asked = [words[card.id] for card in game.cards if not card.effect]
    found = [(card.text.removesuffix("\nMore than one is right."), card.answer) for card in asked]
    assert sorted(found) == sorted((card["question"], card["answer"]) for card in EXPECTED[name]["cards"])


@pytest.mark.parametrize(("count", "categories", "told"), [(9, 0, "no categories"), (500, 30, "merged")])
def test_counts_follow_the_file(new, tmp_path, count, categories, told):
    assert told in new(sums(count, categories)).stdout
    kit = built(tmp_path)
    printed = sorted(map(int, re.findall(r"What is (\d+)", kit.pdf("cards.pdf").text())))
    assert printed == list(range(count))
    rules = kit.pdf("rules.pdf").text()
    assert f"{count + 28} cards in 4 decks" in rules
    assert set(re.findall(r"Unit (\d+)", rules)) == set(map(str, range(categories)))
    assert "Fireside Tales" not in rules + kit.pdf("board.pdf").text()


def test_two_questions_make_two_decks_and_a_game_without_warnings(new, tmp_path):
    assert "too few questions" in new(sums(2, 1), "--theme", "classroom").stdout
    assert punchboard.check(tmp_path / "mine") == []
    kit = built(tmp_path)
    assert "30 cards in 3 decks" in kit.pdf("rules.pdf").text()
    assert "Yellow with squares Read out a question from any deck" in kit.pdf("rules.pdf").text()


def test_awkward_questions_print_as_they_were_typed(new, tmp_path):
    Image.new("RGB", (900, 600), "#00ff00").save(tmp_path / "green.png")
    Image.new("RGB", (40, 30), "#ff00ff").save(tmp_path / "tiny.jpg")
    rows = [
        ("What is this?", "Green", '{x} "<b>" & \\', "green.png"),
        ("What is this?", "Pink", "Art", "tiny.jpg"),
        ("Which are even?", "B, D", "Maths", "", "", 1, 2, 3, 4),
        ("Pick the planet", "Mars", "Space", "", "", *PLANETS),
        ("Pick the planet", "Venus", "Space", "", "", "Venus", "Sun"),
        ("The Sun is a star.", "true", "Space"),
        ("=1+1", "-5", "Maths", "", 3),
        ("Why did towns grow?", WHY, LONG),
        ("Is {{ x }} <b>?", "a < b"),
    ]
    result = new(rows, "--title", "{4b} & <Co>")
    assert result.exit_code == 0, result.stderr
    assert re.search(r"low-resolution.*tiny.jpg.*\n  quiz.csv:3\n", result.stderr)
    kit = built(tmp_path)
    cards = question_cards(kit)

    def having(*parts):
        return sum(all(part in text for part in parts) for text in cards)

    assert len(cards) == 11
    assert having("=1+1", "-5", "Maths") == 3
    assert having('{x} "<b>" & \\', "Green") == having("B, D · 2; 4") == having("C · Mars", *PLANETS) == 1
    assert having("A · True", "False") == having(WHY, "The causes and", "…") == having("{{ x }} <b>", "a < b") == 1
    assert LONG in kit.pdf("rules.pdf").text()
    assert "{4b} & <Co>" in kit.pdf("rules.pdf").text(1)
    (green,) = (card for card in kit.pieces("card") if "Green" in kit.text(card))
    pixels = kit.image(green, 40)
    assert dict(map(reversed, pixels.getcolors(10**6)))[0, 255, 0] > 0.15 * pixels.width * pixels.height
    with (tmp_path / "mine/en/cards.csv").open(encoding="utf-8-sig", newline="") as file:
        assert not [cell for row in csv.reader(file) for cell in row if cell.startswith(("=", "-"))]


def test_what_cannot_be_printed_is_reported_by_their_line_and_nothing_is_written(new, tmp_path):
    rows = [
        ("Fine?", "Yes indeed", "A"),
        ("word " * 300, "x", "A"),
        ("Short?", "long " * 200, "B"),
        ("Which?", "x", "C \U00013000"),
        ("Picture?", "x", "D", "quiz.csv"),
        ("Nine?", "Mars", "E", "", "", *PLANETS, "Eris"),
        ("Twice?", "C", "F", "", "", "x", "x", "y"),
    ]
    result = new(rows)
    assert result.exit_code == 1
    assert set(re.findall(r"error\[(.+?)\].*\n  (.*)", result.stderr)) == {
        ("text-overflow", "quiz.csv:3"),
        ("text-overflow", "quiz.csv:4"),
        ("missing-glyph", "quiz.csv:5"),
        ("bad-picture", "quiz.csv:6"),
        ("option-count", "quiz.csv:7"),
        ("duplicate-option", "quiz.csv:8"),
    }
    assert [path.name for path in tmp_path.iterdir()] == ["quiz.csv"]


@pytest.mark.parametrize(
    ("rows", "flags", "status", "said"),
    [
        (sums(3, 0), ["--title", "Quiz " * 60], 1, "--title"),
        (sums(3, 0), ["--answer-column", "none"], 1, "a game needs answers"),
        ([(f"Q{n}?", "A", "", "", 90) for n in range(30)], [], 1, "2,000 question cards"),
        (sums(3, 0), ["--theme", "clasroom"], 2, "did you mean “classroom”"),
        (sums(3, 0), ["--from", "meerkat-burrow"], 2, "no question decks"),
        (sums(3, 0), ["--from", "meerkat-burrow", "--theme", "classroom"], 2, "track game"),
    ],
)
def test_refusals(new, tmp_path, rows, flags, status, said):
    result = new(rows, *flags)
    assert (result.exit_code, said in result.stderr) == (status, True), result.stderr
    assert not (tmp_path / "mine").exists()


@pytest.mark.parametrize(("lang", "edition", "told"), [("de-AT", "de", "in de."), ("sw", "en", "no sw edition")])
def test_the_game_has_one_edition(new, tmp_path, lang, edition, told):
    assert told in new(sums(3, 3), "--lang", lang).stdout
    game = punchboard.load(tmp_path / "mine")
    assert (game.languages, game.spec.source_language) == ((edition,), edition)


def test_any_track_game_will_do(new, copy_of, tmp_path):
    source = copy_of("gift-tree")
    source.edit("game.yaml", "party: {kind: questions, cards: 28", "party: &deck {kind: questions, cards: 28")
    source.edit("game.yaml", "world: {kind: questions, cards: 28,", "world: {<<: *deck,")
    assert new(sums(14, 7), source=source.path).exit_code == 0
    first = (tmp_path / "mine").rename(tmp_path / "first")
    assert new([(f"Who is {name}?", "Me", name) for name in ("Ada", "Bo", "Cy")], source=first).exit_code == 0
    assert "Unit" not in (tmp_path / "mine/en/messages.po").read_text(encoding="utf-8")
    kit = built(tmp_path)
    assert len(question_cards(kit)) == 3
    assert {"Ada", "Bo", "Cy"} <= set(kit.pdf("board.pdf").text().split())


def test_a_theme_keeps_questions_of_ones_own(new, run, tmp_path):
    new([*sums(3, 3), ("Again?", "Sure", "Unit 0", "", 2)])
    (tmp_path / "mine").rename(tmp_path / "first")
    result = run("new", "mine", "--from", "first", "--theme", "classroom")
    assert (result.exit_code, result.stderr) == (0, "")
    kit = built(tmp_path)
    assert sorted(re.search(r"Unit \d", text)[0][-1] for text in question_cards(kit)) == list("00012")
    assert "Quiz Island" in kit.pdf("rules.pdf").text()


def test_options_are_shuffled_if_the_first_is_always_right(new, tmp_path):
    assert "shuffled" in new([(f"Which is {n}?", "A", "", "", "", f"n{n}", "x", "y") for n in range(12)]).stdout
    words = read_edition(punchboard.load(tmp_path / "mine"), "en", Problems()).cards.values()
    asked = [card for card in words if card.text.startswith("Which is")]
    assert {card.right_options[0] for card in asked} == {0, 1, 2}
    assert all(card.text == f"Which is {card.answer[1:]}?" for card in asked)
