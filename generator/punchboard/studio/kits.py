"""The calls of "Print a game" and of a game folder's page."""

import hashlib
import io
import os
import zipfile
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from flask import Blueprint, Response, abort, request, send_file
from pydantic import BaseModel

from punchboard.checks.sight.vision import VISIONS
from punchboard.core.data import built_in_games
from punchboard.core.diagnostics import Diagnostic, Problem, worded
from punchboard.jobs.check import check
from punchboard.jobs.preview import preview_page
from punchboard.jobs.preview_kit import WHOLE_KIT, HeldKit, hold_kit
from punchboard.render.png import count_pages
from punchboard.studio.desk import DRAWING, desk
from punchboard.studio.pages import png_response
from punchboard.studio.problems import shown
from punchboard.studio.texts import language_name, page_language, say, texts
from punchboard.targets.output import OutputFile

calls = Blueprint("kits", __name__)

_DPI = {"small": 20, "large": 120}
_KITS_HELD = 8


class _KitRequest(BaseModel):
    """The kit that the page asks for. An empty setting is left to the saved printer or the system."""

    game: str = ""
    lang: str = ""
    paper: str = ""
    ink: str = ""
    duplex: str = ""


@calls.post("/api/kits")
def build() -> dict[str, Any]:
    asked = _KitRequest.model_validate_json(request.get_data())
    if asked.game not in built_in_games():
        abort(404)
    settings = {name: value or None for name, value in asked.model_dump(exclude={"game", "lang"}).items()}
    kit = desk().workers.run(hold_kit, asked.game, asked.lang, settings)
    return {"kit": _held(kit), "problems": shown(kit.problems)}


@calls.post("/api/folder/kit")
def build_folder() -> dict[str, Any]:
    lang = _KitRequest.model_validate_json(request.get_data()).lang or page_language()
    kit = desk().workers.run(hold_kit, desk().folder, lang, {})
    languages = [(code, language_name(code)) for code in kit.languages]
    return {"kit": _held(kit), "problems": _in_folder(kit.problems), "languages": languages, "lang": kit.lang}


@calls.post("/api/folder/check")
def check_folder() -> dict[str, Any]:
    return {"problems": _in_folder(desk().workers.run(check, desk().folder))}


@calls.get("/api/folder/stamp")
def stamp() -> dict[str, str]:
    """Gives a digest that changes whenever a file of the game does. Editors' hidden files do not count."""
    digest = hashlib.sha256()
    for folder, folders, files in os.walk(desk().folder):
        folders[:] = sorted(name for name in folders if name[0] != "." and name != "output")
        for path in (Path(folder, name) for name in sorted(files) if name[0] not in ".~#"):
            with suppress(OSError):
                facts = path.lstat()
                digest.update(b"%b %d %d %d" % (bytes(path), facts.st_mtime_ns, facts.st_ctime_ns, facts.st_size))
    return {"stamp": digest.hexdigest()}


@calls.get("/kits/<token>/<name>/<int(min=1):number>")
def page(token: str, name: str, number: int) -> Response:
    file = _kit(token).files.get(name) or abort(404)
    dpi, vision = _DPI.get(request.args.get("size", "large")), request.args.get("vision", "typical")
    with DRAWING:
        if not dpi or vision not in (each.name for each in VISIONS) or number > count_pages(file.data):
            abort(404)
        return png_response(preview_page(file.data, number, dpi, vision))


@calls.get("/kits/<token>/<name>")
def download(token: str, name: str) -> Response:
    kit = _kit(token)
    if name == "parts.zip":
        data = _zipped(file for file in kit.printable().values() if file.name != WHOLE_KIT)
    else:
        data = (kit.printable().get(name) or abort(404)).data
    return send_file(io.BytesIO(data), as_attachment=True, download_name=f"{kit.game}-{kit.lang}-{name}")


def _zipped(files: Iterable[OutputFile]) -> bytes:
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for file in files:
            archive.writestr(zipfile.ZipInfo(file.name), file.data)
    return data.getvalue()


def _kit(token: str) -> HeldKit:
    return desk().kits.get(token) or abort(404)


def _held(kit: HeldKit) -> dict[str, Any] | None:
    """Keeps the kit for later requests, and describes it for the page."""
    if not kit.files:
        return None
    token, kits = hashlib.sha256(b"".join(file.data for file in kit.files.values())).hexdigest()[:24], desk().kits
    with desk().keeping:
        kits.pop(token, None)
        kits[token] = kit
        for old in list(kits)[:-_KITS_HELD]:
            del kits[old]
    with DRAWING:
        files = [
            {"name": name, "title": _title(kit, name), "pages": count_pages(file.data)}
            | {"sheets": file.sheets, "two_sided": file.two_sided, "stock": file.stock}
            for name, file in kit.files.items()
            if name != WHOLE_KIT
        ]
    return {"token": token, "game": kit.game, "lang": kit.lang, "files": files}


def _title(kit: HeldKit, name: str) -> str:
    key = f"kit.{name.removesuffix('.pdf')}"
    return kit.titles.get(name) or (say(key) if key in texts("en") else name)


def _in_folder(problems: Iterable[Problem | Diagnostic]) -> list[dict[str, Any]]:
    start = f"{desk().folder}{os.sep}"
    return [asdict(replace(found, file=found.file and found.file.removeprefix(start))) for found in worded(problems)]
