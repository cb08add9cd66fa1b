"""Questions that are nearly the same, give their answer away, or reward always guessing one letter."""

import math
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Mapping, Sequence
from difflib import SequenceMatcher
from functools import cache, lru_cache
from typing import NamedTuple

from punchboard.checks.findings import Findings, folded
from punchboard.core.diagnostics import warning
from punchboard.core.languages import base_language
from punchboard.model.questions import Question

_UNSPACED = "\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff"
_WORD = re.compile(rf"[{_UNSPACED}]|(?:(?![{_UNSPACED}])[\w\u0300-\u036f\u0900-\u0963])+|[-+×÷*/=<>^%](?=\s*\d)")
_SMALL_WORDS = frozenset(
    _WORD.findall(
        "a an the of in on at to with from by his her its their"
        " der die das den dem des ein eine einen einem einer im am aus mit von vom zu zum zur auf"
        " в во на из с со к по у о от за"
        " le la les l un une du de d el los las una del al en"
    )
)
_OR = frozenset(_WORD.findall("or oder или либо ou o أم أو या 或"))
_STEMMERS = dict(
    re.findall(
        r"(\w+):(\w+)",
        "ar:arabic ca:catalan cs:czech da:danish de:german el:greek en:english eo:esperanto es:spanish et:estonian"
        " eu:basque fa:persian fi:finnish fr:french ga:irish hi:hindi hu:hungarian hy:armenian id:indonesian it:italian"
        " lt:lithuanian ne:nepali nl:dutch no:norwegian pl:polish pt:portuguese ro:romanian ru:russian sr:serbian"
        " sv:swedish ta:tamil tr:turkish uk:ukrainian yi:yiddish",
    )
)
_ALIKE = 0.65
_ALIKE_STATEMENTS = 0.88  # where the answer is no evidence: every second true-or-false question has the same one
_MISTYPED = 0.94
_LONG = 150
_RARE_WORDS = 4
_CANDIDATES = 12
_UNLIKELY = 3.0  # standard deviations


class _Stemmed(NamedTuple):
    source: Question
    words: frozenset[str]
    answer: frozenset[str]


def check_questions(questions: Sequence[Question], lang: str) -> Findings:
    """Gives warnings about a game's questions. The category of each is its deck."""
    stem = _stemmer(lang)
    stemmed = [_Stemmed(each, _stems(each.question, stem), _stems(each.answer, stem)) for each in questions]
    yield from _near_duplicates(stemmed)
    for each in stemmed:
        if _gives_away(each, stem):
            yield warning("answer-given-away", each.source.place, quote=each.source.answer)
    decks: defaultdict[str, list[Question]] = defaultdict(list)
    for question in questions:
        decks[question.category].append(question)
    yield from [found for deck, own in decks.items() for found in _lopsided(own, deck)] or _lopsided(questions)


def _words(text: str) -> list[str]:
    """Splits a text into words. A script without spaces counts by character, and a sign before a number is a word."""
    return _WORD.findall(unicodedata.normalize("NFKC", text).casefold().replace("ё", "е").replace("\u00ad", ""))


@cache
def _stemmer(lang: str) -> Callable[[str], str]:
    """What takes the ending off a word, so that “Москве” matches “Москва”. Without a stemmer, words stay whole."""
    import snowballstemmer

    name = _STEMMERS.get(base_language(lang))
    if name not in snowballstemmer.algorithms():
        return str
    return lru_cache(maxsize=100_000)(snowballstemmer.stemmer(name).stemWord)


def _stems(text: str, stem: Callable[[str], str]) -> frozenset[str]:
    return frozenset(stem(word) for word in _words(text) if word not in _SMALL_WORDS)


def _near_duplicates(questions: Sequence[_Stemmed]) -> Findings:
    """Finds questions with the same numbers and mostly the same words, each among a few that share a rare word."""
    counts = Counter(word for each in questions for word in each.words)
    weights = {word: math.log(8 + len(questions) / count) for word, count in counts.items()}
    earlier: defaultdict[Hashable, list[int]] = defaultdict(list)
    for index, each in enumerate(questions):
        question = each.source
        figures = tuple(word for word in _words(question.question) if word.isdecimal() or not word[0].isalnum())
        shared = sorted((word for word in each.words if counts[word] > 1), key=lambda word: (counts[word], word))
        buckets = [earlier[each.answer, figures, question.picture, word] for word in shared[:_RARE_WORDS]]
        buckets += [earlier[figures, question.picture, word] for word in shared[:1]]
        others = (questions[at] for at in sorted({at for bucket in buckets for at in bucket[-_CANDIDATES:]}))
        if other := next((other for other in others if _alike(each, other, weights)), None):
            key = "near-duplicate" if each.answer == other.answer else "near-duplicate.other-answer"
            yield warning(key, question.place, other=other.source.place)
        for bucket in buckets:
            bucket.append(index)


def _alike(one: _Stemmed, other: _Stemmed, weights: Mapping[str, float]) -> bool:
    common, either = (math.fsum(weights[w] for w in s) for s in (one.words & other.words, one.words | other.words))
    if common < either / 3:
        return False
    first, second = folded(one.source.question), folded(other.source.question)
    if first == second:
        return False  # that is an error
    if one.answer != other.answer:  # a word that is swapped makes another question, and so may a new order
        return (one.words < other.words or other.words < one.words) and common / either >= _ALIKE_STATEMENTS
    if one.source.true_false or not one.answer:
        return common / either >= _ALIKE_STATEMENTS
    return common / either >= _ALIKE or SequenceMatcher(None, first[:_LONG], second[:_LONG]).ratio() >= _MISTYPED


def _gives_away(each: _Stemmed, stem: Callable[[str], str]) -> bool:
    question, words, answer = each
    if question.true_false or not answer <= words or sum(map(str.isalpha, "".join(answer))) < 3:
        return False
    if _OR.intersection(_words(question.question)) or answer == words:
        return False  # it offers a choice, or is a word that two languages share
    named = [option for option in question.options if _stems(option, stem) <= words]
    return len(named) <= 1


def _lopsided(questions: Sequence[Question], deck: str = "") -> Findings:
    choices = [each for each in questions if len(each.right) == 1 and len(each.options) > 1 and not each.true_false]
    for letter, count in Counter(each.right[0] for each in choices).most_common(1):
        chances = [1 / len(each.options) for each in choices if letter < len(each.options)]
        spread = math.sqrt(sum(chance * (1 - chance) for chance in chances))
        # In a very long deck a lead can be certain and still too small to help a guesser.
        if count - sum(chances) > max(_UNLIKELY * spread, len(choices) / 10):
            name, first = chr(ord("A") + letter), next(each for each in choices if each.right == (letter,))
            yield warning(
                "lopsided-answers.deck" if deck else "lopsided-answers",
                first.place,
                deck=deck or None,
                option=name,
                count=count,
                questions=len(choices),
                excess=round(count - sum(chances)),
            )
