"""Tells a translator what each text is for and how much room it has, from the way in which the source was set."""

from bisect import bisect_left
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import replace
from functools import cache

from punchboard.components.workshop import Workshop
from punchboard.core.diagnostics import Problem, Problems
from punchboard.core.geometry import PT, Size
from punchboard.core.wording import Phrase
from punchboard.core.words import Words, answer_subject, card_subject, message_subject
from punchboard.model.translation import TOO_LONG, Brief, Text, Translation
from punchboard.reports.translation.contexts import card_context, message_context
from punchboard.text.fonts import FontSet
from punchboard.text.style import TextStyle
from punchboard.text.typesetter import TextRequest, Typesetter

_SAMPLE = "Roll the die, and move forward along the path until everyone has opened a present. " * 25
_SMALLEST_QUESTION = 8.0
_STILL_LARGE = 0.7  # of the size in which the source is set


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
        context = card_context(text, text.card, workshop) if text.card else message_context(text, own, requests)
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
