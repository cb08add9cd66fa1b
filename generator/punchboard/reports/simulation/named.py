"""A simulation's result with a name on everything, for the table, the JSON and the PDF alike."""

from dataclasses import asdict, dataclass
from functools import cached_property
from typing import Any

from punchboard.play.playtest import BoardSpace, Playtest
from punchboard.play.results import Result, Share, Spread

FORMAT = 1
_DECIMALS = 6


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


def result_data(found: NamedResult) -> dict[str, Any]:
    """Gives the result as plain data: what `simulate --json` prints."""
    result = found.result
    return {
        "format": FORMAT,
        "game": found.playtest.game.id,
        "settings": found.settings,
        "games": result.games,
        "finished": result.finished,
        "turns": _spread(result.turns),
        "minutes": _spread(result.minutes),
        "wins_by_seat": [wins.share for wins in result.wins_by_seat],
        "wins_by_seat_intervals": [_share(wins)["interval"] for wins in result.wins_by_seat],
        "wins_by_hole": {name: _share(wins) for name, wins in found.starts.items()},
        "ties": _share(result.ties),
        "spaces": {
            area: [{"at": space.name, "kind": space.kind, "per_game": visits} for space, visits in spaces]
            for area, spaces in found.areas.items()
        },
        "rules": found.rules,
        "events": found.events,
        "decks": {
            name: {
                "cards": use.cards,
                "draws": use.draws,
                "repeats": _share(use.repeats),
                "first_repeat": _spread(use.first_repeat),
            }
            for name, use in result.decks.items()
        },
    }


def _spread(spread: Spread | None) -> dict[str, float | None]:
    """Gives a spread's figures. The keys are there even if no game had a value, so a script need not look first."""
    return {name: getattr(spread, name, None) for name in ("mean", "p5", "median", "p95")}


def _share(share: Share) -> dict[str, Any]:
    return {"share": share.share, "interval": [round(share.low, _DECIMALS), round(share.high, _DECIMALS)]}
