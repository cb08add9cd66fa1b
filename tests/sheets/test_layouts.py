"""Properties of every layout, over papers, margins, sizes and counts."""

import math
from collections import Counter
from itertools import combinations

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from punchboard.components import sorts
from punchboard.components.piece import Piece
from punchboard.core.diagnostics import InputError
from punchboard.core.geometry import Box, Size
from punchboard.core.sizes import PAPERS
from punchboard.scene.items import Group
from punchboard.sheets.duplex import back_matrix, folded, reverse, saddle
from punchboard.sheets.grid import LEAST_BLEED, grid
from punchboard.sheets.packing import pack
from punchboard.sheets.sheet import Paper
from punchboard.sheets.tiling import tile

BACKS = [(Group(()),) for _ in range(4)]
POKER = Size(63, 88)

offsets = st.integers(-8, 8).map(lambda halves: halves / 2)
plain_papers = st.builds(Paper, st.sampled_from(list(PAPERS.values())), st.floats(0, 25))
papers = st.one_of(
    plain_papers,
    st.builds(lambda p, drift: Paper(p.size, p.margin, drift), plain_papers, st.tuples(offsets, offsets)),
    plain_papers.map(lambda p: Paper(p.size, p.margin, folded=True)),
)
sizes = st.builds(Size, st.floats(15, 150), st.floats(15, 200))


def pieces_of(all_sizes, per_deck=1000):
    return [Piece("card", str(n), sorts.Card(), size, (), BACKS[n // per_deck % 4]) for n, size in enumerate(all_sizes)]


def check(pieces, sheets, paper, flip):
    assert Counter(p.piece.id for sheet in sheets for p in sheet.placements) == Counter(p.id for p in pieces)
    reached, (width, height) = paper.size.box.grown(-paper.margin), paper.size
    for sheet in sheets:
        assert reached.contains(sheet.footer)
        for placed in sheet.placements:
            assert placed.box.size == pytest.approx(placed.piece.size.turned if placed.turn else placed.piece.size)
            assert reached.contains(placed.visible)
            assert placed.visible.contains(placed.box)
            assert not placed.visible.overlaps(sheet.footer)
        for one, other in combinations((folded(sheet) if paper.folded else sheet).placements, 2):
            assert not one.visible.overlaps(other.box)
            assert not other.visible.overlaps(one.box)
        for line in sheet.crop_marks:
            mark = Box.around(line)
            assert reached.contains(mark)
            assert max(mark.size) > 0.69
            assert not any(mark.grown(0.25).overlaps(placed.box) for placed in sheet.placements)
        matrix = back_matrix(paper, flip)
        for front, back in zip(sheet.placements, reverse(sheet).placements, strict=True):
            assert reached.contains(matrix.box(back.visible))
            # The front's top left corner is the back's top right one, once the sheet is turned and has drifted.
            x, y = (matrix @ back.matrix).point(back.piece.size.width, 0)
            x, y = (width - x, y) if flip == "long-edge" else (x, height - y)
            assert (x + paper.drift[0], y + paper.drift[1]) == pytest.approx(front.matrix.point(0, 0))


def laid_out(layout, *arguments):
    try:
        return layout(*arguments)
    except InputError:
        assume(False)


flips = st.sampled_from(["long-edge", "short-edge"])


@settings(max_examples=250)
@given(papers, sizes, st.integers(1, 45), st.integers(1, 30), st.booleans(), st.booleans(), flips)
def test_a_grid_places_each_piece_once_apart_inside_and_backed(paper, size, count, per_deck, bleed, in_order, flip):
    pieces = pieces_of([size] * count, per_deck)
    sheets = laid_out(grid, pieces, paper, bleed, in_order)
    check(pieces, sheets, paper, flip)
    placed = [placement for sheet in sheets for placement in sheet.placements]
    assert not bleed or all(p.visible.contains(p.box.grown(LEAST_BLEED)) for p in placed)
    assert not in_order or [p.piece for p in placed] == pieces


@settings(max_examples=150)
@given(papers, st.lists(st.tuples(sizes, st.integers(1, 12)), min_size=1, max_size=4), st.floats(0, 3), flips)
def test_packing_places_each_piece_once_apart_inside_and_backed(paper, kinds, bleed, flip):
    pieces = pieces_of([size for size, count in kinds for _ in range(count)])
    sheets = laid_out(pack, pieces, paper, bleed)
    check(pieces, sheets, paper, flip)
    assert all(p.visible.contains(p.box.grown(bleed)) for sheet in sheets for p in sheet.placements)


@given(plain_papers, st.builds(Size, st.floats(60, 900), st.floats(60, 900)))
def test_a_boards_sheets_show_all_of_it_once(paper, size):
    tiling = tile(Piece("board", "board", sorts.Board(), size, ()), paper)
    assert sum(math.prod(share.size) for share in tiling.shares) == pytest.approx(math.prod(size))
    assert not any(one.overlaps(other) for one, other in combinations(tiling.shares, 2))
    for sheet, share in zip(tiling.sheets, tiling.shares, strict=True):
        (placed,) = sheet.placements
        assert placed.visible.contains(placed.matrix.box(share))
        assert paper.printable.contains(placed.visible)


@pytest.mark.parametrize(
    ("paper", "margin", "bleed", "count"),
    [
        ("a4", 6.35, False, 9),
        ("letter", 6.35, False, 9),
        ("letter", 12.7, False, 8),
        ("a4", 6.35, True, 8),
        ("letter", 6.35, True, 8),
        ("a4", 4, True, 9),
        ("a3", 6.35, False, 18),
        ("tabloid", 6.35, False, 18),
    ],
)
def test_poker_cards_on_a_sheet(paper, margin, bleed, count):
    assert len(grid(pieces_of([POKER] * 144), Paper(PAPERS[paper], margin), bleed)[0].placements) == count


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_no_card_shares_a_cut_with_one_of_another_deck(paper):
    sheets = grid(pieces_of([POKER] * 112, per_deck=28), Paper(PAPERS[paper]), keep_order=False)
    assert len(sheets) == 13
    pairs = [pair for sheet in sheets for pair in combinations(sheet.placements, 2)]
    touching = [(one, other) for one, other in pairs if one.box.grown(2).overlaps(other.box)]
    assert len(touching) > 200
    assert all(one.piece.back is other.piece.back for one, other in touching)


@pytest.mark.parametrize("count", range(1, 18))
def test_folded_sheets_read_in_order(count):
    sheets = saddle(pieces_of([Size(148.5, 210)] * count), Paper(PAPERS["a4"]))

    def page(side, lower):
        return [int(p.piece.id) for p in side.placements if (p.box.y > 0) is lower]

    inwards = [n for outside, inside in sheets for n in (*page(outside, True), *page(inside, True))]
    outwards = [n for outside, inside in reversed(sheets) for n in (*page(inside, False), *page(outside, False))]
    assert inwards + outwards == list(range(count))
    assert len(sheets) == math.ceil(count / 4)
    for outside, inside in sheets:  # through the paper, the tops of both sides lie at one edge
        assert {p.turn for p in outside.placements} <= {90}
        assert {p.turn for p in inside.placements} <= {270}
