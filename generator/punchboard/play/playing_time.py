"""The playing time that a booklet should promise."""

from dataclasses import replace

from punchboard.families.maze.spec import MazeSpec
from punchboard.families.track.rules import STANDARD
from punchboard.families.track.spec import TrackSpec
from punchboard.model.game import Game
from punchboard.model.spec import GameSpec
from punchboard.play.options import Options, clamp
from punchboard.play.simulator import simulate

PARTY = (4, 8)
"""The smallest and largest usual table on a track. A game for no more than the smaller is timed at its own limits."""

_GAMES = 50
_ROUNDED_TO = 5
_LEEWAY = 0.2


def playing_time(game: Game[GameSpec], variant: str = STANDARD) -> tuple[int, int] | None:
    """Mean minutes of a small game and of a big one, for `minutes`. None if the games do not end."""
    spec, small = game.spec, Options(variant, games=_GAMES)
    big = small
    if isinstance(spec, TrackSpec) and variant in spec.variant_names:
        allowed = spec.ruleset(variant).players
        tables = allowed if allowed[1] <= PARTY[0] else PARTY
        small, big = (replace(small, players=clamp(players, allowed)) for players in tables)
    elif isinstance(spec, MazeSpec):
        ends = zip(spec.rules.players, spec.rules.tiles, strict=True)
        small, big = (replace(small, players=players, tiles=tiles) for players, tiles in ends)
    minutes = []
    for options in (small, big):
        spread = simulate(game, affordable(spec, options)).minutes
        if spread is None:
            return None
        minutes.append(max(1, round(spread.mean / _ROUNDED_TO)) * _ROUNDED_TO)
    return min(minutes), max(minutes)


def affordable(spec: GameSpec, options: Options) -> Options:
    """Fewer games at a table past the usual size: it has more turns, and each turn touches more players."""
    if not isinstance(spec, TrackSpec) or options.variant not in spec.variant_names:
        return options
    players = options.players_within(spec.ruleset(options.variant).players)
    return replace(options, games=clamp(options.games * PARTY[1] ** 2 // players**2, (1, options.games)))


def times_agree(stated: tuple[int, int], simulated: tuple[int, int]) -> bool:
    """Allows for rounding and for the noise of a short simulation."""
    ends = zip(stated, simulated, strict=True)
    return all(abs(said - found) <= max(_ROUNDED_TO, _LEEWAY * found) for said, found in ends)
