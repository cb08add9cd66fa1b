"""An upload becomes rows of the studio's table, with the guesses about its columns laid open for correction."""

import hashlib
from collections import Counter
from dataclasses import replace
from typing import Any, Literal, get_args

from pydantic import BaseModel, ConfigDict, Field

from punchboard.art.pictures import decode_picture
from punchboard.art.svg.document import Surroundings
from punchboard.authoring.drafts import Drafts, too_many_rows
from punchboard.authoring.table.draft import Choices, Remark, Row
from punchboard.authoring.table.questions import row_of
from punchboard.authoring.table.workbook import HiddenSheet, hidden_sheet_in
from punchboard.core import limits
from punchboard.core.diagnostics import InputError, Place, Problem, UsageError, error
from punchboard.core.wording import phrase
from punchboard.reading.questions.asking import Way
from punchboard.reading.questions.column_roles import LOOK_SHEET, SINGLE_ROLES
from punchboard.reading.questions.files import Preview, preview_tables
from punchboard.reading.questions.mending import Found, read_to_mend
from punchboard.reading.questions.options import NONE, ReadOptions
from punchboard.reading.questions.own_sheet import truth_labels
from punchboard.reading.tables.table import column_name

_SEEN_IN_THE_TABLE = ("no-answer", "no-question", "no-copies")
_SAMPLE_ROWS, _ROWS_ABOVE = 6, 20
_Flag = Literal[
    "format",
    "separator",
    "sheet",
    "header_row",
    "question_column",
    "answer_column",
    "option_columns",
    "category_column",
    "key",
]


class Corrections(BaseModel):
    """How the user wants a file to be read. What is None is guessed."""

    model_config = ConfigDict(extra="forbid")
    flags: dict[_Flag, str | int] = {}
    """Those of a reading that was offered. The other fields overrule them."""
    sheet: str | None = None
    header_row: int | None = Field(None, ge=0)
    key: Literal["position", "text", "index"] | None = None
    roles: list[Literal["", "question", "answer", "option", "wrong", "category", "picture", "copies"]] | None = None

    def options(self) -> ReadOptions:
        flags: dict[str, Any] = {
            name: value if name == "header_row" else str(value) for name, value in self.flags.items()
        }
        if not isinstance(flags.get("header_row", 0), int):
            raise UsageError("header_row must be a number")
        options = ReadOptions(**flags | self.model_dump(include={"sheet", "header_row", "key"}, exclude_none=True))
        if self.roles is None:
            return options

        def columns(*wanted: str) -> list[str]:
            return [column_name(index) for index, role in enumerate(self.roles or ()) if role in wanted] or [NONE]

        told: dict[str, Any] = {f"{role}_column": columns(role)[0] for role in SINGLE_ROLES}
        key = "text" if "wrong" in self.roles else self.key
        return replace(options, option_columns=",".join(columns("option", "wrong")), key=key, **told)


class Offer(BaseModel):
    """One way to read a file, with what its first card would be."""

    flags: dict[str, str | int]
    count: int
    question: str
    answer: str
    options: int


class Imported(BaseModel):
    stored: str
    rows: list[Row] = []
    places: list[str] = []
    """Where each row stands in the file, which stays the same when the columns are read otherwise."""
    ways: list[Offer] = []
    """Empty if the reading is sure."""
    choices: Choices | None = None
    """The title and look of a deck that the studio has exported."""
    lang: str | None = None
    problems: list[Problem] = []
    sheets: list[str] = []
    sheet: str | None = None
    """The one that the sample is of."""
    sample: list[tuple[int, list[str]]] = []
    """The first lines and their cells. Empty if the file is no table."""
    headers: list[tuple[int, str]] = []
    """The lines that could be the header, each with the start of its text."""
    roles: list[str] = []
    header_row: int = 0


