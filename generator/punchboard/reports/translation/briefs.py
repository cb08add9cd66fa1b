"""Tells a translator what each text is for and how much room it has, from the way in which the source was set."""

import re
from bisect import bisect_left
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from punchboard.components.cards.effects import describe
from punchboard.components.workshop import Workshop
from punchboard.core.diagnostics import Problem, Problems
from punchboard.core.geometry import PT, Size
from punchboard.core.wording import Phrase
from punchboard.core.words import Words, answer_subject, card_subject, message_subject
from punchboard.model.cards import CardSpec
from punchboard.model.messages import placeholders
from punchboard.model.translation import TOO_LONG, Brief, Text, Translation
from punchboard.text.fonts import FontSet
from punchboard.text.style import TextStyle
from punchboard.text.typesetter import TextRequest, Typesetter

_SAMPLE = "Roll the die, and move forward along the path until everyone has opened a present. " * 25
_SMALLEST_QUESTION = 8.0
_STILL_LARGE = 0.7  # of the size in which the source is set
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


def briefs(
    texts: Iterable[Text], requests: Sequence[TextRequest], too_long: Collection[str], workshop: Workshop
) -> list[Brief]:
    """Writes a brief for each text. `requests` is all that the source's `workshop` was asked to typeset."""
    by_subject: dict[Phrase | None, list[TextRequest]] = {}
    for request in requests:
        by_subject.setdefault(request.words.subject, []).append(request)
    made = []
    for text in texts:
        own = _requests_of(text, by_subject)
        status = TOO_LONG if text.key in too_long and text.state != "stale" else text.state
        context = _card_context(text, text.card, workshop) if text.card else _message_context(text, own, requests)
        made.append(Brief(text, status, context, _room(text, own)))
    return made


def too_long_texts(translation: Translation, problems: Iterable[Problem]) -> list[str]:
    """The keys of the texts that overflow. A card's options share the room of its text, which stands for all."""
    found = [fault for fault in problems if fault.code == "text-overflow" and fault.file]
    parts = {(fault.place, bool(fault.subject and fault.subject.key == "answer")) for fault in found}
    return [
        text.key
        for text in translation.texts.values()
        if text.state != "missing"
        and not (text.card and text.column.startswith("option"))
        and (text.translation.place, bool(text.card) and text.column == "answer") in parts
    ]


def _requests_of(text: Text, by_subject: dict[Phrase | None, list[TextRequest]]) -> list[TextRequest]:
    if text.card is None:
        return by_subject.get(message_subject(text.key), [])
    if text.column == "answer":
        return by_subject.get(answer_subject(card_subject(text.card.id)), [])
    return [s for s in by_subject.get(card_subject(text.card.id), []) if s.words.text == text.original.forms[0]]


def _room(text: Text, requests: Sequence[TextRequest]) -> str:
    """Says how much room a text has; nothing, if it is printed only within another, or only by some targets."""
    length = max(map(len, text.original.forms))
    boxes = [request for request in requests if request.final]
    if not boxes and text.card and text.column == "text" and requests:
        last = requests[-1]  # a question shares its card with its options, and shrinks with them
        boxes = [last._replace(style=replace(last.style, smallest=_SMALLEST_QUESTION))]
    if boxes:
        return _room_in(boxes, length)
    if requests and text.card:
        style = requests[-1].style
        line = Size(requests[-1].room.width, 1.01 * style.size * style.leading * PT)
        return f"about {_capacity(style, style.size, line)} characters a line"
    return "running text" if requests else ""


def _room_in(boxes: Sequence[TextRequest], length: int) -> str:
    """Says what the tightest box holds. A title may shrink to a fraction, so it is told what still looks large."""

    def room(size: Callable[[TextRequest], float]) -> int:
        return length + min(_capacity(box.style, size(box), box.room) - len(box.words.text) for box in boxes)

    def still_large(box: TextRequest) -> float:
        return max(box.style.sizes()[-1], _STILL_LARGE * _measurer().fit(box.words, box.style, box.room).size)

    at_most = max(length, room(lambda box: box.style.sizes()[-1]))
    if any(box.style.sizes()[-1] < box.style.size / 2 for box in boxes):
        large = max(length, room(still_large))
        return f"about {large} characters" + f"; up to {at_most} in much smaller type" * (large < at_most)
    at_full_size = room(lambda box: box.style.size)
    return f"about {at_most} characters" + f", {at_full_size} at full size" * (0 < at_full_size < at_most)


@cache
def _capacity(style: TextStyle, size: float, room: Size) -> int:
    """How many characters of ordinary prose fit at this size."""
    fixed = replace(style, size=size, smallest=None, balance=False)

    def overflows(count: int) -> bool:
        return not _measurer().fit(Words(_SAMPLE[:count]), fixed, room).fits(room)

    return bisect_left(range(1, len(_SAMPLE)), True, key=overflows)


@cache
def _measurer() -> Typesetter:
    return Typesetter(FontSet(), "en", False, Problems())


def _message_context(text: Text, own: Sequence[TextRequest], printed: Iterable[TextRequest]) -> str:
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


def _card_context(text: Text, card: CardSpec, workshop: Workshop) -> str:
    parts = [f"{_PARTS.get(text.column, f'Option {text.column[-1]}')} of a card in the deck {card.deck}."]
    if text.column == "answer" and card.options:
        parts.append("Repeat the right option, or give its letter: a, b, c.")
    if text.column == "text" and card.picture:
        parts.append(f"Picture: {card.picture}{f', {card.count} times' if card.count > 1 else ''}.")
    if card.effect:
        parts.append(f"Printed below it: “{describe(workshop, card.effect).text}”")
    return " ".join(parts)
