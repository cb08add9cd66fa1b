"""Makes open, multiple-choice and true/false questions in the same way for every format."""

from collections.abc import Sequence
from dataclasses import replace
from zlib import crc32

from punchboard.model.questions import Question
from punchboard.model.styled import listing, printed_form

_PAIRS = (
    *("true false", "wahr falsch", "richtig falsch", "верно неверно", "правда ложь", "истина ложь", "правда неправда"),
    *("verdadero falso", "vrai faux", "vero falso", "verdadeiro falso", "waar onwaar", "prawda fałsz", "正确 错误"),
    *("صواب خطأ", "صح خطأ"),
)
_TRUTH = {word: not index for pair in _PAIRS for index, word in enumerate(pair.split())}
_INITIALS = {
    "TF": ("True", "False"),
    "VF": ("Verdadero", "Falso"),
    "RF": ("Richtig", "Falsch"),
    "WF": ("Wahr", "Falsch"),
    "ВН": ("Верно", "Неверно"),
}
TRUTH_LETTERS = frozenset("".join(_INITIALS))
TRUTH_KEYS = frozenset((*_TRUTH, *map(str.casefold, TRUTH_LETTERS)))


def truth_words(keys: set[str]) -> dict[str, str]:
    """The word for which each key stands, the true ones first, if the keys are just one pair."""
    spelled = {key.upper(): key for key in sorted(keys)}
    for pair, words in (*_INITIALS.items(), *((pair.upper().split(), None) for pair in _PAIRS)):
        if spelled.keys() == set(pair):
            named = zip(pair, words or [spelled[word] for word in pair], strict=True)
            return {key: word for upper, word in named for key in keys if key.upper() == upper}
    return {}


def truth_of(text: str) -> bool | None:
    return _TRUTH.get(text.casefold().rstrip("."))


def with_options(question: Question, options: Sequence[str], right: Sequence[int]) -> Question:
    """Gives a question its options. Empty options are left out; `right` counts them."""
    kept = [index for index, option in enumerate(options) if option]
    answer = listing("; ", (options[index] for index in kept if index in right))
    if len(kept) < 2:
        return replace(question, answer=answer)
    true_false = len(kept) == 2 and {truth_of(options[index]) for index in kept} == {True, False}
    return replace(
        question,
        answer=answer,
        options=tuple(options[index] for index in kept),
        right=tuple(new for new, index in enumerate(kept) if index in right),
        truth=truth_of(answer) if true_false else None,
    )


def with_wrong_options(question: Question, right: Sequence[str], wrong: Sequence[str]) -> Question:
    """Gives a question its right and wrong options, mixed.

    The file gives no order, and the right option must not always come first. The order is the same in every run.
    """
    options = [option for option in {printed_form(each): each for each in (*right, *wrong)}.values() if option]
    options.sort(key=lambda option: crc32(f"{option}{question.question}".encode(errors="replace")) % 9973)
    if len(options) == 2:
        options.sort(key=lambda option: truth_of(option) is False)
    rights = set(map(printed_form, right))
    return with_options(question, options, [n for n, option in enumerate(options) if printed_form(option) in rights])


def with_truth(question: Question, truth: bool) -> Question:
    return with_options(question, ("True", "False"), [int(not truth)])


def with_answer(question: Question, answer: str) -> Question:
    """Gives a question its answer.

    A sentence whose answer is "true" or "false" is a true/false question; a word to translate is not.
    """
    truth = truth_of(answer)
    if truth is None or (len(question.question.split()) < 3 and answer.isascii()) or len(question.question) < 8:
        return question if question.answer is answer else replace(question, answer=answer)
    word = answer.casefold().rstrip(".")
    other = next(pair.split()[truth] for pair in _PAIRS if word in pair.split())
    other = other.upper() if answer.isupper() else other if answer.islower() else other.capitalize()
    return with_options(question, (answer, other) if truth else (other, answer), [int(not truth)])


def last_part(path: str, separator: str) -> str:
    """The category at the end of a path."""
    return path.rstrip(separator + " ").rpartition(separator)[2].strip()
