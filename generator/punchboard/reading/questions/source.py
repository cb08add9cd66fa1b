"""A question file while it is being read: its content, and what has been found in it."""

import re
from collections.abc import Callable, Hashable, Sequence
from dataclasses import field, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from punchboard.core import limits
from punchboard.core.diagnostics import InputError, Place, Problem, Problems, error
from punchboard.core.patterns import pattern
from punchboard.core.records import changing_record
from punchboard.core.wording import Phrase, filled, phrase
from punchboard.model.questions import LeftOut, Question
from punchboard.model.restyling import restyled
from punchboard.model.styled import Styled
from punchboard.reading.programs import as_output
from punchboard.reading.questions.language import guess_language
from punchboard.reading.questions.options import NONE, ReadOptions
from punchboard.reading.questions.picture_marks import PictureMarks
from punchboard.reading.text import decode, tidy, unix_lines, warn_of_control

if TYPE_CHECKING:
    from punchboard.reading.questions.entries import RawQuestion

_ABOUT_PICTURES = pattern(r"picture-placed|extra-picture|missing-picture|unread-object\.linked-picture")


class Doubt(InputError):
    """A file cannot be read without the user's word. Each way has values for `ReadOptions`; the likeliest is first."""

    def __init__(self, *problems: Problem, ways: list[dict[str, Any]]) -> None:
        super().__init__(*problems)
        self.ways = ways


@changing_record
class Source:
    file: str
    data: bytes
    folder: Path | None
    """Where its pictures are. Pasted text has no folder."""
    options: ReadOptions
    problems: Problems
    faults_in: Callable[[Question], Sequence[Problem]] | None = None
    """Finds what a later stage would refuse in a question, so that --skip-bad-rows can leave it out."""
    key_style: str = ""
    """The style that named the right options, if one did."""
    questions: list[Question] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    """What was guessed, for the line that says what was understood."""
    header_lang: str | None = None
    sheet: str | None = None
    """The one that is being read, if the file has several. Every problem that is found on it carries its name."""
    guessed_encoding: str | None = None
    left_out: int = 0
    remains: list[LeftOut] = field(default_factory=list)
    marks: PictureMarks = field(default_factory=PictureMarks)
    format: str = ""
    line_numbers: Sequence[int] = ()
    """Where each of `lines` stands in the file, if they were made from a document."""
    restore: "Callable[[Sequence[RawQuestion]], Sequence[RawQuestion]] | None" = None
    """Gives what was found in a document the styles and pictures that its lines could not hold."""

    @cached_property
    def text(self) -> str:
        """The file's text, with line feeds. Raises InputError."""
        # Any encoding shows the words in ASCII, and they often tell the language, which helps to tell the encoding.
        is_utf8 = self.data.decode(errors="ignore").encode() == self.data
        words = () if is_utf8 else (word.decode() for word in self.data[:20_000].split() if word.isascii())
        lang, guesses = self.options.lang or guess_language(words), Problems()
        try:
            text = unix_lines(decode(self.data, self.file, lang, self.options.encoding, guesses))
        except InputError as refusal:
            (fault,) = refusal.problems
            raise InputError(fault.amended("or-name-encoding")) from None
        self.guessed_encoding = next((guess.values["encoding"] for guess in guesses), None)
        # Text copied from a chat or a web page may stand in a code fence.
        if (fence := re.match(r"\s*```\w* *(?=\n)", text)) and text.rstrip().endswith("\n```"):
            return "\n" * fence[0].count("\n") + text.rstrip()[fence.end() : -3]
        return text

    @cached_property
    def lines(self) -> list[str]:
        if self.text.count("\n") > limits.TEXT_LINES:
            raise limits.too_big("lines", limits.TEXT_LINES, self.at())
        return self.text.split("\n")

    def at(self, line: int | None = None) -> Place:
        return Place(self.file, self.line_numbers[line - 1] if line and self.line_numbers else line)

    @property
    def of_sheet(self) -> Phrase | None:
        return None if self.sheet is None else phrase("of-sheet", sheet=self.sheet)

    def row_subject(self, line: int) -> Phrase:
        if self.sheet is None:
            return phrase("table-row", row=line)
        return phrase("sheet-row", row=line, sheet=self.sheet)

    def refusal(self, key: str, line: int | None = None, /, **values: Hashable) -> InputError:
        """The exception for a fault that ends the reading."""
        return InputError(error(key, self.at(line), **self._with_sheet(values)))

    def warning(self, key: str, place: Place, advice: Phrase | None = None, /, **values: Hashable) -> None:
        if self.options.picture_column != NONE or not _ABOUT_PICTURES.match(key):
            self.problems.warning(key, place, advice, **self._with_sheet(values))

    def _with_sheet(self, values: dict[str, Hashable]) -> dict[str, Hashable]:
        return values if self.sheet is None else values | {"sheet": self.sheet}

    def add(self, question: Question) -> None:
        self.check_count()
        question, spare = self.marks.resolved(question)
        if spare:
            self.pass_over_pictures([picture.name for picture in spare], question.place)
        texts = (question.question, question.answer, question.category, *question.options)
        if max(map(len, texts)) > limits.CELL_CHARACTERS:
            raise limits.too_big("text-characters", limits.CELL_CHARACTERS, question.place)
        warn_of_control("".join(texts), question.place, self.problems, **self._with_sheet({}))
        marked = [question.question, *[as_output(text, question.question) for text in texts[1:]]]
        text, answer, category, *options = [restyled(tidy(text), text) for text in marked]
        if not text and not question.picture:
            self.bad("no-question", question.place, question)
            return
        if (text, answer, category, *options) != texts or Styled in map(type, (*texts, answer, *options)):
            question = replace(question, question=text, answer=answer, category=category, options=tuple(options))
        self.questions.append(question)

    def pass_over_pictures(self, names: Sequence[str], place: Place) -> None:
        """Warns of pictures after the first, as a question, an answer and an option each have room for one."""
        if names:
            pictures = tuple(phrase("picture-name", name=excerpt(name)) for name in names)
            self.warning("extra-picture.in-question", place, pictures=pictures)

    def bad(
        self, key: str, place: Place, found: Question | None = None, advice: Phrase | None = None, /, **values: Hashable
    ) -> None:
        """Reports a malformed question, and leaves it out. `found` is as much of it as could be made out."""
        fault = error(key, place, advice, **self._with_sheet(values))
        self.leave_out(fault.code, found or Question("", "", place))
        if self.options.skip_bad_rows:
            self.problems.extend([replace(fault, severity="warning").amended("row-left-out")])
        else:
            self.problems.extend([fault.amended("or-skip-bad-rows")])

    def not_a_card(self, question_type: str | Phrase, place: Place, found: Question | None = None) -> None:
        """Leaves out a question of a type that no card can show, with a warning."""
        self.leave_out("not-a-card", found or Question("", "", place))
        self.warning("not-a-card", place, type=question_type)

    def leave_out(self, code: str, found: Question) -> None:
        self.check_count()
        self.left_out += 1
        self.remains.append(LeftOut(code, self.marks.resolved(found)[0], len(self.questions)))

    def check_count(self, waiting: int = 1) -> None:
        """Refuses too many questions. `waiting` counts the questions that have been found and not yet added."""
        if len(self.questions) + self.left_out + waiting > limits.ROWS:
            raise limits.too_big("questions", limits.ROWS, self.at())


def folded(text: str) -> str:
    """A text without its differences of case and spacing, for comparing."""
    return " ".join(text.casefold().split())


def excerpt(text: str) -> str:
    """The start of a text on one line, for a problem's `quote`."""
    return filled("{text:…40}", {"text": text})
