"""No seat and no starting hole clearly wins more or less often than `balance.wins` allows."""

import math
from collections.abc import Callable

from punchboard.checks.findings import Findings
from punchboard.core.diagnostics import warning
from punchboard.core.wording import phrase
from punchboard.families.maze.spec import MazeSpec
from punchboard.model.game import Game
from punchboard.play.results import Result

_GAMES = 1_000
_TURNS = 35_000
"""In all games together, so that a long game takes no longer to judge than a short one."""
_STANDARD_ERRORS = 4
"""How far past the limit a share must be, so that chance alone never warns."""


def check_wins(game: Game[MazeSpec], play: Callable[[int], Result]) -> Findings:
    """Warns of an unfair seat or starting hole. `play` simulates so many short games at the usual table."""
    if (turns := play(5).turns) is None:
        return
    result = play(min(_GAMES, math.ceil(_TURNS / turns.mean)))
    players, allowed = len(result.wins_by_seat), game.spec.rules.balance.wins
    even, first_side = 1 / players, next(iter(game.spec.board.sides))
    seats = {phrase("player-in-seat", seat=seat): wins for seat, wins in enumerate(result.wins_by_seat, 1)}
    holes = {phrase("player-at-hole", column=x, row=y): wins for (x, y), wins in result.wins_by_start.items()}
    for key, shares, place in (
        ("unfair-wins.seat", seats, game.places.of("rules", "tiles")),
        ("unfair-wins.hole", holes, game.places.of("board", "sides", first_side, "holes")),
    ):
        played = [player for player, wins in shares.items() if wins.out_of]
        player = max(played, key=lambda player: abs(shares[player].share - even), default=None)
        if player is None:
            continue
        wins = shares[player]
        if abs(wins.share - even) > allowed + _STANDARD_ERRORS * math.sqrt(even * (1 - even) / wins.out_of):
            yield warning(key, place, subject=player, percent=100 * wins.share, players=players)
