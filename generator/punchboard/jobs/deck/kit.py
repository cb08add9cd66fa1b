"""Checks and draws a deck's cards. For text that is too long, it finds a size that would do."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

from punchboard.checks.deck import check_repeats, check_resolution
from punchboard.components.blank_cards import blank_component
from punchboard.components.deck.cards import CardMaker
from punchboard.components.deck.numbered import NumberedQuestion
from punchboard.components.deck.options import DeckOptions
from punchboard.components.deck.shuffling import always_first
from punchboard.components.piece import Component, Form
from punchboard.components.workshop import Kit, Workshop
from punchboard.core import limits
from punchboard.core.card_sizes import CARD_SIZES, card_size
from punchboard.core.diagnostics import Problem, Problems
from punchboard.core.words import TITLE, Words
from punchboard.jobs.deck.workshop import deck_workshop
from punchboard.model.questions import Question

_WHOLE_SHEET = "180x240"


def shuffle_seed(questions: Sequence[Question], options: DeckOptions) -> int | None:
    """None if the options keep their order."""
    if options.seed is not None:
        return options.seed
    return 1 if options.shuffle or (options.shuffle is None and always_first(questions)) else None


def draw_deck(name: str, entries: Sequence[NumberedQuestion], options: DeckOptions, workshop: Workshop) -> Kit:
    """Reports to the workshop's problems."""
    questions = [entry.question for entry in entries]
    if sum(question.copies for question in questions) * options.sets > limits.PIECES:
        raise limits.too_big("cards-in-sets", limits.PIECES, None)
    workshop.problems.extend(check_repeats(questions))
    maker = CardMaker(workshop, options)
    pieces = tuple(maker.pieces(entries))
    position = 0
    for entry in entries:
        if entry.picture and entry.question.copies:
            workshop.problems.extend(check_resolution(entry, pieces[position].front))
        position += entry.question.copies
    title = Words(options.title, None, TITLE) if options.title else workshop.say("deck.title")
    components = [Component("cards", workshop.say("component.cards"), Form.CARDS, "card", pieces)]
    if workshop.style.blank_cards:
        firsts = {entry.question.category: entry for entry in reversed(entries)}
        frames = {str(n): maker.blank(entry) for n, entry in enumerate(reversed(firsts.values()), 1)}
        components += blank_component(workshop, frames)
    return Kit(name, title, tuple(components), workshop)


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
    """Tries the cards in their order, so those that are too long should come first."""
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
