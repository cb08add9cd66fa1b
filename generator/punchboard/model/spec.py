"""What every game.yaml holds, whatever its rule family."""

from collections.abc import Mapping
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from punchboard.core.data import packages_with
from punchboard.core.wording import phrase

FORMAT = 1

Name = Annotated[str, Field(pattern=r"^[a-z0-9]+(-[a-z0-9]+)*$", max_length=60)]
"""An id. It may become part of a file name, so it is kept plain."""

LANGUAGE_PATTERN = r"^[a-z]{2,3}([-_][A-Za-z0-9]{2,8}){0,3}$"
Language = Annotated[str, Field(pattern=LANGUAGE_PATTERN)]
HexColour = Annotated[str, Field(pattern=r"^#[0-9a-fA-F]{6}$"), AfterValidator(str.lower)]
Length = Annotated[float, Field(gt=0, le=2000, description="millimetres")]
SpaceSize = Annotated[float, Field(ge=10, le=200, description="millimetres")]
Coordinate = Annotated[float, Field(ge=0, le=2000, description="millimetres from the top left")]
Position = tuple[Coordinate, Coordinate]
Count = Annotated[int, Field(ge=0, le=2000)]
Positive = Annotated[int, Field(ge=1, le=2000)]
Pips = Annotated[int, Field(ge=0, le=9)]
DieFaces = Annotated[tuple[Pips, ...], Field(min_length=6, max_length=6)]


def family_names() -> tuple[str, ...]:
    """Gives what `family` can be: the names of the rule families' folders."""
    return packages_with("families", "family")


def _ascending(span: tuple[int, int]) -> tuple[int, int]:
    if span[0] > span[1]:
        raise ValueError(phrase("smaller-first"))
    return span


Span = Annotated[tuple[Positive, Positive], AfterValidator(_ascending)]


class Spec(BaseModel):
    """Frozen, and strict about keys: a misspelt one is an error, not a silent default."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class Player(Spec):
    """What tells one player's pieces from another's."""

    colour: HexColour
    shape: Name


class Facts(Spec):
    """What a cover says of a game's rules."""

    players: Span
    age: Positive
    minutes: Span


class GameSpec(Spec):
    format: Literal[1]
    id: Name
    family: str | None
    theme: Name = Field(description="the set of built-in art to draw with")
    source_language: Language = Field(default="en", description="the edition that the others are compared with")
    palette: dict[Name, HexColour] = Field(default_factory=dict)

    @property
    def facts(self) -> Facts | None:
        return None

    @property
    def deck_kinds(self) -> Mapping[str, str]:
        """The decks that game.yaml declares for cards.yaml to fill, each of "questions", "actions" or "pictures"."""
        return {}
