"""A rulebook is translated passage by passage."""

import pytest

from support.own_editions import GERMAN, Translated

PASSAGES = {
    "# Setting up": "Aufbau",
    "Shuffle all {{ count.battle }} cards, and deal two to each player.": "Mischt alle {{ count.battle }} Karten.",
    "The youngest player begins.": "Wer am jüngsten ist, beginnt.",
    "Pay 1 :fire: for ![](piece:battle/imp) and see [the start](#setting-up).": (
        "Zahle 1 :fire: für ![](piece:battle/imp), siehe [oben](#setting-up)."
    ),
    "![Your first card](piece:battle/drake)": "Deine erste Karte",
}
HEADING, SHUFFLE, YOUNGEST, PAY, FIGURE = PASSAGES
WORDS = GERMAN | PASSAGES | {"Setting up": "Aufbau", "Your first card": "Deine erste Karte"}


@pytest.fixture
def game(tmp_path):
    return Translated(tmp_path, {"rules.md": "\n\n".join(PASSAGES)}, "rulebook: rules.md").translate(WORDS.get)


def printed(game, **settings):
    return " ".join(game.build(only="rules", **settings).pdf("rules.pdf").text().split())


def test_passages_keep_their_translations_when_they_move_or_are_wrapped_anew(game):
    game.write("rules.md", "\n\n".join([HEADING, FIGURE, PAY, YOUNGEST, SHUFFLE.replace(", ", ",\n"), YOUNGEST]))
    text = printed(game, lang="de")
    assert "(Seite 1). Wer am jüngsten ist, beginnt. Mischt alle 3 Karten. Wer am" in text
    assert all(words in text for words in ("Aufbau", "Aschedrache", "Deine erste Karte"))
    assert not game.warnings


def test_an_edited_or_rewritten_passage_is_stale_and_a_new_one_is_missing(game):
    edited = SHUFFLE.replace("two", "three")
    game.write("rules.md", "\n\n".join(["# Preparation", YOUNGEST, PAY, "Have fun.", FIGURE, edited]))
    stale, missing = ([key.rpartition("-")[0] for key in game.having(state)] for state in ("stale", "missing"))
    assert (stale, missing) == (["rulebook/preparation", "rulebook/shuffle-all-count"], ["rulebook/have-fun"])
    game.edit("rules.md", "(#setting-up)", "(#preparation)")
    game.edit("de/rulebook.po", "(#setting-up)", "(#preparation)")
    assert [(code, file) for code, file, _ in game.faults(lang="de")] == [
        ("stale-translation", "rulebook.po"),
        ("missing-translation", "rulebook.po"),
    ]
    assert "[Have fun.]" in printed(game, lang="de", draft=True)


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ("alle {{ count.battle }} Karten", "alle 3 Karten", "bad-placeholder"),
        ("für ![](piece:battle/imp)", "für ![](piece:battle/bolt)", "bad-placeholder"),
        ("Zahle 1 :fire:", "Zahle 1", "wrong-icons"),
    ],
)
def test_a_translation_keeps_facts_pictures_and_icons(game, old, new, code):
    line = game.edit("de/rulebook.po", old, new)
    assert game.faults(lang="de") == [(code, "rulebook.po", line)]


def test_the_pseudo_language_keeps_facts_pictures_and_links(game):
    text = printed(game, lang="pseudo")
    assert all(words in text for words in (" 3 çárdš", "Šéttïñg", "1)."))
