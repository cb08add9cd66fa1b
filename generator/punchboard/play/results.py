"""What a simulation found: the counts over its games, and the shares and means that follow from them."""

import math
from collections import Counter, defaultdict
from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from itertools import accumulate
from typing import Any

from punchboard.play.events import EventKind, Log, Outcome, Spot
from punchboard.play.playtest import Playtest

_Z_95 = 1.959964


class Tally(Log):
    """Counts over many games. All are whole numbers, so batches add up to the same however they were split."""

    def __init__(self, kinds: Mapping[str, EventKind]) -> None:
        self._seconds = {name: kind.seconds for name, kind in kinds.items()}
        self.games = self.ties = 0
        self.turns: Counter[int] = Counter()
        self.seconds: Counter[int] = Counter()
        self.seat_wins: Counter[int] = Counter()
        self.starts: Counter[Hashable] = Counter()
        self.start_wins: Counter[Hashable] = Counter()
        self.repeats: Counter[tuple[str, int]] = Counter()
        # Twice as quick to count into as a Counter, and these are touched for every event.
        self.events: defaultdict[tuple[str, str | None], int] = defaultdict(int)
        self.visits: defaultdict[Spot, int] = defaultdict(int)
        self._clock = 0

    def note(
        self,
        kind: str,
        player: int,
        n: int | None = None,
        name: str | None = None,
        route: tuple[Spot, ...] = (),
        other: int | None = None,
        card: str | None = None,
    ) -> None:
        self.events[kind, name] += 1
        self._clock += self._seconds[kind]
        for spot in route:
            self.visits[spot] += 1

    def close_game(self, outcome: Outcome) -> None:
        seconds, self._clock = self._clock, 0
        self.games += 1
        self.repeats.update(outcome.repeats)
        if not outcome.finished:
            return
        self.turns[outcome.turns] += 1
        self.seconds[seconds] += 1
        self.ties += outcome.tied
        self.starts.update(outcome.starts)
        if outcome.winner is not None:
            self.seat_wins[outcome.winner] += 1
            if outcome.starts:
                self.start_wins[outcome.starts[outcome.winner]] += 1

    def add(self, other: "Tally") -> None:
        self.games += other.games
        self.ties += other.ties
        self.turns += other.turns
        self.seconds += other.seconds
        self.seat_wins += other.seat_wins
        self.starts += other.starts
        self.start_wins += other.start_wins
        self.repeats += other.repeats
        for event, count in other.events.items():
            self.events[event] += count
        for spot, count in other.visits.items():
            self.visits[spot] += count


@dataclass(frozen=True)
class Share:
    """`count` of `out_of`, with Wilson's 95 % interval."""

    count: int
    out_of: int
    share: float
    low: float
    high: float

    @classmethod
    def of(cls, count: int, out_of: int) -> "Share":
        if not out_of:
            return cls(0, 0, 0, 0, 1)
        square = _Z_95**2
        centre = (count + square / 2) / (out_of + square)
        reach = _Z_95 * math.sqrt(count * (out_of - count) / out_of + square / 4) / (out_of + square)
        share = count / out_of
        return cls(count, out_of, share, max(0.0, min(share, centre - reach)), min(1.0, max(share, centre + reach)))


@dataclass(frozen=True)
class Spread:
    mean: float
    p5: int
    median: int
    p95: int
    histogram: Mapping[int, int]
    """How many games had each value, in rising order."""

    @classmethod
    def of(cls, counts: Mapping[int, int]) -> "Spread | None":
        """Sums up how often each value came, or gives None if there is nothing to count."""
        histogram, total = dict(sorted(counts.items())), sum(counts.values())
        if not total:
            return None
        running = list(zip(histogram, accumulate(histogram.values()), strict=True))
        p5, median, p95 = (next(value for value, n in running if 100 * n >= rank * total) for rank in (5, 50, 95))
        return cls(sum(value * n for value, n in histogram.items()) / total, p5, median, p95, histogram)


@dataclass(frozen=True)
class DeckUse:
    cards: int
    draws: float
    """In a mean game."""
    repeats: Share
    """The games in which a card came up twice."""
    first_repeat: Spread | None
    """The turn in which that first happened."""


@dataclass(frozen=True)
class Result:
    games: int
    finished: int
    turns: Spread | None
    """Of the finished games, like the minutes, wins and ties. None if there was none."""
    minutes: Spread | None
    wins_by_seat: tuple[Share, ...]
    """Seat 0 starts."""
    wins_by_start: Mapping[Any, Share]
    """Of the games in which someone started there."""
    ties: Share
    visits: Mapping[Spot, float]
    """In a mean game, like all below: how often each spot was on an event's route."""
    events: Mapping[str, float]
    """Those that came up."""
    details: Mapping[str, Mapping[str, float]]
    """The same, split by the event's `name`."""
    decks: Mapping[str, DeckUse]

    @property
    def widest_lead(self) -> float:
        """How far the share of wins of any seat or starting place is from even."""
        shares = [wins.share for wins in (*self.wins_by_seat, *self.wins_by_start.values()) if wins.out_of]
        return max((abs(share - 1 / len(self.wins_by_seat)) for share in shares), default=0)


def summarise(tally: Tally, playtest: Playtest[Any, Any]) -> Result:
    """Turns the counts of many games into shares and means."""
    games, finished = tally.games, tally.turns.total()
    minutes: Counter[int] = Counter()
    for seconds, count in tally.seconds.items():
        minutes[round(seconds / 60)] += count
    events: Counter[str] = Counter()
    details: dict[str, dict[str, float]] = {}
    for (kind, name), count in sorted(tally.events.items(), key=lambda item: (item[0][0], item[0][1] or "")):
        events[kind] += count
        if name is not None:
            details.setdefault(kind, {})[name] = count / games
    drawing = [name for name, kind in playtest.events.items() if kind.draws_card]
    return Result(
        games=games,
        finished=finished,
        turns=Spread.of(tally.turns),
        minutes=Spread.of(minutes),
        wins_by_seat=tuple(Share.of(tally.seat_wins[seat], finished) for seat in range(playtest.settings.players)),
        wins_by_start={start: Share.of(tally.start_wins[start], tally.starts[start]) for start in playtest.starts()},
        ties=Share.of(tally.ties, finished),
        visits={spot: count / games for spot, count in tally.visits.items()},
        events={kind: count / games for kind, count in events.items()},
        details=details,
        decks={name: _deck_use(tally, name, cards, drawing) for name, cards in playtest.decks().items()},
    )


def _deck_use(tally: Tally, deck: str, cards: int, drawing: list[str]) -> DeckUse:
    turns = {turn: count for (name, turn), count in tally.repeats.items() if name == deck}
    draws = sum(tally.events.get((kind, deck), 0) for kind in drawing)
    return DeckUse(cards, draws / tally.games, Share.of(sum(turns.values()), tally.games), Spread.of(turns))
