"""The playing time that a booklet should promise."""

from typing import Any

from punchboard.model.game import Game
from punchboard.play.playtest import Playtest, Way
from punchboard.play.simulator import simulate

_ROUNDED_TO = 5
_LEEWAY = 0.2


def playing_time(playtest: type[Playtest[Any, Any]], game: Game[Any], way: Way) -> tuple[int, int] | None:
    """Gives the mean minutes of a small game and of a big one, for `minutes`. None if the games do not end."""
    minutes = []
    for settings in way.timed:
        spread = simulate(playtest(game, settings)).minutes
        if spread is None:
            return None
        minutes.append(max(1, round(spread.mean / _ROUNDED_TO)) * _ROUNDED_TO)
    return min(minutes), max(minutes)


def times_agree(stated: tuple[int, int], simulated: tuple[int, int]) -> bool:
    """Compares two playing times, allowing for rounding and for the noise of a short simulation."""
    ends = zip(stated, simulated, strict=True)
    return all(abs(said - found) <= max(_ROUNDED_TO, _LEEWAY * found) for said, found in ends)
