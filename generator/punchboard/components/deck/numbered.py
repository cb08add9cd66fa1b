"""A question with all that cards, key and worksheet must agree on: its number, look, picture and words."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import field, replace
from functools import cached_property

from punchboard.components.cards.records import Look
from punchboard.components.deck.kinds import DeckKind, kind_of
from punchboard.components.deck.looks import looks_of
from punchboard.components.workshop import Workshop
from punchboard.core.diagnostics import Place, Problem, Problems
from punchboard.core.records import record
from punchboard.core.wording import Phrase, phrase
from punchboard.core.words import Words, answer_subject, card_subject
from punchboard.model import questions as model
from punchboard.model.questions import Question
from punchboard.model.styled import Run, Style, joined, styled
from punchboard.scene.items import Picture
from punchboard.text.fonts import FontSet

LONGEST_SIDE = 1600  # pixels: 300 dpi across an index card
_DRAWN_PIXELS = 11  # to a millimetre of the card's longer side, of which a picture takes at most 0.9
_ON_PAPERS = 960  # pixels: over 300 dpi for the largest figure of a worksheet
_MOST_AT_ONCE = 3  # pictures, each of which can take 200 MB while it is decoded


@record
class NumberedQuestion:
    number: int
    question: Question
    look: Look
    picture: Picture | None
    answer_picture: Picture | None = None
    option_pictures: tuple[Picture | None, ...] = ()
    kind: DeckKind = field(default_factory=DeckKind)
    """Of its deck."""

    @property
    def pictures(self) -> list[tuple[model.Picture, Picture]]:
        """All that could be read, each after what it was read from."""
        named = (self.question.picture, self.question.answer_picture, *self.question.option_pictures)
        read = (self.picture, self.answer_picture, *self.option_pictures)
        return [(name, picture) for name, picture in zip(named, read, strict=False) if name and picture]

    @property
    def answer_pictures(self) -> tuple[Picture, ...]:
        """The answer's own picture, or else those of the right options."""
        if self.answer_picture or not self.option_pictures:
            return (self.answer_picture,) if self.answer_picture else ()
        return tuple(each for index, each in enumerate(self.option_pictures) if each and index in self.question.right)

    @cached_property
    def subject(self) -> Phrase:
        if not (start := " ".join(self.question.question[:60].split())):
            return card_subject(str(self.number))
        return phrase("question-card", number=self.number, start=start[:30].rstrip() + "…" * (len(start) > 30))

    def words(self, text: str) -> Words:
        return Words(text, self.question.place, self.subject)

    def asked(self, workshop: Workshop) -> Words:
        """The question and, if several of its options are right, a line that says so."""
        text = self.question.question
        return workshop.printed(
            self.words(with_hint(text, workshop.say("deck.several").text) if self.right[1:] else text)
        )

    def options(self, workshop: Workshop) -> list[Words]:
        if self.question.true_false:
            return [workshop.say("deck.true"), workshop.say("deck.false")]
        return [workshop.printed(self.words(option)) for option in self.question.options]

    def answer(self, workshop: Workshop) -> Words:
        if self.question.true_false:
            return workshop.say("deck.true" if self.question.truth else "deck.false")
        return workshop.printed(Words(self.question.answer, self.question.place, answer_subject(self.subject)))

    @property
    def right(self) -> tuple[int, ...]:
        """The options whose letters go before the answer."""
        return () if self.question.true_false else self.question.right


def numbered(
    questions: Sequence[Question],
    workshop: Workshop,
    at_home: bool = False,
    progress: Callable[[str], None] = lambda step: None,
) -> list[NumberedQuestion]:
    """Numbers the questions, and reads their pictures. Reports to the workshop's problems.

    `at_home`, a large photo keeps only the pixels that built-in cards and papers can print.
    """
    looks, drawn = looks_of(categories_of(questions)), round(_DRAWN_PIXELS * max(workshop.style.card))
    enough = max(drawn, _ON_PAPERS) if at_home else None
    pictures = pictures_of(questions, workshop.problems, workshop.fonts, drawn, enough, progress)
    kind = kind_of(questions)
    workshop.suit_letters_to(option for each in questions for option in each.options)
    return [entry_for(each, number, looks[each.category], kind, pictures) for number, each in enumerate(questions, 1)]


