"""The calls of "Make cards"."""

import base64
from typing import Any

from flask import Blueprint, Response, abort, jsonify, request

from punchboard.authoring.dealing import shortened
from punchboard.authoring.table.draft import Change
from punchboard.authoring.table.workbook import HEADERS, table_xlsx
from punchboard.core.diagnostics import InputError
from punchboard.core.files import read_bytes
from punchboard.jobs.preview import preview_card, preview_picture
from punchboard.jobs.starter import examples
from punchboard.jobs.table.check import check_table, read_draft
from punchboard.jobs.table.downloads import Download, table_pdf
from punchboard.jobs.table.uploads import Corrections, import_picture, import_table
from punchboard.studio.desk import DRAWING, desk
from punchboard.studio.downloads import attachment, file_name
from punchboard.studio.pages import png_response
from punchboard.studio.problems import shown
from punchboard.studio.texts import language_name, page_language, page_text

calls = Blueprint("cards", __name__, url_prefix="/api")


@calls.get("/draft")
def get_draft() -> Response:
    return Response(desk().draft().model_dump_json(), mimetype="application/json")


@calls.post("/draft")
def change_draft() -> dict[str, int]:
    change = Change.model_validate_json(request.get_data())
    with desk().keeping:
        return {"revision": desk().drafts.change(change).revision}


@calls.get("/cards/<int:row_id>")
def card(row_id: int) -> dict[str, Any]:
    draft = desk().draft()
    line = next((line for line, row in enumerate(draft.rows, 1) if row.id == row_id), 0) or abort(404)
    with DRAWING:
        front, back, wide, problems = preview_card(read_draft(desk().drafts, draft, page_language()), line)
    return {"front": _inline(front), "back": _inline(back), "wide": wide, "problems": shown(problems, draft.rows)}


@calls.post("/check")
def check() -> dict[str, Any]:
    draft = desk().draft()
    problems, lang = desk().workers.run(check_table, desk().drafts, draft, page_language()) if draft.rows else ([], "")
    return {"problems": shown(problems, draft.rows), "lang": lang}


@calls.post("/import")
def import_questions() -> dict[str, Any]:
    """The file is the request's body, or one that an earlier call stored. Its name is never used as a path."""
    name, data = request.args.get("name", "questions"), request.get_data()
    if "examples" in request.args:
        name, data = "examples.csv", read_bytes(examples(page_language()))
    elif stored := request.args.get("stored"):
        data = read_bytes(desk().drafts.stored(stored))
    corrections = Corrections.model_validate_json(request.args.get("corrections", "{}"))
    found = desk().workers.run(import_table, desk().drafts, data, name, corrections)
    return found.model_dump(exclude={"problems"}) | {"problems": shown(found.problems)}


@calls.post("/pictures")
def add_picture() -> dict[str, str]:
    name = request.args.get("name", "picture")
    return {"stored": desk().workers.run(import_picture, desk().drafts, request.get_data(), name)}


@calls.get("/pictures/<name>.png")
def picture(name: str) -> Response:
    with DRAWING:
        return png_response(preview_picture(desk().drafts.stored(name)))


@calls.post("/download/<any(cards, key, worksheet, game, table):what>")
def download(what: str) -> Response | tuple[Response, int]:
    draft, drafts = desk().draft(), desk().drafts
    try:
        if what == "table":
            headers = {role: page_text(f"role.{role}") for role in HEADERS}
            made = Download(*desk().workers.run(table_xlsx, drafts, draft, headers))
        else:
            made = desk().workers.run(table_pdf, drafts, draft, page_language(), what)
    except InputError as refusal:
        return jsonify(problems=shown(refusal.problems, draft.rows)), 422
    name = file_name(".xlsx" if what == "table" else ".pdf", draft.choices.title, page_text(f"file.{what}"))
    return attachment(made.data, name, **_notes(made))


def _notes(made: Download) -> dict[str, Any]:
    decks = [
        {"name": pile.name, "n": pile.cards, "split": bool(pile.part), "merged": len(pile.categories) > 1}
        | {"categories": shortened(", ".join(pile.categories), 150)}
        for pile in made.piles
    ]
    language = made.other_lang and language_name(made.other_lang)
    return {"problems": shown(made.warnings[:5]), "decks": decks, "language": language}


def _inline(png: bytes) -> str:
    return f"data:image/png;base64,{base64.b64encode(png).decode()}"
