"""Writes a new game folder: all of it or none, and never over one that exists."""

import os
import re
import shutil
import unicodedata
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from punchboard.core.diagnostics import InputError, Place, UsageError, error
from punchboard.core.files import inside, read_bytes, write_files
from punchboard.core.journal import patiently, staged_name, uninterrupted
from punchboard.core.write_refusals import cannot_write, require_allowed_name


def folder_files(folder: Path) -> dict[str, bytes]:
    """A game folder's own files by their relative names, without hidden ones and earlier output."""
    names = sorted(path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    kept = (name for name in names if name.parts[0] != "output" and not any(p.startswith(".") for p in name.parts))
    return {name.as_posix(): read_bytes(inside(folder, name)) for name in kept}


def id_for(folder: Path, fallback: str) -> str:
    """An id from the folder's name, so that the new game's output does not replace the original's."""
    return slug(folder.resolve().name) or f"my-{fallback}"[:60].rstrip("-")


def slug(name: str) -> str:
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
    return "-".join(re.findall(r"[a-z0-9]+", plain[:60]))


def with_id(game_yaml: bytes, game_id: str) -> bytes:
    quoted = f'"{game_id}"' if game_id == "null" else game_id
    return re.sub(rb"(?m)^id:[^\r\n]*", f"id: {quoted}".encode(), game_yaml, count=1)


def require_free_name(folder: Path) -> None:
    """Refuses a name that is taken, or that the system does not allow."""
    require_allowed_name(folder)
    if os.path.lexists(folder):
        raise InputError(error("folder-exists", Place(str(folder))))


def write_new_folder(folder: Path, files: Mapping[str, bytes]) -> None:
    require_free_name(folder)
    staging = staged_name(folder, os.getpid())
    with uninterrupted():
        try:
            write_files({inside(staging, name): data for name, data in files.items()})
            patiently(staging.rename, folder)
        except OSError as cause:
            raise cannot_write(folder, cause) from None
        finally:
            shutil.rmtree(staging, ignore_errors=True)


@contextmanager
def on_disk(files: Mapping[str, bytes]) -> Iterator[Path]:
    """Gives a folder of these files, for a trial."""
    with TemporaryDirectory() as scratch:
        write_new_folder(folder := Path(scratch, "game"), files)
        yield folder


def given_title(title: str) -> str:
    """Tidies the title that a user has given. Raises UsageError for an empty one."""
    if not (words := title.encode(errors="replace").decode().split()):
        raise UsageError("--title cannot be empty")
    return " ".join(words)
