"""Rendered sheets, turned over and compared as paper would be."""

import io
import re

import pikepdf
import pytest
from PIL import Image, ImageChops

from punchboard.core.diagnostics import InputError
from punchboard.core.geometry import Box
from punchboard.core.sizes import PAPERS
from punchboard.model.printer import Printer
from punchboard.targets.home.printers import save_printer
from support.paper import cut, print_pieces, see_through_piece, through, unlike
from support.printed import Pdf

SETS = {
    "upright": ((63, 88), 11, False),
    "sideways": ((88, 63), 11, False),
    "round": ((60, 45), 19, True),
}


@pytest.fixture(autouse=True)
def _own_printers(tmp_path, monkeypatch):
    monkeypatch.setenv("PUNCHBOARD_CONFIG", str(tmp_path))


def sheets_of(name="upright", **settings):
    size, count, round_ = SETS[name]
    file = print_pieces([see_through_piece(n, size, round_) for n in range(count)], **settings)
    return file, Pdf(file.data)


def worst_mismatch(file, pdf, back_of):
    """`back_of(sheet's front page)` is what shows through it."""
    fronts = [entry for entry in file.entries if entry.side == "front"]
    behind = {page: back_of(page) for page in {entry.page for entry in fronts}}
    middles = [(entry.page, entry.box.grown(-min(entry.box.size) * 0.16)) for entry in fronts]
    return max(unlike(cut(pdf.image(page, 127), box), cut(behind[page], box)) for page, box in middles)


@pytest.mark.parametrize("name", SETS)
@pytest.mark.parametrize(("flip", "paper"), [("long-edge", "letter"), ("short-edge", "a4")])
def test_each_back_lies_behind_its_front(name, flip, paper):
    file, pdf = sheets_of(name, duplex=flip, paper=paper)
    assert file.sheets == 2
    assert worst_mismatch(file, pdf, lambda page: through(pdf, page + 1, flip)) < 0.02
    wrong = "short-edge" if flip == "long-edge" else "long-edge"
    assert worst_mismatch(file, pdf, lambda page: through(pdf, page + 1, wrong)) > 0.5


@pytest.mark.parametrize("flip", ["long-edge", "short-edge"])
@pytest.mark.parametrize(("feed", "backs"), [("manual", {1: 3, 2: 4}), ("manual-reversed", {1: 4, 2: 3})])
def test_by_hand_all_fronts_come_first(flip, feed, backs):
    save_printer("inkjet", Printer(flip, feed=feed))
    file, pdf = sheets_of()
    assert worst_mismatch(file, pdf, lambda page: through(pdf, backs[page], flip)) < 0.02
    assert f"sheet {1 if feed == 'manual' else 2} of 2 · back" in pdf.text(3)


@pytest.mark.parametrize("name", SETS)
def test_a_folded_sheet_lays_each_back_on_its_front(name):
    file, pdf = sheets_of(name, duplex="fold")
    assert (file.two_sided, len(pdf.pages)) == (False, file.sheets)
    assert worst_mismatch(file, pdf, lambda page: through(pdf, page, "long-edge")) < 0.02
    assert "Fold here" in pdf.text(1)


def test_fronts_only():
    file, pdf = sheets_of(duplex="none")
    assert ({entry.side for entry in file.entries}, len(pdf.pages)) == ({"front"}, 2)


@pytest.mark.parametrize("flip", ["long-edge", "short-edge"])
def test_the_manifest_says_where_a_shifted_back_is_printed(flip):
    save_printer("laser", Printer(flip, 2.5, -1.5))
    file, pdf = sheets_of(cut="bleed")
    for back in (entry for entry in file.entries if entry.side == "back"):
        colour = see_through_piece(int(back.id), (63, 88)).front[0].fill
        corners = [cut(pdf.image(back.page, 127), Box(x, y, 0, 0).grown(1.2)) for x, y in back.box.corners]
        assert all(corner.getcolors() == [(corner.width * corner.height, colour)] for corner in corners)


@pytest.mark.parametrize(
    ("duplex", "stated"),
    [
        ("long-edge", "/DuplexFlipLongEdge"),
        ("short-edge", "/DuplexFlipShortEdge"),
        ("manual", "/Simplex"),
        ("fold", "/Simplex"),
        ("none", "/Simplex"),
    ],
)
def test_a_file_states_its_duplex_and_asks_not_to_be_scaled(duplex, stated):
    with pikepdf.open(io.BytesIO(sheets_of(duplex=duplex)[0].data)) as pdf:
        assert dict(pdf.Root.ViewerPreferences) == {"/PrintScaling": "/None", "/Duplex": stated}


