"""What may be wrong with a teacher's questions, though they can be printed."""

from collections.abc import Sequence

from punchboard.checks.findings import Findings, folded, repeats
from punchboard.components.deck.numbered import NumberedQuestion
from punchboard.core.diagnostics import warning
from punchboard.model.questions import Question
from punchboard.scene.items import Group, Item

SHARP = 150
"""Pixels to the inch."""


def check_repeats(questions: Sequence[Question]) -> Findings:
    keys = (((folded(q.question), frozenset(q.options), q.picture), q) for q in questions)
    for first, again in repeats(keys):
        message = f"“{again.question[:40]}” is already asked in {first.place}"
        if first.answer == again.answer:
            yield warning("duplicate-card", message, again.place, "remove one, unless you want the card twice")
        else:
            yield warning("duplicate-card", f"{message}, with another answer", again.place, "check both answers")
    for question in questions:
        for _, option in repeats((option, option) for option in question.options):
            yield warning(
                "duplicate-option", f"“{option[:40]}” is offered twice", question.place, "replace one of them"
            )


def check_resolution(entry: NumberedQuestion, front: Sequence[Item]) -> Findings:
    picture, named = entry.picture, entry.question.picture
    if picture is None or named is None:
        return
    for item in front:
        if isinstance(item, Group) and item.items is picture.items and 0 < (dpi := 25.4 / item.transform.a) < SHARP:
            width, height = picture.size
            message = (
                f"the picture “{named.name}” has {width} x {height} pixels, and will look blurred at {dpi:.0f} dpi"
            )
            hint = f"use one that is at least {width * SHARP / dpi + 0.5:.0f} pixels wide"
            yield warning("low-resolution", message, entry.question.place, hint)
