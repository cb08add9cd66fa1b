"""No seat and no starting hole clearly wins more or less often than `balance.wins` allows."""

import math

from punchboard.checks.findings import Findings
from punchboard.core.diagnostics import warning
from punchboard.families.maze.spec import MazeSpec
from punchboard.model.game import Game
from punchboard.play.options import Options
from punchboard.play.simulator import simulate

_GAMES = 1_000
_TURNS = 35_000
"""In all games together, so that a long game takes no longer to judge than a short one."""
_STANDARD_ERRORS = 4
"""How far past the limit a share must be, so that chance alone never warns."""


def check_wins(game: Game[MazeSpec]) -> Findings:
    if (turns := simulate(game, Options(games=5)).turns) is None:
        return
    result = simulate(game, Options(games=min(_GAMES, math.ceil(_TURNS / turns.mean))))
    players, allowed = len(result.wins_by_seat), game.spec.rules.balance.wins
    even, first_side = 1 / players, next(iter(game.spec.board.sides))
    seats = {f"the player in seat {seat}": wins for seat, wins in enumerate(result.wins_by_seat, 1)}
    holes = {f"a player who starts at [{x}, {y}]": wins for (x, y), wins in result.wins_by_hole.items()}
    for shares, keys, remedy in (
        (seats, ("rules", "tiles"), "lengthen the short game"),
        (holes, ("board", "sides", first_side, "holes"), "move a wall or a friend"),
    ):
        played = [name for name, wins in shares.items() if wins.out_of]
        name = max(played, key=lambda name: abs(shares[name].share - even), default=None)
        if name is None:
            continue
        wins = shares[name]
        if abs(wins.share - even) > allowed + _STANDARD_ERRORS * math.sqrt(even * (1 - even) / wins.out_of):
            message = f"{name} wins {100 * wins.share:.0f} % of the simulated short games for {players} players"
            hint = f"{remedy}, or raise `wins` under rules.balance; “punchboard simulate GAME” shows every share"
            yield warning("unfair-wins", message, game.places.of(*keys), hint)
