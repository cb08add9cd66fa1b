"""The tiles' cut lines, as polygons: any knob fits any socket and holds there, face up or face down."""

import math
from itertools import product

import pytest
from PIL import Image, ImageChops, ImageDraw

import punchboard
from punchboard.components.style import Style
from punchboard.core.diagnostics import Problems
from punchboard.core.geometry import rotate, translate
from punchboard.families.maze.pieces.tiles import BODY
from punchboard.jobs.kit import draw_kit
from punchboard.scene import paths

DOTS = 20
"""To the millimetre."""


@pytest.fixture(scope="module")
def tiles():
    kit = draw_kit(punchboard.load("meerkat-burrow"), "en", Style(), Problems())
    return [piece for component in kit.components for piece in component.pieces if piece.kind == "tile"]


@pytest.fixture(scope="module")
def lying(tiles):
    """Every outline that a tile has on the table. A back is printed head down, and turned to lie in a row."""
    return {
        "up": {tile.cut("front") for tile in tiles},
        "down": {paths.transformed(tile.cut("back"), rotate(180, tile.size.box.centre)) for tile in tiles},
    }


def filled(outline, x, y=0):
    (ring,) = paths.flattened(paths.transformed(outline, translate(x + 1, y + 3)), 32)
    image = Image.new("1", (100 * DOTS, 44 * DOTS))
    ImageDraw.Draw(image).polygon([(a * DOTS, b * DOTS) for a, b in ring], fill=1)
    return image


def area(image):
    return (image.width * image.height - image.histogram()[0]) / DOTS**2


def overlap(left, right, x, y=0):
    return area(ImageChops.logical_and(filled(left, 0), filled(right, x, y)))


def neighbours(lying, first, second):
    return product(lying[first], lying[second])


def test_all_tiles_have_one_outline(tiles, lying):
    assert len(tiles) == 32
    assert len(lying["up"]) == len(lying["down"]) == 1


@pytest.mark.parametrize(("first", "second"), list(product(("up", "down"), repeat=2)))
def test_a_knob_fits_the_next_socket_and_holds(lying, first, second):
    for left, right in neighbours(lying, first, second):
        beside = BODY.width + 1.5 / DOTS  # the edge itself is drawn as part of both
        assert overlap(left, right, beside) < 0.1
        joined = ImageChops.logical_or(filled(left, 0), filled(right, BODY.width))
        joint = joined.crop([round(DOTS * edge) for edge in (30, 3.5, 55, 2.5 + BODY.height)])
        assert joint.width * joint.height / DOTS**2 - area(joint) < 10, "the joint gapes"
        assert overlap(left, right, BODY.width + 2) > 2, "it pulls apart"
        assert min(overlap(left, right, beside, slip) for slip in (-1, 1)) > 2, "it slides sideways"


def test_the_back_is_cut_along_the_mirror_of_the_front(tiles):
    (front,), (back,) = (paths.flattened(tiles[0].cut(side)) for side in ("front", "back"))
    width = tiles[0].size.width
    assert max(math.dist((width - x, y), point) for (x, y), point in zip(front, back, strict=True)) < 1e-6


def test_scissors_can_follow_the_outline(tiles):
    (ring,) = paths.flattened(tiles[0].cut(), 24)
    knob = [(x, y) for x, y in ring if x > BODY.width + 0.01]
    neck = min(abs(y - BODY.height / 2) for x, y in knob if x < BODY.width + 2)
    assert 2 * neck > 8
    for a, b, c in zip(knob, knob[1:], knob[2:], strict=False):
        twice_the_area = abs((b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]))
        assert math.dist(a, b) * math.dist(b, c) * math.dist(a, c) >= 1.5 * 2 * twice_the_area, "a radius under 1.5 mm"
