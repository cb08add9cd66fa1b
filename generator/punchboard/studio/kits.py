"""The calls that draw a kit, show its sheets and hand it out. `sources.py` says what a kit is made from."""

import hashlib
from pathlib import PurePath
from typing import Any

from flask import Blueprint, Response, abort, request

from punchboard.checks.sight.vision import VISIONS
from punchboard.core.settings import check_choice, settings_of
from punchboard.jobs.preview import preview_page
from punchboard.jobs.preview_kit import HeldKit, zipped, zipped_order
from punchboard.render.pixels import count_pages
from punchboard.studio.desk import DRAWING, desk
from punchboard.studio.downloads import attachment, file_name
from punchboard.studio.folder import folder_stamp, in_folder
from punchboard.studio.forms import VENDORS, read_form
from punchboard.studio.pages import png_response
from punchboard.studio.problems import shown
from punchboard.studio.sources import SOURCES, posted_form
from punchboard.studio.texts import language_name, page_text, texts
from punchboard.targets.output import WHOLE_KIT
from punchboard.targets.registry import HOME, target_options

calls = Blueprint("kits", __name__)

_DPI = {"small": 20, "large": 120, "huge": 200}
_KITS_HELD = 8
_FOR_VENDORS = ("paper", "magnets", "text_plate")


@calls.post("/api/kits", defaults={"source": "game"})
@calls.post("/api/<any(activity, own):source>/kit")
def build(source: str) -> dict[str, Any]:
    kit = desk().workers.run(SOURCES[source](posted_form(), None, HOME))
    return {"kit": _held(kit), "problems": shown(kit.problems)}


@calls.post("/api/folder/kit")
def build_folder() -> dict[str, Any]:
    stamp = folder_stamp()
    kit = desk().workers.run(SOURCES["folder"](posted_form(), None, HOME))
    kit.stamp, languages = stamp, [(code, language_name(code)) for code in kit.languages]
    return {"kit": _held(kit), "problems": in_folder(kit.problems), "languages": languages, "lang": kit.lang}


@calls.post("/api/<any(game, folder, own, deck):source>/order")
def order(source: str) -> Response:
    """Gives the files for a press, a shop or a cutting machine."""
    form = posted_form()
    check_choice("target", target := str(form.get("target")), VENDORS)
    taken = {declared.name for declared, _ in settings_of(target_options(target))}
    hold = SOURCES[source](form, read_form(form, taken.intersection(_FOR_VENDORS)), target)
    kit, data = desk().workers.run(zipped_order, desk().drafts, hold, target)
    one_of_each = list({found.code: found for found in kit.problems}.values())
    return attachment(data, _name(kit, page_text(f"target.{target}"), ".zip"), problems=shown(one_of_each[:8]))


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
    files = kit.printable()
    if kit.stamp and kit.stamp != folder_stamp():  # the page then draws it again
        abort(404)
    if name != "parts.zip":
        part = page_text("file.whole") if name == WHOLE_KIT else _title(kit, name).removesuffix(".pdf")
        return attachment((files.get(name) or abort(404)).data, _name(kit, part, PurePath(name).suffix))
    # A game's parts keep the names that `build` gives them. A teacher has only seen their titles.
    inside = {key: file_name(".pdf", _title(kit, key)) if kit.activity else key for key in files if key != WHOLE_KIT}
    data = zipped({called: files[key].data for key, called in inside.items()})
    return attachment(data, _name(kit, "" if kit.activity else page_text("file.parts"), ".zip"))


def _name(kit: HeldKit, part: str, suffix: str) -> str:
    activity = kit.activity and page_text(f"activity.{kit.activity}")
    whose = (kit.title, activity) if activity else (kit.title or kit.game, kit.lang)
    return file_name(suffix, *whose, "" if part == activity else part)


def _kit(token: str) -> HeldKit:
    return desk().kits.get(token) or abort(404)


def _held(kit: HeldKit) -> dict[str, Any] | None:
    """Keeps the kit for later requests, and describes it for the page."""
    if not kit.files:
        return None
    content = b"".join([f"{kit.game} {kit.title} {kit.stamp}".encode(), *(file.data for file in kit.files.values())])
    token, kits = hashlib.sha256(content).hexdigest()[:24], desk().kits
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
    whole = WHOLE_KIT if WHOLE_KIT in kit.files else "parts.zip" if files[1:] else files[0]["name"]
    return {"token": token, "game": kit.game, "lang": kit.lang, "files": files, "whole": whole}


def _title(kit: HeldKit, name: str) -> str:
    stem = name.removesuffix(".pdf")
    key = next((key for key in (f"kit.{stem}", f"activity.{stem}") if key in texts("en")), None)
    return kit.titles.get(name) or (page_text(key) if key else name)
