"""The retail box and its imprint."""

import re
import shutil

import pikepdf
import pytest
import zxingcpp
from PIL import Image, ImageChops, ImageOps

import punchboard
from punchboard.components.retail_box.wrap import Tray
from punchboard.core.data import CONTENT
from punchboard.core.geometry import Box, Size
from punchboard.reading.imprint import read_imprint
from support.folders import GameFolder
from support.plates import PROCESS
from support.printed import PrintedKit

pytestmark = pytest.mark.slow

IMPRINT = """format: 1
publisher: Smith & <Daughters>
address: |
  1 Example Street
  Exampleton
logo: logo.png
ean: 2001234567893
"""


@pytest.fixture(scope="module")
def published(tmp_path_factory):
    game = GameFolder(shutil.copytree(CONTENT / "meerkat-burrow", tmp_path_factory.mktemp("published") / "game"))
    game.write("en/imprint.yaml", IMPRINT)
    game.edit("game.yaml", "age: 5", "age: 6")
    Image.new("RGB", (600, 400), "#ff00ff").save(game.path / "en/logo.png")
    built = game.build(target="press")
    assert not built.warnings
    return PrintedKit(built.folder)


def test_the_box_states_the_rules_facts_the_warning_and_the_imprint(published):
    lid, base = (published.text(published.piece("box", name)) for name in ("lid", "base"))
    assert lid.count("Meerkat Burrow") == lid.count("6+") == lid.count("2–4") == lid.count("10–30") == 5
    for text in (lid, base):
        assert "WARNING: CHOKING HAZARD. Small parts. Not for children under 3 years." in text
    for fact in ("from age 6", "32 puzzle tiles", "18 chips", "Smith & <Daughters> 1 Example Street Exampleton"):
        assert fact in base


def test_the_logo_is_on_both_halves(published):
    for half in published.pieces("box"):
        colours = published.image(half, 30).getcolors(1 << 20)
        assert sum(count for count, (red, green, blue) in colours if min(red, blue) > green + 60) > 200


def test_the_barcode_scans_from_the_black_plate_and_is_on_no_other(published, plates_of):
    (page,) = plates_of(published.folder / "box.pdf", 300, (2,))
    (code,) = zxingcpp.read_barcodes(ImageOps.invert(page["Black"]))
    assert (code.text, code.format) == ("2001234567893", zxingcpp.BarcodeFormat.EAN13)
    first, last = code.position.top_left, code.position.bottom_right
    assert (last.x - first.x) / 300 * 25.4 == pytest.approx(95 * 0.33, abs=0.4)
    quiet = round(11 * 0.33 / 25.4 * 300)
    with_quiet_zones = (first.x - quiet, first.y, last.x + quiet, last.y)
    assert not any(page[name].crop(with_quiet_zones).getbbox() for name in PROCESS[:3])


def test_without_an_imprint_nothing_is_made_up(plated):
    kit = plated("meerkat-burrow")
    assert not re.search(r"\bCE\b|©|Ltd|\d{4}", kit.pdf("box.pdf").text())
    assert not zxingcpp.read_barcodes(kit.pdf("box.pdf").image(2, 150))


@pytest.mark.parametrize("game", ["gift-tree", "meerkat-burrow"])
def test_everything_flat_fits_in_the_base(plated, game):
    kit = plated(game)
    found = re.search(r"base (\d+) × (\d+) mm", kit.pdf("info/specification.pdf").text())
    inside = sorted(int(side) - 2 * 2 for side in found.groups())
    for name in {piece["file"] for piece in kit.manifest["pieces"]} - {"box.pdf", "board.pdf"}:
        trim = sorted(side - 2 * 3 for side in kit.pdf(name).size())
        assert all(side < room for side, room in zip(trim, inside, strict=True)), name


def on_the_face(kit, half):
    """Each character on the lid's or the base's face: its size, and its box from the face's top left."""
    piece, rim = kit.piece("box", half), {"gift-tree": 62, "meerkat-burrow": 57}[kit.manifest["game"]]
    face = Box(*piece["box_mm"]).grown(-rim)
    found = ((sign, size, Box(*box)) for sign, size, box in kit.pdf("box.pdf").characters(piece["page"]))
    return [(sign, size, box.moved(-face.x, -face.y)) for sign, size, box in found if face.contains(box)]


@pytest.mark.parametrize("lang", ["en", "de", "ru"])
def test_words_on_the_lid_are_large_and_clear_of_its_edge(plated, lang):
    characters = on_the_face(plated("gift-tree", lang), "lid")
    assert min(box.y for _, _, box in characters) > 9
    assert min(size for _, size, _ in characters) >= 9.5


