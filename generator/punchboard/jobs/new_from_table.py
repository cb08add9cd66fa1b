"""Makes a game folder from a table of cards. It is drawn before it is written, so that it builds at once."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from punchboard.authoring.first_game.entry import Entry, entry_of
from punchboard.authoring.first_game.filling import filled_in
from punchboard.authoring.first_game.looks import Look
from punchboard.authoring.first_game.pictures import Gatherer
from punchboard.authoring.first_game.plan import Planner
from punchboard.authoring.folder import given_title, id_for, on_disk, require_free_name, slug, write_new_folder
from punchboard.checks.entry_names import why_taken
from punchboard.core.data import CONTENT, FONTS
from punchboard.core.diagnostics import InputError, Place, Problem, Problems, error
from punchboard.core.files import read_bytes
from punchboard.core.languages import closest_language, require_language_code, usual_spelling
from punchboard.jobs.kit import draw_kit
from punchboard.jobs.load import load
from punchboard.model.records import Records
from punchboard.reading.labels import label_languages
from punchboard.reading.questions.options import ReadOptions
from punchboard.reading.questions.source import Source
from punchboard.reading.record_files import is_table, language_of, sheets_of
from punchboard.reading.records import chosen_table, records_of
from punchboard.reading.tables.files import workbook_format
from punchboard.targets.home import target as home

_FONTS = ("FiraSans-Regular", "FiraSans-Medium", "FiraSans-Bold", "FiraSans-Italic", "PlaypenSans-Bold")
_TAKEN_NAMES = ("start", "manifest")
_TRIES = 6


def new_from_table(folder: Path, table: Path, title: str | None, options: ReadOptions, problems: Problems) -> list[str]:
    """Writes the game, and returns what the user should know about it, a line each. Warnings go to `problems`.

    Raises InputError, with nothing written, if it would not build.
    """
    require_free_name(folder)
    if options.lang is not None:
        require_language_code(options.lang)
    title = given_title(_title_from(folder) if title is None else title)
    source, told = Source(str(table), read_bytes(table), table.parent, options, Problems()), list[str]()
    if not is_table(source):
        raise InputError(error("unknown-format.for-table", source.at()))
    sheets = _sheets(source, told)
    source.problems.raise_errors()
    lang = _language(options.lang, [records for records, _ in sheets], told)
    gatherer, planner, palette = Gatherer(table), Planner(lang), dict[str, Look]()
    entries = [entry for each in sheets if (entry := entry_of(*each, gatherer, planner, palette))]
    if not entries:
        raise InputError(error("empty-table.nothing-to-show", source.at()))
    files = {**gatherer.files, **_fonts(), table.name: _table(source, told)}
    files["game.schema.json"] = (CONTENT / "game.schema.json").read_bytes()
    about = {"id": id_for(folder, "game"), "title": title, "lang": lang, "table": table.name, "palette": palette}
    for _ in range(_TRIES):
        for number, entry in enumerate(entries):
            files |= entry.layouts(title, number, planner, lang)
        files |= {name: filled_in(name, entries=entries, **about) for name in ("game.yaml", "rules.md")}
        found = _try_out(files, lang, folder, table)
        if not _make_room(entries, found):
            break
    problems.extend(found)
    problems.raise_errors()
    write_new_folder(folder, files)
    lines = [line for entry in entries for line in entry.summary()]
    return [f"Made {folder} from {table.name}, in {lang}.", *lines, *told, *_stand_ins(gatherer)]


def _title_from(folder: Path) -> str:
    words = re.sub(r"[-_]+", " ", folder.resolve().name).split() or ["Game"]
    return " ".join(word[:1].upper() + word[1:] for word in words)


def _sheets(source: Source, told: list[str]) -> list[tuple[Records, str | None]]:
    """Reads each sheet that is a table, or the one that was asked for."""
    tables, found = sheets_of(source), list[tuple[Records, str | None]]()
    shown = [table for table in tables if table.rows and not table.hidden]
    if source.options.sheet or len(shown) < 2:
        table = chosen_table(tables, source.options.sheet, "", source.at())
        sheet = table.sheet if len(shown) > 1 or table.hidden else None
        return [(records_of(table, "cards", source.file, source.problems), sheet)]
    refused = Problems()
    for table in shown:
        name, faults = slug(table.sheet or "") or "cards", Problems()
        taken = {*_TAKEN_NAMES, *(records.name for records, _ in found)}
        numbered = (f"{name[:50]}-{n}" for n in range(2, 999))
        name = next(each for each in (name, *numbered) if not why_taken(each, taken))
        with faults.collecting():
            records = records_of(table, name, source.file, faults)
        if fault := next((each for each in faults if each.severity == "error"), None):
            refused.extend(faults)
            line = f"line {fault.line}: " if fault.line else ""
            told.append(f"The sheet “{table.sheet}” is left out: {line}{fault.worded().message}.")
        else:
            found.append((records, table.sheet))
    if not found:
        raise InputError(*refused)
    return found


def _language(asked: str | None, tables: list[Records], told: list[str]) -> str:
    lang = asked or language_of(tables)
    if lang and closest_language(lang, label_languages()):
        return usual_spelling(lang)
    if lang:
        told.append(f"There are no built-in words in {lang}, so the game counts as English, as does its start page.")
    else:
        told.append("The table's language is not clear; if it is not English, change source_language in game.yaml.")
    return "en"


def _table(source: Source, told: list[str]) -> bytes:
    """Gives the table as it is, unless every build would have to guess its encoding."""
    if workbook_format(source.data) or not (encoding := source.options.encoding or source.guessed_encoding):
        return source.data
    told.append(f"The table was read as {encoding}, and its copy is UTF-8. If letters are wrong, use --encoding.")
    return source.text.encode("utf-8-sig")


def _fonts() -> dict[str, bytes]:
    names = [*(f"{name}.ttf" for name in _FONTS), *{f"{name.partition('-')[0]}-OFL.txt" for name in _FONTS}]
    return {f"fonts/{name}": (FONTS / name).read_bytes() for name in names}


def _try_out(files: Mapping[str, bytes], lang: str, folder: Path, table: Path) -> list[Problem]:
    """Draws the game. Its problems are placed in the user's own table, or else in the folder that is to be."""
    problems, target = Problems(), home.Target(paper="a4")
    with on_disk(files) as trial, problems.collecting():
        kit = draw_kit(load(trial), lang, target.style(), problems)
        problems.raise_errors()
        target.lay_out(kit)

    def moved(place: Place | None) -> Place | None:
        if not place or not Path(place.file).is_relative_to(trial):
            return place
        name = Path(place.file).relative_to(trial)
        return Place(str(table.parent / name if (table.parent / name).is_file() else folder / name), place.line)

    return [replace(problem, place=moved(problem.place)) for problem in problems]


def _make_room(entries: list[Entry], found: list[Problem]) -> bool:
    """Takes the next plan for each entry whose text did not fit after all, and tells whether there was one."""
    subjects = (each.subject for each in found if each.code == "text-overflow" and each.subject)
    tight, has_changed = {subject.values.get("pieces") for subject in subjects}, False
    for entry in entries:
        if entry.name in tight and (plan := next(entry.plans, None)):
            entry.plan, has_changed = plan, True
    return has_changed


def _stand_ins(gatherer: Gatherer) -> Iterator[str]:
    if icons := gatherer.drawn_icons:
        yield f"These icons had no file, so icons/ has placeholders: {' '.join(f':{name}:' for name in icons)}"
    if pictures := gatherer.drawn_pictures:
        yield f"These pictures were missing, and are placeholders: {', '.join(pictures)}"
    yield "The layouts open in Inkscape. Install the fonts in fonts/ to see them there as they print."