def entry_for(
    question: Question, number: int, look: Look, kind: DeckKind, pictures: Mapping[model.Picture, Picture]
) -> NumberedQuestion:
    named = (question.picture, question.answer_picture, *question.option_pictures)
    asked, answer, *options = (pictures.get(each) if each else None for each in named)
    return NumberedQuestion(number, question, look, asked, answer, tuple(options), kind)


def with_hint(question: str, hint: str) -> str:
    return joined(question, "\n" * bool(question), styled([Run(hint, Style(italic=True))]))


def categories_of(questions: Sequence[Question]) -> list[str]:
    return list(dict.fromkeys(question.category for question in questions if question.category))


def pictures_of(
    questions: Sequence[Question],
    problems: Problems,
    fonts: FontSet,
    drawn: int = LONGEST_SIDE,
    enough: int | None = None,
    progress: Callable[[str], None] = lambda step: None,
) -> dict[model.Picture, Picture]:
    """Reads each picture of a question, an answer or an option once. Its faults are reported on all that have it.

    A photo keeps from `enough` to LONGEST_SIDE pixels on a side, and a drawing's filters get `drawn`.
    """
    pictures: dict[model.Picture, Picture] = {}
    faults = {named: Problems() for question in questions for named in question.pictures}
    for number, (named, picture) in enumerate(_read(faults, fonts, drawn, enough) if faults else (), 1):
        progress(f"picture {number} of {len(faults)}")
        pictures |= {named: picture} if picture else {}
    for question in questions if faults else ():
        for named in question.pictures:
            problems.extend(_on_the_question(found, named.name, question.place) for found in faults[named])
    return pictures


def _read(
    faults: Mapping[model.Picture, Problems], fonts: FontSet, drawn: int, enough: int | None
) -> Iterator[tuple[model.Picture, Picture | None]]:
    """Decodes pixels side by side, as Pillow lets other threads run. Drawings need fonts and PDFium, which do not."""
    import warnings
    from concurrent.futures import ThreadPoolExecutor

    from punchboard.art.lettering import readable_width
    from punchboard.art.pictures import DRAWINGS, cut_to_page, decode_picture, format_of, picture_bytes
    from punchboard.art.svg.document import Surroundings
    from punchboard.core.processes import cores

    def read(named: model.Picture, drawings: bool = False) -> Picture | None:
        source, problems = named.source, faults[named]
        with problems.collecting():
            data, file = (source, named.name) if isinstance(source, bytes) else (picture_bytes(source), str(source))
            if not drawings and format_of(data, Place(file)) in DRAWINGS:
                return None
            pixels = min(LONGEST_SIDE, drawn)
            surroundings = Surroundings(Place(file), named.folder, fonts, problems, pixels, missing_font="warning")
            picture = cut_to_page(decode_picture(data, surroundings, LONGEST_SIDE, enough=enough)).toned()
            if not drawings and enough and enough <= max(picture.size) < LONGEST_SIDE and readable_width(picture):
                return decode_picture(data, surroundings, LONGEST_SIDE).toned()  # lettering is printed larger
            return picture
        return None

    threads = ThreadPoolExecutor(min(cores(), _MOST_AT_ONCE))
    with warnings.catch_warnings(action="ignore"):  # each decoder does the same, which is not safe among threads
        try:
            for named, picture in zip(faults, threads.map(read, faults), strict=True):
                yield named, picture if picture or faults[named].has_errors else read(named, drawings=True)
        finally:
            threads.shutdown(cancel_futures=True)


def _on_the_question(found: Problem, name: str, place: Place) -> Problem:
    return replace(found, place=place).amended("of-picture", picture=str(Place(name, found.line)))
