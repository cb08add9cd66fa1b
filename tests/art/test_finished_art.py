"""Files from a drawing program, printed as a card's picture or as a whole face."""

import shutil
from pathlib import Path

import pytest
from PIL import Image

import punchboard
from punchboard.art.library import ArtLibrary
from punchboard.core.data import FONTS
from punchboard.core.geometry import Box, Size
from punchboard.render.pixels import render
from support.drawings import by_resvg, drawing, share_that_differs
from support.folders import GameFolder
from support.printed import PrintedKit

SAMPLES = Path(__file__).parents[1] / "samples"
CARD = Size(63, 88)
RED, GREEN, BLUE, WHITE = (255, 0, 0), (0, 128, 0), (0, 0, 255), (255, 255, 255)


@pytest.fixture
def game(tmp_path):
    """Two decks of one card each."""
    game = GameFolder(tmp_path / "game")
    game.write("game.yaml", "format: 1\nid: quiz\n")
    game.write("cards.yaml", "format: 1\ncards:\n  - {id: a, deck: one}\n  - {id: b, deck: two}\n")
    for lang, text in (("en", "Who?"), ("ar", "من؟")):
        game.write(f"{lang}/cards.csv", f"id,text,answer\na,{text} 1,7\nb,{text} 2,8\n")
        keys = ("title", "deck.one", "deck.two")
        game.write(f"{lang}/messages.po", "".join(f'msgid "{key}"\nmsgstr "{text} {key[-3:]}"\n\n' for key in keys))
    (game.path / "art").mkdir()
    return game


def page(body, width=63, height=88):
    return drawing(body, f'width="{width}mm" height="{height}mm" viewBox="0 0 {width} {height}"')


def rect(fill, x=0, y=0, width=63, height=88):
    return f'<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{fill}"/>'


def library(game):
    return ArtLibrary("classroom", {}, 3, game.path)


def colours_across(game, *places):
    """Along the middle of the back, at so many millimetres from its left cut."""
    back, whole = library(game).face("card-back", CARD), CARD.box.grown(3)
    image = render(whole.size, [back.fitted(Box(3, 3, *CARD))], 254)
    return [pytest.approx(image.getpixel((round(10 * (x + 3)), 470)), abs=12) for x in places]


def codes(built):
    return [found.code for found in built.warnings]


@pytest.mark.parametrize("sample", sorted((SAMPLES / "art/pictures").iterdir()), ids=lambda path: path.stem)
def test_a_picture_is_printed_as_a_browser_shows_it(game, sample):
    shutil.copy(sample, game.path / "art/thing.svg")
    image = render(Size(140, 140), [library(game).draw("thing").fitted(Box(20, 20, 100, 100))], 127)
    assert share_that_differs(image.crop((100, 100, 600, 600)), by_resvg(sample.read_text())) < 0.1
    image.paste(WHITE, (99, 99, 601, 601))
    assert image.getcolors() == [(700 * 700, WHITE)], "something is drawn beyond its page"


@pytest.mark.parametrize("suffix", ["png", "JPG", "webp", "tif", "avif", "gif", "bmp", "pdf"])
def test_a_face_can_be_in_any_format(game, suffix):
    image = Image.new("RGB", (504, 704), RED)
    image.paste(BLUE, (252, 0, 504, 704))
    image.save(game.path / f"art/Card-Back.{suffix}")
    assert colours_across(game, -2.5, 30, 33, 65.5) == [RED, RED, BLUE, BLUE]


@pytest.mark.parametrize(
    ("art", "expected"),
    [
        (page(rect("red", 0, 0, 69, 94) + rect("blue", 3, 3), 69, 94), [RED, RED, BLUE, BLUE]),
        (page(rect("red", -3, -3, 69, 94) + rect("blue")), [RED, RED, BLUE, BLUE]),
        (page(rect("red") + rect("blue", width=1.5)), [RED, BLUE, BLUE, RED]),
        (page(rect("red", 0, 0, 126, 176) + rect("blue", 0, 0, 3, 176), 126, 176), [RED, BLUE, BLUE, RED]),
    ],
    ids=["on the page", "beyond the page", "mirrored", "drawn large"],
)
def test_bleed_is_what_was_drawn_or_else_the_mirrored_edge(game, art, expected):
    game.write("art/card-back.svg", art)
    assert colours_across(game, -2.6, -0.4, 0.4, 2.6) == expected


@pytest.mark.parametrize("dpi", [(300, 300), (72, 72), None])
def test_pixels_with_bleed_are_known_by_their_proportions(game, dpi):
    image = Image.new("RGB", (815, 1110), RED)
    image.paste(BLUE, (35, 35, 780, 1075))
    image.save(game.path / "art/card-back.png", **({"dpi": dpi} if dpi else {}))
    assert colours_across(game, -0.4, 0.4, 62.6, 63.4) == [RED, BLUE, BLUE, RED]


