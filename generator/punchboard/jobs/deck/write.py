"""Puts a finished deck on the disk, and never over the file that it was made from."""

import re
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from punchboard.core import limits
from punchboard.core.diagnostics import InputError, Place, Problems, UsageError, error
from punchboard.core.files import OUTPUT, read_bytes, write_files
from punchboard.core.journal import finish_interrupted
from punchboard.jobs.deck.make import Deck
from punchboard.targets.origins import Origin, Origins
from punchboard.targets.output import MANIFEST, OutputFile, read_manifest, set_aside, stage_output

_FLAGS = {
    "key": "--answer-key",
    "worksheet": "--worksheet",
    "blank-cards": "--blank-cards",
    "tuck-box": "--tuck-box",
    "plain": "--stock",
}
"""For each file that can lie beside a deck's cards, the flag that makes it."""
_TITLE = rb"<</Creator \(punchboard\) /Title .*"


def write_deck(
    deck: Deck, out: Path | None, source: Origin, problems: Problems, drawings: Sequence[Path] = ()
) -> dict[Path, OutputFile]:
    """Writes the deck, and returns each file by its path.

    For `home`, `out` is the cards' PDF, and other files go beside it. For other targets it is a folder.
    """
    if deck.target != "home":
        if out and out.suffix.lower() == ".pdf":
            raise UsageError(f"the target {deck.target} writes several files, so --out must name a folder")
        folder = out or Path(OUTPUT, deck.name, deck.lang, deck.target)
        about = {"game": deck.name, "lang": deck.lang, "target": deck.target}
        return write_folder(folder, deck.in_one_folder, about, source, problems, drawings)
    named = out
    if out is None or out.is_dir() or not out.suffix:
        out = (out or OUTPUT) / f"{deck.name}.pdf"
        if deck.files[0].is_partial and out.exists():  # the whole deck stays
            out = out.with_stem(f"{deck.name}-spare")
    _spare(source, drawings, [out])
    if out.suffix.lower() != ".pdf":
        raise UsageError(f"--out must end in .pdf or name a folder, and “{out}” does neither")
    first, *others = (*deck.files, *deck.papers)
    placed = {out: first} | {out.with_name(f"{out.stem}-{file.name.removeprefix('cards-')}"): file for file in others}
    _spare(source, drawings, placed)
    finish_interrupted(out.parent)
    listed = _listed_in(out.parent)
    if taken := [path for path in placed if path.name in listed and path.exists()]:
        raise InputError(error("folder-in-use.file", Place(str(taken[0]))))
    contents, origins = {path: file.data for path, file in placed.items()}, Origins(source, out.parent)
    moved = [path.name for path, data in contents.items() if path != named and _is_in_the_way(path, data, origins)]
    write_files((set_aside(out.parent, moved, "", problems) if moved else {}) | contents, unmixed=True)
    origins.note(contents.values())
    for name, flag in _FLAGS.items():
        if (old := out.with_name(f"{out.stem}-{name}.pdf")) not in placed and old.is_file():
            problems.warning("old-file", Place(str(old)), flag=flag)
    return placed


def write_folder(
    folder: Path,
    files: Sequence[OutputFile],
    about: Mapping[str, object],
    source: Origin,
    problems: Problems,
    drawings: Sequence[Path] = (),
) -> dict[Path, OutputFile]:
    """Writes the files that were made from `source` with their manifest, and returns each by its path."""
    placed = {folder / file.name: file for file in files}
    _spare(source, drawings, [*placed, folder / MANIFEST])
    stage_output(folder, files, about, problems, origin=source).write()
    return placed


def _is_in_the_way(path: Path, new: bytes, origins: Origins) -> bool:
    """Tells whether a PDF would replace anything but its own earlier version.

    One that the record does not know, perhaps from another computer, counts as that if the program wrote it under the
    same title, and no viewer has added notes to it.
    """
    if not path.is_file() or (old := read_bytes(path, limits.BUILT_BYTES)) == new:
        return False
    if (is_mine := origins.is_mine(old)) is None:
        is_mine = old.count(b"%%EOF") == 1 and re.findall(_TITLE, old) == re.findall(_TITLE, new)
    return not is_mine


def _listed_in(folder: Path) -> list[str]:
    """Names the files of a kit or an activity in the folder. Another program's manifest is no concern of a lone PDF."""
    with suppress(InputError):
        return list((read_manifest(folder) or {}).get("written", ()))
    return []


def _spare(source: Origin, drawings: Sequence[Path], paths: Collection[Path]) -> None:
    for drawing in drawings:
        if any(path.exists() and path.samefile(drawing) for path in paths):
            raise UsageError(f"this would overwrite your drawing {drawing}; choose another --out")
    if any(path.exists() and path.samefile(source.path) for path in paths):
        raise UsageError(f"this would overwrite the question file {source.path}; choose another --out")
