"""The classroom theme, read back from its PDFs: played for points, with no winter left in word or picture."""

import re

import pytest

import punchboard
from punchboard.components.style import Style
from punchboard.core.data import TEMPLATES
from punchboard.core.diagnostics import Problems
from punchboard.families.track.engine.table import meaning
from punchboard.jobs.kit import draw_kit
from punchboard.jobs.new import new
from punchboard.scene.items import Stamp, walk

pytestmark = pytest.mark.slow

WINTER = {
    "en": r"christmas|wint(er|ry)|snow|\bpresents?\b|gift|prize|ornament|garland|stump|mitten|sle(igh|dge)|santa|cocoa",
    "de": r"weihnacht|winter|schnee|geschenk|preis\b|kugel|girlande|stumpf|tanne|schlitten|auspack|kakao|fäustling",
    "ru": r"рождеств|новогод|\bзим|сне[гж]|подар|\bприз(ы|ом|а)?\b|гирлянд|\bпень|\b[её]л(к|оч)|варежк|мороз|какао",
}
SUMMERY_PICTURES = {
    *("apple", "balloon", "beetle", "book", "chameleon", "clock", "crab", "drum", "globe", "heart"),
    *(
        "hot-air-balloon",
        "kite",
        "light-bulb",
        "magnifier",
        "meerkat",
        "moon",
        "mouse",
        "paint-palette",
        "palm",
        "parrot",
    ),
    *("pencil", "rocket", "sailing-boat", "snail", "star", "tortoise", "treasure", "trophy", "whale"),
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    path = tmp_path_factory.mktemp("theme") / "may"
    new(path, "gift-tree", theme="classroom")
    return path


def all_text(kit):
    return " ".join(kit.pdf(path.name).text() for path in sorted(kit.folder.glob("*.pdf"))).lower()


@pytest.mark.parametrize("lang", WINTER)
def test_no_winter_word_is_printed(folder, printed, lang):
    assert not re.search(WINTER[lang], all_text(printed(folder, lang)))
    assert re.search(WINTER[lang], printed("gift-tree", lang).pdf("rules.pdf").text().lower())


def test_no_winter_art_is_drawn(folder):
    kit = draw_kit(punchboard.load(folder), "en", Style(), Problems())
    sides = [side for part in kit.components for piece in part.pieces for side in (piece.front, piece.back or ())]
    names = {item.name for side in sides for item, _ in walk(side) if isinstance(item, Stamp)}
    assert {name.removeprefix("pictures/") for name in names if name.startswith("pictures/")} <= SUMMERY_PICTURES
    assert {"board", "card-place", "cover", "scenery/island"} <= names
    assert "patterns/snowflakes" not in names
    assert not [path for path in (TEMPLATES / "art/classroom").rglob("*.j2") if b"winter" in path.read_bytes()]


def test_its_rules_are_the_points_variant(folder):
    theirs, ours = punchboard.load("gift-tree").spec, punchboard.load(folder).spec
    points = theirs.ruleset("points")

    def deed(rules, effect):
        return meaning(rules, effect.do), effect.who, effect.n

    for route in ("loop", "path"):
        assert [deed(ours.rules, ours.rules.spaces[space.kind]) for space in getattr(ours.board, route)] == [
            deed(points, points.spaces[space.kind]) for space in getattr(theirs.board, route)
        ]
    for key in ("right_answer", "wrong_answer", "first_on_star"):
        assert deed(ours.rules, getattr(ours.rules, key)) == deed(points, getattr(points, key))
    for key in ("presents", "prizes", "tokens", "climb", "laps", "ends", "winner"):
        assert getattr(ours.rules, key) == getattr(points, key)


def test_every_edition_checks_clean(folder):
    assert punchboard.check(folder) == []


def test_the_kit_is_whole_and_in_its_language(folder, printed):
    kit = printed(folder, "ru")
    cards = {card["id"]: kit.text(card) for card in kit.pieces("card")}
    assert (len(cards), sum(name.startswith("action") for name in cards)) == (76, 28)
    assert "Получи 2 очка" in cards["action-10"]
    assert [kit.counts[kind, "front"] for kind in ("pawn", "token", "label")] == [6, 36, 0]
    assert set(re.findall(r"[a-z]{3,}", " ".join(cards.values()).lower() + kit.pdf("rules.pdf").text())) <= {"xiv"}
    assert "76 карточек в 4 колодах" in kit.pdf("rules.pdf").text()
