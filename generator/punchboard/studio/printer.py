"""The calls of the printer's calibration."""

from contextlib import suppress
from dataclasses import asdict
from typing import Any

from flask import Blueprint, Response, abort, request
from pydantic import BaseModel

from punchboard.core.diagnostics import InputError, error
from punchboard.core.sizes import local_paper
from punchboard.jobs.calibrate import calibration_sheet
from punchboard.model.printer import Printer
from punchboard.studio.desk import desk
from punchboard.studio.downloads import attachment
from punchboard.studio.forms import read_form
from punchboard.studio.texts import page_language, page_text
from punchboard.targets.home.printers import forget_printer, save_printer, saved_printers

calls = Blueprint("printer", __name__, url_prefix="/api/printer")


class _Sheet(BaseModel):
    paper: str
    printer: str | None = None


class _Named(BaseModel):
    name: str


class _Measured(_Named):
    """What the user read off the test sheet. `Printer` checks the choices and ranges."""

    was: str = ""
    """The saved printer that is being changed, and perhaps renamed."""
    paper: str
    feed: str
    flip: str
    across: float | str
    down: float | str


def usual_printer() -> dict[str, Any]:
    """Gives the pages the default printer. Settings that cannot be read are reported when something is printed."""
    with suppress(InputError):
        saved = saved_printers()
        if saved.default:
            printer = saved.by_name[saved.default]
            return {"printer_name": saved.default, "printer": printer, "paper": printer.paper or local_paper()}
    return {"printer_name": None, "printer": Printer(), "paper": local_paper()}


@calls.get("/all")
def listed() -> dict[str, Any]:
    saved = saved_printers()
    printers = [asdict(each) | {"name": name} for name, each in saved.by_name.items()]
    return {"printers": sorted(printers, key=lambda each: each["name"].casefold()), "used": saved.default}


@calls.post("/sheet")
def sheet() -> Response:
    wish = _Sheet.model_validate_json(request.get_data())
    data = desk().workers.run(calibration_sheet, wish.paper, page_language(), wish.printer, in_studio=True)
    return attachment(data, f"{page_text('file.test-sheet')}.pdf")


@calls.post("/save")
def save() -> dict[str, str]:
    found = _Measured.model_validate_json(request.get_data())
    name, settings = found.name.strip(), read_form(found.model_dump(), ("paper", "feed", "flip", "across", "down"))
    with desk().keeping:
        saved = saved_printers().by_name
        if "was" in found.model_fields_set and name != found.was and name in saved:
            raise InputError(error("printer-exists", None, quote=name))
        margin = saved.get(found.was or name, Printer()).margin  # only the command line asks for it
        save_printer(name, Printer(**settings, margin=margin), was=found.was)
    return {"name": name}


@calls.post("/use")
def use() -> dict[str, str]:
    name = _Named.model_validate_json(request.get_data()).name
    with desk().keeping:
        save_printer(name, saved_printers().by_name.get(name) or abort(404))
    return {}


@calls.post("/forget")
def forget() -> dict[str, str]:
    with desk().keeping:
        forget_printer(_Named.model_validate_json(request.get_data()).name)
    return {}
