"""Reads an edition's imprint.yaml."""

import unicodedata
from pathlib import Path

from punchboard.core.diagnostics import InputError, Problems, error
from punchboard.core.files import inside
from punchboard.core.wording import phrase
from punchboard.core.words import Words
from punchboard.model.imprint import Imprint, ImprintSpec
from punchboard.reading.validation import read_versioned, validate


def edition_imprint(folder: Path | None, lang: str, problems: Problems) -> Imprint | None:
    path = inside(folder, f"{lang}/imprint.yaml") if folder else None
    return read_imprint(path, folder, problems) if path and path.exists() else None


def read_imprint(path: Path, folder: Path | None = None, problems: Problems | None = None) -> Imprint:
    """Reads a publisher's imprint.

    The logo is named from the file's own folder, and must lie within that or within `folder`.
    """
    data, places = read_versioned(path, problems)
    if isinstance(lines := data.get("address"), list) and all(isinstance(line, str) for line in lines):
        data["address"] = "\n".join(lines)
    spec, logo, root = validate(ImprintSpec, data, places), None, folder or path.parent
    if spec.logo:
        logo = inside(root, path.parent.relative_to(root) / spec.logo.replace("\\", "/"), places.of("logo"))
        if not logo.is_file():
            raise InputError(error("missing-file.logo", places.of("logo"), name=spec.logo))

    def words(key: str, text: str) -> Words:
        return Words(unicodedata.normalize("NFC", text), places.of(key), phrase("imprint", key=key))

    return Imprint(words("publisher", spec.publisher), words("address", spec.address), logo, spec.ean, root)
