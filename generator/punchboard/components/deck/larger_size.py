"""Finds a card size at which texts that are too long would fit."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

from punchboard.components.deck.cards import CardMaker
from punchboard.components.deck.numbered import NumberedQuestion
from punchboard.components.deck.options import DeckOptions
from punchboard.components.deck.workshop import deck_workshop
from punchboard.components.workshop import Workshop
from punchboard.core.diagnostics import Problem, Problems
from punchboard.core.sizes import CARD_SIZES, card_size

_WHOLE_SHEET = "180x240"


def with_advice(entries: Sequence[NumberedQuestion], options: DeckOptions, workshop: Workshop) -> Iterator[Problem]:
    """Gives the workshop's problems. One of text that is too long names a card size that would solve it."""
    too_long = {found.place for found in workshop.problems if found.code == "text-overflow"}
    longest_first = sorted(entries, key=lambda entry: entry.question.place not in too_long)
    size = _size_for_all(longest_first, options, workshop) if too_long else None
    for found in workshop.problems:
        if found.code == "text-overflow":
            found = found.amended("or-larger-cards", card_size=size) if size else found.amended("no-size-fits")
        yield found


def _size_for_all(entries: Sequence[NumberedQuestion], options: DeckOptions, workshop: Workshop) -> str | None:
    """Finds the next size at which every card fits. It is quickest if those that are too long come first."""
    upright = workshop.style.card.width < workshop.style.card.height
    for name in (*CARD_SIZES, _WHOLE_SHEET):
        # The European index cards are much like the others, and offered only to who has chosen a wide card.
        if math.prod(card_size(name)) <= math.prod(workshop.style.card) or (upright and name in ("a7", "a6")):
            continue
        problems, larger = Problems(), replace(options, size=name)
        maker = CardMaker(deck_workshop(workshop.lang, larger, workshop.style, problems), larger)
        for start in range(0, len(entries), 200):
            for entry in entries[start : start + 200]:
                maker.sides(entry)
            if any(found.code == "text-overflow" for found in problems):
                break
        else:
            return name
    return None
