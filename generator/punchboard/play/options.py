"""What can be set for a simulation, and the refusal of what makes no sense."""

from dataclasses import dataclass
from typing import Any, get_type_hints

from punchboard.core.diagnostics import UsageError, did_you_mean
from punchboard.families.track.rules import STANDARD

MOST_GAMES = 1_000_000
MOST_PRESENTS_EACH = 100
MOST_PRIZES = 2_000
USUAL_PLAYERS = 4


@dataclass(frozen=True)
class Options:
    """None leaves a setting to the game's rules or to the simulator's assumptions."""

    variant: str = STANDARD
    players: int | None = None
    games: int = 1_000
    seed: int = 0
    presents_each: int | None = None
    mini_prizes: int | None = None
    right_answers: float | None = None
    """The share of questions that a player gets right."""
    little_ones: int | None = None
    """How many players, in the last seats, are small children."""
    tiles: int | None = None
    short_game: bool = False

    @classmethod
    def checked(cls, **settings: Any) -> "Options":
        """For settings that come from a script, and not through the command line's parser."""
        kinds = get_type_hints(cls)
        for name, value in settings.items():
            if name not in kinds:
                raise UsageError(f"there is no setting “{name}”; {did_you_mean(name, kinds)}")
            if not isinstance(value, kinds[name] | int if name == "right_answers" else kinds[name]):
                raise UsageError(f"{name} cannot be {value!r}, which is of the type {type(value).__name__}")
        return cls(**settings)

    def players_within(self, span: tuple[int, int]) -> int:
        if self.players is None:
            return clamp(USUAL_PLAYERS, span)
        require_within("players", self.players, span)
        return self.players

    def refuse(self, *names: str) -> None:
        """For the settings that have no meaning in the rules being played."""
        if given := [name.replace("_", " ") for name in names if getattr(self, name) is not None]:
            raise UsageError(f"these rules have no setting for {' or '.join(given)}; leave it out")


def clamp(value: int, span: tuple[int, int]) -> int:
    return min(max(value, span[0]), span[1])


def require_within(what: str, value: float, span: tuple[int, int]) -> None:
    if not span[0] <= value <= span[1]:
        allowed = f"{span[0]:,}" if span[0] == span[1] else f"from {span[0]:,} to {span[1]:,}"
        raise UsageError(f"{what} must be {allowed}, not {value}")
