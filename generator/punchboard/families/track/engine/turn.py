"""One turn of a race along a track, and a whole game of them."""

from copy import deepcopy

from punchboard.families.track.engine import deeds
from punchboard.families.track.engine.effects import EndlessTurnError, apply, roll_and_move
from punchboard.families.track.engine.ending import finish, has_ended
from punchboard.families.track.engine.play import Choice, Decide, Play
from punchboard.families.track.engine.sensible import sensible
from punchboard.families.track.engine.state import TrackState, new_game
from punchboard.families.track.engine.table import TrackTable
from punchboard.model.effects import Effect
from punchboard.play.chance import Chance
from punchboard.play.events import MOST_ROUNDS, SILENT, Log, Outcome

TRADE = Choice("trade")
_OPEN_PRESENT = Effect(do="open-present")


def step(table: TrackTable, state: TrackState, decide: Decide, chance: Chance, log: Log = SILENT) -> TrackState:
    """The state after the next turn. The one passed in stays as it is."""
    cards = {id(card): card for deck in table.decks.values() for card in deck}  # frozen, so the copy may share them
    play = Play(table, deepcopy(state, cards), decide, chance, log)
    if not (state.over or state.stuck):
        _take_turn(play)
    return play.state


def play_game(table: TrackTable, chance: Chance, log: Log = SILENT) -> Outcome:
    state = new_game(table, chance, log)
    play = Play(table, state, sensible, chance, log)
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
    if has_ended(play):
        finish(play)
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
