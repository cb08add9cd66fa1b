"""The saved object for Tabletop Simulator, and the images that it names."""

import json
import math
from collections import Counter
from itertools import combinations
from pathlib import Path, PureWindowsPath

import pytest
from PIL import Image, ImageChops, ImageStat

from punchboard.core.geometry import Box, Size
from punchboard.targets.tts.objects import on_this_computer
from support.vendors import run_deck, settings_file

UNITS = 0.03477


@pytest.fixture(scope="module")
def table(printed, tmp_path_factory):
    coarse = settings_file(tmp_path_factory.mktemp("coarse"), dpi=50)
    return lambda game: printed(game, "ru", target="tts", vendor_settings=coarse)


def objects(kit, name=None, inside=False):
    def each(states):
        for state in states:
            yield state
            yield from each(state.get("ContainedObjects", ()) if inside else ())

    save = json.loads((kit.folder / f"{kit.manifest['game']}-{kit.manifest['lang']}.json").read_bytes())
    return [state for state in each(save["ObjectStates"]) if name in (None, state["Name"])]


def local(url):
    assert url.startswith("file:///")
    path = url.removeprefix("file:///")
    return Path(path if PureWindowsPath(path).drive else f"/{path}")


def cell(card, url="FaceURL"):
    key, index = divmod(card["CardID"], 100)
    sheet = card["CustomDeck"][str(key)]
    image, (row, column) = Image.open(local(sheet[url])), divmod(index, sheet["NumWidth"])
    assert image.width % sheet["NumWidth"] == image.height % sheet["NumHeight"] == 0 and max(image.size) <= 4096
    assert 2 <= sheet["NumWidth"] <= 10 and 2 <= sheet["NumHeight"] <= 7
    assert index < sheet["NumWidth"] * sheet["NumHeight"] - 1
    width, height = image.width // sheet["NumWidth"], image.height // sheet["NumHeight"]
    return image.crop((column * width, row * height, (column + 1) * width, (row + 1) * height))


def on_board(state, board, size):
    """In millimetres from the board's top left."""
    own, middle = state["Transform"], board["Transform"]
    assert middle["scaleZ"] * 2 / UNITS == pytest.approx(size[1], abs=0.1)
    return size[0] / 2 + (own["posX"] - middle["posX"]) / UNITS, size[1] / 2 - (own["posZ"] - middle["posZ"]) / UNITS


@pytest.mark.parametrize("game", ["gift-tree", "meerkat-burrow"])
def test_every_address_is_a_file_of_the_kit_and_every_object_has_its_own_guid(table, game):
    kit = table(game)
    states = objects(kit, inside=True)
    parts = [part for s in states for part in (s.get("CustomImage", {}), s.get("CustomPDF", {}))]
    parts += [sheet for state in states for sheet in state.get("CustomDeck", {}).values()]
    named = {local(url) for part in parts for key, url in part.items() if key.upper().endswith("URL") and url}
    assert named == set((kit.folder / "assets").resolve().iterdir())
    assert len({state["GUID"] for state in states}) == len(states)
    spots = [(state["Transform"]["posX"], state["Transform"]["posZ"]) for state in objects(kit) if not state["Locked"]]
    assert min(math.dist(*pair) for pair in combinations(spots, 2)) > 0.75


def test_gift_tree_is_set_up(table):
    kit = table("gift-tree")
    (board,) = objects(kit, "Custom_Tile")
    decks = {deck["ContainedObjects"][0]["GMNotes"].split("-")[0]: deck for deck in objects(kit, "DeckCustom")}
    for name, place in {"tales": (42, 55), "party": (338, 55), "world": (42, 154), "fate": (338, 154)}.items():
        assert on_board(decks[name], board, (380, 500)) == pytest.approx(place, abs=0.1)
        assert (len(decks[name]["DeckIDs"]), decks[name]["Transform"]["rotZ"]) == (28, 180)
    assert (len(decks["little"]["DeckIDs"]), decks["reference"]["Transform"]["rotZ"]) == (24, 0)
    stump = Box.centred((168, 461), Size(94, 48))
    pawns = [Box(*on_board(pawn, board, (380, 500)), 0, 0) for pawn in objects(kit, "Figurine_Custom")]
    assert len(pawns) == 6 and all(map(stump.contains, pawns))
    assert len({token["CustomImage"]["ImageURL"] for token in objects(kit, "Bag")[0]["ContainedObjects"]}) == 36
    assert [face["Value"] for face in objects(kit, "Custom_Dice")[0]["RotationValues"]] == [1, 2, 3, 4, 5, 6]


