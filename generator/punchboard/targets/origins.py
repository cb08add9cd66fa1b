"""Remembers where a written file came from, so that two question files or game folders of one name are told apart.

An output cannot say so itself, as its bytes must be the same wherever it is built. The record lies in the user's config
folder and holds only digests: of a file's bytes, and of the way from its folder to the source. It so stays true
when both move together.
"""

import os
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from punchboard.core.data import is_built_in
from punchboard.core.diagnostics import InputError
from punchboard.core.files import read_bytes, write_files
from punchboard.core.system import config_folder

_REMEMBERED = 4000  # files: the oldest are forgotten


class Origin(NamedTuple):
    path: Path
    """A file of questions, or a game's folder."""
    sheet: str | None = None


class Origins:
    """The record, as one job sees it: the one that makes files in `folder` from `origin`."""

    def __init__(self, origin: Origin, folder: Path) -> None:
        self._file, way = config_folder() / "origins.txt", os.path.realpath(origin.path)
        if is_built_in(origin.path):  # which moves with each installation
            way = f"/{Path(way).name}"
        else:
            with suppress(ValueError):  # no way leads to another drive
                way = os.path.relpath(way, os.path.realpath(folder))
        way += f"\0{origin.sheet.casefold()}" if origin.sheet else ""
        self._source = _digest(os.fsencode(way))

    @cached_property
    def _before(self) -> list[str]:
        return self._lines()

    def is_mine(self, data: bytes) -> bool | None:
        """Tells whether this job has written these bytes. Gives None if no job is known to have."""
        start = f"{_digest(data)} "
        sources = {line.removeprefix(start) for line in self._before if line.startswith(start)}
        return self._source in sources if sources else None

    def note(self, written: Iterable[bytes]) -> None:
        new = dict.fromkeys(f"{_digest(data)} {self._source}" for data in written)
        # Read anew, as another job may have written since.
        lines = [*(line for line in self._lines() if line not in new), *new][-_REMEMBERED:]
        with suppress(InputError):  # a build must not fail for want of a config folder
            write_files({self._file: "\n".join(lines).encode()})

    def _lines(self) -> list[str]:
        with suppress(InputError):
            return read_bytes(self._file).decode(errors="replace").splitlines()
        return []


def _digest(data: bytes) -> str:
    return sha256(data).hexdigest()[:16]
