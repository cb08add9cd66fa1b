"""What stands in the body of a teacher's card: an open question, options, or true and false."""

from dataclasses import replace

from punchboard.components.cards.frame import CardFrame
from punchboard.components.cards.options import pill
from punchboard.components.cards.question import GAP, text_and_options, text_and_picture
from punchboard.components.deck.numbered import NumberedQuestion
from punchboard.core.geometry import PT, Box
from punchboard.core.words import Words
from punchboard.scene import paths
from punchboard.scene.items import Item, Role, Shape, Stroke
from punchboard.text.inline import InlineBox
from punchboard.text.style import TextStyle

_VERDICT = TextStyle("medium", 10.5, 8, align="centre", leading=1.1)
_TICK = (((-1, 0.1), (-0.3, 0.8), (1, -0.8)),)
_CROSS = (((-0.8, -0.8), (0.8, 0.8)), ((-0.8, 0.8), (0.8, -0.8)))
_BETWEEN = 1.4
_LARGEST_OVER_OPTIONS = 1.25


def emphasis(words: Words) -> float:
    """A word or a sum is set large, as on a flash card."""
    lengths = (2 * span.box.width if isinstance(span.box, InlineBox) else len(span.text) for span in words.spans)
    length = sum(lengths) or len(words.text)
    return 1.75 if length <= 16 else 1.25 if length <= 48 else 1


def face(frame: CardFrame, entry: NumberedQuestion) -> list[Item]:
    question = entry.question
    text = entry.asked(frame.workshop)
    large = 1 if entry.picture else emphasis(text)
    if question.true_false:
        verdicts, top = _verdicts(frame, entry)
        body = frame.body._replace(height=top - GAP - frame.body.y)
        return [*text_and_picture(frame, text, entry.picture, 0.5, large, body), *verdicts]
    if question.options:
        return text_and_options(
            frame, text, entry.options(frame.workshop), entry.picture, 0.44, min(large, _LARGEST_OVER_OPTIONS)
        )
    return text_and_picture(frame, text, entry.picture, 0.64, large)


def _verdicts(frame: CardFrame, entry: NumberedQuestion) -> tuple[list[Item], float]:
    """A tick and a cross with their words, side by side if both fit, and the top of the room that they take."""
    workshop, body, words = frame.workshop, frame.body, entry.options(frame.workshop)
    style, half = frame.sized(_VERDICT), (frame.body.width - _BETWEEN) / 2
    ems = max(workshop.type.flow(word, style, 1000).width for word in words) / style.size
    size = next((size for size in style.sizes() if size * (ems + 1.7 * PT) + 2 <= half), None)
    style = replace(style, size=size or style.sizes()[-1])
    height = style.size * PT * 1.7
    if size:
        first = Box(body.right - half if workshop.rtl else body.x, body.bottom - height, half, height)
        boxes = first, first.mirrored(body.x + body.right)
    else:
        last = Box(body.x, body.bottom - height, body.width, height)
        boxes = last.moved(0, -height - _BETWEEN), last
    items: list[Item] = []
    for word, box, sign in zip(words, boxes, (_TICK, _CROSS), strict=True):
        ground, badge = pill(frame, box, height)
        (x, y), reach = badge.centre, height * 0.2
        lines = ([(x + dx * reach, y + dy * reach) for dx, dy in line] for line in sign)
        mark = Shape(paths.polylines(lines), stroke=Stroke(workshop.ink, height * 0.1), role=Role.MARK)
        room = Box(box.x + (1 if workshop.rtl else height), box.y, box.width - height - 1, height)
        items += [*ground, mark, *workshop.type.set(word, style, room)]
    return items, boxes[0].y
