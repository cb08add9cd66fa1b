"""Reads the tables that a game's `pieces` name."""

from dataclasses import replace
from pathlib import Path

from punchboard.core import limits
from punchboard.core.diagnostics import InputError, Place, Problems, error
from punchboard.core.named_files import NamedFiles
from punchboard.core.wording import phrase
from punchboard.model.pieces import PieceSpec
from punchboard.model.places import Places
from punchboard.model.records import FACES_OF_A_DIE, NUMBER, Records, numbered_records, rows_where
from punchboard.model.spec import GameSpec


def read_pieces(folder: Path, spec: GameSpec, places: Places, problems: Problems) -> dict[str, Records]:
    """Gives the records of each entry of `pieces`, without those that cannot be read."""
    files, found = NamedFiles(folder), {}
    for name, pieces in spec.pieces.items():
        if pieces.kind != "bought" and not pieces.front:
            problems.error("missing-key.for-kind", places.of("pieces", name), pieces=name, name="front")
        for key in ("where", "translate", "expect") if not pieces.table else ():
            if getattr(pieces, key):
                problems.error("bad-value.needs-table", places.of("pieces", name, key), pieces=name, name=key)
        with problems.collecting():
            found[name] = _records(files, name, pieces, places, spec.source_language, problems)
    if sum(records.count for records in found.values()) > limits.PIECES:
        raise limits.too_big("pieces", limits.PIECES, places.of("pieces"))
    return found


def named_file(files: NamedFiles, name: str, place: Place) -> Path:
    """Finds a file that game.yaml names. Raises InputError if there is none."""
    if path := files.find(name, place):
        return path
    meant = files.nearest(name)
    raise InputError(
        error("missing-file.named", place, phrase("did-you-mean", meant=meant) if meant else None, name=name)
    )


def _records(files: NamedFiles, name: str, pieces: PieceSpec, places: Places, lang: str, problems: Problems) -> Records:
    if not pieces.table:
        count = (1 if pieces.count is None else pieces.count) * pieces.copies
        return numbered_records(name, FACES_OF_A_DIE if pieces.kind == "dice" else count, places.of("pieces", name))
    from punchboard.reading.records import read_records

    path = named_file(files, pieces.table.file, places.of("pieces", name, "table"))
    records = read_records(path, name, problems, pieces.table.sheet, lang)
    if pieces.where:
        rows = enumerate(rows_where(pieces.where, records, at := places.of("pieces", name, "where")), 1)
        records = replace(records, rows=tuple(replace(r, values={**r.values, NUMBER: str(n)}) for n, r in rows))
        if not records.rows:
            raise InputError(error("empty-table.none-picked", at, file=path.name))
    if pieces.copies == 1 or pieces.kind == "dice":  # a die's rows are its faces
        return records
    return replace(records, rows=tuple(replace(row, copies=row.copies * pieces.copies) for row in records.rows))
