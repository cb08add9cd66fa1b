"""Text that stands in for a translation: the source's, in a draft, and the pseudo-language."""

import math
import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import cycle, islice

from punchboard.core.plurals import plurals_of
from punchboard.core.words import Words
from punchboard.model.cards import CardSpec, CardWords
from punchboard.model.game import Edition
from punchboard.model.messages import PLACEHOLDER, Message, Messages
from punchboard.model.segments import Segment, notation

GROWTH = 1.4
DRAFT_MARK = "draft.mark"

_UNCHANGED = ("card.letters", DRAFT_MARK)
_ACCENTED = str.maketrans("aeiouycnszAEIOUYCNSZ", "áéïöüýçñšžÁÉÏÖÜÝÇÑŠŽ")


def lengthened(text: str, kept: str = PLACEHOLDER.pattern) -> str:
    """Accents a text and makes it 40% longer, by repeating letters. Numbers stay, and what matches `kept`."""
    words = re.compile(rf"{kept}|(?P<word>[^\W\d_]+)")
    letters = sum(len(found["word"] or "") for found in words.finditer(text))
    extra, seen = math.ceil(round(len(re.sub(kept, "", text)) * (GROWTH - 1), 6)), 0

    def grow(found: re.Match[str]) -> str:
        nonlocal seen
        if not (word := found["word"]):
            return found[0]
        before, seen = seen, seen + len(word)
        share = extra * seen // letters - extra * before // letters
        return (word + "".join(islice(cycle(word.lower()), share))).translate(_ACCENTED)

    return words.sub(grow, text)


def pseudo_segment(segment: Segment) -> Words:
    return Words(lengthened(segment.source, notation(segment.kind)), segment.place)


def bracketed_segment(segment: Segment) -> Words:
    opening, closing = ("&#91;", "&#93;") if segment.kind == "rulebook" else "[]"  # in Markdown they would make a link
    return Words(f"{opening}{segment.source}{closing}", segment.place)


def borrowed(original: Message, source: Messages, lang: str) -> Message:
    """Gives another language's message with the plural forms that `lang` chooses from."""
    if not original.plural:
        return original
    chosen = (source.plural_form(numbers[-1]) for numbers in plurals_of(lang).numbers)
    return replace(original, forms=tuple(original.forms[: i + 1][-1] for i in chosen))


def pseudo_edition(source: Edition) -> Edition:
    by_key = {key: _reworded(key, message, lengthened) for key, message in source.messages.by_key.items()}
    cards = source.cards and {card: words.reworded(lengthened) for card, words in source.cards.items()}
    return replace(source, messages=replace(source.messages, by_key=by_key), cards=cards)


def filled_in(edition: Edition, source: Edition, cards: Iterable[CardSpec]) -> Edition:
    """Puts the source's text, in square brackets, in place of each message and each card that is not finished."""
    by_key = dict(edition.messages.by_key)
    for key, original in source.messages.by_key.items():
        if key not in by_key or not all(by_key[key].forms):
            if key == "language":
                original = replace(original, forms=(edition.lang,))
            by_key[key] = _reworded(key, borrowed(original, source.messages, edition.lang), _bracketed)
    words = None if edition.cards is None else dict(edition.cards)
    for card in cards:
        model = (source.cards or {}).get(card.id)
        if (
            model
            and words is not None
            and (not is_written(card, own := words.get(card.id)) or (own and lacking_beside_pictures(card, own, model)))
        ):
            words[card.id] = model.reworded(_bracketed)
    return replace(edition, messages=replace(edition.messages, by_key=by_key), cards=words)


def is_written(card: CardSpec, words: CardWords | None) -> bool:
    if words is None:
        return False
    answered = words.answer or card.effect or card.task == "act" or card.answer_picture or card.right
    return bool(words.text and answered and len(words.options) >= card.options)


def lacking_beside_pictures(card: CardSpec, words: CardWords, source: CardWords) -> list[str]:
    """Gives the source's words that a translation lacks where a picture could pass for the whole."""
    pairs = [*zip(source.options, words.options, strict=False)] if card.option_pictures else []
    pairs += [(source.answer, words.answer)] if card.answer_picture else []
    return [original for original, translated in pairs if original and not translated]


def _bracketed(text: str) -> str:
    return f"[{text}]" if any(map(str.isalpha, PLACEHOLDER.sub("", text))) else text


def _reworded(key: str, message: Message, reword: Callable[[str], str]) -> Message:
    return message if key in _UNCHANGED else replace(message, forms=tuple(map(reword, message.forms)))
