"""Reading with a limit, staying inside a folder, and writing so that nothing is left half done."""

import os
import re
import sys
from collections.abc import Collection, Mapping
from contextlib import suppress
from pathlib import Path, PureWindowsPath
from unicodedata import normalize

from punchboard.core import limits
from punchboard.core.diagnostics import InputError, Place, UsageError, error
from punchboard.core.journal import commit, patiently, staged_name, uninterrupted
from punchboard.core.write_refusals import cannot_write, refuse_shipped_link, require_allowed_name

OUTPUT = Path("output")
"""Where files go if the user names no place."""


def read_bytes(path: Path, limit: int = limits.FILE_BYTES) -> bytes:
    place = Place(str(path))
    try:
        if path.exists() and not path.is_file():
            raise InputError(error("unreadable-file.folder", place))
        with path.open("rb") as stream:
            size = os.fstat(stream.fileno()).st_size
            data = stream.read(limit + 1) if size <= limit else b""
    except FileNotFoundError:
        raise InputError(error("missing-file", place)) from None
    except OSError as cause:
        raise InputError(error("unreadable-file", place, cause=cause.strerror)) from None
    if max(size, len(data)) > limit:
        raise limits.too_big("bytes", limit, place)
    return data


def inside(folder: Path, name: str | Path, place: Place | None = None) -> Path:
    """Gives `folder / name`. Raises InputError if the name or a link leads out of the folder."""
    path = folder / name
    # Merely to resolve a path on another computer, Windows would sign in there.
    is_remote = PureWindowsPath(name).drive.startswith("\\\\") and not path.is_relative_to(folder)
    if not (is_remote or str(name).isascii()):
        # A Mac saves "ä" as two characters, which only a Mac takes for the one that is typed.
        spellings = (path, path.parent / normalize("NFD", path.name), folder / normalize("NFD", str(name)))
        path = next(filter(os.path.lexists, spellings), path)
    if is_remote or "\0" in str(name) or not Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder)):
        raise InputError(error("outside-folder", place or Place(str(path)), name=str(name), folder=str(folder)))
    return path


def write_files(
    files: Mapping[Path, bytes], removed: Collection[Path] = (), *, home: Path | None = None, unmixed: bool = False
) -> None:
    """Writes all files and removes the others, or does nothing: a full disk or Ctrl-C leaves the old ones whole.

    After a hard kill, `finish_interrupted(home)` does the rest. `home` is by default the folder that holds them all.
    `unmixed` is for what is printed: until then, files may be missing, but no old one lies beside a new one.
    """
    for path in files:
        require_allowed_name(path)
    folders = dict.fromkeys(path.parent for path in (*files, *removed))
    for folder in folders:
        refuse_shipped_link(folder)
    staged: list[Path] = []
    new_folders = {each for folder in folders for each in (folder, *folder.parents) if not os.path.lexists(each)}
    path = Path()
    try:
        for path in (*files, *removed):
            path.parent.mkdir(parents=True, exist_ok=True)
            if path.is_dir() or (path.is_file() and not path.is_symlink()):
                if sys.platform == "win32":
                    patiently(path.replace, path)  # it changes nothing, and fails if a viewer holds the file open
                path.open("ab").close()  # a folder or a read-only file stays
        for path, data in files.items():
            staged.append(part := staged_name(path, os.getpid()))
            part.unlink(missing_ok=True)  # a link in its place must not be followed
            part.write_bytes(data)
        if len(files) + len(removed) > 1:
            with uninterrupted():
                staged = []  # should the step fail half-way, the next run needs them
                commit(home or Path(os.path.commonpath(list(map(os.path.realpath, folders)))), files, removed, unmixed)
        elif files:
            patiently(staged[0].replace, path)
        elif removed:
            path.unlink()
        new_folders.clear()
        _remove_leftovers(files)
    except OSError as cause:
        raise cannot_write(path, cause) from None
    finally:
        for part in staged:
            with suppress(OSError):
                part.unlink()
        for folder in sorted(new_folders, reverse=True):
            with suppress(OSError):
                folder.rmdir()  # a refused write leaves no empty one


def _remove_leftovers(paths: Collection[Path]) -> None:
    """Removes what a run that was killed had staged for the same files."""
    names = {path.name for path in paths}
    for folder in {path.parent for path in paths}:
        for part in folder.glob(".*.part"):
            name, _, process = part.stem[1:].rpartition(".")
            if name in names and process.isdecimal():
                with suppress(OSError):
                    part.unlink()


def require_pdf_name(what: str, path: str | os.PathLike[str] | None) -> None:
    if path is not None and Path(path).suffix.lower() != ".pdf":
        raise UsageError(f"the {what} is a PDF, so its name must end in .pdf, and “{path}” does not")


def plain_stem(text: str) -> str:
    """Writes a row's id so that it can stand in a file's name on any system. Different ids may come out the same."""
    return "-".join(re.findall(r"[^\W_]+", text))[:40].strip("-")
