"""Text that remembers where it was written and what it belongs to, so that a problem with it can name both."""

from typing import NamedTuple

from punchboard.core.diagnostics import Place
from punchboard.core.wording import Phrase, phrase


class Words(NamedTuple):
    text: str
    place: Place | None = None
    subject: Phrase | None = None
    """Such as `card_subject("tales-07")`."""


TITLE = phrase("title")


def message_subject(key: str) -> Phrase:
    return phrase("message", key=key)


def card_subject(card_id: str) -> Phrase:
    return phrase("card", id=card_id)


def answer_subject(card: Phrase) -> Phrase:
    return phrase("answer", of=card)


def category_subject(name: str) -> Phrase:
    return phrase("category", name=name)
