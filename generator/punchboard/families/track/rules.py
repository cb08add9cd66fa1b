"""The rules of a race along a track. The board, reference card, booklet, checks and simulator all read this."""

from typing import Literal

from pydantic import Field

from punchboard.model.effects import Action, Effect
from punchboard.model.spec import Count, DieFaces, Facts, Name, Positive, Span, Spec

Presents = Literal["addressed", "one-each", "numbered", "none"]
Prizes = Literal["numbered", "one-each", "none"]
Tokens = Literal["matching", "all"]
Climb = Literal["presents-open", "after-laps"]
Ending = Literal["presents-and-star", "prizes-or-all-stars", "presents-or-all-stars", "first-star"]
Winner = Literal["first-on-star", "most-tokens", "most-points"]


class ShortGame(Spec):
    laps: Positive
    ends: Ending


class Ruleset(Facts):
    die: DieFaces = (1, 2, 3, 4, 5, 6)
    presents: Presents
    presents_each: Count = 0
    prizes: Prizes
    tokens: Tokens
    means: dict[Action, Action] = Field(default_factory=dict, description="what an action stands for in these rules")
    spaces: dict[Name, Effect] = Field(description="the effect of each kind of ornament and of each toy")
    right_answer: Effect
    wrong_answer: Effect
    trade_tokens: Count = Field(default=0, description="the price of one more present; 0 for no such trade")
    climb: Climb
    laps: Positive = 1
    first_on_star: Effect = Effect(do="nothing")
    ends: Ending
    winner: Winner
    short_game: ShortGame | None = None

    def changed_by(self, variant: "Variant") -> "Ruleset":
        changes = variant.changes()
        return self.model_copy(
            update=changes | {"means": self.means | variant.means, "spaces": self.spaces | variant.spaces}
        )


class Variant(Spec):
    """Changes only what it lists. `means` and `spaces` change entry by entry."""

    picture: Name | None = Field(default=None, description="beside its name in the booklet")
    players: Span | None = None
    minutes: Span | None = None
    presents: Presents | None = None
    presents_each: Count | None = None
    prizes: Prizes | None = None
    tokens: Tokens | None = None
    means: dict[Action, Action] = Field(default_factory=dict)
    spaces: dict[Name, Effect] = Field(default_factory=dict)
    right_answer: Effect | None = None
    wrong_answer: Effect | None = None
    trade_tokens: Count | None = None
    climb: Climb | None = None
    laps: Positive | None = None
    first_on_star: Effect | None = None
    ends: Ending | None = None
    winner: Winner | None = None
    short_game: ShortGame | None = None

    def changes(self) -> dict[str, object]:
        return {name: value for name, value in self if name != "picture" and value not in (None, {})}
