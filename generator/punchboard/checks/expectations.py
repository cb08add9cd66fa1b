"""What game.yaml says must be true of its tables: `count` and `expect`."""

from collections.abc import Mapping, Sequence

from punchboard.checks.findings import Findings, repeats
from punchboard.core.diagnostics import InputError, Place, Problems, closest, did_you_mean, error
from punchboard.core.wording import phrase
from punchboard.model.game import Game
from punchboard.model.pieces import Expectation
from punchboard.model.records import (
    FACES_OF_A_DIE,
    Record,
    Records,
    column_named,
    comparable,
    is_among,
    number_in,
    rows_where,
)
from punchboard.model.spec import GameSpec


def check_tables(game: Game[GameSpec]) -> Findings:
    """Gives the faults that were found in reading the tables too."""
    problems = Problems(game.problems)
    for name, records in game.records.items():
        spec, places = game.spec.pieces[name], game.places.within("pieces", name)
        if not spec.table:
            continue
        counts = (records.count, records.count / FACES_OF_A_DIE * spec.copies if spec.kind == "dice" else None)
        if spec.count is not None and spec.count not in counts:
            problems.error("piece-count.table", places.of("count"), pieces=name, expected=spec.count, found=counts[0])
        for column in spec.translate:
            with problems.collecting():
                column_named(column, records, places.of("translate"))
        for index, expectation in enumerate(spec.expect):
            with problems.collecting():
                problems.extend(_check(expectation, records, game, places.of("expect", index)))
    yield from problems


def _check(expected: Expectation, records: Records, game: Game[GameSpec], at: Place) -> Findings:
    rows = [row for row in rows_where(expected.where, records, at) if row.copies]
    if expected.count and not expected.count[0] <= (found := sum(row.copies for row in rows)) <= expected.count[1]:
        chosen = tuple(f"{column}: {' / '.join(values)}" for column, values in expected.where.items())
        least, most = expected.count
        wanted = str(least) if least == most else f"{least}–{most}"
        of = phrase("pieces-where", pieces=records.name, where=chosen) if chosen else records.name
        yield error("piece-count.expected", at, of=of, expected=wanted, found=found)
    if unique := [column_named(name, records, at) for name in expected.unique]:
        keyed = ((tuple(comparable(row.values[column]) for column in unique), row) for row in rows)
        for first, again in repeats(pair for pair in keyed if any(pair[0])):
            subject, quote = records.subject(again, unique[0]), again.values[unique[0]]
            yield error("expectation.unique", again.place, subject=subject, quote=quote, other=first.place, at=at)
    for column in (column_named(name, records, at) for name in expected.filled):
        for row in (row for row in rows if not row.values[column]):
            yield error("expectation.filled", row.place, subject=records.subject(row, column), at=at)
    if expected.tell_apart:
        column_named(expected.tell_apart, records, at)
    if expected.column:
        column = column_named(expected.column, records, at)
        yield from _check_cells(expected, [row for row in rows if row.values[column]], column, records, game, at)


def _check_cells(
    expected: Expectation, rows: Sequence[Record], column: str, records: Records, game: Game[GameSpec], at: Place
) -> Findings:
    allowed = _allowed(expected.among, game, at) if expected.among is not None else None
    for row in rows:
        cell, subject = row.values[column], records.subject(row, column)
        if expected.between:
            (least, most), number = sorted(expected.between), number_in(cell)
            if number is None or not least <= number <= most:
                yield error(
                    "expectation.between", row.place, subject=subject, quote=cell, least=least, most=most, at=at
                )
        if allowed is not None and comparable(cell) not in allowed and not is_among(cell, allowed):
            meant = closest(comparable(cell), allowed)
            advice = phrase("did-you-mean", meant=allowed[meant]) if meant else None
            among = tuple(expected.among or ())
            yield error("expectation.among", row.place, advice, subject=subject, quote=cell, among=among, at=at)


def _allowed(among: Sequence[str], game: Game[GameSpec], at: Place) -> Mapping[str, str] | None:
    """Gives the values, with each column such as battle.Id written out. None if its table could not be read."""
    values: list[str] = []
    for entry in among:
        name, dot, column = entry.partition(".")
        if dot and name in game.spec.pieces:
            if not (other := game.records.get(name)):
                return None
            key = column_named(column, other, at)
            values += [row.values[key] for row in other.rows if row.copies]
        elif dot and len(among) == 1 and number_in(entry) is None:
            raise InputError(error("unknown-column.no-pieces", at, did_you_mean(name, game.spec.pieces), name=name))
        else:
            values.append(entry)
    return {comparable(value): value for value in values}
