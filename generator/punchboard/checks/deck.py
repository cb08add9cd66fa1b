"""What may be wrong with a teacher's questions, though they can be printed."""

from collections.abc import Hashable, Iterable, Sequence
from itertools import zip_longest

from punchboard.checks.findings import Findings, repeats, wording
from punchboard.core.diagnostics import warning
from punchboard.model import questions as model
from punchboard.model.questions import Question
from punchboard.model.styled import Style, printed_form, runs_of


def check_repeats(questions: Sequence[Question]) -> Findings:
    """Warns of a question that is asked twice, and of an option that is offered twice."""
    keys = (((wording(q.question), q.options and frozenset(_offered(q)), q.picture), q) for q in questions)
    for first, again in repeats(keys):
        is_same = (first.answer, first.answer_picture) == (again.answer, again.answer_picture)
        key = "duplicate-card.deck" if is_same else "duplicate-card.other-answer"
        yield warning(key, again.place, quote=again.question, other=first.place)
    for question in (question for question in questions if question.options):
        offered = zip(_offered(question), zip_longest(question.options, question.option_pictures), strict=True)
        for _, (text, picture) in repeats(offered):
            yield warning("duplicate-option.deck", question.place, quote=text or (picture and picture.name))


def _offered(question: Question) -> Iterable[tuple[Hashable, model.Picture | None]]:
    return zip_longest(map(printed_form, question.options), question.option_pictures)


def check_colours(questions: Sequence[Question]) -> Findings:
    """Warns, for a deck in black alone, of the first words that only a colour sets off."""
    for question in questions:
        for text in (question.question, question.answer, *question.options):
            for own, style in runs_of(text):
                if style.colour and style == Style(colour=style.colour):
                    yield warning("unprinted-style.in-mono", question.place, quote=own.strip()[:40])
                    return
