"""Keeps the studio's decks, and the files that belong to them, in a hidden folder of the working folder."""

import hashlib
import json
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path

from punchboard.authoring.table.draft import FORMAT, Change, Draft
from punchboard.core import limits
from punchboard.core.diagnostics import InputError, Place, error
from punchboard.core.files import inside, read_bytes, write_files
from punchboard.core.write_refusals import cannot_write

FIRST = 1
"""The deck that format 1 had as its only one."""
_KEPT_UNUSED = 7 * 24 * 3600  # seconds; until then, an open tab may still bring a removed picture back
_last_written: dict[bytes, Draft] = {}
"""Spares each keystroke the parsing of the whole table, unless another process has written since."""


@dataclass(frozen=True)
class Drafts:
    folder: Path
    deck: int = FIRST
    """The one that is read and changed. It comes into being with its first change."""

    @property
    def file(self) -> Path:
        return self._path("draft.json" if self.deck == FIRST else f"decks/{self.deck}.json")

    def all(self) -> list["Drafts"]:
        """Lists the stored decks, from the one that was changed last."""
        numbers = {int(path.stem) for path in self._path("decks").glob("*.json") if path.stem.isdecimal()}
        decks = (replace(self, deck=number) for number in sorted({FIRST, *numbers}))
        return sorted((each for each in decks if each.file.exists()), key=lambda each: -each.file.stat().st_mtime_ns)

    def unused(self) -> "Drafts":
        """Names a new deck. It is numbered by the clock, so that two tabs do not begin the same one."""
        numbers = [each.deck for each in self.all()]
        return replace(self, deck=max(time.time_ns() // 1_000_000, max(numbers) + 1) if numbers else FIRST)

    def read(self) -> Draft:
        """Reads the saved draft.

        A damaged draft is put aside and reported once. One of a newer format is left alone.
        """
        path = self.file
        if not path.exists():
            return Draft()
        data = read_bytes(path)
        try:
            return _last_written.get(data) or _parsed(data, Place(str(path)))
        except ValueError:
            aside = self._path(f"damaged-{hashlib.sha256(data).hexdigest()[:8]}.json")
            write_files({aside: data, path: Draft().model_dump_json().encode()})
            raise InputError(error("damaged-draft", Place(str(aside)))) from None

    def read_unmended(self) -> Draft:
        """Like `read`, but raises ValueError for a damaged draft, and leaves it where it is."""
        return _parsed(read_bytes(self.file), Place(str(self.file)))

    def change(self, change: Change) -> Draft:
        return self.write(self.read().changed(change))

    def write(self, draft: Draft) -> Draft:
        data = draft.model_dump_json().encode()
        if len(draft.rows) > limits.STUDIO_ROWS:
            raise too_many_rows()
        if len(data) > limits.FILE_BYTES:
            raise limits.too_big("table-bytes", limits.FILE_BYTES, None)
        write_files({self.file: data})
        _last_written.clear()
        _last_written[data] = draft
        return draft

    def destroy(self) -> None:
        try:
            self.file.unlink(missing_ok=True)
        except OSError as cause:
            raise cannot_write(self.file, cause) from None

    def store(self, data: bytes) -> str:
        name = hashlib.sha256(data).hexdigest()
        write_files({self.stored(name): data})
        return name

    def stored(self, name: str) -> Path:
        return inside(self._path("files"), name)

    def forget_unused(self) -> None:
        """Removes the files that no deck names, deleted or not. If any deck cannot be read, all stay."""
        with suppress(OSError, InputError, ValueError):
            drafts = [each.read_unmended() for each in self.all()]
            used = {name for draft in drafts for row in draft.rows for name in row.pictures}
            used |= {draft.origin.stored for draft in drafts if draft.origin}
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
    return InputError(error("too-many-rows", None, limit=limits.STUDIO_ROWS))


def _parsed(data: bytes, place: Place) -> Draft:
    try:
        return Draft.model_validate_json(data)
    except ValueError:
        found = json.loads(data)
        if isinstance(found, dict) and isinstance(found.get("format"), int) and found["format"] > FORMAT:
            raise InputError(error("newer-format.draft", place, format=found["format"], known=FORMAT)) from None
        raise
