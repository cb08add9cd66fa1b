"""A simulation's result with a name on everything, for the table, the JSON and the PDF alike."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from functools import cached_property

from punchboard.families.maze.grid import Cell
from punchboard.families.maze.spec import MazeSpec
from punchboard.families.track.engine.table import meaning
from punchboard.families.track.spec import TrackSpec
from punchboard.model.game import Game
from punchboard.model.spec import GameSpec
from punchboard.play.events import Kind, Spot
from punchboard.play.results import Result, Share

EVENTS: Mapping[Kind, str] = {
    "question": "questions",
    "question-for-all": "questions for everyone",
    "right-answer": "right answers",
    "wrong-answer": "wrong answers",
    "action-card": "action cards",
    "open-present": "presents opened",
    "claim-present": "presents won by number",
    "pass-present": "presents passed on",
    "swap-present": "presents swapped",
    "take-present": "presents taken away",
    "draw-token": "tokens drawn",
    "take-token": "tokens taken away",
    "trade": "tokens traded for a present",
    "open-prize": "mini-prizes opened",
    "swap-prize": "mini-prizes swapped",
    "take-prize": "mini-prizes taken away",
    "deal-prize": "mini-prizes dealt at the end",
    "deal-present": "presents dealt at the end",
    "score": "times scored",
    "miss-turn": "turns missed",
    "climb": "turns up the path",
    "nobody": "effects that fit nobody",
    "nothing": "effects with nothing to do",
    "visit": "friends visited",
    "turn-board": "turns of the board",
    "take-chip": "chips taken",
    "play-chip": "chips played",
    "no-chip": "no chip left to take",
}
"""The events worth reporting, with what the table and the PDF call them."""


def cell_name(cell: Cell) -> str:
    """As in a spreadsheet: A1 is the top left."""
    return f"{chr(ord('A') + cell[0])}{cell[1] + 1}"


@dataclass(frozen=True)
class Visited:
    spot: Spot
    name: str
    """Its number along the loop or the path, from 1, or its cell."""
    kind: str | None
    """The ornament, toy or friend there, or "hole"."""
    per_game: float


@dataclass(frozen=True)
class NamedResult:
    game: Game[GameSpec]
    result: Result

    @property
    def settings(self) -> dict[str, object]:
        """Those that these rules have, as they were played."""
        return {name: value for name, value in asdict(self.result.options).items() if value is not None}

    @property
    def settings_line(self) -> str:
        said = (
            name.replace("_", " ") + ("" if value is True else f" {value}")
            for name, value in self.settings.items()
            if value is not False and name != "games"
        )
        return ", ".join(said)

    @property
    def rules_title(self) -> str:
        return "Chips played" if isinstance(self.game.spec, MazeSpec) else "Effects"

    @property
    def seats(self) -> dict[str, Share]:
        return {str(seat): wins for seat, wins in enumerate(self.result.wins_by_seat, 1)}

    @property
    def holes(self) -> dict[str, Share]:
        return {cell_name(cell): wins for cell, wins in self.result.wins_by_hole.items()}

    @cached_property
    def areas(self) -> dict[str, list[Visited]]:
        """The loop and the path, or the two sides."""
        areas: dict[str, list[Visited]] = {}
        for spot, per_game in self.result.visits.items():
            if named := self._named(spot):
                areas.setdefault(spot.area, []).append(Visited(spot, *named, per_game))
        return areas

    @property
    def rules(self) -> dict[str, float]:
        """Each action or power by its name in game.yaml. One that never came up is there with 0."""
        spec, details = self.game.spec, self.result.details
        if isinstance(spec, MazeSpec):
            return _most_first(dict.fromkeys(spec.rules.powers, 0.0) | dict(details.get("play-chip", {})))
        assert isinstance(spec, TrackSpec)
        rules = spec.ruleset(self.result.options.variant)
        effects = [*rules.spaces.values(), rules.right_answer, rules.wrong_answer, rules.first_on_star]
        effects += [card.effect for card in self.game.cards if card.effect]
        stated: dict[str, float] = {meaning(rules, effect.do): 0.0 for effect in effects}
        return _most_first({k: n for k, n in (stated | dict(details.get("effect", {}))).items() if k != "nothing"})

    @property
    def events(self) -> dict[Kind, float]:
        return {kind: self.result.events[kind] for kind in EVENTS if kind in self.result.events}

    def _named(self, spot: Spot) -> tuple[str, str | None] | None:
        spec = self.game.spec
        if isinstance(spec, MazeSpec) and isinstance(spot.at, tuple):
            maze = spec.board.sides[spot.area].grid
            kinds = dict.fromkeys(maze.holes, "hole") | {cell: name for name, cell in spec.friend_cells(maze).items()}
            return cell_name(spot.at), kinds.get(spot.at)
        if isinstance(spec, TrackSpec) and isinstance(spot.at, int) and spot.area in ("loop", "path"):
            return str(spot.at + 1), getattr(spec.board, spot.area)[spot.at].kind
        return None


def _most_first(counts: Mapping[str, float]) -> dict[str, float]:
    return dict(sorted(counts.items(), key=lambda item: -item[1]))
