"""Counts over many games. All are whole numbers, so batches add up to the same however they were split."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from typing import get_args

from punchboard.families.maze.grid import Cell
from punchboard.play.events import Kind, Log, Spot
from punchboard.play.outcome import Outcome

SECONDS: Mapping[Kind, int] = {
    "turn": 5,
    "roll": 4,
    "roll-off": 4,
    "move": 6,
    "move-forward": 5,
    "move-back": 5,
    "question": 30,
    "question-for-all": 30,
    "action-card": 30,
    "reshuffle": 15,
    "open-present": 60,
    "open-prize": 30,
    "deal-prize": 15,
    "draw-token": 5,
    "claim-present": 10,
    "pass-present": 3,
    "swap-present": 15,
    "swap-prize": 15,
    "take-present": 15,
    "take-prize": 15,
    "take-token": 5,
    "trade": 5,
    "score": 3,
    "turn-up": 3,
    "play-chip": 5,
    "take-chip": 3,
    "visit": 5,
    "turn-board": 20,
}
"""How long each event is assumed to take at a table. The rest take no time of their own."""

_SECONDS = dict.fromkeys(get_args(Kind), 0) | dict(SECONDS)


class Tally(Log):
    def __init__(self) -> None:
        self.games = self.ties = 0
        self.turns: Counter[int] = Counter()
        self.seconds: Counter[int] = Counter()
        self.seat_wins: Counter[int] = Counter()
        self.hole_starts: Counter[Cell] = Counter()
        self.hole_wins: Counter[Cell] = Counter()
        self.repeats: Counter[tuple[str, int]] = Counter()
        # Twice as quick to count into as a Counter, and these are touched for every event.
        self.events: defaultdict[tuple[Kind, str | None], int] = defaultdict(int)
        self.visits: defaultdict[Spot, int] = defaultdict(int)
        self._clock = 0

    def note(
        self,
        kind: Kind,
        player: int,
        n: int | None = None,
        name: str | None = None,
        route: tuple[Spot, ...] = (),
        other: int | None = None,
        card: str | None = None,
    ) -> None:
        self.events[kind, name] += 1
        self._clock += _SECONDS[kind]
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
        self.hole_starts.update(outcome.holes)
        if outcome.winner is not None:
            self.seat_wins[outcome.winner] += 1
            if outcome.holes:
                self.hole_wins[outcome.holes[outcome.winner]] += 1

    def add(self, other: "Tally") -> None:
        self.games += other.games
        self.ties += other.ties
        self.turns += other.turns
        self.seconds += other.seconds
        self.seat_wins += other.seat_wins
        self.hole_starts += other.hole_starts
        self.hole_wins += other.hole_wins
        self.repeats += other.repeats
        for event, count in other.events.items():
            self.events[event] += count
        for spot, count in other.visits.items():
            self.visits[spot] += count
