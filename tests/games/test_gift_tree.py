"""The Gift Tree kit, read back from its PDFs."""

import csv
import re
from collections import Counter
from itertools import combinations

import pikepdf
import pytest

import punchboard
from punchboard.core.data import CONTENT
from support.printed import PAPERS, PrintedKit, difference, squeezed

KITS = [("en", "letter"), ("de", "a4"), ("ru", "a4")]
DECK_NAMES = {
    "en": ["Fireside Tales", "Feast and Song", "Wide Winter World", "Merry Mischief"],
    "de": ["Wintermärchen", "Fest und Feier", "Weite Winterwelt", "Schöne Bescherung"],
    "ru": ["Снежная сказка", "Карнавальная ночь", "Эта весёлая планета", "Ирония судьбы"],
}


@pytest.fixture(params=KITS, ids="-".join)
def kit(request, printed):
    lang, paper = request.param
    kit = printed("gift-tree", lang, paper=paper)
    kit.lang, kit.paper = lang, PAPERS[paper]
    return kit


def rows(lang):
    with (CONTENT / "gift-tree" / lang / "cards.csv").open(encoding="utf-8-sig", newline="") as source:
        return {row["id"]: row for row in csv.DictReader(source)}


def files(kit):
    return sorted({piece["file"] for piece in kit.manifest["pieces"]})


@pytest.mark.sampled
def test_every_piece_is_there_once(kit):
    sides = kit.counts
    two_sided = {"card": 112, "reference-card": 2, "little-card": 25, "token": 36}
    for kind, count in two_sided.items():
        assert (sides[kind, "front"], sides[kind, "back"]) == (count, count)
    for kind, count in {"label": 36, "pawn": 6, "die": 1, "board": 4}.items():
        assert (sides[kind, "front"], sides[kind, "back"]) == (count, 0)
    keys = [(piece["kind"], piece["id"], piece["side"]) for piece in kit.manifest["pieces"]]
    assert len(set(keys)) == len(keys)
    assert {piece["file"] for piece in kit.pieces("little-card")} == {"little-cards.pdf"}


@pytest.mark.sampled
def test_pages_are_of_the_chosen_paper(kit):
    assert {kit.pdf(name).size(page) for name in files(kit) for page in kit.pdf(name).pages} == {kit.paper}


@pytest.mark.sampled
def test_each_card_shows_its_own_words(kit):
    words = rows(kit.lang)
    for card in kit.pieces("card") + kit.pieces("little-card")[:-1]:
        assert sorted(card["box_mm"][2:]) == [63, 88]
        shown = squeezed(kit.text(card))
        for column in ("text", "option_a", "option_b", "option_c", "answer"):
            assert squeezed(words[card["id"]][column]) in shown, card["id"]


@pytest.mark.sampled
def test_each_back_is_behind_its_front_and_names_its_deck(kit):
    names = dict(zip(("tales", "party", "world", "fate"), DECK_NAMES[kit.lang], strict=True))
    for kind in ("card", "little-card", "reference-card", "token"):
        for front in kit.pieces(kind):
            back, (x, y, width, height) = kit.piece(kind, front["id"], "back"), front["box_mm"]
            assert (front["page"] % 2, back["page"]) == (1, front["page"] + 1)
            assert back["box_mm"] == pytest.approx([kit.paper[0] - x - width, y, width, height], abs=0.01)
            if kind == "card":
                assert squeezed(kit.text(back)) == squeezed(names[front["id"].split("-")[0]])


@pytest.mark.sampled
def test_tokens_and_labels_are_numbered_and_token_backs_tell_nothing(kit):
    for kind in ("token", "label"):
        assert [kit.text(piece) for piece in kit.pieces(kind)] == [str(number) for number in range(1, 37)]
    first, *others = kit.pieces("token", "back")
    assert {kit.text(piece) for piece in others} == {""}
    # Small, as each lies differently on the grid of pixels.
    assert max(difference(kit.image(first, 300).reduce(12), kit.image(piece, 300).reduce(12)) for piece in others) < 3


def test_six_and_nine_differ_even_upside_down(printed):
    kit = printed("gift-tree", "de", paper="a4")

    def rows_of_ink(number):
        middle = kit.image(kit.piece("token", str(number)), 254).convert("L").crop((125, 75, 175, 225))
        inked = "".join("x" if middle.crop((0, y, 50, y + 1)).getextrema()[0] < 100 else " " for y in range(150))
        return len(inked.split())

    assert [rows_of_ink(number) for number in (6, 9, 8)] == [2, 2, 1]


def test_no_seam_runs_through_a_deck_name(kit):
    tiles = [squeezed(kit.text(tile)) for tile in kit.pieces("board")]
    for name in DECK_NAMES[kit.lang]:
        assert sum(squeezed(name) in tile for tile in tiles) == 1


@pytest.mark.sampled
def test_type_is_never_too_small(kit):
    assert (
        min(size for name in files(kit) for p in kit.pdf(name).pages for _, size, _ in kit.pdf(name).characters(p)) >= 6
    )


