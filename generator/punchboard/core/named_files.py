"""Finds files in a folder by the names that people type, whatever their case, spaces and punctuation."""

import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path, PurePosixPath

from punchboard.core.diagnostics import InputError, Place, closest, error
from punchboard.core.files import inside
from punchboard.core.words import bare_name


def _plain(name: str) -> str:
    return bare_name(unicodedata.normalize("NFC", name)) or name


class NamedFiles:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._listings: dict[Path, dict[str, list[Path]]] = {}

    def find(self, name: str, place: Place, suffixes: Sequence[str] = ()) -> Path | None:
        """Finds a file. A name without one of the `suffixes` may have any of them, and the first counts.

        Raises InputError if the name leads out of the folder, or if two files match and neither exactly.
        """
        path = inside(self.folder, name := name.strip().replace("\\", "/"), place)
        with suppress(OSError):
            if path.is_file():
                return path
        wanted, found = PurePosixPath(name), self.folder
        for part in wanted.parent.parts:
            folders = [found / part] if part == ".." else self._named(found, part)
            if not (folders := [each for each in folders if each.is_dir()]):
                return None
            found = self._only(folders, part, place)
        has_suffix = not suffixes or wanted.suffix.lower() in suffixes
        for last in [wanted.name] if has_suffix else (wanted.name + suffix for suffix in suffixes):
            if files := [each for each in self._named(found, last) if each.is_file()]:
                return inside(self.folder, self._only(files, last, place).relative_to(self.folder), place)
        return None

    def nearest(self, name: str) -> str | None:
        """Names the file in the same place that was probably meant."""
        wanted = PurePosixPath(name.replace("\\", "/"))
        beside = {path.name.casefold(): path.name for path in self.listed(wanted.parent.as_posix())}
        same_stem = (each for each in beside if _plain(Path(each).stem) == _plain(wanted.stem))
        meant = next(same_stem, None) or closest(wanted.name.casefold(), beside)
        return (wanted.parent / beside[meant]).as_posix() if meant else None

    def listed(self, folder: str) -> list[Path]:
        with suppress(InputError):
            return [path for paths in self._listing(inside(self.folder, folder)).values() for path in paths]
        return []

    def folder_of(self, path: Path) -> Path:
        """Gives the folder within which the links of a file that was found may lead."""
        return self.folder

    def _named(self, folder: Path, name: str) -> list[Path]:
        return self._listing(folder).get(_plain(name), [])

    def _listing(self, folder: Path) -> dict[str, list[Path]]:
        if folder not in self._listings:
            self._listings[folder] = {}
            with suppress(OSError):
                for path in sorted(folder.iterdir()):
                    if not path.name.startswith("."):  # a Mac leaves a "._name" beside each file
                        self._listings[folder].setdefault(_plain(path.name), []).append(path)
        return self._listings[folder]

    def _only(self, paths: list[Path], name: str, place: Place) -> Path:
        exact = [path for path in paths if path.name == name]
        if len(paths) > 1 and not exact:
            raise InputError(error("ambiguous-file", place, name=name, files=tuple(path.name for path in paths)))
        return (exact or paths)[0]


class FilesBeside(NamedFiles):
    """The files of several folders, of which the first counts. Those that are `given` by name may lie anywhere."""

    def __init__(self, folders: Sequence[Path], given: Mapping[str, Path]) -> None:
        super().__init__(folders[0])
        self._each = [NamedFiles(folder) for folder in dict.fromkeys(folders)]
        self._given = given

    def find(self, name: str, place: Place, suffixes: Sequence[str] = ()) -> Path | None:
        if name in self._given:
            return self._given[name]
        refusals = []
        for files in self._each:
            try:
                if path := files.find(name, place, suffixes):
                    return path
            except InputError as refusal:
                refusals.append(refusal)
        if refusals:
            raise refusals[0]
        return None

    def nearest(self, name: str) -> str | None:
        return next(filter(None, (files.nearest(name) for files in self._each)), None)

    def listed(self, folder: str) -> list[Path]:
        return [path for files in self._each for path in files.listed(folder)]

    def folder_of(self, path: Path) -> Path:
        around = [files.folder for files in self._each if path.resolve().is_relative_to(files.folder.resolve())]
        return min(around, key=lambda folder: len(folder.resolve().parts), default=path.parent)


def lookalike(name: str, folders: Iterable[Path]) -> Path | None:
    """Finds a file that is there under a name that is not read: `name`, but for its case, spacing and endings."""
    files = (path for folder in folders for path in sorted(folder.glob("*.*")))
    return next((path for path in files if _bare(path.name) == _bare(name)), None)


def _bare(name: str) -> str:
    return name.partition(".")[0].lower().replace(" ", "-").replace("_", "-")