def test_a_logo_takes_no_room_from_the_warning(published, plated):
    def warning(kit):
        return [(size, box) for sign, size, box in on_the_face(kit, "lid") if sign in "WHZ"]

    assert len({round(box.bottom) for _, box in warning(published)}) == 1, "the hazard is not on one line"
    assert warning(published) == warning(plated("meerkat-burrow")) != []


def test_the_table_on_the_base_has_none_of_the_booklets_step_numbers(plated):
    characters = on_the_face(plated("gift-tree"), "base")
    assert any(sign.isdigit() for sign, _, _ in characters)
    assert not [sign for sign, _, box in characters if sign.isdigit() and box.x < 110 and box.y < 125]


def test_a_right_to_left_box_and_booklet_start_at_the_right(plated):
    kit = plated("meerkat-burrow", "ar")
    assert [box.x < 100 for sign, _, box in on_the_face(kit, "lid") if sign == "+"] == [True]
    for each, at_the_right in ((kit, True), (plated("meerkat-burrow"), False)):
        # The sign for "not under three" is the only red in the lowest strip of the base.
        x, y, width, height = Box(*each.piece("box", "base")["box_mm"]).grown(-57)
        red, green, _ = each.pdf("box.pdf").crop(2, (x, y + height - 36, width, 24), 25.4).split()
        left, _, right, _ = ImageChops.subtract(red, green, offset=-120).getbbox()
        assert left > width - 55 if at_the_right else right < 55
        with pikepdf.open(each.folder / "rules.pdf") as pdf:
            assert (pdf.Root.get("/ViewerPreferences", {}).get("/Direction") == "/R2L") == at_the_right
        pictures = (166 if at_the_right else 16, 70, 28, 150)
        assert not each.pdf("info/specification.pdf").text(1, pictures)


@pytest.mark.parametrize("lid", [True, False])
def test_walls_stand_upright_on_the_closed_box(lid):
    tray = Tray(Size(300, 200), 40, 15)
    for size, matrix in tray.walls(lid):
        top, foot = (Box.centred(matrix.point(size.width / 2, y), Size(0, 0)) for y in (0, size.height))
        assert (tray.panel.contains(top), tray.panel.contains(foot)) == (lid, not lid)


@pytest.mark.parametrize(
    ("old", "new", "code", "line", "hint"),
    [
        ("7893", "7894", "bad-value", 7, "check digit 3"),
        ("2001234567893", "12345", "bad-value", 7, "13 digits"),
        ("logo.png", "none.png", "missing-file", 6, "PNG"),
        ("logo.png", "../logo.png", "outside-folder", 6, "copy the file"),
        ("publisher", "publsher", "unknown-key", 2, "publisher"),
        ("format: 1", "format: 2", "newer-format", 1, "newer"),
    ],
)
def test_a_bad_imprint_is_refused_with_its_line(tmp_path, old, new, code, line, hint):
    (tmp_path / "logo.png").touch()
    (tmp_path / "imprint.yaml").write_text(IMPRINT.replace(old, new))
    with pytest.raises(punchboard.InputError) as refusal:
        read_imprint(tmp_path / "imprint.yaml")
    assert any((found.code, found.line) == (code, line) and hint in found.hint for found in refusal.value.diagnostics)


@pytest.mark.parametrize("written", ["0012345678905", "0 012345 678905", '"0012345-678905"'])
def test_an_ean_keeps_its_leading_zeros(tmp_path, written):
    (tmp_path / "imprint.yaml").write_text(f"format: 1\npublisher: A\naddress: [B, C]\nean: {written}\n")
    imprint = read_imprint(tmp_path / "imprint.yaml")
    assert (imprint.ean, imprint.address.text) == ("0012345678905", "B\nC")


def test_a_broken_logo_and_an_endless_address_are_errors(run, tmp_path):
    (tmp_path / "logo.svg").write_text('<svg viewBox="0 0 9 9">\n<rect></svg>')
    (tmp_path / "imprint.yaml").write_text(IMPRINT.replace("logo.png", "logo.svg"))
    call = ("build", "meerkat-burrow", "--target", "press", "--imprint", "imprint.yaml")
    assert "logo.svg:2" in run(*call).stderr
    (tmp_path / "imprint.yaml").write_text("format: 1\npublisher: A\naddress: |\n" + "  Far away\n" * 30)
    result = run(*call)
    assert result.exit_code == 1
    assert "the imprint's address does not fit" in result.stderr
    assert not (tmp_path / "output").exists()


def test_a_deck_has_no_imprint(run, quiz):
    assert run("deck", quiz, "--target", "press", "--imprint", "imprint.yaml").exit_code == 2
