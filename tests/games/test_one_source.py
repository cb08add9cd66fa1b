"""One edit of game.yaml reaches the booklet, the reference cards, the pieces and the simulation, in every language."""

import shutil

import pytest

import punchboard
from punchboard.core.data import CONTENT
from punchboard.core.diagnostics import Problems
from punchboard.jobs.simulate import set_up, tell_one_game
from punchboard.reading.messages import read_messages
from support.folders import GameFolder
from support.printed import PrintedKit, plain


@pytest.fixture(scope="module")
def edited(tmp_path_factory):
    game = GameFolder(shutil.copytree(CONTENT / "gift-tree", tmp_path_factory.mktemp("one-source") / "game"))
    game.edit("game.yaml", r"snowman: \{do: roll-back\}", "snowman: {do: move-back, n: 5}")
    game.edit("game.yaml", "tokens: 36", "tokens: 21")
    return game


def letters(text):
    """However the lines broke."""
    return "".join(character for character in plain(text) if character.isalnum())


def shows(printed, sentence):
    return letters(sentence) in letters(printed)


@pytest.mark.parametrize("lang", punchboard.load("gift-tree").languages)
@pytest.mark.slow
def test_the_kit_and_the_trace_follow(edited, printed, lang):
    messages = read_messages(lang, edited.path / lang / "messages.po", Problems())

    def say(key, **values):
        return messages.say(key, Problems(), **values).text

    before, after = printed("gift-tree", lang), PrintedKit(edited.build(lang).folder)
    rolling, stepping = say("effect.roll-back"), say("effect.move-back", n=5)
    for kit, tokens, said, unsaid in ((before, 36, rolling, stepping), (after, 21, stepping, rolling)):
        booklet = kit.pdf("rules.pdf").text()
        first, second = map(kit.text, kit.pieces("reference-card"))
        for text in (booklet, first, second):
            assert shows(text, said)
            assert not shows(text, unsaid)
        assert shows(booklet, say("count.tokens", n=tokens))
        assert shows(booklet, say("tokens.all", n=tokens))
        for kind in ("token", "label"):
            assert sorted(int(letters(kit.text(piece))) for piece in kit.pieces(kind)) == [*range(1, tokens + 1)]
    story = tell_one_game(set_up(edited.path, {"variant": "white-elephant", "players": 12}), lang)
    assert shows(story, stepping)
    assert not shows(story, rolling)


def test_the_simulation_follows(edited):
    before, after = (punchboard.simulate(game, games=100) for game in ("gift-tree", edited.path))
    assert before.details["rules"]["roll-back"] > 0
    assert "roll-back" not in after.details["rules"]
    assert after.details["rules"]["move-back"] > before.details["rules"]["move-back"]
    # Twenty players use up the tokens in every game.
    crowded = (punchboard.simulate(game, variant="mini", players=20, games=10) for game in ("gift-tree", edited.path))
    assert [found.details["events"]["draw-token"] for found in crowded] == [36, 21]