def test_a_template_drawn_with_bleed_uses_it(game):
    game.write("templates/art/card-back.svg.j2", (SAMPLES / "art/press/card-back.svg.j2").read_text())
    back = library(game).face("card-back", CARD, ("name",), pattern=None)
    assert back.slots["name"] == pytest.approx(Box(9, 61, 45, 14))
    image = render(Size(69, 94), [back.fitted(Box(3, 3, *CARD))], 25.4)
    assert {colour for _, colour in image.crop((0, 0, 69, 94)).getcolors()} == {(0x12, 0x3A, 0x6B)}


def test_words_are_not_mirrored_into_the_bleed(game):
    game.write("art/card-back.svg", page(rect("red") + '<text y="50" font-size="20" font-weight="bold">H</text>'))
    assert colours_across(game, -2.8, 2.8) == [RED, (0, 0, 0)]


def test_one_back_for_all_decks_prints_with_one_warning(game):
    shutil.copy(SAMPLES / "art/inkscape-card-back.pdf", game.path / "art/card-back.pdf")
    built = game.build(only="a,b")
    (warning,) = built.warnings
    assert (warning.code, warning.file) == ("art-alike", str(game.path / "art/card-back.pdf"))
    assert "art/card-backs/two.pdf" in warning.hint
    kit = PrintedKit(built.folder)
    assert all("GAMES" in kit.text(back).replace(" ", "") for back in kit.pieces("card", "back"))


def test_a_deck_can_have_a_back_of_its_own(game):
    game.write("art/card-back.svg", page(rect("red")))
    game.write("art/card-backs/two.svg", page(rect("blue")))
    built = game.build(only="a,b")
    kit = PrintedKit(built.folder)
    assert [kit.image(kit.piece("card", name, "back")).getpixel((99, 99)) for name in "ab"] == [RED, BLUE]
    assert not built.warnings


def test_a_right_to_left_edition_does_not_mirror_finished_art(game):
    game.edit("game.yaml", "id: quiz", "id: quiz\nsource_language: ar")
    for name in ("card-front", "card-back"):
        game.write(f"art/{name}.svg", page(rect("white") + rect("red", width=4)))
    kit = PrintedKit(game.build("ar", only="a").folder)
    for side in ("front", "back"):
        image = kit.image(kit.piece("card", "a", side))
        assert [image.getpixel((x, 170)) for x in (8, 240)] == [RED, WHITE]
    assert "7" in kit.text(kit.piece("card", "a"))


@pytest.mark.parametrize(
    ("file", "size", "code", "said"),
    [
        ("card-backs/one.png", (800, 800), "art-proportions", "63 x 88 mm"),
        ("card-backs/one.png", (252, 352), "low-resolution", "102 dpi"),
        ("card-backs/on.png", (504, 704), "unused-art", "art/card-backs/one.png"),
        ("card_back.png", (504, 704), "unused-art", "art/card-back.png"),
    ],
)
def test_a_face_that_will_not_print_as_meant_is_named(game, file, size, code, said):
    (game.path / "art/card-backs").mkdir()
    Image.new("RGB", size, RED).save(game.path / "art" / file)
    (found,) = game.build(only="a").warnings
    assert (found.code, found.file) == (code, str(game.path / "art" / file))
    assert said in f"{found.message} {found.hint}"


def test_text_that_is_lost_on_a_dark_face_is_named_once(game):
    game.write("art/card-front.svg", page(rect("#123a6b")))
    for warnings in (game.build(only="a").warnings, punchboard.check(game.path, lang="en")):
        assert [(found.code, Path(found.file).name) for found in warnings] == [("low-contrast", "card-front.svg")]


def test_a_small_picture_on_a_card_is_named(game):
    game.edit("cards.yaml", "deck: one", "deck: one, picture: dot")
    (game.path / "art/pictures").mkdir()
    Image.new("RGB", (30, 30), RED).save(game.path / "art/pictures/dot.png")
    assert codes(game.build(only="a")) == ["low-resolution"]


def test_of_two_files_with_one_name_the_unused_one_is_named(game):
    game.write("art/card-backs/one.svg", page(rect("red")))
    Image.new("RGB", (504, 704), BLUE).save(game.path / "art/card-backs/one.png")
    (found,) = game.build(only="a").warnings
    assert found.message == "one.png is not printed, as one.svg has the same name"


