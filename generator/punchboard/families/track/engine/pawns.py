"""Where a pawn is, and where a number of steps takes it."""

from functools import cache

from punchboard.families.track.engine.state import START, Play, Seat
from punchboard.families.track.engine.table import TrackTable
from punchboard.play.events import Spot

_spot = cache(Spot)


def whereabouts(table: TrackTable, seat: Seat) -> tuple[Spot, str | None]:
    """Gives a pawn's place, and the kind of space there. The start and the star have none."""
    if seat.on_star:
        return _spot("star"), None
    if seat.climbed:
        return _spot("path", seat.climbed - 1), table.path[seat.climbed - 1]
    if seat.walked == START:
        return _spot("start"), None
    index = seat.walked % len(table.loop)
    return _spot("loop", index), table.loop[index]


def steps_to_star(table: TrackTable, seat: Seat) -> int:
    """Counts the steps to the star, if the pawn turns up the path at the first chance that its laps allow."""
    return _fork(table, seat) - seat.walked + len(table.path) + 1 - (seat.climbed or 0)


def forward(play: Play, player: int, steps: int, kind: str) -> str | None:
    """Moves a pawn that is not on the star, and returns the kind of space that it stops on."""
    table, seat = play.table, play.state.seats[player]
    if seat.climbed is not None:
        seat.climbed += steps
    else:
        fork = _fork(table, seat)
        seat.walked += steps
        if seat.walked > fork and not (table.rules.climb == "presents-open" and seat.wrapped):
            seat.walked, seat.climbed = fork, seat.walked - fork
            play.log.note("climb", player)
    if seat.climbed is not None and seat.climbed > len(table.path):
        seat.climbed, seat.on_star = len(table.path) + 1, True
    spot, space = whereabouts(table, seat)
    play.log.note(kind, player, steps, space, (spot,))
    return space


def back(play: Play, player: int, steps: int) -> bool:
    """Moves a pawn back, and returns False if it stays.

    It never leaves the star, goes down past the foot of the path, or goes back past the very first space.
    """
    seat = play.state.seats[player]
    steps = min(steps, seat.walked if seat.climbed is None else seat.climbed)
    if seat.on_star or steps <= 0:
        return False
    if seat.climbed is None:
        seat.walked -= steps
    else:
        seat.climbed -= steps
    spot, space = whereabouts(play.table, seat)
    play.log.note("move-back", player, steps, space, (spot,))
    return True


def _fork(table: TrackTable, seat: Seat) -> int:
    """How far the pawn will have walked when it is next at the foot of the path with enough laps behind it."""
    length = len(table.loop)
    laps = table.rules.laps if table.rules.climb == "after-laps" else 1
    return max(laps, -(-seat.walked // length)) * length
