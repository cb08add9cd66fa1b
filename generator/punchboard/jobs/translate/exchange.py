"""Sends an edition's texts to a translator in one file, and takes that file back."""

import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from punchboard.authoring.translation.edition_files import changed_files
from punchboard.authoring.translation.exports import csv_export, po_export, workbook_export
from punchboard.checks.returned import changes_in, check_address
from punchboard.core.diagnostics import InputError, Place, Problem, Problems, UsageError, error
from punchboard.core.files import write_files
from punchboard.core.wording import and_more
from punchboard.jobs.load import GameRef, journal_home, load
from punchboard.jobs.translate.draft_kit import draft_kit
from punchboard.jobs.translate.editions import refuse_installed, translation_of
from punchboard.model.translation import Change, Text, Translation
from punchboard.reading.translation.returned import read_returned
from punchboard.reports.translation.briefs import briefs, too_long_texts
from punchboard.text.typesetter import TextRequest

_WRITERS = {".xlsx": workbook_export, ".csv": csv_export, ".po": po_export}


class Exported(NamedTuple):
    file: Path | None
    """None if there was nothing to send."""
    texts: list[Text]


class Imported(NamedTuple):
    changed: int
    files: list[Path]
    warnings: list[Problem]


def export(
    game: GameRef, lang: str, out: Path | None = None, *, todo: bool = False, fonts: Sequence[Path] = ()
) -> Exported:
    """Writes an edition's texts into one file for a translator. `todo` leaves out those that need no work."""
    loaded = load(game)
    translation = translation_of(loaded, lang)
    out = out or Path(f"{loaded.id}-{translation.lang}.xlsx")
    if out.suffix.lower() not in _WRITERS:
        raise UsageError(f"the name of the file must end in .xlsx, .csv or .po, and “{out}” does not")
    _refuse_to_lose(out, translation)
    requests, problems = list[TextRequest](), Problems()
    kit = draft_kit(loaded, translation.source_lang, Problems(), fonts, log=requests, boxed=True)
    if len(translation.having("missing")) < len(translation.texts):
        draft_kit(loaded, translation.lang, problems, fonts, like=kit)
    told = briefs(translation.texts.values(), requests, too_long_texts(translation, problems), kit.workshop)
    if todo:
        # A card is sent whole, as its parts make no sense alone.
        wanted = {brief.text.whole for brief in told if brief.status not in ("done", "adapted")}
        told = [brief for brief in told if brief.text.whole in wanted]
    if not told:
        return Exported(None, [])
    write_files({out: _WRITERS[out.suffix.lower()](translation, told)})
    return Exported(out, [brief.text for brief in told])


def import_file(game: GameRef, lang: str, file: Path) -> Imported:
    """Takes all of a translator's file into the edition or, if it has any error, none of it. Raises InputError."""
    loaded, problems = load(game), Problems()
    refuse_installed(loaded)
    translation = translation_of(loaded, lang)
    returned = read_returned(file, translation.lang, problems)
    if misaddressed := list(check_address(returned, translation, Place(str(file), 1))):
        raise InputError(*misaddressed)
    changes = changes_in(returned.texts, translation, problems)
    problems.raise_errors()
    named = (translation.texts.get(row.key.lower()) for row in returned.texts if row.adapted)
    adapted = {
        *translation.records[translation.folder].adapted,
        *(text.card.id for text in named if text and text.card),
    }
    files = changed_files(translation, changes, adapted)
    write_files(files, home=journal_home(loaded.folder))
    return Imported(len(_new(changes)), list(files), list(problems))


def _new(changes: Sequence[Change]) -> list[str]:
    return [change.text.key for change in changes if change.forms != change.text.translation.forms]


def _refuse_to_lose(out: Path, translation: Translation) -> None:
    """Refuses to overwrite a file, unless it is an earlier export whose work the edition has all taken in."""
    if not os.path.lexists(out):
        return
    problems, place = Problems(), Place(str(out))
    refusal = error("file-exists.export", place)
    with suppress(InputError):
        old = read_returned(out, translation.lang, problems)
        problems.extend(check_address(old, translation, place))
        # PO editors drop the header that names the game, but keep the stamps.
        if old.game or any(text.stamp for text in old.texts):
            if new := _new(changes_in(old.texts, translation, problems)):
                refusal = error("file-exists.with-work", place, key=new[0], more=and_more(len(new) - 1))
            elif not problems.has_errors:
                return
    raise InputError(refusal)
