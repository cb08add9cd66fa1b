"""A question card as a record, whether a teacher's file or a game's cards.yaml holds it."""

from typing import NamedTuple

from punchboard.core.diagnostics import Place
from punchboard.core.records import record
from punchboard.core.words import Words
from punchboard.model.records import NUMBER, Record, Records
from punchboard.scene.items import Picture
from punchboard.text.inline import InlineBox

NAME, DECK, ANSWER = "name", "deck", "answer"
"""Of a card's words: what its front is headed with, what its back says, and what stands in its foot."""

_HEADINGS = (NUMBER, "Name", "Deck", "Colour", "Question", "Options", "Picture", "Answer")
CARD_COLUMNS = Records("cards", {heading.lower(): heading for heading in _HEADINGS}, (), Place("cards"))
"""What a game's own layout for its cards can use."""


class Look(NamedTuple):
    """A deck shows its ornament's pattern or, if it has none, a picture."""

    colour: str
    pattern: str | None
    picture: str | None = None


class Asked(NamedTuple):
    """What a question block holds."""

    text: Words
    options: tuple[Words, ...] = ()
    are_verdicts: bool = False
    """Whether the options are true and false."""
    picture: Picture | None = None
    picture_share: float = 0
    """Of the block, unless the text needs the room. 0: all that the text leaves."""
    emphasis: float = 1
    """How much larger than usual the text may be."""
    option_pictures: tuple[Picture | None, ...] = ()
    is_diagram: bool = False
    """Whether the picture has lettering, and takes all the room that the text can spare."""


@record(eq=False, kw_only=True)
class CardRecord(Record):
    look: Look
    asked: Asked
    foot: float = 0
    """The least height of its foot, where 1 is the usual one."""
    right: tuple[int, ...] = ()
    """The options that its answer repeats."""
    answer_pictures: tuple[Picture, ...] = ()
    role: str = "question"
    """Or, by what its foot has: "effect", or "keyed" for its number in the answer key. Also "instructions", "blank"."""

    @property
    def own_answer_picture(self) -> Picture | None:
        """The answer's picture, unless it is an option's, which its letter names."""
        if not self.answer_pictures:
            return None
        offered = self.asked.option_pictures
        return next((each for each in self.answer_pictures if not any(each is other for other in offered)), None)


def printed_length(words: Words) -> float:
    """Counts characters, and a formula by its width."""
    if not words.spans:
        return len(words.text)
    return sum(2 * span.box.width if isinstance(span.box, InlineBox) else len(span.text) for span in words.spans)


def emphasis(words: Words) -> float:
    """Gives how much larger a word or a sum is set on a quiz card."""
    length = printed_length(words)
    return 1.75 if length <= 16 else 1.25 if length <= 48 else 1
