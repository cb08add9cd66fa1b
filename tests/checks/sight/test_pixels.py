"""Patterns, colours and contrast are judged by what is drawn."""

import pytest

from punchboard.art.library import ArtLibrary
from punchboard.checks.sight.colours import check_colours
from punchboard.checks.sight.contrast import check_contrast
from punchboard.checks.sight.patterns import check_patterns
from punchboard.components import sorts
from punchboard.components.lineup import Lineup, Sample
from punchboard.components.piece import Piece
from punchboard.core.diagnostics import Place, Problems
from punchboard.core.geometry import Box, Size, translate
from punchboard.core.words import Words
from punchboard.reading.palette import built_in_palette
from punchboard.scene import paths
from punchboard.scene.colour import BLACK, WHITE, colour
from punchboard.scene.items import Group, Picture, Shape
from punchboard.text.fonts import FontSet
from punchboard.text.style import TextStyle
from punchboard.text.typesetter import Typesetter

HERE = Place("game.yaml", 1)
CARD = Size(60, 30)
ART = ArtLibrary("winter", built_in_palette(), 0)


def codes(found):
    return [each.code for each in found]


def pattern(name, tone):
    return Sample(name, ART.draw(f"patterns/{name}", colour=tone), colour(tone), HERE)


def ground(tone, box=CARD.box):
    return Shape(paths.rectangle(box), tone)


def contrast(ink, size, *behind):
    text = Typesetter(FontSet(), "en", False, Problems()).set(
        Words("Read this"), TextStyle(size=size, colour=ink), CARD.box
    )
    return codes(check_contrast([Piece("card", "one", sorts.Card(), CARD, (*behind, *text))], {}, HERE))


@pytest.mark.parametrize("tone", ["#ffdd3d", "#2bb273", "#6e1f7f"])
def test_all_built_in_patterns_show_and_differ(tone):
    assert list(check_patterns({name: pattern(name, tone) for name in ART.names("patterns")})) == []


def test_a_pattern_that_is_only_moved_or_inverted_is_the_same():
    dots = pattern("dots", "#6e1f7f")
    moved = dots._replace(picture=Picture(dots.picture.size, (Group(dots.picture.items, translate(8, 5)),)))
    assert codes(check_patterns({"dots": dots, "moved": moved})) == ["patterns-alike"]
    spots = [paths.circle((x, y), 10) for x in (20, 50, 80) for y in (20, 50, 80)]
    light, dark = (
        Sample("spots", Picture(Size(100, 100), tuple(Shape(spot, ink) for spot in spots)), tone, HERE)
        for ink, tone in ((WHITE, BLACK), (BLACK, WHITE))
    )
    assert codes(check_patterns({"light": light, "dark": dark})) == ["patterns-alike"]


def test_colours_are_taken_from_the_pixels_and_not_from_the_data():
    def lineup(*drawn):
        pairs = zip(drawn, (BLACK, WHITE), strict=True)
        samples = (Sample(own, Picture(CARD, (ground(colour(own)),)), stated, HERE) for own, stated in pairs)
        return [Lineup("pawns", tuple(samples))]

    assert codes(check_colours(lineup("#000000", "#ffffff"))) == []
    assert codes(check_colours(lineup("#c03020", "#c83828"))) == ["colours-close"]


@pytest.mark.parametrize(
    ("ink", "size", "passes"),
    [("#767676", 10, True), ("#787878", 10, False), ("#949494", 18, True), ("#969696", 18, False)],
)
def test_the_limits_of_level_aa(ink, size, passes):
    assert contrast(colour(ink), size, ground(WHITE)) == ([] if passes else ["low-contrast"])


def test_contrast_is_with_what_lies_right_behind_the_letters():
    navy = colour("#202850")
    assert contrast(BLACK, 12, ground(navy), ground(WHITE, Box(0, 10, 60, 10))) == []
    assert contrast(BLACK, 12, ground(WHITE), ground(navy, Box(0, 10, 8, 10))) == ["low-contrast"]
