"""Bingo: a different card of answers for each pupil, and the questions as slips and as a list for the caller."""

import math
import re
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import replace
from itertools import count
from operator import itemgetter
from typing import NamedTuple

from punchboard.components.activities.lesson import Activity, Lesson
from punchboard.components.activities.pages import Pages, about
from punchboard.components.activities.pairs import BLANK, Pair, chosen, pairs_of
from punchboard.components.activities.pieces import (
    ANSWER,
    ASKED,
    LABEL,
    READABLE,
    STRIPS,
    Dealt,
    dealt,
    in_sets,
    roomy,
    smallest_type,
    template,
)
from punchboard.components.piece import Component, Form, Piece
from punchboard.components.renderer.parts import Layout
from punchboard.core.diagnostics import InputError, Problem, error
from punchboard.core.geometry import Size
from punchboard.text.style import TextStyle

_PUPILS = 30
_MOST_WORDS = 90
_WORDS_FOR_GRID = {5: 36, 4: 20, 3: 0}
_QUARTER, _HALF, _WHOLE = Size(95, 128), Size(190, 128), Size(190, 257)
_SIMULATED_CARDS = 6000
_EVEN = 1.3  # the largest word of a card, as a multiple of the smallest
_NAME = replace(LABEL, size=34, smallest=10)
_COLOURS = ("#1cb5ac", "#f986b8", "#f79420", "#8fce52", "#7cc4f2", "#b48ce3")


class Odds(NamedTuple):
    """What simulated games come to, on average."""

    calls_to_line: float
    calls_to_full_card: float
    winners: float
    """How many have a line at the call that gives the first."""


def make(lesson: Lesson) -> Activity:
    pupils, say, pages = lesson.options.pupils or _PUPILS, lesson.workshop.say, Pages(lesson)
    pairs = _calls(lesson, pupils)
    grid, size, smallest = _grid(lesson, pairs)
    records = deal(lesson, pairs, grid, pupils)
    odds = simulate(lesson, records, pairs)
    lesson.workshop.problems.extend(prove(records, odds))
    cell = replace(ANSWER, size=min(ANSWER.size, max(round(smallest * _EVEN), 13)))
    cards = in_sets(lesson, "bingo-card", records, size, _layout(lesson, grid, grid * grid, cell)(size))
    line, full, is_word_list = round(odds.calls_to_line), round(odds.calls_to_full_card), _is_word_list(pairs)
    # A slip shows its number in the list, so that must say nothing about an answer.
    pairs = sorted(pairs, key=_alphabetical) if is_word_list else pairs
    rows = [(pair.asked, BLANK if is_word_list else pair.answer) for pair in pairs]
    headings = None if is_word_list else (say("deck.question"), say("card.answer"))
    listed = [pages.head(title := say("activity.bingo.list")), pages.table(headings, rows, ticks=True)]
    components = [
        pages.for_teacher(str(pupils), about(full * 0.5), pupils, say("activity.bingo.calls", line=line, full=full)),
        Component("bingo", say("component.cards"), Form.CARDS, "paper", cards),
        Component("slips", say("activity.bingo.slips"), Form.CARDS, "paper", _slips(lesson, pairs)),
        pages.component("calls", "call-list", title, listed),
    ]
    summary = f"{pupils} different cards of {grid} x {grid} {lesson.source(len(pairs))}"
    remark = (
        f"A first win (a line) takes about {line} calls, with {odds.winners:.1f} winners on average;"
        f" a full card takes about {full}."
    )
    return Activity(components, summary, [remark])


def _calls(lesson: Lesson, pupils: int) -> list[Pair]:
    """Takes at least as many rows as give each pupil another choice of them."""
    pairs, grid = pairs_of(lesson, has_direction=True, is_called=True), lesson.options.grid or 3
    least = next(words for words in count(grid * grid + 1) if math.comb(words, grid * grid) >= pupils)
    try:
        return chosen(lesson, pairs, range(least, _MOST_WORDS + 1))
    except InputError as failure:
        raise InputError(*(each.amended("for-bingo", pupils=pupils, grid=grid) for each in failure.problems)) from None


def _layout(lesson: Lesson, grid: int, cells: int, cell: TextStyle = ANSWER) -> Callable[[Size], Layout]:
    return template(lesson, "bingo", {"game": _NAME} | {f"cell{n}": cell for n in range(cells)}, grid=str(grid))


