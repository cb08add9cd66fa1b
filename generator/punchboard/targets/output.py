"""What a target hands back, and how it reaches the disk with its manifest."""

import json
import os
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from punchboard.core import limits
from punchboard.core.diagnostics import InputError, Place, Problems, error
from punchboard.core.files import inside, plain_stem, read_bytes, write_files
from punchboard.core.geometry import Box
from punchboard.core.journal import finish_interrupted
from punchboard.core.records import record
from punchboard.targets.origins import Origin, Origins

MANIFEST = "manifest.json"
WHOLE_KIT = "whole-kit.pdf"
KIT = "kit"
"""The manifest's key for the settings of a kit for one table."""
MOVED = (("old-file", "moved"), ("old-file", "in-the-way"))
"""The code and case of each warning that files have been set aside."""
_FORMAT = 1
_EARLIER = "earlier"
_TELLING = 200  # of a folder's files: a shop's images must not crowd all else out of the record of origins
_WHOSE = ("game", "target", "activity")
"""A run replaces an earlier one only if their manifests agree in these."""


@record
class ManifestEntry:
    """Where one side of one piece lies in its file. An image has no page or box."""

    kind: str
    id: str
    side: str
    page: int | None = None
    box: Box | None = None
    part: str = ""
    """The number of the sheet, if the piece is spread over several and its id does not say so."""


@record
class OutputFile:
    name: str
    data: bytes
    entries: tuple[ManifestEntry, ...] = ()
    sheets: int = 0
    """How many sheets of paper it takes, if it is for a home printer."""
    two_sided: bool = False
    stock: str = ""
    unit: str = "sheet"
    """What `sheets` counts: sheets or index cards."""
    located: Callable[[Path], bytes] | None = None
    """For a file that names the others by their full paths: its data, given the folder that they are written to."""
    usual_name: str = ""
    """If it was named for a factory: the name by which other builds know it."""
    is_partial: bool = False
    """True if `--only` left out some of the pieces that a file of this name holds."""


class Staged(NamedTuple):
    """What a folder is to get and to lose. Nothing is on the disk until it is written."""

    folder: Path
    files: list[OutputFile]
    """By the names that they get."""
    contents: dict[Path, bytes]
    outdated: list[Path]
    origins: Origins | None

    def write(self, *others: "Staged") -> None:
        """Writes this folder and the others in one step."""
        contents = {path: data for each in (self, *others) for path, data in each.contents.items()}
        write_files(contents, [path for each in (self, *others) for path in each.outdated], unmixed=True)
        for each in (self, *others):
            if each.origins:
                each.origins.note(file.data for file in each.files[:_TELLING])


def stage_output(
    folder: Path,
    files: Iterable[OutputFile],
    about: Mapping[str, object],
    problems: Problems | None = None,
    *,
    only: bool = False,
    is_edition: bool = False,
    origin: Origin | None = None,
    whole: Callable[[], Iterable[OutputFile]] = tuple,
) -> Staged:
    """Readies the files and their manifest, to be written in place of an earlier run's.

    With `only` they are a part of a kit, whose rest stays, and is compared with the `whole` kit as it would be now.
    Another job's files, and any that are in the way, move into `earlier/`. The `origin` tells two jobs apart where
    the manifest cannot.
    """
    for home in (folder, *(folder.parents[:3] if is_edition else ())):  # a strict build writes editions together
        finish_interrupted(home)
    files, earlier = list(files), read_manifest(folder) or {**about, "written": [], "pieces": []}
    listed = {name for name in earlier["written"] if is_file_in(folder, name)}
    moved: list[str] = []
    origins = Origins(origin, folder) if origin else None
    is_named_otherwise = any(earlier.get(key) != about.get(key) for key in _WHOSE)
    telling = [name for name in earlier["written"][:_TELLING] if name in listed]
    if listed and (is_named_otherwise or (origins and _are_anothers(folder, telling, files, origins))):
        moved, listed = [*sorted(listed), MANIFEST], set()
    kept = [name for name in earlier["written"] if name in listed] if only else []
    spare = {file.name for file in files if file.is_partial and file.name in kept and WHOLE_KIT in kept}
    files = [replace(f, name=f"spare-{f.name}", entries=()) if f.name in spare else f for f in files]
    contents = {inside(folder, f.name): f.located(folder.resolve()) if f.located else f.data for f in files}
    for file in files:
        path = folder / file.name
        is_in_the_way = file.name not in listed and path.is_file()
        if is_in_the_way and file.name not in moved and read_bytes(path, limits.BUILT_BYTES) != contents[path]:
            moved.append(file.name)
    names = [file.name for file in files]
    if problems is not None and (stale := _stale(folder, kept, files, whole)):
        problems.warning("old-file.kept", Place(str(folder)), files=stale)
    pieces = [piece for piece in earlier["pieces"] if piece.get("file") in kept and piece["file"] not in names]
    head = {**about, **({"draft": True} if kept and earlier.get("draft") else {})}
    if WHOLE_KIT in kept or (kept and KIT not in about):  # the kit is still the earlier one
        head.pop(KIT, None)
        head |= {KIT: earlier[KIT]} if KIT in earlier else {}
    head["written"] = list(dict.fromkeys([*kept, *names]))
    if usual := {file.name: file.usual_name for file in files if file.usual_name not in ("", file.name)}:
        head["usual_names"] = usual
    contents[inside(folder, MANIFEST)] = _manifest(head, [*pieces, *_pieces(files)])
    if moved:
        whose = "-".join(str(earlier[key]) for key in _WHOSE if key in earlier) if MANIFEST in moved else ""
        contents = set_aside(folder, moved, whose, problems) | contents
    outdated = [folder / name for name in sorted({*listed, *moved} - {*kept, *names, MANIFEST})]
    # Another process may write it, and could not be sent a function.
    return Staged(folder, [replace(f, located=None) for f in files], contents, outdated, origins)