@pytest.mark.parametrize("lang", ["de", "ru"])
@pytest.mark.sampled
def test_questions_are_nine_points_or_more_and_answers_stand_apart(printed, lang):
    kit = printed("gift-tree", lang, paper="a4")
    pdf, words = kit.pdf("cards.pdf"), rows(lang)
    characters = {page: list(pdf.characters(page)) for page in pdf.pages[::2]}
    for card in kit.pieces("card"):
        x, y, width, _ = card["box_mm"]
        body = [size for _, size, (a, b, *_) in characters[card["page"]] if x < a < x + width and y + 21 < b < y + 71]
        assert min(body) >= 8 and max(body) >= 9, card["id"]
        assert squeezed(words[card["id"]]["answer"]) in squeezed(pdf.text(card["page"], (x, y + 73, width, 15)))


def test_fonts_are_embedded_and_the_files_are_small(kit):
    for path in kit.folder.glob("*.pdf"):
        with pikepdf.open(path) as pdf:
            fonts = [
                item for item in pdf.objects if isinstance(item, pikepdf.Dictionary) and item.get("/Type") == "/Font"
            ]
            assert {str(font.Subtype) for font in fonts} == {"/Type0", "/CIDFontType2"}
            assert all("/FontFile2" in font.FontDescriptor for font in fonts if font.Subtype == "/CIDFontType2")
    assert sum(path.stat().st_size for path in kit.folder.glob("*.pdf")) < 5_000_000


def test_no_english_is_left_in_russian(printed):
    kit = printed("gift-tree", "ru", paper="a4")
    text = " ".join(kit.pdf(name).text() for name in files(kit))
    # The start page names files and a command, which are typed as they stand.
    assert re.findall("[A-Za-z]{2,}", re.sub(r"[a-z-]+\.pdf|punchboard calibrate", "", text)) == []


@pytest.mark.parametrize("lang", ["en", "de", "ru"])
def test_right_options_are_spread_evenly(lang):
    choices = (row for row in rows(lang).values() if row["option_a"])
    right = Counter(letter for row in choices for letter in "abc" if row[f"option_{letter}"] == row["answer"])
    assert right == {"a": 14, "b": 14, "c": 14}


@pytest.mark.parametrize(
    ("lang", "paper", "counts"),
    [
        ("en", "letter", ["112 cards in 4 decks", "2 reference cards", "36 number tokens", "6 pawns", "1 die"]),
        ("de", "a4", ["112 Karten in 4 Stapeln", "2 Übersichtskarten", "36 Zahlenchips", "1 Spielplan"]),
        ("ru", "a4", ["112 карточек в 4 колодах", "2 памятки", "24 карточки", "36 жетонов", "1 игровое поле"]),
    ],
)
def test_the_booklet_counts_in_the_right_plural(printed, lang, paper, counts):
    first_page = printed("gift-tree", lang, paper=paper).pdf("rules.pdf").text(1)
    assert [count for count in counts if count not in first_page] == []


def test_the_booklet_has_every_part_and_ends_with_the_reference_card(printed):
    kit = printed("gift-tree", "en", paper="letter")
    booklet = kit.pdf("rules.pdf")
    parts = ["Setting up", "Prize ideas", "For colour-blind players", "Mini ·", "Without mini-prizes", "White elephant"]
    assert [part for part in [*parts, "Without presents", "For points"] if part not in booklet.text()] == []
    sentences = kit.text(kit.pieces("reference-card")[0]).removeprefix("The path to the star").split(".")
    assert len(sentences) > 7
    assert all(squeezed(sentence) in squeezed(booklet.text(booklet.pages[-1])) for sentence in sentences)


def test_pawns_differ_in_outline_and_decks_in_grey(printed):
    kit = printed("gift-tree", "de", paper="a4")
    heads = [
        kit.image(pawn).crop((0, 0, 106, 60)).convert("L").point(lambda v: 255 * (v > 245))
        for pawn in kit.pieces("pawn")
    ]
    assert min(difference(*pair) for pair in combinations(heads, 2)) > 12
    backs = [kit.image(kit.piece("card", f"{deck}-01", "back")) for deck in ("tales", "party", "world", "fate")]
    balls = [back.convert("L").crop((90, 110, 160, 180)) for back in backs]
    assert min(difference(*pair) for pair in combinations(balls, 2)) > 25


def test_the_same_input_gives_the_same_bytes(printed, copy_of):
    first = printed("gift-tree", "ru", paper="a4").folder
    second = copy_of("gift-tree").build("ru", paper="a4").folder
    assert {p.name: p.read_bytes() for p in first.iterdir()} == {p.name: p.read_bytes() for p in second.iterdir()}


def test_a_folder_can_replace_art(copy_of):
    game = copy_of("gift-tree")
    game.write("art/pictures/penguin.svg", '<svg viewBox="0 0 9 9"><rect width="9" height="9" fill="#00ff00"/></svg>')
    game.write(
        "templates/art/token-back.svg.j2",
        '<svg viewBox="0 0 {{ width }} {{ height }}"><rect width="99" height="99" fill="{{ c.red }}"/></svg>',
    )
    game.edit("game.yaml", "^palette:", 'palette:\n  red: "#0000ff"')
    kit = PrintedKit(game.build(paper="a4").folder)
    assert kit.image(kit.piece("card", "fate-01")).getpixel((124, 240)) == (0, 255, 0)
    assert kit.image(kit.piece("token", "1", "back")).getpixel((59, 59)) == (0, 0, 255)


def test_the_game_is_sound():
    assert punchboard.check("gift-tree") == []