def _grid(lesson: Lesson, pairs: Sequence[Pair]) -> tuple[int, Size, float]:
    """Chooses the most cells that suit the length of the list and of its words, and then the smallest card.

    Also tells the size of the smallest word on it.
    """
    given, samples = lesson.options.grid, [dealt(0, {"cell0": pair.answer}) for pair in pairs]
    half = _HALF.turned if any(pair.answer.picture for pair in pairs) else _HALF
    for grid in [given] if given else [grid for grid, words in _WORDS_FOR_GRID.items() if len(pairs) >= words]:
        size, layout = roomy(lesson, samples, (_QUARTER, half)[grid > 4 :], _layout(lesson, grid, 1))
        if (smallest := smallest_type(lesson, layout, samples)) >= READABLE:
            return grid, size, smallest
    size, layout = roomy(lesson, samples, [_WHOLE], _layout(lesson, grid, 1))
    return grid, size, smallest_type(lesson, layout, samples)


def deal(lesson: Lesson, pairs: Sequence[Pair], grid: int, pupils: int) -> list[Dealt]:
    """Gives each card another choice of the answers, and prefers those that have been dealt least."""
    uses, hands, tries = [0] * len(pairs), dict[frozenset[int], list[int]](), 0
    while len(hands) < pupils:
        hand = sorted(range(len(pairs)), key=lambda n: uses[n] + lesson.chance() * (3 + tries) ** 2)[: grid * grid]
        tries = tries + 1 if frozenset(hand) in hands else 0
        if not tries:
            hands[frozenset(hand)] = lesson.shuffled(hand)
            uses = [used + (n in hand) for n, used in enumerate(uses)]
    faces = ({f"cell{at}": pairs[n].answer for at, n in enumerate(hand)} for hand in hands.values())
    return [
        dealt(index, cells, **({} if lesson.options.sets > 1 else {"colour": _COLOURS[index % len(_COLOURS)]}))
        for index, cells in enumerate(faces)
    ]


def simulate(lesson: Lesson, records: Sequence[Dealt], pairs: Sequence[Pair]) -> Odds:
    """Calls the whole list in many orders, with all cards in play."""
    numbers, side = {pair.answer.key: n for n, pair in enumerate(pairs)}, math.isqrt(len(records[0].faces))
    spans = [slice(start * side, (start + 1) * side) for start in range(side)]
    spans += [
        *(slice(start, None, side) for start in range(side)),
        slice(0, None, side + 1),
        slice(side - 1, -1, side - 1),
    ]
    cards = [itemgetter(*(numbers[face.key] for face in record.faces.values())) for record in records]
    lines, games = itemgetter(*spans), []
    for _ in range(min(max(_SIMULATED_CARDS // len(cards), 40), 400)):
        called_at = lesson.shuffled(range(1, len(pairs) + 1))
        marked = [card(called_at) for card in cards]
        wins = [min(map(max, lines(card))) for card in marked]
        games.append((min(wins), min(map(max, marked)), wins.count(min(wins))))
    return Odds(*(sum(column) / len(games) for column in zip(*games, strict=True)))


def prove(records: Sequence[Dealt], odds: Odds) -> Iterator[Problem]:
    seen = set[frozenset[Hashable]]()
    for number, record in enumerate(records, 1):
        if len(words := frozenset(face.key for face in record.faces.values())) < len(record.faces):
            yield error("unsound-activity.word-twice", None, number=number)
        elif words in seen:
            yield error("unsound-activity.same-card", None, number=number)
        seen.add(words)
    if odds.winners > 1.5 + (len(records) - 2) / 4:
        yield error("unsound-activity.all-win", None, winners=round(odds.winners), pupils=len(records))


def _slips(lesson: Lesson, pairs: Sequence[Pair]) -> tuple[Piece, ...]:
    """A slip has no answer, so it can be shown. Its number leads to its row in the caller's list."""
    records = [dealt(index, {"asked": pair.asked}, row=f"#{index + 1}") for index, pair in enumerate(pairs)]
    layout = template(lesson, "slip", {"asked": ASKED, "row": replace(ANSWER, size=10, translated=False)})
    return in_sets(lesson, "call-slip", records, *roomy(lesson, records, STRIPS, layout))


def _is_word_list(pairs: Sequence[Pair]) -> bool:
    return all(pair.asked is pair.answer for pair in pairs)


def _alphabetical(pair: Pair) -> tuple[str, int]:
    """Orders a plain list of words, which the caller looks up when a pupil has won. 9 comes before 10."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(12), pair.answer.words.text.casefold()), pair.place.line or 0
