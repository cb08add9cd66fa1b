"""What can happen in a race along a track. Each comment says which fields of the event are set, besides `player`."""

from punchboard.play.events import COMMON_EVENTS, EventKind

EVENTS = {
    **COMMON_EVENTS,
    # Cards. For the first two and an action card, name: the deck; card.
    "question": EventKind(30, "questions", draws_card=True),  # other: the reader
    "question-for-all": EventKind(30, "questions for everyone", draws_card=True),  # `player` reads it out
    "right-answer": EventKind(0, "right answers"),
    "wrong-answer": EventKind(0, "wrong answers"),
    "no-answer": EventKind(),  # nobody knew the answer to a question for all
    "action-card": EventKind(30, "action cards", draws_card=True),
    "reshuffle": EventKind(15),  # name: the deck
    # Presents, tokens and prizes. n: its number, except in a swap.
    "open-present": EventKind(60, "presents opened"),  # other: who brought it
    "keep-present": EventKind(),
    "claim-present": EventKind(10, "presents won by number"),
    "pass-present": EventKind(3, "presents passed on"),  # other: to whom
    "swap-present": EventKind(15, "presents swapped"),  # other
    "take-present": EventKind(15, "presents taken away"),  # other: from whom
    "draw-token": EventKind(5, "tokens drawn"),
    "take-token": EventKind(5, "tokens taken away"),  # other: from whom
    "trade": EventKind(5, "tokens traded for a present"),  # n: tokens paid
    "open-prize": EventKind(30, "mini-prizes opened"),
    "swap-prize": EventKind(15, "mini-prizes swapped"),  # other
    "take-prize": EventKind(15, "mini-prizes taken away"),  # other: from whom
    "deal-prize": EventKind(15, "mini-prizes dealt at the end", told_as="open-prize"),
    "deal-present": EventKind(0, "presents dealt at the end", told_as="claim-present"),
    "score": EventKind(3, "times scored"),  # n: points
    # Pawns.
    "start": EventKind(told_as=None),  # route: where the pawn is put
    "move-forward": EventKind(5, told_as="move"),  # as for "move", but the space is not obeyed
    "move-back": EventKind(5),  # the same
    "miss-turn": EventKind(0, "turns missed", is_heading=True),
    "climb": EventKind(0, "turns up the path"),
    "star": EventKind(told_as=None),  # n: 1 for the first there
    # Effects, and the end.
    "effect": EventKind(told_as=None),  # name: the action, after `means`; other: whose turn or card set it off
    "nobody": EventKind(0, "effects that fit nobody"),  # name: the effect's `who`
    "nothing": EventKind(0, "effects with nothing to do"),  # name: the action
    "tie": EventKind(),  # one for each player in a tie for the win; n: their tokens or points
    "roll-off": EventKind(4, told_as="roll"),  # n: a roll that settles a tie
}
