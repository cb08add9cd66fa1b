"""Each kind and shape of a game's own pieces, with its size, copies, back and bleed."""

import pytest
from pytest import approx

import punchboard
from support.own_games import Face, OwnGame, cards, faces, png, svg
from support.printed import PrintedKit

RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)
NUMBER = svg('<rect width="20" height="20" fill="red"/><text x="8" y="12" font-size="6">{#}</text>', 20, 20)
PIECES = """
battle: {kind: cards, size: poker, table: cards.csv, front: [base.svg, "{Type}.svg"], back: back.png, count: 4}
hexes: {kind: tiles, shape: hex, size: 60, front: hex.svg}
pointed: {kind: tiles, shape: hex-pointed, size: 30, front: n.svg}
three: {kind: tiles, shape: triangle, size: 60, front: hex.svg}
damage: {kind: tokens, shape: circle, size: 18, count: 3, front: n.svg, back: n.svg}
drops: {kind: tokens, shape: drop.svg, size: 20, front: back.png}
heroes: {kind: standees, size: [20, 20], count: 2, front: n.svg, back: blue.svg}
dice: {kind: dice, size: 20, count: 2, front: n.svg}
mat: {kind: board, size: [180, 120], front: mat.svg}
pad: {kind: sheet, front: mat.svg, count: 2}
cubes: {kind: bought, count: 30, name: wooden cubes}
"""
FILES = {
    "cards.csv": "ID;Name;Type;Qty\ndrake;Drake;Beast;3\nold;Old;Beast;0\nbolt;Bolt;Spell;\n",
    "base.svg": svg('<text x="9" y="20" font-size="5">{Name} {#}</text>'),
    "beast.svg": svg('<rect x="9" y="40" width="9" height="9" fill="red"/>'),
    "spell.svg": svg('<rect x="9" y="40" width="9" height="9" fill="blue"/>'),
    "back.png": png("blue", (744, 1039)),
    "hex.svg": svg('<path d="M17.32 0h34.64l17.32 30-17.32 30h-34.64l-17.32-30z" fill="red"/>', 69.28, 60),
    "drop.svg": svg('<path d="M20 10L30 40H10z"/>'),
    "n.svg": NUMBER,
    "blue.svg": svg('<rect width="20" height="20" fill="blue"/>', 20, 20),
    "mat.svg": svg('<text x="20" y="40" font-size="9">Arena</text>', 150, 100),
}


@pytest.fixture(scope="module")
def kit(tmp_path_factory):
    return OwnGame(tmp_path_factory.mktemp("kinds"), PIECES, FILES).build()


def test_each_entry_is_a_file_and_each_copy_has_its_rows_id(kit):
    made = {name.removesuffix(".pdf") for name in kit.manifest["written"]} - {"start-here", "whole-kit"}
    assert made == {"battle", "hexes", "pointed", "three", "damage", "drops", "heroes", "dice", "mat", "pad"}
    assert [piece["id"] for piece in kit.pieces("battle")] == ["drake", "drake#2", "drake#3", "bolt"]
    assert [kit.counts[kind, "front"] for kind in ("damage", "heroes", "dice", "pad")] == [3, 2, 2, 2]


def test_a_column_chooses_a_layout_of_the_stack_and_finished_art_is_a_back(kit):
    drake, bolt = Face(kit, "battle", "drake#3"), Face(kit, "battle", "bolt")
    assert [(face.text, face.colour(12, 44)) for face in (drake, bolt)] == [("Drake 1", RED), ("Bolt 3", BLUE)]
    assert Face(kit, "battle", "bolt", "back").colour(30, 40) == BLUE


@pytest.mark.parametrize(
    ("kind", "size"),
    [
        ("battle", (63, 88)),
        ("hexes", (69.282, 60)),
        ("pointed", (30, 34.641)),
        ("three", (60, 51.962)),
        ("damage", (18, 18)),
        ("drops", (20, 30)),
        ("pad", (150, 100)),
    ],
)
def test_a_piece_has_the_size_of_its_shape(kit, kind, size):
    assert sorted(kit.pieces(kind)[0]["box_mm"][2:]) == approx(sorted(size), abs=0.01)


