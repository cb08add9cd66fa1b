"""The new content of an edition's files, once some of its texts have changed."""

import json
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from punchboard.authoring.spreadsheet import as_csv_text, csv_bytes
from punchboard.authoring.translation.catalogues import catalogue_bytes
from punchboard.authoring.translation.po_text import header, with_messages
from punchboard.core.diagnostics import Problems
from punchboard.core.files import read_bytes
from punchboard.model.edition_files import RECORD_FILE, SOURCES_FILE, TranslationRecord
from punchboard.model.spec import FORMAT
from punchboard.model.translation import UNSURE, Change, Translation, fingerprint
from punchboard.reading.card_words import COLUMNS, read_card_rows
from punchboard.reading.text import decode, unix_lines
from punchboard.reading.translation.sources import read_sources

_Sources = Mapping[str, tuple[str, ...]]

_RECORD_COMMENT = "# Kept by `punchboard translate`: a fingerprint of the source from which each text was translated."


def changed_files(translation: Translation, changes: Sequence[Change], adapted: Collection[str]) -> dict[Path, bytes]:
    """The new content of each file that the changes touch.

    `adapted` are all the cards that are to count as adapted. A file that stays the same is left out.
    """
    by_file: dict[Path, list[Change]] = {}
    keyed = [change for change in changes if not change.text.segment]
    for change in filter(_needs_writing, keyed):
        by_file.setdefault(change.text.file, []).append(change)
    files = {path: file_with(path, translation, some) for path, some in by_file.items()}
    for folder, record in _records(translation, keyed, adapted).items():
        if record != translation.records[folder]:
            files[folder / RECORD_FILE] = _record_bytes(record)
        if folder == translation.folder or folder / RECORD_FILE in files:
            known = read_sources(folder)
            if (sources := _sources(translation, keyed, record, known)) != known:
                files[folder / SOURCES_FILE] = _sources_bytes(sources)
    for kind, path in {text.segment.kind: text.file for text in translation.texts.values() if text.segment}.items():
        data = catalogue_bytes(kind, translation, changes)
        if not path.exists() or read_bytes(path).replace(b"\r\n", b"\n") != data:
            files[path] = data
    return files


def file_with(path: Path, translation: Translation, changes: Sequence[Change]) -> bytes:
    if path.suffix == ".csv":
        return _cards(path, translation, changes)
    lang = translation.lang
    if path.exists():
        old = unix_lines(decode(read_bytes(path), str(path), lang))
    else:
        old = header(f"Translated from {translation.source_lang}/{path.name}.", lang)
    new = {c.text.key: replace(c.text.translation, forms=c.forms, note=c.text.original.note) for c in changes}
    return with_messages(old, new, lang).encode()


def _needs_writing(change: Change) -> bool:
    return change.forms != change.text.translation.forms or change.text.translation.fuzzy


def _cards(path: Path, translation: Translation, changes: Sequence[Change]) -> bytes:
    """Writes cards.csv with the changes.

    Columns and rows of the user's own are kept, and so is the kind of line end. A new file takes its source's.
    """
    rows = read_card_rows(path, translation.lang, Problems()) if path.exists() else {}
    cards = {card: dict(row.cells) for card, row in rows.items()}
    for text, (cell,), *_ in changes:
        card = text.key.partition("/")[0]
        cards.setdefault(card, {"id": card})[text.column] = cell
    named = dict.fromkeys(name for cells in cards.values() for name in cells if name)
    columns = list({**{name: None for name in COLUMNS if name in named}, **named})
    if "text" not in columns:
        columns.insert(1, "text")
    data = csv_bytes([columns, *([as_csv_text(cells.get(name, "")) for name in columns] for cells in cards.values())])
    like = path if path.exists() else Path(changes[0].text.original.place.file)
    return data if b"\r" in read_bytes(like).partition(b"\n")[0] else data.replace(b"\r\n", b"\n")


def _records(
    translation: Translation, changes: Sequence[Change], adapted: Collection[str]
) -> dict[Path, TranslationRecord]:
    own = translation.folder
    sources = {folder: dict(record.sources) for folder, record in translation.records.items()}
    for change in changes:
        text = change.text
        home = text.file.parent if _needs_writing(change) else Path(text.translation.place.file).parent
        if home == own:
            sources[own][text.key] = change.source
        elif home == text.file.parent or text.state == "stale":
            # A common message that is confirmed for one game alone is noted in that game's edition.
            sources[home if home == text.file.parent else own][text.key] = (
                f"{change.source}-{fingerprint(change.forms)}"
            )
    kept = {key: source for key, source in sources.pop(own).items() if key in translation.texts}
    common = {folder: TranslationRecord(sources=some) for folder, some in sources.items()}
    return {own: TranslationRecord(adapted=tuple(sorted(adapted)), sources=kept), **common}


def _sources(
    translation: Translation, changes: Sequence[Change], record: TranslationRecord, known: _Sources
) -> _Sources:
    """Finds the words behind each fingerprint: today's source, that which was kept, or that in a translator's file."""
    seen, sources = {change.text.key: (change.seen,) for change in changes}, {}
    for key, recorded in record.sources.items():
        today = translation.texts[key].original.forms if key in translation.texts else ()
        for forms in filter(None, (today, known.get(key), seen.get(key))):
            if recorded.startswith(fingerprint(forms)) or (recorded == UNSURE and forms == known.get(key)):
                sources[key] = forms
                break
    return sources


def _sources_bytes(sources: _Sources) -> bytes:
    rows = (f"{json.dumps(key)}: {json.dumps(sources[key], ensure_ascii=False)}" for key in sorted(sources))
    return (f'{{"format": {FORMAT}, "sources": {{\n  ' + ",\n  ".join(rows) + "\n}}\n").encode()


def _record_bytes(record: TranslationRecord) -> bytes:
    lines = [_RECORD_COMMENT, f"format: {FORMAT}"]
    if record.sources:
        lines += ["sources:", *(f'  {json.dumps(key)}: "{record.sources[key]}"' for key in sorted(record.sources))]
    if record.adapted:
        lines += ["adapted:", *(f'  - "{card}"' for card in record.adapted)]
    return "\n".join([*lines, ""]).encode()
