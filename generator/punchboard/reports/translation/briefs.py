"""Tells a translator what each text is for and how much room it has, from the way in which the source was set."""

import re
from collections.abc import Collection, Iterable, Sequence

from punchboard.art.layout.reader import fields_in
from punchboard.components.cards.effects import describe
from punchboard.components.workshop import Workshop
from punchboard.core.diagnostics import Problem
from punchboard.core.wording import Phrase
from punchboard.core.words import answer_subject, card_subject, message_subject
from punchboard.model.cards import CardSpec
from punchboard.model.segments import Segment
from punchboard.model.translation import REVIEW, TOO_LONG, Brief, Text, Translation
from punchboard.reading.topics import topic_of
from punchboard.reports.translation.room import SegmentRooms, room_of
from punchboard.text.typesetter import TextRequest

_PARTS = {"text": "The text", "answer": "The answer"}
_OPTIONAL = {
    "calibrate": "Optional: the printer test sheet. Translate all of it, or none.",
    "printing": "Optional: hints for printing at home, which are otherwise in English.",
    "press": "Optional: the papers for a factory, which are otherwise in English.",
}
# A game's own messages seldom have a note, but their keys tell what they are.
_BY_KEY = {
    r"title": "The game's name: on the board, the booklet, the box and the footer of every sheet.",
    r"pieces\..+": "What a kind of piece is called: on the start page, in the sheets' footers and in the rulebook.",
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
    made, rooms = [], SegmentRooms(requests, workshop)
    for text in texts:
        own = _requests_of(text, by_subject)
        status = REVIEW if text.to_review else text.state
        status = TOO_LONG if text.key in too_long and not text.is_in_doubt else status
        if text.segment:
            made.append(Brief(text, status, _segment_context(text, text.segment), rooms.of(text.segment)))
            continue
        context = _card_context(text, text.card, workshop) if text.card else _message_context(text, own, requests)
        made.append(Brief(text, status, context, room_of(text, own)))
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


def _message_context(text: Text, own: Sequence[TextRequest], printed: Iterable[TextRequest]) -> str:
    """Says what a message is for. `own` is where the source sets it, and `printed` all the source's text."""
    topic, source = topic_of(text.key, text.original), text.original.forms[0]
    if topic in ("messages", "game"):
        kind = next((what for key, what in _BY_KEY.items() if re.fullmatch(key, text.key)), "This game's own text.")
        parts = [kind, text.original.note * (topic == "messages")]
    else:
        parts = [_OPTIONAL.get(topic, f"Common text: {topic}."), text.original.note]
    if own and text.original.placeholders:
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


def _segment_context(text: Text, segment: Segment) -> str:
    parts = [segment.about]
    if segment.kind == "layouts" and fields_in(segment.source):
        parts.append("Keep what stands in braces: a cell is filled in there.")
    if text.earlier_source:
        parts.append(f"The source was: “{text.earlier_source}”")
    return " ".join(parts)


def _card_context(text: Text, card: CardSpec, workshop: Workshop) -> str:
    parts = [f"{_PARTS.get(text.column, f'Option {text.column[-1]}')} of a card in the deck {card.deck}."]
    named = {f"option_{letter}": name for letter, name in card.option_pictures.items()}
    if text.column == "answer" and card.options:
        parts.append("Repeat the right option, or give its letter: a, b, c.")
    if text.column == "text" and card.picture:
        parts.append(f"Picture: {card.picture}{f', {card.count} times' if card.count > 1 else ''}.")
    if beside := card.answer_picture if text.column == "answer" else named.get(text.column):
        parts.append(f"It stands beside the picture {beside}.")
    if card.effect:
        parts.append(f"Printed below it: “{describe(workshop, card.effect).text}”")
    return " ".join(parts)
