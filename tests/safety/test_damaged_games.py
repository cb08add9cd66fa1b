"""However a game's file is damaged, the result is a drawing or a message with a hint, never a crash."""

import random

import pytest

from punchboard.art.library import ArtLibrary
from punchboard.core.data import CONTENT
from punchboard.core.diagnostics import InputError, Problems
from punchboard.core.geometry import Size
from punchboard.jobs.load import load
from punchboard.reading.edition import read_edition
from punchboard.render.pixels import render
from support.damage import FUZZ, damaged, reworded

FILES = [
    ("gift-tree", "game.yaml"),
    ("gift-tree", "cards.yaml"),
    ("gift-tree", "en/cards.csv"),
    ("gift-tree", "en/messages.po"),
    ("meerkat-burrow", "game.yaml"),
]
SVG = b"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 30"><style>.a{fill:#fa0;stroke:red}</style>
<clipPath id="c"><circle cx="9" cy="9" r="8"/></clipPath>
<g id="g" transform="rotate(20 5 5) scale(1.5) skewX(3)" clip-path="url(#c)" stroke-dasharray="2 1">
<path class="a" d="M1 1h9v9l-3 2C1 2 3 4 5 6s1 1 2 2Q7 7 9 1t2 2A5 4 30 0 1 20 20z"/>
<rect x="2" y="2" width="8" height="6" rx="2" style="fill:rgb(1,2,3);stroke-width:1mm"/></g>
<use href="#g" x="20"/><ellipse cx="5" cy="25" rx="4" ry="2"/><polygon points="1,1 5,5 1,5"/>
<rect data-slot="name" x="1" y="1" width="5" height="5"/></svg>
"""


def survives(path, original, rounds, use):
    dice, refused = random.Random(path.name), 0
    for _ in range(rounds * FUZZ):
        path.write_bytes(dice.choice([damaged, reworded, reworded])(original, dice))
        try:
            use()
        except InputError as refusal:
            refused += 1
            assert any(found.severity == "error" and found.hint for found in refusal.diagnostics)
    return refused


@pytest.mark.parametrize(("game", "file"), FILES)
@pytest.mark.sampled
def test_reading(copy_of, game, file):
    folder = copy_of(game).path

    def read():
        read_edition(load(folder), "en", problems := Problems())
        problems.raise_errors()

    assert survives(folder / file, (CONTENT / game / file).read_bytes(), 25, read)


@pytest.mark.parametrize("game", ["gift-tree", "meerkat-burrow"])
@pytest.mark.sampled
def test_building(copy_of, game):
    folder = copy_of(game)
    assert survives(folder.path / "game.yaml", (CONTENT / game / "game.yaml").read_bytes(), 8, folder.build)


def test_svg(tmp_path):
    (tmp_path / "art").mkdir()

    def draw():
        picture = ArtLibrary("winter", {}, 3, tmp_path).frame("own", Size(20, 15), ("name",))
        render(picture.size, picture.items, 20)

    assert survives(tmp_path / "art/own.svg", SVG, 150, draw)
