"""A question's layout, which flows with the length of the text and the number of options."""

from collections.abc import Sequence
from dataclasses import replace

from punchboard.components.cards.frame import CardFrame
from punchboard.components.cards.options import OptionGrid, column_choices, option_letters
from punchboard.components.workshop import Workshop
from punchboard.core.geometry import Box, Size
from punchboard.core.wording import phrase
from punchboard.core.words import Span, Words
from punchboard.scene.items import Item, Picture
from punchboard.text.paragraph import Paragraph
from punchboard.text.style import TextStyle

ALONE = TextStyle("medium", 14, 8, align="centre", balance=True)
ANSWER = TextStyle("bold", 10, 7, leading=1.08)
GAP = 2.0

_WITH_OPTIONS = TextStyle("medium", 12.5, 8, balance=True)
_OPTION = TextStyle("text", 10.5, 8, leading=1.12)
_LABEL = TextStyle("medium", 6.5, 6, leading=1)
_COMFORTABLE = 9.0  # points: a picture gives up its room before the text gets smaller than this
_LABEL_HEIGHT = 2.9
_ABOVE_OPTIONS = 0.3
_AIR = 1.2  # above and below a question, unless that would make it uncomfortably small


def text_and_picture(
    frame: CardFrame, text: Words, picture: Picture | None, share: float, emphasis: float = 1, body: Box | None = None
) -> list[Item]:
    """Centred text with a picture that takes `share` of the room, or less if the text needs it."""
    workshop, body = frame.workshop, body or frame.body
    style = frame.sized(ALONE, emphasis)
    if picture is None:
        return [*workshop.type.set(text, style, body)]
    if not text.text:
        return [picture.fitted(body)]
    comfortable = replace(style, smallest=_COMFORTABLE * workshop.style.text_scale)
    for part in (share,) if workshop.style.fixed_art else (share, share * 0.7, share * 0.45):
        spot, room = _divided(frame, body, part, above=False)
        airy = Box.between(room.x, room.y + _AIR, room.right, room.bottom - _AIR)
        if (block := workshop.type.fit(text, comfortable, room.size)).fits(room.size):
            if block.height > airy.height and workshop.type.fit(text, comfortable, airy.size).fits(airy.size):
                room = airy
            break
    return [*workshop.type.set(text, style, room), picture.fitted(spot)]


def text_and_options(
    frame: CardFrame,
    text: Words,
    options: Sequence[Words],
    picture: Picture | None,
    share: float = _ABOVE_OPTIONS,
    emphasis: float = 1,
) -> list[Item]:
    """Question and options shrink together until both fit. A picture shrinks below its usual share last of all."""
    body = spot = frame.body
    shares = (share, _ABOVE_OPTIONS, _ABOVE_OPTIONS * 0.65) if picture else (0,)
    for part in (_ABOVE_OPTIONS,) if frame.workshop.style.fixed_art else dict.fromkeys(shares):
        if picture:
            spot, body = _divided(frame, frame.body, part, above=True)
        question, room, grid = _fitted(frame, text, options, body, emphasis)
        if question.fits(room) and (part <= _ABOVE_OPTIONS or question.size > _COMFORTABLE):
            break
    else:
        # Where the options leave no line for the question, shortening the question would not help.
        crowded = room.height < question.height / len(question.lines)
        named = (
            phrase("with-options", of=text.subject, options=len(options)) if crowded and text.subject else text.subject
        )
        frame.workshop.type.report_overflow(text._replace(subject=named), question, room)
    for option, block, width in grid.too_wide:
        frame.workshop.type.report_overflow(option, block, Size(width, block.height))
    return [
        *([picture.fitted(spot)] if picture else []),
        *question.placed(Box(body.x, body.y, *room)),
        *grid.placed(body._replace(y=body.bottom - grid.height)),
    ]


def _fitted(
    frame: CardFrame, text: Words, options: Sequence[Words], body: Box, emphasis: float
) -> tuple[Paragraph, Size, OptionGrid]:
    """The largest setting that fits or, if none does, the tightest."""
    option_style, question_style = frame.sized(_OPTION), frame.sized(_WITH_OPTIONS, emphasis)
    for size in option_style.sizes():
        style = replace(option_style, size=size, smallest=None)
        for columns in column_choices(len(options), body.width):
            if (attempt := OptionGrid(frame, options, style, body.width, columns)).readable:
                grid, room = attempt, Size(body.width, body.height - attempt.height - GAP)
                question = frame.workshop.type.fit(text, replace(question_style, smallest=size), room)
                if question.fits(room) and not grid.too_wide:
                    return question, room, grid
    return question, room, grid


def _divided(frame: CardFrame, body: Box, share: float, above: bool) -> tuple[Box, Box]:
    """The room for a picture and for the text. On a wide card they stand side by side."""
    if (
        frame.body.width > 1.6 * frame.body.height
        and frame.workshop.style.card.width > frame.workshop.style.card.height
    ):
        spot = body._replace(width=body.width * share * 0.85)
        room = Box.between(spot.right + 1.5 * GAP, body.y, body.right, body.bottom)
        across = body.x + body.right
        return (spot.mirrored(across), room.mirrored(across)) if frame.workshop.rtl else (spot, room)
    height = body.height * share
    if above:
        return body._replace(height=height), Box.between(body.x, body.y + height * 31 / 30, body.right, body.bottom)
    return Box(body.x, body.bottom - height, body.width, height), body._replace(height=body.height - height - GAP / 2)


def lettered(workshop: Workshop, answer: Words, right: Sequence[int]) -> Words:
    """The answer after the letters of the options that it repeats."""
    letters = option_letters(workshop, max(right, default=-1) + 1)
    between = ") " if answer.spans and answer.spans[0].box else " · "  # before a formula, a dot would multiply
    start = ", ".join(letters[index].text for index in right) + between * bool(right and answer.text)
    return answer.with_spans([Span(start), *(answer.spans or [Span(answer.text)])])


def answer_room(frame: CardFrame) -> Box:
    foot = frame.foot
    return Box.between(foot.x, foot.y + _LABEL_HEIGHT, foot.right, foot.bottom)


def answer_foot(frame: CardFrame, answer: Words, right: Sequence[int] = ()) -> list[Item]:
    """The answer under its label, away from what is read out. `right` are the options that it repeats."""
    words = lettered(frame.workshop, answer, right) if right else answer
    return [*answer_label(frame), *frame.workshop.type.set(words, frame.sized(ANSWER), answer_room(frame), "top")]


def answer_label(frame: CardFrame) -> list[Item]:
    workshop = frame.workshop
    return [
        *workshop.type.set(
            workshop.say("card.answer"), workshop.inked(_LABEL), frame.foot._replace(height=_LABEL_HEIGHT), "top"
        )
    ]


def plain_foot(frame: CardFrame, words: Words) -> list[Item]:
    return [*frame.workshop.type.set(words, replace(frame.sized(ANSWER), balance=True), frame.foot)]
