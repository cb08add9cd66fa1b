"""`expect: {tell_apart: Column}`: what a column changes on the pieces shows to every viewer, and in grey.

One row is drawn with each of the column's values, as whole rows differ in much else.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import product

from punchboard.checks.findings import Findings
from punchboard.checks.sight.colours import at_distances, pairs, shortfalls
from punchboard.components.lineup import Lineup, Sample
from punchboard.components.miniature import cut_out
from punchboard.components.piece import SIDES, Entry, Piece, Side
from punchboard.components.workshop import Kit
from punchboard.core import limits
from punchboard.core.diagnostics import InputError, Place, Problems, error
from punchboard.model.game import Game
from punchboard.model.records import Record, Records, comparable, rows_where
from punchboard.model.spec import GameSpec
from punchboard.scene.colour import WHITE

_ICON = re.compile(r":[\w-]+:")


def check_told_apart(game: Game[GameSpec], kit: Kit) -> Findings:
    problems = Problems()
    for name, column, lineup in told_apart(game, kit, problems):
        for first, second, _, distances in pairs(lineup):
            if close := shortfalls(distances):
                values = {"pieces": name, "column": column, "first": first.name, "second": second.name}
                yield at_distances(error("expectation.tell-apart", second.place, distance=close[0], **values), close)
    yield from problems


def told_apart(game: Game[GameSpec], kit: Kit, problems: Problems) -> Iterator[tuple[str, str, Lineup]]:
    """Yields the name of an entry, a column, and a piece with each of its values."""
    for component in kit.own:
        name, records = component.name, game.records[component.name]
        for index, expected in enumerate(game.spec.pieces[name].expect):
            column, at = comparable(expected.tell_apart or ""), game.places.of("pieces", name, "expect", index)
            if component.entry and column in records.columns:  # else the check of the table has named it
                with problems.collecting():
                    rows, heading = rows_where(expected.where, records, at), records.columns[column]
                    if samples := _samples(component.entry, records, rows, column, at):
                        yield name, heading, Lineup(f"{name}: {heading}", samples, by_difference=True)


def _samples(entry: Entry, records: Records, rows: Sequence[Record], column: str, at: Place) -> tuple[Sample, ...]:
    """Draws the values. Nothing is left to measure if they differ in words alone, which anyone can read."""
    groups: dict[str, list[Record]] = {}
    for row in (row for row in rows if row.copies and row.values[column]):
        groups.setdefault(comparable(row.values[column]), []).append(row)
    about = {"pieces": records.name, "column": records.columns[column]}
    if len(groups) > limits.TOLD_APART:
        raise InputError(error("expectation.tell-apart-many", at, count=len(groups), limit=limits.TOLD_APART, **about))
    if len(firsts := [group[0] for group in groups.values()]) < 2:
        return ()
    # A column that goes with this one, such as a colour for each type, may be what the layout uses.
    tied = [key for key in records.columns if all(len({row.values[key] for row in g}) == 1 for g in groups.values())]
    are_signs = not any(letter.isalpha() for row in firsts for letter in _ICON.sub("", row.values[column]))
    for changed, side in product(([column], tied), SIDES):
        drawn = _drawn(entry, firsts, changed, [column] if are_signs else [])
        if _differ(list(drawn.values()), side):
            return tuple(Sample(row.values[column], cut_out(piece, side), WHITE, at) for row, piece in drawn.items())
    if not any(_differ(list(_drawn(entry, firsts, [column], [column]).values()), side) for side in SIDES):
        raise InputError(error("expectation.tell-apart-same", at, **about))
    return ()


def _drawn(
    entry: Entry, rows: Sequence[Record], changed: Sequence[str], printed: Sequence[str]
) -> Mapping[Record, Piece]:
    """Draws the first row with the `changed` cells of each. Only the `printed` ones change its text."""
    base = rows[0]

    def mixed(row: Record) -> Record:
        words = {key: (row if key in printed else base).printed(key) for key in base.values}
        return replace(base, values={**base.values, **{key: row.values[key] for key in changed}}, words=words)

    return {row: entry.draw(mixed(row)) for row in rows}


def _differ(pieces: Sequence[Piece], side: Side) -> bool:
    return any(piece.items(side) != pieces[0].items(side) for piece in pieces)
