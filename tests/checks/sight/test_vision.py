"""Colours and pictures as each viewer sees them."""

from itertools import product

import pytest
from PIL import Image

from punchboard.checks.sight.vision import VISIONS, distance, seen, seen_image
from punchboard.scene.colour import BLACK, WHITE, Colour, colour

BY_NAME = {vision.name: vision for vision in VISIONS}
OKABE_ITO = ["#e69f00", "#56b4e9", "#009e73", "#f0e442", "#0072b2", "#d55e00", "#cc79a7"]


@pytest.mark.parametrize(
    ("name", "one", "other"),
    [
        ("protan", "#d8382e", "#5c5c2e"),
        ("deutan", "#cb1708", "#5c8a12"),
        ("tritan", "#f9b4d2", "#fed834"),
        ("greyscale", "#f986b8", "#38c080"),
    ],
)
def test_each_viewer_confuses_a_pair_that_others_tell_apart(name, one, other):
    assert distance(colour(one), colour(other)) > 30
    assert distance(colour(one), colour(other), BY_NAME[name]) < BY_NAME[name].least


def test_a_palette_made_for_colour_blind_viewers_passes():
    for vision, one, other in product(VISIONS[:-1], OKABE_ITO, OKABE_ITO):
        assert one == other or distance(colour(one), colour(other), vision) >= vision.least


@pytest.mark.parametrize("vision", VISIONS, ids=BY_NAME)
def test_a_picture_is_seen_as_its_colours_are(vision):
    colours = [BLACK, WHITE, Colour(128, 128, 128), *map(colour, OKABE_ITO)]
    image = Image.frombytes("RGB", (len(colours), 1), b"".join(map(bytes, colours)))
    shown = seen_image(image, vision.name)
    assert [shown.getpixel((x, 0)) for x in range(2)] == [BLACK, WHITE]
    assert max(distance(Colour(*shown.getpixel((x, 0))), seen(own, vision)) for x, own in enumerate(colours)) < 2
