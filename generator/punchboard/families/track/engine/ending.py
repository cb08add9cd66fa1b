"""When a race along a track is over, who has won, and what becomes of the things left over."""

from collections.abc import Iterator
from itertools import cycle
from typing import assert_never

from punchboard.families.track.engine import deeds
from punchboard.families.track.engine.people import farthest, roll_off, with_most
from punchboard.families.track.engine.play import Play
from punchboard.families.track.engine.state import Seat, TrackState


def has_ended(play: Play) -> bool:
    state, ends = play.state, play.table.rules.ends
    match ends:
        case "presents-and-star":
            return bool(state.stars) and _all_open(state)
        case "prizes-or-all-stars":
            return not state.prizes or len(state.stars) == len(state.seats)
        case "presents-or-all-stars":
            return _all_open(state) or len(state.stars) == len(state.seats)
        case "first-star":
            return bool(state.stars)
    assert_never(ends)


def finish(play: Play) -> None:
    state = play.state
    state.over = True
    _deal_out(play)
    for player, seat in enumerate(state.seats):
        while seat.wrapped:
            deeds.carry_out(play, player, deeds.UNWRAP)
    way = play.table.rules.winner
    if way != "first-on-star":
        state.winner = _leader(play)
        play.log.note("win", state.winner, _standing(play, state.seats[state.winner]), way)
    elif state.stars:
        state.winner = state.stars[0]
        play.log.note("win", state.winner, name=way)


def _all_open(state: TrackState) -> bool:
    return not state.presents and not any(seat.wrapped for seat in state.seats)


def _standing(play: Play, seat: Seat) -> int:
    return seat.points if play.table.rules.winner == "most-points" else len(seat.tokens)


def _leader(play: Play) -> int:
    """A tie goes to whoever reached the star first, then to the higher roll."""
    state = play.state
    leaders = with_most(play, range(len(state.seats)), lambda seat: _standing(play, seat))
    state.tied = len(leaders) > 1
    if state.tied:
        for player in leaders:
            play.log.note("tie", player, _standing(play, state.seats[player]))
    on_star = [player for player in state.stars if player in leaders]
    return on_star[0] if on_star else roll_off(play, leaders, max)


def _deal_out(play: Play) -> None:
    state, seats = play.state, play.state.seats
    for prize, player in zip(state.prizes, _from_poorest(play, [len(seat.prizes) for seat in seats]), strict=False):
        seats[player].prizes.append(prize)
        play.log.note("deal-prize", player, prize)
    held = [len(seat.wrapped) + len(seat.opened) for seat in seats]
    for present, player in zip(state.presents.values(), _from_poorest(play, held), strict=False):
        seats[player].wrapped.append(present)
        play.log.note("deal-present", player, present.number)
    state.prizes, state.presents = [], {}


def _from_poorest(play: Play, counts: list[int]) -> Iterator[int]:
    fewest = min(counts)
    (first,) = farthest(play, play.state.player, [player for player, count in enumerate(counts) if count == fewest])
    yield from cycle([first, *play.others(first)])