def import_table(drafts: Drafts, data: bytes, name: str, corrections: Corrections) -> Imported:
    """Reads an upload. A table that is not clear gives its sample, the doubt, and the rows of its likeliest reading."""
    options = corrections.options()
    tables = preview_tables(data, name, options)
    look = hidden_sheet_in([each.table for each in tables])
    try:
        reading = read_to_mend(data, name, options)
    except (InputError, UsageError) as refusal:
        if not tables:
            raise
        unreadable = error("no-columns.corrected", None, phrase("no-advice"), cause=str(refusal))
        said = refusal.problems if isinstance(refusal, InputError) else [unreadable]
        return _with_sample(Imported(stored=drafts.store(data), problems=list(said)), tables)
    if len(reading.found) > limits.STUDIO_ROWS:
        raise too_many_rows()
    if reading.ways and tables:
        options = reading.ways[0].options
        tables = preview_tables(data, name, options) or tables
    seen, places = Counter[int | None](), []
    for found in reading.found:
        seen[line := found.question.place.line] += 1
        places.append(f"{line}.{seen[line]}")
    imported = Imported(
        stored=drafts.store(data),
        rows=[_row(drafts, found, reading.lang, look) for found in reading.found],
        places=places,
        ways=list(map(_offer, reading.ways)),
        choices=look and look.choices,
        lang=reading.lang,
        problems=reading.others,
    )
    imported = _with_sample(imported, tables)
    if options.key == "text" and options.option_columns:  # which is how flags name wrong answers
        imported.roles = [role.replace("option", "wrong") for role in imported.roles]
    return imported


def import_picture(drafts: Drafts, data: bytes, name: str) -> str:
    """Stores a picture that can be read, and gives the name that it is stored under."""
    decode_picture(data, Surroundings(Place(name), pixels=64), 64)
    return drafts.store(data)


def _row(drafts: Drafts, found: Found, lang: str | None, look: HiddenSheet | None) -> Row:
    def store(picture: bytes) -> str:
        """An export's picture is only a copy in pixels, so the original is taken where this folder still has it."""
        original = look and look.originals.get(hashlib.sha256(picture).hexdigest())
        return original if original and drafts.stored(original).exists() else drafts.store(picture)

    question, fault = found
    remark = None
    if fault and fault.code not in _SEEN_IN_THE_TABLE:
        message, quote = fault.worded().message, fault.values.get("quote")
        remark = Remark(severity=fault.severity, code=fault.code, message=message, quote=quote)
    if question.true_false and lang and not look:  # the table shows the words that `deck` would print
        question = replace(question, options=truth_labels(lang), right=(int(not question.truth),))
    row = row_of(question, store, remark)
    return look.restored(row) if look else row


def _offer(way: Way) -> Offer:
    told = way.outcome.values
    return Offer(
        flags={name: value for name in get_args(_Flag) if (value := getattr(way.options, name)) is not None},
        count=told["count"],
        question=told["question"][:120],
        answer=told["answer"][:120],
        options=told["options"].values["count"] if told["options"] else 0,
    )


def _with_sample(imported: Imported, tables: list[Preview]) -> Imported:
    if tables := [each for each in tables if each.table.sheet != LOOK_SHEET]:
        table, columns, _ = next((each for each in tables if each.chosen), tables[0])
        width = max(len(row.cells) for row in table.rows)
        shown = [row for row in table.rows if row.line >= columns.header_row][:_SAMPLE_ROWS]
        imported.sheet = table.sheet
        imported.sheets = [each.table.sheet for each in tables if each.table.sheet]
        imported.sample = [(row.line, [cell[:80] for cell in row.cells]) for row in shown]
        above = (row for at, row in enumerate(table.rows) if at < _ROWS_ABOVE or row.line <= columns.header_row)
        imported.headers = [(row.line, " · ".join(filter(None, row.cells))[:60]) for row in above]
        imported.roles = [columns.role_of(index) for index in range(width)]
        imported.header_row = columns.header_row
    return imported
