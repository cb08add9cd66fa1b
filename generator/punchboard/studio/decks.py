"""The calls of "My decks". A deck is renamed, deleted and brought back as it is edited, through /api/draft."""

from typing import Any

from flask import Blueprint, Response, abort, request

from punchboard.authoring.table.draft import Change
from punchboard.jobs.preview import preview_card
from punchboard.jobs.table.check import read_draft
from punchboard.jobs.table.decks import list_decks
from punchboard.studio.desk import DRAWING, desk
from punchboard.studio.pages import png_response
from punchboard.studio.problems import shown
from punchboard.studio.texts import page_language

calls = Blueprint("decks", __name__, url_prefix="/api/decks")


@calls.get("")
def decks() -> dict[str, Any]:
    with desk().keeping:
        listed, problems = list_decks(desk().drafts)
    return {"decks": [each._asdict() for each in listed], "problems": shown(problems)}


@calls.post("/<any(new, copy):how>")
def create(how: str) -> dict[str, int]:
    """Makes a deck by a change of nothing, or of the deck that the request names."""
    change = Change.model_validate_json(request.get_data())
    with desk().keeping:
        new = desk().drafts.unused()
        new.write((desk().drafts if how == "copy" else new).read().changed(change))
    return {"deck": new.deck}


@calls.post("/destroy")
def destroy() -> dict[str, str]:
    """Only a deck that has been deleted can go for good."""
    with desk().keeping:
        if not desk().drafts.read().deleted:
            abort(404)
        desk().drafts.destroy()
    return {}


@calls.get("/<any(front, back):side>.png")
def first_card(side: str) -> Response:
    draft = desk().draft()
    with DRAWING:
        table = read_draft(desk().drafts, draft, page_language())
        line = next((question.place.line or 0 for question in table.questions), 0)
        return png_response(getattr(preview_card(table, line), side))
