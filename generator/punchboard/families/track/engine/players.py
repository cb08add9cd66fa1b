"""Whom an effect means, how ties are settled, and how a model player decides.

Seats count clockwise, so the next seat is to the left.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from typing import assert_never

from punchboard.families.track.engine.pawns import steps_to_star
from punchboard.families.track.engine.state import Choice, Deed, Play, Seat, aimed
from punchboard.model.effects import Effect

_KEENNESS: Mapping[Deed, int] = {"draw-token": 2, "unwrap": 2, "take-token": 1}


def players_meant(play: Play, you: int, effect: Effect) -> Sequence[int]:
    """Lists the players whom an effect means, clockwise from you."""
    who = effect.who
    if who == "you":
        return (you,)
    count, seats = play.table.players, play.state.seats
    everyone = [you, *play.others(you)]
    match who:
        case "left":
            return ((you + 1) % count,)
        case "right":
            return ((you - 1) % count,)
        case "second-right":
            return ((you - 2) % count,)
        case "chosen":
            return name_player(play, you, everyone[1:])
        case "everyone":
            return everyone
        case "holders":
            return [player for player in everyone if presents_held(play, seats[player])]
        case "named":
            return (play.chance.pick(everyone),)
        case "matching":
            return [player for player in everyone if play.chance.happens(effect.share)]
        case "last":
            racing = [player for player in everyone if not seats[player].on_star]
            return farthest(play, you, with_most(play, racing, lambda seat: steps_to_star(play.table, seat)))
        case "most-presents":
            holders = [player for player in everyone if presents_held(play, seats[player])]
            return farthest(play, you, with_most(play, holders, lambda seat: presents_held(play, seat)))
        case "fewest-presents":
            return (roll_off(play, with_most(play, everyone, lambda seat: -presents_held(play, seat)), min),)
        case "fewest-tokens":
            return farthest(play, you, with_most(play, everyone, lambda seat: -len(seat.tokens)))
        case "fewest-points":
            return farthest(play, you, with_most(play, everyone, lambda seat: -seat.points))
    assert_never(who)


def presents_held(play: Play, seat: Seat) -> int:
    """Counts a player's presents. One that was meant for its holder is out of the game once it is open."""
    return len(seat.wrapped) + (0 if play.table.rules.presents == "addressed" else len(seat.opened))


def name_player(play: Play, you: int, among: Sequence[int]) -> list[int]:
    return [play.choose(you, [aimed("name-player", other) for other in among]).other] if among else []


def with_most(play: Play, among: Sequence[int], measure: Callable[[Seat], int]) -> list[int]:
    values = [measure(play.state.seats[player]) for player in among]
    most = max(values, default=0)
    return [player for player, value in zip(among, values, strict=True) if value == most]


def farthest(play: Play, you: int, among: Iterable[int]) -> list[int]:
    """Finds the one who sits farthest from you, if there is anyone; of two equally far, the first clockwise."""
    count = play.table.players

    def nearness(player: int) -> tuple[int, int]:
        clockwise = (player - you) % count
        return -min(clockwise, count - clockwise), clockwise

    return sorted(among, key=nearness)[:1]


def roll_off(play: Play, among: Sequence[int], best: Callable[[list[int]], int]) -> int:
    """Has those who are level roll until one is left, and returns that one."""
    die = play.table.rules.die
    while len(among) > 1 and len(set(die)) > 1:
        rolls = [play.chance.roll(die) for _ in among]
        for player, roll in zip(among, rolls, strict=True):
            play.log.note("roll-off", player, roll)
        among = [player for player, roll in zip(among, rolls, strict=True) if roll == best(rolls)]
    return among[0]


def model_player(play: Play, you: int, choices: Sequence[Choice]) -> Choice:
    """Decides as a player who wants to open presents and to win, and leaves to chance what bears on neither."""
    if choices[0].do == "trade":
        # Tokens are dear, so only for the last present: after it the path is open.
        return choices[0 if len(play.state.seats[you].wrapped) == 1 else 1]
    deed = play.chance.pick(_favourites(frozenset([choice.do for choice in choices])))
    choices = [choice for choice in choices if choice.do == deed]
    if deed in ("take-token", "take-prize", "take-present"):
        others = [choice.other for choice in choices]
        others = [other for other in others if other not in play.table.little_ones] or others
        richest = with_most(play, others, lambda seat: len(seat.prizes if deed == "take-prize" else seat.tokens))
        return Choice(deed, play.chance.pick(richest))
    return play.chance.pick(choices)


@cache
def _favourites(deeds: frozenset[Deed]) -> list[Deed]:
    keenest = max(_KEENNESS.get(deed, 0) for deed in deeds)
    return sorted(deed for deed in deeds if _KEENNESS.get(deed, 0) == keenest)
