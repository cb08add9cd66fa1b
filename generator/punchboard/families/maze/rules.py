"""The rules of a race to visit friends in a two-sided maze. The pieces, booklet, checks and simulator all read this."""

from typing import Literal

from pydantic import Field

from punchboard.model.spec import Count, DieFaces, Facts, Name, Positive, Span, Spec

PowerAction = Literal["roll-again", "pass-wall", "extra-steps"]


class Power(Spec):
    """A kind of chip."""

    do: PowerAction
    n: Positive = Field(default=1, le=9, description="further rolls, walls passed, or further steps")
    picture: Name


class Balance(Spec):
    """What makes a pair of mazes fair."""

    holes: float = Field(
        default=0.5, ge=0, description="steps by which the starting holes' mean ways to the friends may differ"
    )
    friends: float = Field(
        default=0.5, ge=0, description="steps by which the friends' mean ways from the holes may differ"
    )
    detours: float = Field(
        default=0.25, ge=0, le=1, description="the least share of a side's routes that walls make longer"
    )
    wins: float = Field(
        default=0.03, ge=0, le=1, description="how far a seat's or hole's share of wins may be from even"
    )


class MazeRules(Facts):
    die: DieFaces
    tiles: Span = Field(description="for each player, in the short game and in the long one")
    starting_chips: Count
    powers: dict[Name, Power] = Field(max_length=6)
    balance: Balance = Balance()
