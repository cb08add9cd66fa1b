"""What a target hands back, and how it reaches the disk with its manifest."""

import json
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from punchboard.core.diagnostics import InputError
from punchboard.core.files import cannot_write, inside, write_files
from punchboard.core.geometry import Box

MANIFEST = "manifest.json"
_FORMAT = 1


@dataclass(frozen=True)
class ManifestEntry:
    """Where one side of one piece lies in its file. An image has no page or box."""

    kind: str
    id: str
    side: str
    page: int | None = None
    box: Box | None = None
    part: str = ""
    """The number of the sheet, if the piece is spread over several and its id does not say so."""


@dataclass(frozen=True)
class OutputFile:
    name: str
    data: bytes
    entries: tuple[ManifestEntry, ...] = ()
    sheets: int = 0
    """How many sheets of paper it takes, if it is for a home printer."""
    two_sided: bool = False
    stock: str = ""
    located: Callable[[Path], bytes] | None = None
    """For a file that names the others by their full paths: its data, given the folder that they are written to."""


def write_output(folder: Path, files: Iterable[OutputFile], about: Mapping[str, object]) -> None:
    """Writes the files and their manifest, then removes those that only the previous manifest lists."""
    files = list(files)
    stale = _listed(folder) - {file.name for file in files}
    contents = {inside(folder, f.name): f.located(folder.resolve()) if f.located else f.data for f in files}
    write_files(contents | {inside(folder, MANIFEST): _manifest(files, about)})
    for name in sorted(stale):
        try:
            if (path := inside(folder, name)).is_file():
                path.unlink()
        except InputError:
            continue  # an edited manifest must not steer a deletion elsewhere
        except OSError as cause:
            raise cannot_write(folder / name, cause) from None


def _manifest(files: list[OutputFile], about: Mapping[str, object]) -> bytes:
    pieces = [
        {"kind": entry.kind, "id": entry.id, "side": entry.side, "file": file.name}
        | ({"part": int(entry.part)} if entry.part else {})
        | ({"page": entry.page} if entry.page else {})
        | ({"box_mm": [round(value, 3) for value in entry.box]} if entry.box else {})
        for file in files
        for entry in file.entries
    ]
    head = json.dumps({"format": _FORMAT, **about, "written": [file.name for file in files]}, ensure_ascii=False)
    rows = ",\n  ".join(json.dumps(piece, ensure_ascii=False) for piece in pieces)
    return f'{head[:-1]},\n "pieces": [\n  {rows}\n ]}}\n'.encode()


def _listed(folder: Path) -> set[str]:
    try:
        return {name for name in json.loads((folder / MANIFEST).read_bytes())["written"] if isinstance(name, str)}
    except (OSError, ValueError, KeyError, TypeError):
        return set()
