"""The built-in frames leave light, separate room for text, and their patterns differ without colour."""

from functools import cache
from itertools import combinations

import pytest
from PIL import ImageChops, ImageStat

from punchboard.art.library import ArtLibrary
from punchboard.core.geometry import Box, Size
from punchboard.reading.palette import built_in_palette
from punchboard.render.pixels import render

DOTS_PER_MM = 4
CARDS = [(63, 88), (41, 63), (70, 121), (127, 76)]
DECKS = [
    {"colour": "#6e1f7f", "pattern": "diamonds", "picture": None},
    {"colour": "#41527d", "pattern": None, "picture": "star"},
]
FRAMES = [
    *(("card-front", size, {**deck, "foot": True}) for size in CARDS for deck in DECKS),
    *(("card-back", size, deck) for size in CARDS for deck in DECKS),
    ("token-front", (30, 30), {}),
    ("label", (30, 40), {}),
    ("cover", (180, 85), {}),
]
themes = pytest.mark.parametrize("theme", ["winter", "classroom"])


@cache
def library(theme):
    return ArtLibrary(theme, built_in_palette(), 3)


def grey(size, items):
    return render(size, items, DOTS_PER_MM * 25.4).convert("L")


def corners(box):
    return box.x, box.y, box.x + box.width, box.y + box.height


@themes
@pytest.mark.parametrize(("name", "size", "values"), FRAMES)
def test_slots_are_light_apart_and_clear_of_the_cut(theme, name, size, values):
    frame = library(theme).draw(name, width=size[0], height=size[1], **values)
    image = grey(frame.size, frame.items)
    slots = [corners(box) for box in frame.slots.values()]
    assert slots
    for left, top, right, bottom in slots:
        assert min(left, top, size[0] - right, size[1] - bottom) >= 3
        room = image.crop([round(edge * DOTS_PER_MM) for edge in (left, top, right, bottom)])
        assert sum(room.histogram()[:170]) < 0.01 * room.width * room.height
    for a, b in combinations(slots, 2):
        assert a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1]


@themes
def test_patterns_differ_at_ten_millimetres_on_the_same_colour(theme):
    art, size = library(theme), Size(12.5, 12.5)
    images = {
        name: grey(size, [art.draw("ornament", colour="#2777d2", pattern=name).fitted(Box(0, 0, *size))])
        for name in art.names("patterns")
    }
    assert len(images) >= 14
    for a, b in combinations(images, 2):
        assert ImageStat.Stat(ImageChops.difference(images[a], images[b])).mean[0] > 5, (a, b)
