"""A simulation's result with a name on everything, for the table, the JSON and the PDF alike."""

from dataclasses import asdict, dataclass
from functools import cached_property
from typing import Any

from punchboard.play.playtest import BoardSpace, Playtest
from punchboard.play.results import Result, Share


@dataclass(frozen=True)
class NamedResult:
    playtest: Playtest[Any, Any]
    result: Result

    @property
    def settings(self) -> dict[str, object]:
        """Those that these rules have, as they were played, with the switches last."""
        played = ((name, value) for name, value in asdict(self.playtest.settings).items() if value is not None)
        return dict(sorted(played, key=lambda pair: isinstance(pair[1], bool)))

    @property
    def settings_line(self) -> str:
        said = (
            name.replace("_", " ") + ("" if value is True else f" {value}")
            for name, value in self.settings.items()
            if value is not False and name != "games"
        )
        return ", ".join(said)

    @property
    def seats(self) -> dict[str, Share]:
        return {str(seat): wins for seat, wins in enumerate(self.result.wins_by_seat, 1)}

    @property
    def starts(self) -> dict[str, Share]:
        return {name: self.result.wins_by_start[start] for start, name in self.playtest.starts().items()}

    @cached_property
    def areas(self) -> dict[str, list[tuple[BoardSpace, float]]]:
        """Each space with its visits in a mean game, by the area of the board."""
        areas: dict[str, list[tuple[BoardSpace, float]]] = {}
        for space in self.playtest.spaces():
            areas.setdefault(space.spot.area, []).append((space, self.result.visits.get(space.spot, 0.0)))
        return areas

    @property
    def rules(self) -> dict[str, float]:
        """How often each rule came up, the commonest first."""
        return dict(sorted(self.playtest.rule_counts(self.result.details).items(), key=lambda item: -item[1]))

    @property
    def events(self) -> dict[str, float]:
        """The counts of the kinds worth reporting."""
        counts = self.result.events
        return {name: counts[name] for name, kind in self.playtest.events.items() if kind.counted_as and name in counts}

    @property
    def events_in_words(self) -> dict[str, float]:
        return {self.playtest.events[kind].counted_as: count for kind, count in self.events.items()}
