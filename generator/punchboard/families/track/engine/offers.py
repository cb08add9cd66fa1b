"""The actions that come down to one choice among deeds, and what each of them offers a player."""

from collections.abc import Callable, Mapping

from punchboard.families.track.engine import deeds
from punchboard.families.track.engine.people import farthest, with_most
from punchboard.families.track.engine.play import Choice, Play
from punchboard.model.effects import Action


def _unwrap_swap_or_keep(play: Play, you: int) -> list[Choice]:
    return [*deeds.unwrapping(play, you), *deeds.swapping_presents(play, you), deeds.KEEP]


def _draw_unwrap_or_take(play: Play, you: int) -> list[Choice]:
    return deeds.unwrapping(play, you) + (deeds.drawing(play) or _taking_present_or_token(play, you))


def _swap_or_take(play: Play, you: int) -> list[Choice]:
    if deeds.movable(play, you):
        return deeds.swapping_presents(play, you)
    return _taking_present_or_token(play, you) or deeds.drawing(play)


def _prize_or_steal(play: Play, you: int) -> list[Choice]:
    return (deeds.drawing(play) if play.state.prizes else []) or deeds.taking_prizes(play, you)


def _prize_if_match(play: Play, you: int) -> list[Choice]:
    return deeds.drawing(play)


def _prize_or_take_any(play: Play, you: int) -> list[Choice]:
    return deeds.drawing(play) or deeds.taking_prizes(play, you) + deeds.taking_tokens(play, you)


def _token_or_steal(play: Play, you: int) -> list[Choice]:
    return deeds.drawing(play) or deeds.taking_tokens(play, you)


def _claim_token(play: Play, you: int) -> list[Choice]:
    holders = [other for other in play.others(you) if play.state.seats[other].tokens]
    richest = farthest(play, you, with_most(play, holders, lambda seat: len(seat.tokens)))
    return deeds.drawing(play) or [Choice("take-token", other) for other in richest]


def _taking_present_or_token(play: Play, you: int) -> list[Choice]:
    return deeds.taking_presents(play, you) + deeds.taking_tokens(play, you)


OFFERS: Mapping[Action, Callable[[Play, int], list[Choice]]] = {
    "swap-prize": deeds.swapping_prizes,
    "unwrap-swap-or-keep": _unwrap_swap_or_keep,
    "draw-unwrap-or-take": _draw_unwrap_or_take,
    "swap-present": deeds.swapping_presents,
    "swap-or-take": _swap_or_take,
    "take-present": deeds.taking_presents,
    "prize-or-steal": _prize_or_steal,
    "prize-if-match": _prize_if_match,
    "prize-or-take-any": _prize_or_take_any,
    "token-or-steal": _token_or_steal,
    "claim-token": _claim_token,
    "steal-token": deeds.taking_tokens,
}
