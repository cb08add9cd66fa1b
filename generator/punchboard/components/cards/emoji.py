"""Makes pictures of the emoji that are the whole of a question, an option or an answer."""

from collections.abc import Sequence
from dataclasses import replace
from operator import attrgetter

from punchboard.components.cards.records import ANSWER, CardRecord
from punchboard.core.geometry import Box, Size
from punchboard.core.words import Span, Words
from punchboard.scene.items import Coloured, Picture, walk
from punchboard.text.inline import InlineBox

_IN_A_ROW = 5  # as children count
_MOST = 20
_SPANS = attrgetter("spans")


def as_picture(words: Words, picture: Picture | None) -> tuple[Words, Picture | None]:
    """Gives no words and a picture of them, if they are emoji alone and have no picture yet."""
    if picture or not words.spans:
        return words, picture
    rows: list[list[Picture]] = [[]]
    for span in words.spans:
        if isinstance(span.box, InlineBox) and isinstance(span.box.picture.items[0], Coloured):
            rows[-1].append(span.box.picture)
        elif span.box or span.text.strip():
            return words, None
        elif "\n" in span.text:
            rows.append([])
    if not 0 < sum(map(len, rows)) <= _MOST:
        return words, None
    if len(rows) == 1:  # rows that the teacher typed stay
        rows = [rows[0][start : start + _IN_A_ROW] for start in range(0, len(rows[0]), _IN_A_ROW)]
    items = (each.fitted(Box(x, y, 1, 1).grown(-0.03)) for y, row in enumerate(rows) for x, each in enumerate(row))
    return words.with_spans(()), Picture(Size(max(map(len, rows)), len(rows)), tuple(items))


def as_pictures(
    options: Sequence[Words], pictures: Sequence[Picture | None]
) -> tuple[tuple[Words, ...], tuple[Picture | None, ...]]:
    """Does so for options, unless one is words alone and none has a picture: those need the width of a line."""
    pairs = [as_picture(*each) for each in zip(options, pictures or [None] * len(options), strict=True)]
    if any(pictures) or all(picture for _, picture in pairs):
        return tuple(words for words, _ in pairs), tuple(picture for _, picture in pairs)
    return tuple(options), tuple(pictures)


def is_emoji(picture: Picture) -> bool:
    return any(isinstance(item, Coloured) for item, _ in walk(picture.items))


def with_large_emoji(card: CardRecord) -> CardRecord:
    asked, words, shown = card.asked, card.words, card.answer_pictures
    if not any(map(_SPANS, (asked.text, *asked.options, *words.values()))):
        return card
    text, picture = as_picture(asked.text, asked.picture)
    options, pictures = as_pictures(asked.options, asked.option_pictures)
    if options != asked.options and card.right and ANSWER in words:
        words = {**words, ANSWER: captions(words[ANSWER], options, card.right)}
        if all(each in asked.option_pictures for each in shown):
            shown = tuple(each for index in card.right if (each := pictures[index]))
    elif ANSWER in words and not (shown or options or card.role == "effect"):
        answer, drawn = as_picture(words[ANSWER], None)
        words, shown = {**words, ANSWER: answer}, (drawn,) if drawn else ()
    share = asked.picture_share if picture is asked.picture else 0.44
    asked = asked._replace(text=text, picture=picture, picture_share=share, options=options, option_pictures=pictures)
    return replace(card, asked=asked, words=words, answer_pictures=shown)


def captions(answer: Words, options: Sequence[Words], right: Sequence[int]) -> Words:
    """Gives the answer that repeats the words of the right options, some of which may have none."""
    said = [options[index] for index in right if options[index].text]
    return answer.with_spans([span for each in said for span in (Span("; "), *(each.spans or [Span(each.text)]))][1:])
