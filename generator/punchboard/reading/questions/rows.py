"""Reads the questions of a file's tables, and says which sheets, rows and columns it passed over."""

from collections import Counter
from dataclasses import replace

from punchboard.core.diagnostics import Place, UsageError, did_you_mean
from punchboard.core.wording import Phrase, phrase
from punchboard.reading.questions.asking import flags_for, grid, table_doubt
from punchboard.reading.questions.column_roles import LOOK_SHEET, OWN_SHEET, Columns
from punchboard.reading.questions.columns import column_letters, column_list, describe
from punchboard.reading.questions.entries import RawQuestion, add_entries, as_written
from punchboard.reading.questions.header_words import header_of
from punchboard.reading.questions.headers import find_header
from punchboard.reading.questions.keys import by_title, listed
from punchboard.reading.questions.kinds import truth_of
from punchboard.reading.questions.paper_columns import read_paper_columns
from punchboard.reading.questions.parts import Part, parts_of
from punchboard.reading.questions.picture_columns import with_picture_cells, with_pictures_placed
from punchboard.reading.questions.pictures import is_file_name
from punchboard.reading.questions.question_rows import carry_categories, question_rows
from punchboard.reading.questions.source import Doubt, Source, excerpt, folded
from punchboard.reading.tables.table import Row, Table, cell, column_name


def chosen_tables(source: Source, tables: list[Table]) -> list[Table]:
    """The sheet that was asked for; else those with known headers; else those with rows of several cells."""
    if (wanted := source.options.sheet) is not None and tables and tables[0].sheet is not None:
        names = [table.sheet or "" for table in tables]
        numbered = [table for number, table in enumerate(tables, 1) if str(number) == wanted]
        chosen = [table for table in tables if folded(table.sheet or "") == folded(wanted)] or numbered
        if not chosen:
            raise UsageError(f"--sheet: there is no sheet “{wanted}”; {did_you_mean(wanted, names)}")
        return [table for table in chosen if table.rows]
    shown = [table for table in tables if table.rows and not table.hidden]
    wide = [table for table in shown if any(sum(map(bool, row.cells)) > 1 for row in table.rows)]
    headers = [find_header(table.rows) or Row(0, ()) for table in wide]
    named = [table for table, row in zip(wide, headers, strict=True) if any(header_of(t).role for t in row.cells)]
    return named or wide or shown


def read_rows(source: Source, tables: list[Table]) -> None:
    """Reads the tables that hold questions."""
    tables = [with_picture_cells(source, table) for table in tables if table.sheet != LOOK_SHEET]
    chosen, reading = chosen_tables(source, tables), ""
    if [table.sheet for table in chosen] == [OWN_SHEET]:
        source.options, reading = replace(source.options, verbatim=True), "letter"
    sheets = [(table, parts_of(table, source.options)) for table in chosen]
    clear = [(table, parts) for table, parts in sheets if not parts[0].columns.doubt]
    if sheets and not clear:
        table, (part,) = sheets[0]
        source.sheet = table.sheet if len(tables) > 1 else None
        alone = any(flags_for(other[0].columns) != flags_for(part.columns) for _, other in sheets)
        raise table_doubt(source, *part, list(map(id, tables)).index(id(table)) + 1 if alone else None)
    for table, parts in clear:
        source.sheet = table.sheet if len(tables) > 1 else None
        for part in parts:
            _read_table(source, part, reading)
    source.sheet = None
    passed = [table for table in tables if table.rows and all(table is not other for other, _ in clear)]
    for table in passed if source.options.sheet is None else ():
        source.notes.append(f"sheet “{table.sheet}” passed over")
        if sum(sum(map(bool, row.cells)) > 1 for row in table.rows) > 1:
            key = "sheet-passed-over.hidden" if table.hidden else "sheet-passed-over.no-header"
            source.warning(key, source.at(), sheet=table.sheet, quote=table.sheet)


