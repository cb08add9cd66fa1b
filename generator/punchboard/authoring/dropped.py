"""Keeps copies of the table, layouts, pictures and fonts that were dropped on the studio for a game of one's own."""

import re
import shutil
from dataclasses import dataclass
from pathlib import Path

from punchboard.core import limits
from punchboard.core.data import FONT_SUFFIXES, PICTURE_SUFFIXES
from punchboard.core.diagnostics import InputError, Place, error
from punchboard.core.files import inside, write_files
from punchboard.core.write_refusals import cannot_write

TABLES = (".csv", ".tsv", ".txt", ".xlsx", ".xls", ".ods")
SUFFIXES = (*TABLES, *PICTURE_SUFFIXES, *FONT_SUFFIXES)
_PART = r'[^./\\:*?"<>|\x00-\x1f][^/\\:*?"<>|\x00-\x1f]{0,119}'
_NAME = re.compile(f"(?:{_PART}/){{0,4}}{_PART}")


@dataclass(frozen=True)
class Dropped:
    working_folder: Path

    @property
    def folder(self) -> Path:
        return inside(self.working_folder, ".punchboard/own")

    def names(self) -> list[str]:
        """Lists the files by their paths in the folder, the latest first."""
        files = [path for path in self.folder.rglob("[!.]*") if path.is_file() and not path.is_symlink()]
        files.sort(key=lambda path: (-path.stat().st_mtime_ns, path))
        return [path.relative_to(self.folder).as_posix() for path in files]

    def put(self, name: str, data: bytes) -> None:
        """Keeps a file, in place of any of that name. Raises InputError."""
        path, others = self._path(name), [self.folder / other for other in self.names() if other != name]
        if path.suffix.lower() not in SUFFIXES:
            raise InputError(error("not-for-a-game", Place(name)))
        if len(others) >= limits.DROPPED_FILES:
            raise limits.too_big("dropped-files", limits.DROPPED_FILES, Place(name))
        if len(data) + sum(other.stat().st_size for other in others) > limits.DROPPED_BYTES:
            raise limits.too_big("dropped-bytes", limits.DROPPED_BYTES, Place(name))
        write_files({path: data})

    def remove(self, name: str | None) -> None:
        """Removes one file or, without a name, all."""
        try:
            if name is not None:
                self._path(name).unlink(missing_ok=True)
            elif self.folder.exists():
                shutil.rmtree(self.folder)
        except OSError as cause:
            raise cannot_write(self.folder, cause) from None

    def _path(self, name: str) -> Path:
        if not _NAME.fullmatch(name):
            raise InputError(error("not-for-a-game.name", Place(name[:120])))
        return inside(self.folder, name)
