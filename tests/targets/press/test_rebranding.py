"""A publisher rebrands Gift Tree with a logo, a house font, a card back and a house colour.

Inkscape 1.2.2 saved the drawings in samples/heron.
"""

import re
import shutil
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageFilter, ImageStat

from punchboard.core.data import CONTENT
from punchboard.scene.press_look import look_of_image
from support.folders import GameFolder
from support.plates import PROCESS, most_ink, separate
from support.printed import PrintedKit

pytestmark = pytest.mark.slow

SAMPLES = Path(__file__).parents[2] / "samples"
HOUSE_FONT = "HeronSerif-Bold"
HOUSE_BLUE = pytest.approx((255, 153, 0, 26), abs=1)


@pytest.fixture(scope="module")
def editions(tmp_path_factory):
    """English for a press, and Russian for DriveThruCards, which gets the same PDF/X but no box."""
    game = GameFolder(shutil.copytree(CONTENT / "gift-tree", tmp_path_factory.mktemp("heron") / "game"))
    shutil.copytree(SAMPLES / "heron", game.path, dirs_exist_ok=True)
    brand = 'fonts: {title: fonts/HeronSerif-Bold.ttf}\npalette:\n  box: "cmyk(100, 60, 0, 10)"'
    game.edit("game.yaml", "^palette:", brand)
    english = game.build("en", target="press", imprint=game.path / "imprint.yaml")
    russian = game.build("ru", target="drivethru")
    assert [found.code for found in english.warnings] == ["art-alike"]
    assert {found.code for found in russian.warnings} == {"art-alike", "not-made"}
    return {"en": PrintedKit(english.folder), "ru": PrintedKit(russian.folder)}


def inks(plates):
    return Image.merge("CMYK", [plates[name] for name in PROCESS])


def in_house_font(kit, piece):
    return "".join(text for font, text in kit.pdf(piece["file"]).fonts(piece["page"]) if font == HOUSE_FONT)


@pytest.mark.parametrize(("lang", "name"), [("en", "FiresideTales"), ("ru", "Снежнаясказка")])
def test_the_house_font_sets_each_editions_titles_and_the_backs_real_text(editions, lang, name):
    kit = editions[lang]
    assert in_house_font(kit, kit.piece("card", "tales-01")) == name
    assert "GAMES" in in_house_font(kit, kit.piece("card", "tales-01", "back"))


@pytest.mark.parametrize(("lang", "limit"), [("en", 300), ("ru", 240)])
def test_the_backs_plates_show_what_inkscape_shows_with_its_bleed(editions, lang, limit):
    kit = editions[lang]
    (plates,) = separate(kit.folder / "cards.pdf", 200, (kit.piece("card", "fate-01", "back")["page"],))
    assert set(plates) == set(PROCESS)
    assert most_ink(plates) <= limit + 1
    with Image.open(SAMPLES / "art/inkscape-card-back.png") as drawn:
        look = look_of_image(inks(plates)).resize(drawn.size, Image.Resampling.BOX)
        # Blurred, as Ghostscript does not smooth edges and the vendors' cards differ a little in size.
        difference = ImageChops.difference(*(each.filter(ImageFilter.BoxBlur(2)) for each in (look, drawn)))
    assert max(ImageStat.Stat(difference).mean) < 12
    assert difference.convert("L").getextrema()[1] < 60


def test_the_box_has_the_house_colours_own_inks_and_the_logos_name_in_black_alone(editions):
    kit, dpi = editions["en"], 100
    lid = kit.piece("box", "lid")
    (plates,) = separate(kit.folder / "box.pdf", dpi, (lid["page"],))
    assert max(inks(plates).resize((99, 99), Image.Resampling.NEAREST).getcolors(9999))[1] == HOUSE_BLUE
    letters = list(kit.pdf("box.pdf").characters(lid["page"]))
    starts = [found.start() for found in re.finditer("HERON", "".join(sign for sign, _, _ in letters))]
    _, _, box = max((letters[start] for start in starts), key=lambda letter: letter[1])  # the rest are on small cards
    x, y, width, height = (length * dpi / 25.4 for length in box)
    colours = {each for _, each in inks(plates).crop((x, y, x + width, y + height)).getcolors()}
    assert colours == {(0, 0, 0, 0), (0, 0, 0, 255)}
    mark = look_of_image(inks(plates).crop((x - 4 * height, y - height, x, y + 3 * height)))
    assert len(mark.getcolors(9999)) > 50, "the gradients of the logo's mark are missing"