def test_a_cards_id_leads_to_its_own_face(table, printed):
    home, deck = printed("gift-tree", "ru"), objects(table("gift-tree"), "DeckCustom")[-1]
    cards = deck["ContainedObjects"]
    assert deck["DeckIDs"] == [card["CardID"] for card in cards]
    faces = {card["GMNotes"]: home.image(home.piece("card", card["GMNotes"]), 50).resize((31, 44)) for card in cards}
    for card in cards:
        shown = cell(card).resize((31, 44))
        gaps = {name: sum(ImageStat.Stat(ImageChops.difference(shown, face)).mean) for name, face in faces.items()}
        assert min(gaps, key=gaps.get) == card["GMNotes"]


def test_meerkat_burrow_is_set_up(table):
    kit = table("meerkat-burrow")
    first, second = objects(kit, "Custom_Tile")
    assert first["CustomImage"]["ImageURL"] == second["CustomImage"]["ImageSecondaryURL"]
    assert first["CustomImage"]["ImageSecondaryURL"] == second["CustomImage"]["ImageURL"]
    figures = {figure["GMNotes"]: on_board(figure, first, (176, 216)) for figure in objects(kit, "Figurine_Custom")}
    started = {tuple(map(round, spot)) for name, spot in figures.items() if name.endswith("savannah")}
    assert len(figures) == 8 and started == {(24, 62), (152, 62), (24, 190), (152, 190)}
    assert [sorted(Counter(deck["DeckIDs"]).values()) for deck in objects(kit, "DeckCustom")] == [[2] * 4] * 4
    assert len(objects(kit, "Bag")[0]["ContainedObjects"]) == 18


def test_the_die_shows_the_pips_of_its_values(table):
    (die,) = objects(table("meerkat-burrow"), "Custom_Dice")
    image = Image.open(local(die["CustomImage"]["ImageURL"])).convert("L")
    # In the table's template, the faces 2, 4, 5 stand over 1, 3, 6.
    pips = {}
    for index, face in enumerate((2, 4, 5, 1, 3, 6)):
        row, column = divmod(index + 3, 3)
        spots = (((column + at) * image.width / 3, (row + at) * image.height / 3) for at in (0.27, 0.5, 0.73))
        pips[face] = sum(image.getpixel(spot) < 80 for spot in spots)
    assert (
        [pips[face] for face in range(1, 7)] == [face["Value"] for face in die["RotationValues"]] == [1, 1, 2, 2, 3, 3]
    )


def test_flash_cards_are_one_pile_with_their_own_backs_over_several_sheets(tmp_path):
    figures = settings_file(tmp_path, dpi=60, largest_grid=[2, 2])
    _, kit = run_deck(tmp_path, "tts", "--answers", "back", "--size", "index", "--vendor-settings", figures, cards=7)
    (deck,) = objects(kit)
    assert [sheet["UniqueBack"] for sheet in deck["CustomDeck"].values()] == [True] * 3
    assert len({cell(card, "BackURL").tobytes() for card in deck["ContainedObjects"]}) == 7


def test_with_a_base_url_the_bytes_are_the_same_in_any_folder(tmp_path):
    kits = []
    for name in ("one", "two"):
        (tmp_path / name).mkdir()
        kits.append(run_deck(tmp_path / name, "tts", "--base-url", "https://example.org/my game/", cards=1)[1])
    one, two = ({name: (kit.folder / name).read_bytes() for name in kit.manifest["written"]} for kit in kits)
    assert one == two
    (card,) = objects(kits[0], "Card")
    assert card["CustomDeck"]["1"]["FaceURL"] == f"https://example.org/my%20game/{kits[0].pieces('card')[0]['file']}"


def test_a_base_url_must_be_one(tmp_path):
    result, kit = run_deck(tmp_path, "tts", "--base-url", "example.org")
    assert (result.exit_code, kit) == (2, None)


def test_a_windows_folder_becomes_a_file_url():
    assert on_this_computer(PureWindowsPath(r"C:\My Games"))("assets/a.png") == "file:///C:/My Games/assets/a.png"
