"""game.yaml of the `track` family: a loop of ornaments, a path to a star, and decks of cards."""

from collections import Counter
from typing import Literal

from pydantic import Field

from punchboard.core import limits
from punchboard.families.track.rules import Ruleset, Variant
from punchboard.model.spec import (
    Count,
    GameSpec,
    Length,
    Name,
    Player,
    Position,
    Positive,
    SpaceSize,
    Spec,
    WrittenColour,
)
from punchboard.play.settings import STANDARD, clamp

Landmark = Literal["loop-start", "path-end"]
PARTY = (4, 8)
"""The smallest and largest usual table."""


class Components(Spec):
    reference_cards: Count
    tokens: Count
    labels: bool = Field(default=True, description="whether each token gets a numbered label, for a wrapped prize")
    pawns: Count


class Ornament(Spec):
    colour: WrittenColour
    pattern: Name
    count: Count | None = Field(default=None, description="how many the board must have")
    places: tuple[Landmark, ...] = Field(default=(), description="where on the board it must be")


class Toy(Spec):
    picture: Name


class Deck(Spec):
    kind: Literal["questions", "actions", "pictures"]
    cards: Positive = Field(description="how many it must have")
    ornament: Name | None = Field(default=None, description="a deck of pictures has none")
    picture: Name | None = Field(default=None, description="shown in place of an ornament")


class Pawn(Player):
    picture: Name


class Space(Spec):
    kind: Name = Field(description="an ornament or a toy")
    at: Position


class Board(Spec):
    size: tuple[Length, Length]
    scenery: Name = Field(description="the art under the spaces, from scenery/")
    space_size: SpaceSize = 30
    start: Position
    loop: tuple[Space, ...] = Field(min_length=2, max_length=limits.SPACES)
    path: tuple[Space, ...] = Field(max_length=limits.SPACES, description="it leaves the loop at its first space")
    star: Position
    card_places: dict[Name, Position] = Field(description="the centre of each deck's place")

    @property
    def kinds(self) -> Counter[str]:
        """How many spaces it has of each kind."""
        return Counter(space.kind for space in (*self.loop, *self.path))


class TrackSpec(GameSpec):
    family: Literal["track"]
    components: Components
    ornaments: dict[Name, Ornament]
    toys: dict[Name, Toy] = Field(default_factory=dict)
    decks: dict[Name, Deck]
    pawns: tuple[Pawn, ...]
    board: Board
    rules: Ruleset
    variants: dict[Name, Variant] = Field(default_factory=dict)

    @property
    def facts(self) -> Ruleset:
        return self.rules

    @property
    def deck_kinds(self) -> dict[str, str]:
        return {name: deck.kind for name, deck in self.decks.items()}

    @property
    def variant_names(self) -> list[str]:
        return [STANDARD, *self.variants]

    def ruleset(self, variant: str = STANDARD) -> Ruleset:
        return self.rules if variant == STANDARD else self.rules.changed_by(self.variants[variant])

    @property
    def board_decks(self) -> dict[str, Deck]:
        """The decks that lie on the board; a deck of pictures is an extra for small children."""
        return {name: deck for name, deck in self.decks.items() if deck.kind != "pictures"}


def timed_players(spec: TrackSpec, rules: Ruleset) -> tuple[int, int]:
    """Gives the tables for which `minutes` holds: all, but in a big party game the usual ones, as its cover says."""
    if rules.players[1] <= PARTY[0] or rules.minutes_for or spec.rules.winner == "most-points":
        return rules.players
    return clamp(PARTY[0], rules.players), clamp(PARTY[1], rules.players)
