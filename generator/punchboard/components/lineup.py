"""Things that players must tell apart, each as it is printed."""

from dataclasses import dataclass
from typing import NamedTuple

from punchboard.core.diagnostics import Place
from punchboard.scene.colour import Colour
from punchboard.scene.items import Picture


class Sample(NamedTuple):
    name: str
    picture: Picture
    colour: Colour
    """As game.yaml states it. What is measured is what the art makes of it."""
    place: Place


@dataclass(frozen=True)
class Lineup:
    what: str
    """In the plural, such as "ornaments"."""
    samples: tuple[Sample, ...]


class Display(NamedTuple):
    """What a game puts before its players' eyes, besides its board."""

    lineups: list[Lineup]
    faces: list[list[Picture]]
    """Rows of cards, tiles or chips, one of each sort."""
