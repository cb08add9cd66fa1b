"""Turns a question's text, plain or styled, into the words that are printed: emphasis, code, formulas and emoji."""

from collections.abc import Callable
from functools import cache
from itertools import groupby

from punchboard.core.diagnostics import Problem, Problems
from punchboard.core.languages import is_right_to_left
from punchboard.core.wording import Phrase
from punchboard.core.words import CODE, Emphasis, Span, Words
from punchboard.model.questions import Question
from punchboard.model.styled import Run, Style, Styled, lines_of, listing, runs_of, styled, with_styles
from punchboard.scene.colour import Colour, colour
from punchboard.text.emoji import has_emoji, with_emoji
from punchboard.text.fonts import FontSet
from punchboard.text.formulas.finding import Formula, escapes, may_have_formulas, split
from punchboard.text.formulas.spans import with_formulas
from punchboard.text.typesetter import Typesetter

_LIGHTEST = 0.22


def as_printed(words: Words, fonts: FontSet, lang: str, problems: Problems, in_colour: bool = True) -> Words:
    """Gives the words with the styles of their text, and with their formulas set. Faults go to `problems`."""
    if isinstance(words.text, Styled) and not words.spans:
        if any(run.style.parts_cells for run in words.text.runs):
            setter = Typesetter(fonts, lang, is_right_to_left(lang), problems)
            return _with_tables(words, lambda part: as_printed(part, fonts, lang, problems, in_colour), setter)
        # Questions and answers are set in heavy type, against which bold words would not show.
        weight = 400 if any(run.style.bold for run in words.text.runs) else None
        words = words.with_spans(Span(run.text, _emphasis(run.style, weight)) for run in words.text.runs)
    words = with_formulas(words, fonts, lang, problems)
    return with_emoji(words) if in_colour else words


def prints_as_typed(text: str) -> bool:
    """Whether `as_printed` would leave a text as it is."""
    return not (
        isinstance(text, Styled) or has_emoji(text) or split(text)[:1] not in ([], [text]) or escapes(text, False)
    )


def starts_with_formula(text: str) -> bool:
    return not runs_of(text)[0].style.code and Formula in map(type, split(text)[:1])


def formula_faults(question: Question) -> list[Problem]:
    """The errors of a question's formulas, except a missing letter, which the deck's own fonts may have."""
    problems = Problems()
    for text in filter(may_have_formulas, (question.question, question.answer, question.category, *question.options)):
        as_printed(Words(text, question.place), _built_in_fonts(), "en", problems, False)
    causes = ((each, each.values.get("cause")) for each in problems if each.code == "bad-formula")
    return [each for each, cause in causes if not (isinstance(cause, Phrase) and cause.key == "formula.character")]


@cache
def _built_in_fonts() -> FontSet:
    return FontSet()


def _with_tables(words: Words, printed: Callable[[Words], Words], setter: Typesetter) -> Words:
    """Rows that follow each other become one box. A row alone stays a line of text."""
    from punchboard.text.tables import table_box

    spans = list[Span]()
    for is_row, same in groupby(lines_of(words.text), lambda line: len(_cells(line)) > 1):
        text = listing("\n", lines := list(same))
        if is_row and lines[1:]:
            rows = list(map(_cells, lines))
            width = max(map(len, rows))
            cells = [[printed(words._replace(text=cell)) for cell in row + [""] * (width - len(row))] for row in rows]
            spans += [Span("\n"), Span(str(text), box=table_box(cells, setter))]
        else:
            part = printed(words._replace(text=with_styles(text, lambda style: style._replace(parts_cells=False))))
            spans += [Span("\n"), *(part.spans or [Span(part.text)])]
    return words.with_spans(spans[1:])


def _cells(line: str) -> list[str]:
    cells: list[list[Run]] = [[]]
    for run in runs_of(line):
        if run.style.parts_cells and set(run.text) <= set("| "):
            cells += [[] for _ in range(run.text.count("|"))]
        else:
            cells[-1].append(Run(run.text, run.style._replace(parts_cells=False)))
    return [styled(cell) for cell in cells]


def _emphasis(style: Style, weight: int | None) -> Emphasis:
    return Emphasis(
        style.bold,
        style.italic,
        style.underline,
        style.strike,
        "raised" if style.raised else "lowered" if style.lowered else "",
        family=CODE if style.code else None,
        colour=_legible(colour(style.colour)) if style.colour else None,
        weight=400 if style.code else weight,
        ruby=style.ruby,
    )


def _legible(ink: Colour) -> Colour:
    """Darkens a colour that was chosen for a screen until it can be read on paper."""
    while ink.luminance > _LIGHTEST:
        ink = Colour(*(int(part * 0.9) for part in ink))
    return ink