def test_a_drawing_links_to_pictures_in_the_games_folder_only(game, tmp_path):
    for folder in (game.path, tmp_path):
        Image.new("RGB", (504, 704), GREEN).save(folder / "photo.png")
    game.write("art/card-back.svg", page('<image href="../photo.png" width="63" height="88"/>'))
    assert colours_across(game, -2, 30) == [GREEN, GREEN]
    game.edit("art/card-back.svg", "../photo", "../../photo")
    assert [(found.code, found.line) for found in game.errors()] == [("outside-folder", 2)]


def test_a_house_font_serves_every_edition_that_names_none(game):
    shutil.copytree(SAMPLES / "heron/fonts", game.path / "fonts")
    game.edit("game.yaml", "id: quiz", "id: quiz\nfonts: {title: fonts/HeronSerif-Bold.ttf}")

    def fonts():
        return {font for font, _ in PrintedKit(game.build(only="a").folder).pdf("cards.pdf").fonts(2)}

    assert "HeronSerif-Bold" in fonts()
    shutil.copy(FONTS / "NotoSans-Bold.ttf", game.path / "fonts")
    game.write("en/edition.yaml", "format: 1\nfonts: {title: fonts/NotoSans-Bold.ttf}\n")
    assert fonts() & {"HeronSerif-Bold", "NotoSans-Bold"} == {"NotoSans-Bold"}


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("fonts: {title: fonts/None.ttf}", "missing-file"),
        ("fonts: {title: ../Other.ttf}", "outside-folder"),
        ('palette: {ink: "cmyk(0, 0, 0, 101)"}', "bad-value"),
        ('palette: {ink: "cmyk(0, 0, 100)"}', "bad-value"),
    ],
)
def test_a_bad_house_font_or_ink_is_refused_with_its_line(game, line, code):
    game.edit("game.yaml", "id: quiz", f"id: quiz\n{line}")
    assert [(found.code, Path(found.file).name, found.line) for found in game.errors()] == [(code, "game.yaml", 3)]


def test_a_font_that_a_drawing_lacks_is_named_with_its_line(game):
    shutil.copy(SAMPLES / "heron/art/card-back.svg", game.path / "art")
    (found,) = game.errors()
    assert (found.code, "Heron Serif" in found.message, bool(found.line)) == ("missing-font", True, True)


def test_gift_tree_takes_a_plain_back_and_a_picture_that_overruns_its_page(copy_of):
    game = copy_of("gift-tree")
    (game.path / "art/pictures").mkdir(parents=True)
    shutil.copy(SAMPLES / "art/press/card-back.svg", game.path / "art")
    shutil.copy(SAMPLES / "art/pictures/off-canvas.svg", game.path / "art/pictures/moon.svg")
    built = game.build(only="tales-02")
    assert codes(built) == ["art-alike"]
    kit = PrintedKit(built.folder)
    assert kit.text(kit.piece("card", "tales-02", "back")) == "Fireside Tales"
    colours = {colour for _, colour in kit.image(kit.piece("card", "tales-02")).getcolors(1 << 20)}
    assert (GREEN in colours, RED in colours) == (True, False)


@pytest.mark.slow
def test_a_track_game_takes_a_finished_board_tokens_and_cover(copy_of):
    game = copy_of("gift-tree")
    for name, size in {"board": (380, 500), "token-front": (30, 30), "cover": (180, 85)}.items():
        game.write(f"art/{name}.svg", page(rect("#00ff00", 0, 0, *size), *size))
    built = game.build(only="board,tokens:12,rules")
    assert codes(built) == ["unchecked-art"]
    kit = PrintedKit(built.folder)
    for piece in (kit.pieces("board")[0], kit.pieces("token")[0], kit.pieces("page")[0]):
        count, _ = next(each for each in kit.image(piece, 30).getcolors(1 << 20) if each[1] == (0, 255, 0))
        assert count > 400
    assert kit.text(kit.pieces("token")[0]).isdigit()


@pytest.mark.slow
def test_a_maze_game_takes_finished_sides_but_not_one_picture_for_what_must_differ(copy_of):
    game = copy_of("meerkat-burrow")
    sizes = {"boards/savannah": (176, 216), "tile-back": (40, 32), "chip-back": (34, 34)}
    for name, size in (sizes | {"stand-sides/170": (170, 36), "stand-sides/210": (210, 36)}).items():
        game.write(f"art/{name}.svg", page(rect("blue", 0, 0, *size), *size))
    built = game.build(only="tiles")
    assert sorted(codes(built)) == ["art-alike", "unchecked-art"]
    kit = PrintedKit(built.folder)
    assert kit.image(kit.pieces("tile", "back")[0]).getpixel((78, 62)) == BLUE
    game.write("art/tile-front.svg", page(rect("red", 0, 0, 40, 32), 40, 32))
    assert [found.code for found in game.errors()] == ["pieces-alike"]
