"""Keeps the studio's draft, and the files that belong to it, in a hidden folder of the working folder."""

import hashlib
import json
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from punchboard.authoring.table.draft import MOST_ROWS, Change, Draft
from punchboard.core import limits
from punchboard.core.diagnostics import InputError, Place, error
from punchboard.core.files import cannot_write, inside, read_bytes, write_files

_KEPT_UNUSED = 7 * 24 * 3600  # seconds; until then, an open tab may still bring a removed picture back
_last_written: dict[bytes, Draft] = {}
"""Spares each keystroke the parsing of the whole table, unless another process has written since."""


@dataclass(frozen=True)
class Drafts:
    folder: Path

    def read(self) -> Draft:
        """Reads the saved draft.

        A damaged draft is put aside and reported once. One of a newer format is left alone.
        """
        path = self._path("draft.json")
        if not path.exists():
            return Draft()
        data = read_bytes(path)
        try:
            return _last_written.get(data) or _parsed(data, Place(str(path)))
        except ValueError:
            aside = self._path(f"damaged-{hashlib.sha256(data).hexdigest()[:8]}.json")
            write_files({aside: data, path: Draft().model_dump_json().encode()})
            raise InputError(error("damaged-draft", Place(str(aside)))) from None

    def change(self, change: Change) -> Draft:
        draft = self.read().changed(change)
        data = draft.model_dump_json().encode()
        if len(draft.rows) > MOST_ROWS:
            raise too_many_rows()
        if len(data) > limits.FILE_BYTES:
            raise limits.too_big("table-bytes", limits.FILE_BYTES, None)
        write_files({self._path("draft.json"): data})
        _last_written.clear()
        _last_written[data] = draft
        return draft

    def store(self, data: bytes) -> str:
        name = hashlib.sha256(data).hexdigest()
        write_files({self.stored(name): data})
        return name

    def stored(self, name: str) -> Path:
        return inside(self._path("files"), name)

    def forget_unused(self) -> None:
        with suppress(OSError, InputError, ValueError):
            draft = _parsed(read_bytes(self._path("draft.json")), Place(""))
            used = {row.picture for row in draft.rows} | {draft.origin and draft.origin.stored}
            for path in self._path("files").iterdir():
                if path.name not in used and path.lstat().st_mtime < time.time() - _KEPT_UNUSED:
                    path.unlink()

    @contextmanager
    def scratch(self) -> Iterator[Path]:
        """A passing folder that libraries use too, in place of the system's. For a process with one thread."""
        home, before = self._path("."), tempfile.tempdir
        try:
            home.mkdir(exist_ok=True)
            folder = tempfile.TemporaryDirectory(dir=home)
        except OSError as cause:
            raise cannot_write(home, cause) from None
        with folder as tempfile.tempdir:
            try:
                yield Path(folder.name)
            finally:
                tempfile.tempdir = before

    def _path(self, name: str) -> Path:
        return inside(self.folder, f".punchboard/{name}")


def too_many_rows() -> InputError:
    return InputError(error("too-many-rows", None, limit=MOST_ROWS))


def _parsed(data: bytes, place: Place) -> Draft:
    try:
        return Draft.model_validate_json(data)
    except ValueError:
        found = json.loads(data)
        if isinstance(found, dict) and isinstance(found.get("format"), int) and found["format"] > 1:
            raise InputError(error("newer-format.draft", place, format=found["format"], known=1)) from None
        raise
