"""What a translator must know of a text to get its grammar right."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from punchboard.components.cards.effects import describe
from punchboard.components.workshop import Workshop
from punchboard.model.cards import CardSpec
from punchboard.model.messages import placeholders
from punchboard.model.translation import Text
from punchboard.text.typesetter import TextRequest

_PARTS = {"text": "The text", "answer": "The answer"}
_OPTIONAL = {
    "calibrate": "Optional: the printer test sheet. Translate all of it, or none.",
    "press": "Optional: the papers for a factory, which are otherwise in English.",
}
# A game's own messages seldom have a note, but their keys tell what they are.
_BY_KEY = {
    r"title": "The game's name: on the board, the booklet, the box and the footer of every sheet.",
    r"subtitle": "One line under the game's name.",
    r"intro": "The story, on the booklet's first page and on the box.",
    r"deck\.[^.]+": "A deck's name: a heading on its cards and on the board. It is not inflected within a sentence.",
    r"deck\.[^.]+\.instructions": "The card that tells adults how to use this deck.",
    r"topic\.[^.]+": "A heading on cards, in place of their deck's name.",
    r"space\.[^.]+": "Names a kind of space on the board, beside its picture. It stands alone, with no article.",
    r"friend\.[^.]+": "Names an animal, under its picture. It stands alone, with no article.",
    r"variant\.[^.]+": "The name of another way to play: a heading in the booklet.",
    r"variant\.[^.]+\.intro": "Under a variant's name: whom or what it is for.",
    r"heading\..+": "A heading in the booklet.",
    r"set-up\..+": "A step of setting up, in the booklet. It speaks to all the players.",
    r"(rule|ideas)\..+": "A paragraph of the booklet.",
}
_LONGEST_NAME = 40


def message_context(text: Text, own: Sequence[TextRequest], printed: Iterable[TextRequest]) -> str:
    """Says what a message is for. `own` is where the source sets it, and `printed` all the source's text."""
    topic, source = Path(text.original.place.file).stem, text.original.forms[0]
    if topic == "messages":
        kind = next((what for key, what in _BY_KEY.items() if re.fullmatch(key, text.key)), "This game's own text.")
        parts = [kind, text.original.note]
    else:
        parts = [_OPTIONAL.get(topic, f"Common text: {topic}."), text.original.note]
    if own and placeholders(" ".join(text.original.forms)):
        parts.append(f"Printed as: {min((request.words.text for request in own), key=len)}")
    elif text.key.startswith(("deck.", "who.")) and len(source) <= _LONGEST_NAME:
        sentences = (
            s.words.text
            for s in printed
            if s.words.subject and s.words.subject.key == "message" and source in s.words.text
        )
        if within := min((sentence for sentence in sentences if sentence.endswith(".")), key=len, default=""):
            parts.append(f"Also printed within: {within}")
    return " ".join(filter(None, parts))


def card_context(text: Text, card: CardSpec, workshop: Workshop) -> str:
    parts = [f"{_PARTS.get(text.column, f'Option {text.column[-1]}')} of a card in the deck {card.deck}."]
    if text.column == "answer" and card.options:
        parts.append("Repeat the right option, or give its letter: a, b, c.")
    if text.column == "text" and card.picture:
        parts.append(f"Picture: {card.picture}{f', {card.count} times' if card.count > 1 else ''}.")
    if card.effect:
        parts.append(f"Printed below it: “{describe(workshop, card.effect).text}”")
    return " ".join(parts)
