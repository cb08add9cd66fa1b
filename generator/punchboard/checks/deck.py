"""What may be wrong with a teacher's questions, though they can be printed."""

from collections.abc import Sequence

from punchboard.checks.findings import Findings, folded, repeats
from punchboard.checks.resolution import only_raster
from punchboard.components.deck.numbered import NumberedQuestion
from punchboard.core.diagnostics import warning
from punchboard.model.questions import Question
from punchboard.scene.items import Group, Item
from punchboard.scene.sharpness import SHARP


def check_repeats(questions: Sequence[Question]) -> Findings:
    """Warns of a question that is asked twice, and of an option that is offered twice."""
    keys = (((folded(q.question), frozenset(q.options), q.picture), q) for q in questions)
    for first, again in repeats(keys):
        key = "duplicate-card.deck" if first.answer == again.answer else "duplicate-card.other-answer"
        yield warning(key, again.place, quote=again.question, other=first.place)
    for question in questions:
        for _, option in repeats((option, option) for option in question.options):
            yield warning("duplicate-option.deck", question.place, quote=option)


def check_resolution(entry: NumberedQuestion, front: Sequence[Item]) -> Findings:
    """Warns of a picture with too few pixels for the size that it has on the card's front."""
    picture, named = entry.picture, entry.question.picture
    if picture is None or named is None:
        return
    from punchboard.scene.rasters import image_of

    if not (found := only_raster(picture)):
        return
    raster, matrix = found
    width, height = image_of(raster).size
    for item in front:
        if not (isinstance(item, Group) and item.items is picture.items):
            continue
        printed_width = raster.box.width * (item.transform @ matrix).magnification
        if printed_width and (dpi := 25.4 * width / printed_width) < SHARP:
            yield warning(
                "low-resolution",
                entry.question.place,
                picture=named.name,
                width=width,
                height=height,
                dpi=round(dpi),
                least_width=round(width * SHARP / dpi + 0.5),
            )
