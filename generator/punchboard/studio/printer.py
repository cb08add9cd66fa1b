"""The calls of the printer's calibration."""

import io
from contextlib import suppress
from typing import Any

from flask import Blueprint, Response, request, send_file
from pydantic import BaseModel

from punchboard.core.diagnostics import InputError
from punchboard.core.sizes import local_paper
from punchboard.jobs.calibrate import Printer, calibration_sheet, forget_printer, save_printer, saved_printers
from punchboard.studio.desk import desk
from punchboard.studio.texts import page_language, say

calls = Blueprint("printer", __name__, url_prefix="/api/printer")


class _Sheet(BaseModel):
    paper: str
    printer: str | None = None


class _Named(BaseModel):
    name: str


class _Measured(_Named):
    """What the user read off the test sheet. `Printer` checks the choices and ranges."""

    paper: str
    feed: str
    flip: str
    across: float
    down: float


def usual_printer() -> dict[str, Any]:
    """Gives the pages the default printer. Settings that cannot be read are reported when something is printed."""
    with suppress(InputError):
        saved = saved_printers()
        if saved.default:
            printer = saved.by_name[saved.default]
            return {"printer_name": saved.default, "printer": printer, "paper": printer.paper or local_paper()}
    return {"printer_name": None, "printer": Printer(), "paper": local_paper()}


@calls.post("/sheet")
def sheet() -> Response:
    wish = _Sheet.model_validate_json(request.get_data())
    data = desk().workers.run(calibration_sheet, paper=wish.paper, lang=page_language(), printer=wish.printer)
    return send_file(io.BytesIO(data), as_attachment=True, download_name=f"{say('file.test-sheet')}.pdf")


@calls.post("/save")
def save() -> dict[str, str]:
    found = _Measured.model_validate_json(request.get_data())
    with desk().keeping:
        margin = saved_printers().by_name.get(found.name, Printer()).margin  # only the command line asks for it
        save_printer(found.name, Printer(**found.model_dump(exclude={"name"}), margin=margin))
    return {"name": found.name}


@calls.post("/forget")
def forget() -> dict[str, str]:
    with desk().keeping:
        forget_printer(_Named.model_validate_json(request.get_data()).name)
    return {}
