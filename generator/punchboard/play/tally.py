"""Counts over many games. All are whole numbers, so batches add up to the same however they were split."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Mapping

from punchboard.play.events import EventKind, Log, Spot
from punchboard.play.outcome import Outcome


class Tally(Log):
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
