"""Tells what differs between two builds, and writes what must be sent again."""

import os
from pathlib import Path
from typing import Any

from punchboard.core.diagnostics import UsageError
from punchboard.core.files import require_pdf_name, write_files
from punchboard.targets.base import Progress
from punchboard.targets.output import stage_output
from punchboard.targets.reprint.comparison import Change, compare

_STATES = ("changed", "added", "removed")


def diff(
    old: str | os.PathLike[str],
    new: str | os.PathLike[str],
    *,
    report: Path | None = None,
    pages: Path | None = None,
    progress: Progress = lambda step: None,
) -> dict[str, Any]:
    """Compares two built folders, and gives what `diff --json` prints. Raises InputError if a file cannot be read.

    `report` names a PDF of before and after to write, and `pages` a new folder for the changed pages alone.
    """
    require_pdf_name("report", report)
    for written, built in ((written, built) for written in (report, pages) if written for built in (old, new)):
        if written.resolve().is_relative_to(Path(built).resolve()):
            raise UsageError(f"“{written}” would change {built}, which is being compared; name a place outside it")
    if pages and pages.exists() and not (pages.is_dir() and not any(pages.iterdir())):
        raise UsageError(f"“{pages}” is in use, and older pages must not be sent with these; name a new folder")
    found = compare(Path(old), Path(new), progress)
    if report:
        from punchboard.targets.reprint.before_after import before_and_after

        progress("drawing before and after")
        write_files({report: before_and_after(found.pieces)})
    if pages:
        from punchboard.targets.reprint.excerpts import excerpts

        stage_output(pages, excerpts(found), {"changed_pages": True}).write()
    return {
        **{state: [_piece(change) for change in found.pieces if change.state == state] for state in _STATES},
        "pages": [{"file": c.spot.file.name, "page": c.spot.page, "plates": list(c.what.plates)} for c in found.pages],
        "files": {state: [c.spot.file.name for c in found.files if c.state == state] for state in _STATES},
    }


def _piece(change: Change) -> dict[str, Any]:
    (kind, piece_id), (file, page, row) = change.subject, change.spot
    about = {"side": row.side if row else None, "plates": list(change.what.plates)}
    earlier = {"old_file": change.old.file.name, "old_page": change.old.page} if change.old and change.new else {}
    return {"file": file.name, "kind": kind, "id": piece_id, "page": page, **about, **earlier}
