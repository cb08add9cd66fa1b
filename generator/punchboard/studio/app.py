"""Puts the pages and their calls together. Whatever goes wrong is answered with problems, and the server goes on."""

from pathlib import Path

from flask import Flask, current_app, jsonify, redirect, request
from pydantic import ValidationError
from werkzeug.exceptions import HTTPException, NotFound
from werkzeug.wrappers import Response

from punchboard.core import limits
from punchboard.core.diagnostics import InputError, UsageError
from punchboard.studio import cards, decks, folder, guards, kits, own, pages, printer, quitting
from punchboard.studio.desk import Desk
from punchboard.studio.forms import refused
from punchboard.studio.problems import failure, shown
from punchboard.studio.texts import STUDIO
from punchboard.studio.workers import Workers

_HTTP_CODES = {403: "refused", 404: "gone", 413: "too-large"}


def create_app(working_folder: Path, workers: Workers) -> Flask:
    app = Flask(__name__, static_folder=STUDIO / "static", template_folder=STUDIO / "pages")
    app.config["MAX_CONTENT_LENGTH"] = limits.FILE_BYTES
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.extensions["desk"] = Desk(working_folder.resolve(), workers)
    app.before_request(guards.refuse_strangers)
    app.after_request(guards.add_headers)
    app.register_error_handler(Exception, _answer_failure)
    calls = (each.calls for each in (cards, decks, kits, printer, folder, own, quitting))
    for part in (pages.pages, pages.pictures, *calls):
        app.register_blueprint(part)
    return app


def _answer_failure(cause: Exception) -> tuple[Response, int] | Response:
    if isinstance(cause, NotFound) and request.headers.get("Sec-Fetch-Dest") == "document":
        return redirect("/")
    if isinstance(cause, InputError):
        return jsonify(problems=shown(cause.problems)), 422
    if isinstance(cause, UsageError):
        return jsonify(problems=[failure("usage", str(cause)) | {"values": refused(cause)}]), 400
    if isinstance(cause, ValidationError):
        first = cause.errors()[0]
        code, message, status = "usage", f"{'.'.join(map(str, first['loc']))}: {first['msg']}", 400
    elif isinstance(cause, HTTPException):
        status = cause.code or 400
        code, message = _HTTP_CODES.get(status, "usage"), cause.name
    else:
        current_app.logger.error("A request failed: %r", cause, exc_info=current_app.testing and cause)
        code, message, status = "internal", "punchboard met a fault of its own", 500
    return jsonify(problems=[failure(code, message)]), status
