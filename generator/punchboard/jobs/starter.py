"""A spreadsheet with a few sample questions, for a teacher to fill in."""

import csv
from pathlib import Path

from punchboard.authoring.folder import require_free_name
from punchboard.authoring.spreadsheet import csv_bytes, xlsx_bytes
from punchboard.core.data import TEMPLATES
from punchboard.core.diagnostics import UsageError
from punchboard.core.files import write_files
from punchboard.core.languages import chosen_language

_STARTERS = TEMPLATES / "starters"
_WRITERS = {".xlsx": xlsx_bytes, ".csv": csv_bytes}


def write_starter(file: Path, lang: str | None) -> None:
    chosen = chosen_language(lang, sorted(path.stem for path in _STARTERS.glob("*.csv")), "starter")
    if file.suffix.lower() not in _WRITERS:
        raise UsageError(f"the starter's name must end in {' or '.join(_WRITERS)}, and “{file}” does not")
    require_free_name(file)
    rows = list(csv.reader(examples(chosen).read_text(encoding="utf-8").splitlines()))
    write_files({file: _WRITERS[file.suffix.lower()](rows)})


def examples(lang: str) -> Path:
    """Finds the sample questions in a language, or else the English ones."""
    return own if (own := _STARTERS / f"{lang}.csv").exists() else own.with_stem("en")
