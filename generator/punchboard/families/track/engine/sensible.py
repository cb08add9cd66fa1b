"""A player who wants to open presents and to win, and who leaves to chance what does not bear on either."""

from collections.abc import Mapping, Sequence
from functools import cache

from punchboard.families.track.engine.people import with_most
from punchboard.families.track.engine.play import Choice, Deed, Play

_KEENNESS: Mapping[Deed, int] = {"draw-token": 2, "unwrap": 2, "take-token": 1}


def sensible(play: Play, you: int, choices: Sequence[Choice]) -> Choice:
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
