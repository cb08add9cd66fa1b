"""The colours of ornaments, decks and players are far enough apart for every viewer."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import combinations
from typing import NamedTuple

from PIL.Image import Image

from punchboard.checks.findings import Findings, in_tenths, once_a_place
from punchboard.checks.sight.differences import telling_colours
from punchboard.checks.sight.pixels import colour_counts, rendered
from punchboard.checks.sight.vision import VISIONS, Vision, distance
from punchboard.components.lineup import Lineup, Sample
from punchboard.core.diagnostics import Problem, warning
from punchboard.core.wording import Phrase, phrase
from punchboard.scene.colour import Colour

_PIXELS = 96
_LEAST_AREA = 0.04
_MOST_SAMPLES = 40
_FINEST, _MOST_PIXELS = 8, 360  # to the millimetre, and along a piece
_SYMBOL = 3.0  # mm²: the least that is seen at a glance, about as much as two symbols of 4 mm differ by


class Pair(NamedTuple):
    first: Sample
    second: Sample
    printed: tuple[Colour, Colour]
    distances: dict[Vision, float]


def check_colours(lineups: Iterable[Lineup]) -> Findings:
    """Warns of colours that are close for any viewer. A deck has its ornament's colour, so each line is named once."""
    return once_a_place(found for lineup in lineups for found in _close_colours(lineup))


def pairs(lineup: Lineup) -> Iterator[Pair]:
    """Measures each pair of a lineup: the colours that are printed, and their distance for each viewer."""
    if lineup.by_difference:
        yield from _differing_pairs(lineup.samples)
        return
    samples = lineup.samples[:_MOST_SAMPLES]  # among so many, some are close for certain
    images = list(rendered((sample.picture, _PIXELS / max(sample.picture.size)) for sample in samples))
    printed = [_main_colour(image, sample.colour) for image, sample in zip(images, samples, strict=True)]
    for one, other in combinations(range(len(samples)), 2):
        # Art of one's own may ignore the colour that it is given.
        colours = printed[one], printed[one if images[one] == images[other] else other]
        yield Pair(samples[one], samples[other], colours, {vision: distance(*colours, vision) for vision in VISIONS})


def _differing_pairs(samples: Sequence[Sample]) -> Iterator[Pair]:
    """Each viewer may go by the difference that is plainest to them. The colours shown are the largest area's."""
    size = samples[0].picture.size
    density = min(_FINEST, _MOST_PIXELS / max(size))
    least = math.ceil(min(_SYMBOL, math.prod(size) / 100) * density**2)
    images = list(rendered((sample.picture, density) for sample in samples))
    for one, other in combinations(range(len(samples)), 2):
        colours = telling_colours(images[one], images[other], least)
        distances = {vision: max(distance(*pair, vision) for pair in colours) for vision in VISIONS}
        yield Pair(samples[one], samples[other], colours[0], distances)


def shortfalls(distances: Mapping[Vision, float]) -> tuple[Phrase, ...]:
    """Words each distance that is too small for its viewer."""
    return tuple(
        phrase("colour-distance", distance=in_tenths(found), viewer=vision.viewer, least=vision.least)
        for vision, found in distances.items()
        if found < vision.least
    )


def at_distances(problem: Problem, close: Sequence[Phrase]) -> Problem:
    """Adds the further shortfalls to a problem that states the first."""
    for further in close[1:]:
        problem = problem.amended("and-at-distance", distance=further)
    return problem


def _main_colour(image: Image, stated: Colour) -> Colour:
    """Of the colours that fill a fair part of the image, the nearest to the stated one. Art may tint or replace it."""
    counts = colour_counts(image)
    least = min(max(counts)[0], _LEAST_AREA * image.width * image.height)
    return Colour(*min((pixel for count, pixel in counts if count >= least), key=lambda p: math.dist(p, stated)))


def _close_colours(lineup: Lineup) -> Findings:
    for first, second, _, distances in pairs(lineup):
        close = shortfalls(distances)
        # The very same colour is an error, and no other colour in game.yaml would change finished art.
        if close and first.colour != second.colour and not (first.is_finished or second.is_finished):
            names = {"group": lineup.what, "first": first.name, "second": second.name}
            yield at_distances(
                warning("colours-close", second.place, distance=close[0], distances=close, **names), close
            )