def test_pieces_without_a_table_are_numbered_on_both_sides(kit):
    assert [Face(kit, "damage", number, side).text for number in "13" for side in ("front", "back")] == [*"1133"]


def test_a_standee_has_its_front_and_its_back_and_a_die_its_six_faces(kit):
    hero = Face(kit, "heroes", "2")
    assert (hero.text, hero.colour(4, 4), hero.colour(4, hero.size[1] - 4)) == ("2", RED, BLUE)
    assert sorted(Face(kit, "dice", "1#2").text.replace(" ", "")) == [*"123456"]


def test_art_that_ends_at_a_slanted_cut_is_given_bleed(kit):
    assert Face(kit, "hexes", "1").colour(7.8, 14.5) == RED


@pytest.mark.parametrize(
    ("page", "key"),
    [
        (svg('<rect name="@fill C" width="63" height="88"/><rect x="10" y="10" width="5" height="5"/>'), ""),
        (svg('<rect name="@fill C" width="69" height="94"/><rect x="13" y="13" width="5" height="5"/>', 69, 94), ""),
        (
            svg(
                '<rect name="@fill C" width="134" height="184"/><rect x="24" y="24" width="10" height="10"/>', 134, 184
            ),
            ", bleed: 2",
        ),
    ],
    ids=["mirrored", "by the page's size", "stated"],
)
def test_each_card_bleeds_in_its_own_colour(tmp_path, page, key):
    entry = f"cards: {{kind: cards, size: poker, table: t.csv, front: c.svg{key}}}"
    drawn = faces(OwnGame(tmp_path, entry, {"t.csv": "C\nred\nblue\n", "c.svg": page}), cut="bleed")
    assert [face.colour(-1.5, 40) for face in drawn] == [RED, BLUE]
    assert [drawn[0].colour(at, at) for at in (9.6, 10.4, 14.6, 15.4)] == [RED, (0, 0, 0), (0, 0, 0), RED]


def test_the_whole_table_can_be_made_several_times(tmp_path):
    entry = "cards: {kind: cards, size: 40, table: t.csv, front: n.svg, copies: 2, count: 6}"
    kit = OwnGame(tmp_path, entry, {"t.csv": "Copies\n2\n1\n", "n.svg": NUMBER}).build(only="cards")
    assert [piece["id"] for piece in kit.pieces("cards")] == ["1", "1#2", "1#3", "1#4", "2", "2#2"]


def test_a_game_with_a_family_can_have_pieces_too(copy_of, tmp_path):
    game = copy_of("meerkat-burrow")
    game.edit("game.yaml", "^format: 1", "format: 2\npieces: {suns: {kind: tokens, size: 20, front: n.svg}}")
    (game.path / "n.svg").write_text(NUMBER)
    kit = PrintedKit(punchboard.build(game.path, lang="en", out=tmp_path / "out", only="suns,chips").folder)
    assert Face(kit, "suns", "1").text == "1"
    assert kit.counts["chip", "front"] > 1


def test_the_python_interface_loads_checks_and_builds_it(tmp_path):
    game = punchboard.load(cards(tmp_path, '<text x="9" y="20" font-size="5">{A}</text>', "A\nHi\n").path)
    assert (game.id, game.languages, punchboard.check(game)) == ("own", ("en",), [])
    assert punchboard.build(game, out=tmp_path / "out").title == "Own Game"


def test_one_table_holds_several_decks_that_are_numbered_each_for_itself(tmp_path):
    entry = "cards: {{kind: cards, table: t.csv, where: {{Type: [{}]}}, front: c.svg}}"
    files = {"t.csv": "Type\nA\nB\nC\n", "c.svg": svg('<text x="9" y="20" font-size="5">{Type} {#}/{##}</text>')}
    assert [face.text for face in faces(OwnGame(tmp_path, entry.format("b, c"), files))] == ["B 1/2", "C 2/2"]
    assert OwnGame(tmp_path / "none", entry.format("d"), files).faults() == [("empty-table", "game.yaml", 5)]
