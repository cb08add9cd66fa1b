"""Plays a game of either family many times with sensible players, or once to be told."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from punchboard.core.diagnostics import UsageError
from punchboard.core.processes import cores, process_pool
from punchboard.families.maze.engine import table as maze_table
from punchboard.families.maze.engine import turn as maze_turn
from punchboard.families.maze.engine.sensible import Sensible
from punchboard.families.maze.spec import MazeSpec
from punchboard.families.track.engine import table as track_table
from punchboard.families.track.engine import turn as track_turn
from punchboard.families.track.spec import TrackSpec
from punchboard.model.game import Game
from punchboard.model.spec import GameSpec
from punchboard.play.chance import Chance
from punchboard.play.events import Event, Log, Spot, Story
from punchboard.play.options import MOST_GAMES, Options, require_within
from punchboard.play.outcome import Outcome
from punchboard.play.results import Result, summarise
from punchboard.play.tally import Tally

Table = track_table.TrackTable | maze_table.MazeTable

_BATCH = 1_000
_MOST_PROCESSES = 32


class Trace(NamedTuple):
    options: Options
    events: list[Event]
    outcome: Outcome


def simulate(
    game: Game[GameSpec], options: Options, processes: int | None = 1, progress: Callable[[int], None] | None = None
) -> Result:
    """`processes=None` uses every core; the result is the same. `progress` is told how many games have been played."""
    require_within("games", options.games, (1, MOST_GAMES))
    table, tally = _set_table(game, options), Tally()
    for batch in _play_batches(table, processes or cores()):
        tally.add(batch)
        if progress:
            progress(tally.games)
    if isinstance(table, maze_table.MazeTable):
        spots = [spot for side in table.sides for spot in side.spots.values()]
        return summarise(tally, table.options, table.players, spots, table.sides[0].maze.holes, {})
    areas = {"start": 1, "loop": len(table.loop), "path": len(table.path), "star": 1}
    spots = [Spot(area, index) for area, length in areas.items() for index in range(length)]
    decks = {name: len(cards) for name, cards in table.decks.items() if name != table.picture_deck or table.little_ones}
    return summarise(tally, table.options, table.players, spots, (), decks)


def trace(game: Game[GameSpec], options: Options, number: int = 0) -> Trace:
    """Every event of one of the games that `simulate` plays with these options."""
    table, story = _set_table(game, options), Story()
    outcome = _player_of(table)(_chance(options, number), story)
    return Trace(table.options, story.events, outcome)


def _set_table(game: Game[GameSpec], options: Options) -> Table:
    if isinstance(game.spec, TrackSpec):
        return track_table.set_table(game.spec, game.cards, options)
    if isinstance(game.spec, MazeSpec):
        return maze_table.set_table(game.spec, options)
    raise UsageError(f"games of the family “{game.spec.family}” cannot be simulated")


def _chance(options: Options, number: int) -> Chance:
    """Each game has a seed of its own, so it does not matter which process plays it."""
    return Chance(f"{options.seed}/{number}")


def _player_of(table: Table) -> Callable[[Chance, Log], Outcome]:
    if isinstance(table, maze_table.MazeTable):
        return partial(maze_turn.play_game, table, Sensible(table))
    return partial(track_turn.play_game, table)


def _play_batches(table: Table, processes: int) -> Iterator[Tally]:
    numbers = range(table.options.games)
    batches = [numbers[start : start + _BATCH] for start in numbers[::_BATCH]]
    if min(processes, len(batches)) <= 1:
        play = _player_of(table)
        yield from (_play_batch(table, batch, play) for batch in batches)
        return
    with process_pool(min(processes, len(batches), _MOST_PROCESSES)) as pool:
        yield from pool.map(partial(_play_batch, table), batches)


def _play_batch(table: Table, numbers: range, play: Callable[[Chance, Log], Outcome] | None = None) -> Tally:
    play, tally = play or _player_of(table), Tally()
    for number in numbers:
        tally.close_game(play(_chance(table.options, number), tally))
    return tally