def _are_anothers(folder: Path, names: list[str], files: list[OutputFile], origins: Origins) -> bool:
    """Tells whether one of these files would be lost, and is known to come from another source."""
    new = {file.name: file.data for file in files}
    old = ((name, read_bytes(folder / name, limits.BUILT_BYTES)) for name in names)
    return any(data != new.get(name) and origins.is_mine(data) is False for name, data in old)


def is_file_in(folder: Path, name: str) -> bool:
    """An edited manifest must not steer a deletion elsewhere."""
    try:
        return ".." not in Path(name).parts and not Path(name).anchor and inside(folder, name).is_file()
    except (InputError, OSError, ValueError):
        return False


def _stale(
    folder: Path, kept: list[str], files: list[OutputFile], whole: Callable[[], Iterable[OutputFile]]
) -> tuple[str, ...]:
    """Names the kept files that would now differ. If anything has changed, so may those that the whole kit lacks."""
    left = [name for name in kept if name not in {file.name for file in files}]
    if not left:
        return ()
    renewed = (file for file in files if not (file.is_partial or file.name.startswith("left-out")))
    now = {file.name: file.data for file in (*renewed, *whole())}
    changed = {name for name in kept if name in now and read_bytes(folder / name, limits.BUILT_BYTES) != now[name]}
    return tuple(name for name in left if name in changed or (changed and name not in now))


def set_aside(folder: Path, names: Collection[str], whose: str, problems: Problems | None) -> dict[Path, bytes]:
    """Gives the copies to write of files that must make way, and warns of them.

    Their folder under `earlier/` is new or has these very files, so that a script's runs do not pile up.
    """
    found, stem = {name: read_bytes(folder / name, limits.BUILT_BYTES) for name in names}, plain_stem(whose) or "files"
    aside, number = inside(folder, f"{_EARLIER}/{stem}"), 1
    while os.path.lexists(aside) and not all(
        is_file_in(aside, name) and (name == MANIFEST or read_bytes(aside / name, limits.BUILT_BYTES) == data)
        for name, data in found.items()
    ):
        number += 1
        aside = inside(folder, f"{_EARLIER}/{stem}-{number}")
    if problems is not None and MANIFEST in found:
        problems.warning("old-file.moved", Place(str(aside)), files=len(found), folder=str(folder))
    elif problems is not None:
        problems.warning("old-file.in-the-way", Place(str(aside)), files=tuple(found), folder=str(folder))
    return {} if aside.exists() else {aside / name: data for name, data in found.items()}


def _pieces(files: list[OutputFile]) -> list[dict[str, Any]]:
    return [
        {"kind": entry.kind, "id": entry.id, "side": entry.side, "file": file.name}
        | ({"part": int(entry.part)} if entry.part else {})
        | ({"page": entry.page} if entry.page else {})
        | ({"box_mm": [round(value, 3) for value in entry.box]} if entry.box else {})
        for file in files
        for entry in file.entries
    ]


def _manifest(about: Mapping[str, object], pieces: list[dict[str, Any]]) -> bytes:
    head = json.dumps({"format": _FORMAT, **about}, ensure_ascii=False)
    rows = ",\n  ".join(json.dumps(piece, ensure_ascii=False) for piece in pieces)
    return f'{head[:-1]},\n "pieces": [\n  {rows}\n ]}}\n'.encode(errors="backslashreplace")  # a name in no encoding


def read_manifest(folder: Path) -> dict[str, Any] | None:
    """Reads a folder's manifest, if it has one. Raises InputError if another program wrote the file of that name."""
    if not os.path.lexists(path := folder / MANIFEST):
        return None
    try:
        found: dict[str, Any] = json.loads(read_bytes(inside(folder, MANIFEST), limits.MANIFEST_BYTES))
        lists = ((found["written"], str), (found["pieces"], dict))
        if "format" in found and all(type(all_) is list and {*map(type, all_)} <= {kind} for all_, kind in lists):
            return found
    except (ValueError, KeyError, TypeError, RecursionError):
        pass
    raise InputError(error("folder-in-use.manifest", Place(str(path))))
