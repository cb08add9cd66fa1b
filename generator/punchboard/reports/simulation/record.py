"""The findings as plain data: what `simulate --json` prints."""

from typing import Any

from punchboard.play.results import Share, Spread
from punchboard.reports.simulation.named import NamedResult

FORMAT = 1
_DECIMALS = 6


def record(found: NamedResult) -> dict[str, Any]:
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
    """The keys are there even if no game had a value, so that a script need not look first."""
    return {name: getattr(spread, name, None) for name in ("mean", "p5", "median", "p95")}


def _share(share: Share) -> dict[str, Any]:
    return {"share": share.share, "interval": [round(share.low, _DECIMALS), round(share.high, _DECIMALS)]}
