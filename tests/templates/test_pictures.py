"""Every built-in picture fills its square and stays inside it."""

import pytest
from PIL import ImageChops

from punchboard.art.library import ArtLibrary
from punchboard.core.geometry import Box, Size
from punchboard.reading.palette import built_in_palette
from punchboard.render.pixels import render

LIBRARY = ArtLibrary("winter", built_in_palette(), 3)
ONE_PIXEL_PER_MM = 25.4


@pytest.mark.parametrize("name", LIBRARY.names("pictures"))
def test_picture_fills_its_square_without_leaving_it(name):
    drawn = LIBRARY.draw(f"pictures/{name}").fitted(Box(50, 50, 200, 200))
    left, top, right, bottom = ImageChops.invert(render(Size(300, 300), [drawn], ONE_PIXEL_PER_MM)).getbbox()
    assert min(left, top) >= 50
    assert max(right, bottom) <= 250
    assert max(right - left, bottom - top) >= 165
    assert min(right - left, bottom - top) >= 105