def _read_table(source: Source, part: Part, reading: str) -> None:
    table, columns = part
    header = table.row_at(columns.header_row) or Row(0, ())
    body = question_rows(source, table, columns, header)
    # In a text file, a cell too many means that a separator inside a text has shifted the rest.
    width = len(header.cells) or Counter(len(row.cells) for row in body or table.rows).most_common(1)[0][0]
    width = max(width, max(columns.read) + 1)
    spare = {title: column for column, title in enumerate(header.cells) if title and column not in columns.read}
    keys = {cell(row, columns.answer) for row in body if not any(row.cells[width:])}
    entries, overlong = [], {row.line for row in body if table.sheet is None and any(row.cells[width:])}
    spilling: list[Row] = []
    for row in body:
        place, subject = source.at(row.line), source.row_subject(row.line)
        if faulty := table.unreadable and sorted(at for at in columns.read if (row.line, at) in table.unreadable):
            found, content = (
                as_written(_entry(source, part, row, place, subject)),
                table.unreadable[row.line, faulty[0]],
            )
            source.bad("bad-cell", place, found, subject=subject, column=column_name(faulty[0]), content=content)
        elif row.line in overlong and not _is_key_in_place(row, columns, width, keys):
            whole = as_written(RawQuestion(place, " | ".join(row.cells)))
            source.bad("extra-cells", place, whole, subject=subject, cells=len(row.cells), columns=width)
        else:
            if row.line in overlong:
                spilling.append(row)
            entries.append(entry := _entry(source, part, row, place, subject))
            if spare:
                entry.others = {title: cell(row, column) for title, column in spare.items()}
    for_papers = {role: spare[title] for role, title in read_paper_columns(source, entries).items()}
    # Keys of one sign show that nothing before them has moved. Then only unused text has, unless papers read it.
    marks_follow = any(column > max(columns.read) for column in for_papers.values())
    lettered = all(len(key) <= 1 for key in keys)
    for row in spilling:
        if marks_follow or not lettered or len(cell(row, columns.answer)) != 1:
            place, subject = source.at(row.line), source.row_subject(row.line)
            source.warning("extra-cells.unused", place, subject=subject, cells=len(row.cells), columns=width)
    titles = [cell(header, column) for column in columns.options]
    for entry in entries if titles else ():
        entry.key = by_title(entry.key, titles, entry.options)
    carry_categories(source, table, columns, entries)
    if columns.answer is None and not columns.options:
        from punchboard.reading.questions.anki_notes import cloze_cards

        gapped = ((entry, cloze_cards(entry.question, entry.place) or [(entry.question, "")]) for entry in entries)
        entries = [replace(entry, question=text, key=hidden) for entry, cards in gapped for text, hidden in cards]
    if hidden := table.hidden_rows and [row.line for row in body if row.line in table.hidden_rows]:
        if len(hidden) == 1:
            source.warning("hidden-row", source.at(hidden[0]), subject=source.row_subject(hidden[0]))
        else:
            source.warning("hidden-row.several", source.at(hidden[0]), count=len(hidden), of_sheet=source.of_sheet)
    key = columns.answer or 0
    key_name = phrase("lettered-column", column=column_name(key), of_sheet=source.of_sheet)
    if title := cell(header, key):
        key_name = phrase("titled-column", title=excerpt(title), of_sheet=source.of_sheet)
    labels = "".join(filter(str.isalpha, (header_of(cell(header, column)).label for column in columns.options)))
    try:
        add_entries(source, entries, "position" if columns.tool else reading, labels, key_name)
    except Doubt as doubt:
        raise Doubt(doubt.problems[0].amended("with-first-lines", rows=grid(table, columns)), ways=doubt.ways) from None

    lying = {column for pictures in table.pictures.values() for column in pictures}
    known = columns.read | {*columns.ignored, *for_papers.values(), *lying}
    cells = (enumerate(row.cells) for row in body if row.line not in overlong)
    unused = sorted({at for row in cells for at, text in row if at not in known and text and truth_of(text) is None})
    note = f"{columns.tool} layout, " * bool(columns.tool) + describe(columns)
    note += "".join(f", {role} = {column_list([column])}" for role, column in for_papers.items())
    note += f", {column_list(unused)} not used" if unused else ""
    if entries and not (columns.header_row or entries[0].question.endswith("?")) and source.options.header_row is None:
        first = excerpt(" | ".join(filter(None, body[0].cells)))
        note += f"; “{first}” is the first card (if it is a header, give --header-row {body[0].line})"
    source.notes.append(note if source.sheet is None else f"sheet “{source.sheet}”: {note}")
    source.header_lang = source.header_lang or header_of(cell(header, columns.question)).lang or None
    more_questions = any(header_of(cell(header, column)).role == "question" for column in unused)
    more_pictures = any(is_file_name(cell(row, column)) for row in body[:20] for column in unused)
    more_questions |= more_pictures and source.options.picture_column is None
    if unused and (more_questions or not columns.header_row) and source.options.answer_column is None:
        letters = column_letters(unused)
        source.warning("unused-column", source.at(), columns=letters, count=len(unused), of_sheet=source.of_sheet)
    for line in sorted(table.pictures.keys() - {row.line for row in body}):
        if line > columns.header_row:
            source.warning("extra-picture.beside-no-question", source.at(line), of_sheet=source.of_sheet)


def _is_key_in_place(row: Row, columns: Columns, width: int, keys: set[str]) -> bool:
    """Whether a cell too many lies among unused columns: the key comes last of all that is read, and has not moved."""
    last = max(columns.read)
    own, following = (len(text) == 1 or text in keys for text in row.cells[last : last + 2])
    return bool(columns.options) and columns.answer == last < width - 1 and own and not following


def _entry(source: Source, part: Part, row: Row, place: Place, subject: Phrase) -> RawQuestion:
    table, columns = part
    row, pictures = with_pictures_placed(source, table, columns, row) if table.pictures else (row, [])
    if pictures:
        source.pass_over_pictures([picture.name for picture in pictures[1:]], place)
    options, wrong = [cell(row, at) for at in columns.options], [cell(row, at) for at in columns.wrong]
    if len(options) == 1:
        one_wrong = source.options.key == "text" and cell(row, columns.answer) not in options[0]
        options = listed(options[0], "\n|;") if one_wrong else listed(options[0])
    return RawQuestion(
        place,
        cell(row, columns.question),
        cell(row, columns.answer),
        options,
        listed(wrong[0], "\n|;") if len(wrong) == 1 else wrong,
        category=cell(row, columns.category),
        picture=pictures[0] if pictures else cell(row, columns.picture),
        answer_picture=cell(row, columns.answer_picture),
        copies=cell(row, columns.copies),
        kind=cell(row, columns.kind) or _typed_answer(row, columns),
        subject=subject,
    )


def _typed_answer(row: Row, columns: Columns) -> str:
    """Blooket marks a question whose answer is typed, in a column without a header."""
    return "blank" * (columns.tool == "Blooket" and "typing" in map(str.lower, row.cells[(columns.answer or 0) + 1 :]))
