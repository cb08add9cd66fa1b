"""One turn of a race along a track, a whole game of them, and its end."""

from collections.abc import Iterator
from copy import deepcopy
from itertools import cycle
from typing import assert_never

from punchboard.families.track.engine import deeds
from punchboard.families.track.engine.effects import EndlessTurnError, apply, roll_and_move
from punchboard.families.track.engine.players import farthest, model_player, roll_off, with_most
from punchboard.families.track.engine.state import Choice, Decide, Play, Seat, TrackState, new_game
from punchboard.families.track.engine.table import TrackTable
from punchboard.model.effects import Effect
from punchboard.play.chance import Chance
from punchboard.play.events import MOST_ROUNDS, SILENT, Log, Outcome

TRADE = Choice("trade")
_OPEN_PRESENT = Effect(do="open-present")


def step(table: TrackTable, state: TrackState, decide: Decide, chance: Chance, log: Log = SILENT) -> TrackState:
    """Gives the state after the next turn. The one passed in stays as it is."""
    cards = {id(card): card for deck in table.decks.values() for card in deck}  # frozen, so the copy may share them
    play = Play(table, deepcopy(state, cards), decide, chance, log)
    if not (state.over or state.stuck):
        _take_turn(play)
    return play.state


def play_game(table: TrackTable, chance: Chance, log: Log = SILENT) -> Outcome:
    state = new_game(table, chance, log)
    play = Play(table, state, model_player, chance, log)
    while not (state.over or state.stuck) and state.turns < MOST_ROUNDS * table.players:
        _take_turn(play)
    return Outcome(state.over, state.turns, state.winner, state.tied, repeats=tuple(state.repeats.items()))


def _take_turn(play: Play) -> None:
    state, player = play.state, play.state.player
    state.turns += 1
    play.log.note("turn", player, state.turns)
    try:
        if play.table.rules.trade_tokens:
            _offer_trade(play, player)
        if not state.seats[player].on_star:
            roll_and_move(play, player)
    except EndlessTurnError:
        state.stuck = True
        return
    if _has_ended(play):
        _finish(play)
    elif len(state.stars) == len(state.seats):
        state.stuck = True
    else:
        _pass_the_die(play)


def _offer_trade(play: Play, player: int) -> None:
    seat, price = play.state.seats[player], play.table.rules.trade_tokens
    if seat.wrapped and len(seat.tokens) >= price and play.choose(player, (TRADE, deeds.KEEP)) == TRADE:
        play.state.supply += [seat.tokens.pop() for _ in range(price)]
        play.log.note("trade", player, price)
        apply(play, player, _OPEN_PRESENT)


def _pass_the_die(play: Play) -> None:
    state = play.state
    while True:
        state.player = (state.player + 1) % len(state.seats)
        seat = state.seats[state.player]
        if seat.on_star:
            continue
        if not seat.turns_to_miss:
            return
        seat.turns_to_miss -= 1
        play.log.note("miss-turn", state.player)


def _has_ended(play: Play) -> bool:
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


def _finish(play: Play) -> None:
    """Ends the game: deals out what is left over, opens every present, and finds the winner."""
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
    """Finds the winner. A tie goes to whoever reached the star first, then to the higher roll."""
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