@pytest.mark.parametrize(
    ("paper", "margin", "duplex"),
    [("letter", 6.35, "long-edge"), ("a4", 15, "short-edge"), ("a3", 3, "fold"), ("tabloid", 25, "manual")],
)
def test_nothing_prints_in_the_margin(paper, margin, duplex):
    save_printer("laser", Printer(across=-3, down=2))
    _, pdf = sheets_of(paper=paper, margin=margin, duplex=duplex, printer="none" if paper == "letter" else None)
    for page in pdf.pages:
        assert pdf.size(page) == PAPERS[paper]
        image = pdf.image(page, 101.6)
        inked = Box.between(*(pixel / 4 for pixel in ImageChops.invert(image).getbbox()))
        assert PAPERS[paper].box.grown(0.3 - margin).contains(inked)


@pytest.mark.parametrize(("paper", "way"), [("a4", "shared"), ("letter", "shared"), ("letter", "bleed")])
def test_no_mark_prints_on_a_card(paper, way):
    file, pdf = sheets_of(paper=paper, cut=way)
    for entry in file.entries:
        colours = cut(pdf.image(entry.page, 127), entry.box.grown(-0.3)).getcolors()
        own = see_through_piece(int(entry.id), (63, 88)).front[0].fill
        assert {colour for _, colour in colours} == {own, (0, 0, 0)}


def test_a_cut_line_lies_outside_its_piece_and_only_on_the_front():
    file = print_pieces([see_through_piece(0, (30, 30), True)])
    pdf, (x, y), own = Pdf(file.data), file.entries[0].box.centre, (40, 40, 200)

    def at(page, radius):
        return pdf.image(page, 508).getpixel((round((x + radius) * 20), round(y * 20)))

    assert [at(1, 14.85), at(1, 15.08), at(1, 16)] == [own, (0, 0, 0), own]
    assert {at(2, radius) for radius in (14.85, 15.08, 15.3, 16)} == {own}


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_ruler_measures_true(paper):
    _, pdf = sheets_of(paper=paper)
    image = pdf.image(1, 254).convert("L")
    # On Letter the footer runs up the right side.
    image = image.transpose(Image.Transpose.ROTATE_270) if paper == "letter" else image

    def ticks(above_edge):
        row = image.crop(
            (image.width - 720, image.height - above_edge, image.width - 180, image.height - above_edge + 1)
        )
        runs = re.finditer(rb"[\x00-\xa0]+", row.tobytes())
        return [(run.start() + run.end()) / 20 for run in runs]

    centimetres, inches = ticks(107), ticks(68)
    assert [at - centimetres[0] for at in centimetres] == pytest.approx([0, 10, 20, 30, 40, 50], abs=0.15)
    assert [at - inches[0] for at in inches] == pytest.approx([0, 25.4, 50.8], abs=0.15)
    assert all(words in pdf.text(1) for words in ("50 mm", "2 in", "Test · English · Cards · sheet 1 of 2 · front"))


@pytest.mark.parametrize(
    ("size", "settings", "flags"),
    [
        ((200, 280), {}, {"paper": "a3"}),
        ((200, 240), {}, {"paper": "letter"}),
        ((148, 105), {"duplex": "fold"}, {"duplex": "long-edge"}),
        ((194, 260), {"cut": "bleed"}, {"cut": "shared"}),
        ((180, 240), {"margin": 20}, {"margin": 14}),
        ((260, 380), {"margin": 25, "duplex": "fold"}, {"duplex": "long-edge", "margin": 6.35, "paper": "a3"}),
    ],
)
def test_a_layout_that_cannot_fit_names_one_that_can(size, settings, flags):
    pieces = [see_through_piece(0, size)]
    with pytest.raises(InputError) as refusal:
        print_pieces(pieces, **settings)
    (found,) = refusal.value.diagnostics
    assert (found.code, found.hint) == ("no-room", "it fits with " + " ".join(f"--{k} {v}" for k, v in flags.items()))
    assert print_pieces(pieces, **settings | flags).sheets == 1


def test_a_card_too_large_for_any_paper_is_told_a_size_that_fits():
    with pytest.raises(InputError) as refusal:
        print_pieces([see_through_piece(0, (400, 400))], cut="bleed")
    size = re.search(r"--size (\d+)x(\d+)", refusal.value.diagnostics[0].hint).groups()
    assert print_pieces([see_through_piece(0, map(int, size))], cut="bleed").sheets == 1
