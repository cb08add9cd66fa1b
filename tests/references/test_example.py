"""Lemonade Lagoon, the game of one's own in examples/, prints whole and looks as it is stored."""

from pathlib import Path

import pytest

import punchboard
from support.printed import PrintedKit, plain
from support.references import pictures_of_pages

LAGOON = Path(__file__).parents[2] / "examples/lemonade-lagoon"
SHOWN = [("guests", "starfish"), ("tiles", "lemon"), ("fruit", "berry"), ("boat", "1"), ("reminders", "first")]


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    return punchboard.build(LAGOON, lang="de", paper="a4", out=tmp_path_factory.mktemp("kit"))


def test_the_german_kit_has_every_piece_and_a_rulebook_that_agrees_with_them(built):
    kit = PrintedKit(built.folder)
    assert built.warnings == ()
    assert [len(kit.pieces(kind)) for kind, _ in SHOWN] == [27, 19, 48, 1, 4]
    assert len({kit.text(card) for card in kit.pieces("guests")}) == 16
    assert kit.text(kit.piece("tiles", "harbour")) == "Hafen"
    seal, rules = kit.text(kit.piece("guests", "seal")), plain(kit.pdf("rules.pdf").text())
    for words in ("4", "Ronja Robbe", "nicht gerührt", "Genießer · nur Perlen"):
        assert words in seal
    for words in ("27 × Gästekarten", "jede der 16 Inseln", "Ronja Robbe bestellt", "und zahlt 4", "Genießer 7"):
        assert words in rules


def test_each_kind_of_piece_and_a_page_of_rules_look_as_stored(built, assert_as_stored):
    kit = PrintedKit(built.folder)
    pictures = {kind: kit.image(kit.piece(kind, name), 75) for kind, name in SHOWN}
    pictures["guests-back"] = kit.image(kit.piece("guests", "starfish", "back"), 75)
    assert_as_stored("lemonade-lagoon-de", pictures | pictures_of_pages(kit.pdf("rules.pdf"), "rules", [2]))


def test_the_english_edition_has_no_problem():
    assert punchboard.check(LAGOON, lang="en") == []
