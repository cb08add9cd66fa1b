"""Tells a test's questions from what stands round them: its heading, instructions, explanations and notes."""

import re
from collections.abc import Set

from punchboard.reading.questions.entries import RawQuestion
from punchboard.reading.questions.typed_habits import ASKS, OPTION
from punchboard.reading.questions.typed_pairs import split_line

NOTE = re.compile(r"\W{0,4}[^\W\d][^:：?]{0,24}[:：]")
"""A line such as "Source: page 4"."""


def other_matter(entries: list[RawQuestion], numbered: Set[int], answered: Set[int]) -> list[RawQuestion]:
    """The entries that are plainly unlike the questions, in a list whose questions have options or labelled answers.

    `numbered` and `answered` hold the ids of those with a number, and with a labelled answer or one in a key.
    """
    firm = [index for index, entry in enumerate(entries) if len(entry.options) > 1 or id(entry) in answered]
    framed = answered | numbered
    loose = [(index, entry) for index, entry in enumerate(entries) if not (entry.options or id(entry) in framed)]
    if len(firm) < 2 or len(loose) > 4 * len(firm) + 10:
        return []
    counted = sum(id(entries[index]) in numbered for index in firm) >= 0.9 * len(firm)

    def is_matter(index: int, entry: RawQuestion) -> bool:
        text = entry.question
        if OPTION.match(text) or text[:1].isdigit():  # of a question that was not made out
            return False
        if set(text) & set(ASKS):
            return counted and len(firm) > 4 and not firm[0] < index < firm[-1]
        if counted and len(firm) > 4:
            return True
        whole = entry.key or split_line(text, None)
        return bool(NOTE.match(text)) or (not whole and (counted or index < firm[0]))

    return [entry for index, entry in loose if is_matter(index, entry)]
