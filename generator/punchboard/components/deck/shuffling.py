"""Shuffles options, the same way every time for one seed."""

import hashlib
from collections.abc import Sequence
from dataclasses import replace

from punchboard.components.deck.options import DeckOptions
from punchboard.model.questions import Question
from punchboard.model.styled import listing

_TELLING = 3  # fewer right options than this can all be first by chance, and as many can share some other place


def always_in_one_place(questions: Sequence[Question]) -> bool:
    """Whether the file gives the answers away: the right option is always the first, the last, the second and so on."""
    keyed = [question for question in questions if question.right and not question.true_false]
    places = {question.right for question in keyed}
    are_last = all(question.right == (len(question.options) - 1,) for question in keyed)
    return len(keyed) >= _TELLING + (places != {(0,)}) and (are_last or (len(places) == 1 == len(keyed[0].right)))


def shuffled(question: Question, seed: int) -> Question:
    """The order depends on the question alone, so that editing one card leaves the others as they were printed."""
    from punchboard.components.deck.dependence import keeps_option_order

    options, pictures = question.options, question.option_pictures
    if not options or keeps_option_order(question):
        return question

    def rank(index: int) -> bytes:
        key = f"{seed} {question.question} {options[index]}"
        if pictures:  # they may be all that tells the options, or the questions, apart
            key += " ".join(each.name for each in (question.picture, pictures[index]) if each) + str(index)
        return hashlib.sha256(key.encode(errors="replace")).digest()

    order = sorted(range(len(options)), key=rank)
    right = tuple(new for new, old in enumerate(order) if old in question.right)
    mixed = tuple(options[index] for index in order)
    answer = listing("; ", (mixed[index] for index in right if mixed[index])) or question.answer
    pictures = pictures and tuple(pictures[index] for index in order)
    return replace(question, options=mixed, right=right, answer=answer, option_pictures=pictures)


def shuffle_seed(questions: Sequence[Question], options: DeckOptions) -> int | None:
    """Gives the seed for `shuffled`, or None if the options keep their order."""
    if options.seed is not None:
        return options.seed
    return 1 if options.shuffle or (options.shuffle is None and always_in_one_place(questions)) else None
