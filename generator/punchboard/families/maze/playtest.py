"""A race in a maze, as the simulator plays, counts and tells it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property

from punchboard.components.workshop import Workshop
from punchboard.core.diagnostics import Problem
from punchboard.core.geometry import Box, Size
from punchboard.families.maze.checks.wins import check_wins
from punchboard.families.maze.engine.players import ModelPlayer
from punchboard.families.maze.engine.table import set_table
from punchboard.families.maze.engine.turn import play_game
from punchboard.families.maze.grid import Cell, cell_name
from punchboard.families.maze.pieces.board import board, cell_box
from punchboard.families.maze.settings import MazeSettings
from punchboard.families.maze.spec import MazeSpec
from punchboard.model.game import Edition, Game
from punchboard.play.chance import Chance
from punchboard.play.events import COMMON_EVENTS, Event, EventKind, Log, Outcome
from punchboard.play.playtest import TIMED_GAMES, TRIAL_GAMES, BoardSpace, HeatMap, Patch, Playtest, Visits, Way
from punchboard.play.simulator import simulate
from punchboard.reports.simulation.charts import INK
from punchboard.scene import paths
from punchboard.scene.colour import WHITE
from punchboard.scene.items import Picture, Shape, Stroke

EVENTS = {
    **COMMON_EVENTS,
    # Each comment says which fields of the event are set, besides `player`.
    "start": EventKind(),  # route: where the figure is put
    "turn-up": EventKind(3),  # name: the friend on the tile
    "pass-wall": EventKind(told_as=None),  # n: walls passed in the move that follows
    "visit": EventKind(5, "friends visited"),  # name: the friend; n: tiles left
    "reach-hole": EventKind(),
    "turn-board": EventKind(20, "turns of the board"),  # name: the side that is then up
    "take-chip": EventKind(3, "chips taken"),  # name: the power
    "play-chip": EventKind(5, "chips played"),  # name: the power
    "no-chip": EventKind(0, "no chip left to take"),
}
_HOLE_BADGE = Picture(Size(1, 1), (Shape(paths.ellipse(Box(0.1, 0.2, 0.8, 0.6)), INK, Stroke(WHITE, 0.08)),))


class MazePlaytest(Playtest[MazeSpec, MazeSettings]):
    settings_type = MazeSettings
    events = EVENTS
    harmless = frozenset({"cell-too-small", "unfair-holes", "unfair-friends", "too-few-walls"})
    rules_title = "Chips played"
    starts_title = "Wins by starting hole"

    def __init__(self, game: Game[MazeSpec], settings: MazeSettings) -> None:
        self.table = set_table(game.spec, settings)
        super().__init__(game, self.table.settings)

    @cached_property
    def _players(self) -> ModelPlayer:
        """They remember the routes that they have worked out, so all of a process's games share them."""
        return ModelPlayer(self.table)

    def play(self, chance: Chance, log: Log) -> Outcome:
        return play_game(self.table, self._players, chance, log)

    @classmethod
    def ways(cls, spec: MazeSpec) -> Iterator[Way]:
        ends = zip(spec.rules.players, spec.rules.tiles, strict=True)
        timed = [MazeSettings(players=players, games=TIMED_GAMES, tiles=tiles) for players, tiles in ends]
        yield Way(spec.rules.minutes, [MazeSettings(games=TRIAL_GAMES, tiles=spec.rules.tiles[1])], timed)

    @classmethod
    def check_balance(cls, game: Game[MazeSpec]) -> Iterable[Problem]:
        return check_wins(game, lambda games: simulate(cls(game, MazeSettings(games=games))))

    def spaces(self) -> Iterator[BoardSpace]:
        for side in self.table.sides:
            friends = {cell: name for name, cell in self.game.spec.friend_cells(side.maze).items()}
            kinds = dict.fromkeys(side.maze.holes, "hole") | friends
            yield from (BoardSpace(spot, cell_name(cell), kinds.get(cell)) for cell, spot in side.spots.items())

    def starts(self) -> dict[Cell, str]:
        return {hole: cell_name(hole) for hole in self.table.sides[0].maze.holes}

    def rule_counts(self, details: Mapping[str, Mapping[str, float]]) -> dict[str, float]:
        return {**dict.fromkeys(self.table.rules.powers, 0.0), **details.get("play-chip", {})}

    def visit_table(self, area: str, visits: Visits) -> Sequence[Sequence[str]]:
        columns = self.table.sides[0].maze.columns
        rows = [visits[start : start + columns] for start in range(0, len(visits), columns)]
        return [
            (f"Visits in a game, {area}", *(cell.name[0] for cell, _ in rows[0])),
            *((str(number), *(f"{steps:.1f}" for _, steps in row)) for number, row in enumerate(rows, 1)),
        ]

    def heat_maps(self, workshop: Workshop, areas: Mapping[str, Visits]) -> Iterator[HeatMap]:
        spec = self.game.spec
        drawn, inset = board(workshop, spec), spec.board.cell_size / 8
        badges = {name: workshop.art.draw(f"pictures/{friend.picture}") for name, friend in spec.friends.items()}
        badges["hole"] = _HOLE_BADGE
        for name, face in zip(spec.board.sides, (drawn.picture(), drawn.picture("back")), strict=True):
            patches = [
                Patch(cell_box(spec, cell.spot.at).grown(-inset), steps, badges.get(cell.kind or ""), cell.name)
                for cell, steps in areas[name]
            ]
            yield HeatMap(name, "Steps onto each cell", face, patches, fade=0.2, rounding=0.16)

    def trace_values(self, workshop: Workshop, edition: Edition, event: Event) -> dict[str, object]:
        if event.kind in ("start", "move"):
            return {"place": " → ".join(cell_name(spot.at) for spot in event.route) or "–"}
        if event.kind in ("turn-up", "visit"):
            return {"friend": workshop.say(f"friend.{event.name}")}
        if event.kind in ("take-chip", "play-chip"):
            return {"power": workshop.say(f"maze.power.{self.table.rules.powers[event.name or ''].do}.name")}
        return {}
