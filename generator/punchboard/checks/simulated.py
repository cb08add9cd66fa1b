"""What only playing shows: that games end, and how long they take."""

from collections.abc import Iterable, Iterator
from typing import cast

from punchboard.checks.findings import Findings
from punchboard.core.diagnostics import Place, Problem, error, warning
from punchboard.families.maze.checks.wins import check_wins
from punchboard.families.maze.spec import MazeSpec
from punchboard.families.track.rules import STANDARD
from punchboard.families.track.spec import TrackSpec
from punchboard.model.game import Game
from punchboard.model.spec import GameSpec
from punchboard.play.options import Options
from punchboard.play.outcome import MOST_ROUNDS
from punchboard.play.playing_time import affordable, playing_time, times_agree
from punchboard.play.simulator import simulate

_GAMES = 20
_HARMLESS = frozenset(
    {"shared-colour", "shared-pattern", "patterns-alike", "players-alike", "pieces-alike", "missing-art"}
    | {"ornament-count", "ornament-place", "space-off-board", "spaces-overlap", "missing-card-place", "cell-too-small"}
    | {"unfair-holes", "unfair-friends", "too-few-walls"}
)
"""The errors in game.yaml and cards.yaml that do not keep a game from being played."""


def can_be_played(game: Game[GameSpec], found: Iterable[Problem]) -> bool:
    files = game.places.file, game.card_places.file
    return all(each.severity != "error" or each.file not in files or each.code in _HARMLESS for each in found)


def check_by_playing(game: Game[GameSpec], *, timed: bool = True) -> Findings:
    for variant, minutes, trials in _ways(game.spec):
        keys = ("rules",) if variant == STANDARD else ("variants", variant)
        within = "" if variant == STANDARD else f" of the variant {variant}"
        if endless := next(_check_games_end(game, trials, within, game.places.of(*keys)), None):
            yield endless
            if variant == STANDARD:
                return  # the variants inherit the cause
        elif not timed:
            continue
        elif (simulated := playing_time(game, variant)) is None:
            yield error("endless-game", f"no simulated game{within} ends", game.places.of(*keys), _hint(variant))
        elif not times_agree(minutes, simulated):
            least, most = simulated
            message = (
                f"the booklet promises {minutes[0]} to {minutes[1]} minutes, "
                f"and simulated games{within} take {least} to {most}"
            )
            yield warning(
                "playing-time", message, game.places.of(*keys, "minutes"), f"write “minutes: [{least}, {most}]”"
            )
    if timed and isinstance(game.spec, MazeSpec):
        yield from check_wins(cast("Game[MazeSpec]", game))


def _ways(spec: GameSpec) -> Iterator[tuple[str, tuple[int, int], list[Options]]]:
    """Each way of playing, its stated minutes, and the tables at which it is tried."""
    if isinstance(spec, MazeSpec):
        yield STANDARD, spec.rules.minutes, [Options(games=_GAMES, tiles=spec.rules.tiles[1])]
    elif isinstance(spec, TrackSpec):
        for variant in spec.variant_names:
            rules = spec.ruleset(variant)
            trials = [Options(variant, players, _GAMES) for players in (rules.players[0], None)]
            short = [Options(variant, games=_GAMES, short_game=True)] if rules.short_game else []
            yield variant, rules.minutes, trials + short


def _check_games_end(game: Game[GameSpec], trials: list[Options], within: str, place: Place) -> Findings:
    for options in trials:
        result = simulate(game, affordable(game.spec, options))
        if result.finished < result.games:
            message = (
                f"{result.games - result.finished} of {result.games} simulated games{within} for "
                f"{result.options.players} players get stuck, or are not over after {MOST_ROUNDS} rounds"
            )
            yield error("endless-game", message, place, _hint(options.variant))


def _hint(variant: str) -> str:
    flag = "" if variant == STANDARD else f" --variant {variant}"
    return (
        f"shorten the game or weaken what sends players back; “punchboard simulate GAME{flag} --trace” tells one game"
    )
