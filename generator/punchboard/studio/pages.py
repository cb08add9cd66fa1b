"""The pages, and the fonts and art on them."""

import hashlib
from functools import cache
from typing import Any

from flask import Blueprint, Response, abort, redirect, render_template, request, send_from_directory
from werkzeug.wrappers import Response as AnyResponse

from punchboard.authoring import dropped
from punchboard.components.activities.options import KINDS
from punchboard.core import limits
from punchboard.core.data import FONTS, PICTURE_SUFFIXES, built_in_games
from punchboard.core.languages import closest_language, is_right_to_left
from punchboard.core.sizes import INDEX_CARDS, PAPERS
from punchboard.jobs.calibrate import calibration_sheet
from punchboard.jobs.preview import Cover, art_names, preview_art, preview_cover, preview_examples, preview_page
from punchboard.jobs.table.decks import last_deck, list_decks
from punchboard.jobs.table.downloads import game_languages
from punchboard.reading.labels import label_languages
from punchboard.studio.desk import DRAWING, desk
from punchboard.studio.forms import VENDORS, control
from punchboard.studio.printer import usual_printer
from punchboard.studio.texts import COOKIE, LANGUAGES, language_name, page_language, page_text, texts

pages = Blueprint("pages", __name__)
pictures = Blueprint("pictures", __name__)

_game_languages = cache(game_languages)
_YEAR = 365 * 24 * 3600


@pages.context_processor
def _on_every_page() -> dict[str, Any]:
    lang, folder = page_language(), hashlib.sha256(bytes(desk().folder)).hexdigest()[:16]
    return {
        "t": page_text,
        "lang": lang,
        "desk": desk(),
        "data": {"texts": texts(lang), "folder": folder, "printer": state()["printer"]},
        "languages": LANGUAGES,
        "papers": PAPERS,
        "games": built_in_games(),
        "name_of": language_name,
        "control": control,
        "vendors": VENDORS,
        "index_cards": INDEX_CARDS,
        "direction": "rtl" if is_right_to_left(lang) else "ltr",
        **usual_printer(),
    }


@pages.after_request
def _remember_language(response: Response) -> Response:
    if request.args.get("language") in LANGUAGES:
        response.set_cookie(COOKIE, request.args["language"], max_age=_YEAR, samesite="Lax", httponly=True)
    return response


@pages.get("/")
def home() -> str:
    return render_template("home.html")


@pages.get("/print")
def print_a_game() -> str:
    covers = {game: _cover(game, page_language()) for game in built_in_games()}
    editions = sorted({lang for cover in covers.values() for lang in cover.languages})
    chosen = closest_language(page_language(), editions)
    return render_template("print.html", covers=covers, editions=editions, chosen=chosen, decks=_decks())


def _decks() -> dict[str, str]:
    """Names the decks that have questions, by their numbers."""
    with desk().keeping:
        listed, _ = list_decks(desk().drafts)
    usable = (each for each in listed if each.questions and not each.deleted)
    return {str(each.deck): each.name or page_text("decks.untitled") for each in usable}


@pages.get("/activities")
def activities() -> str:
    choices, deck, labels = desk().draft().choices, desk().drafts.deck, label_languages()
    return render_template("activities.html", kinds=KINDS, choices=choices, deck=deck, labels=labels)


@pages.get("/own")
def own_game() -> str:
    return render_template("own.html", suffixes=dropped.SUFFIXES, most_bytes=limits.FILE_BYTES)


@pages.get("/decks")
@pages.get("/cards")
def make_cards() -> str:
    """/decks begins a new deck, above the list of the others. /cards opens the one that it names, or the last."""
    drafts = desk().drafts
    with desk().keeping:
        if request.path == "/decks":
            deck = drafts.unused().deck
        else:
            deck = drafts.deck if "deck" in request.args else last_deck(drafts)
    most = {"bytes": limits.FILE_BYTES, "rows": limits.STUDIO_ROWS, "characters": limits.CELL_CHARACTERS}
    sizes = [key.removeprefix("size.") for key in texts("en") if key.startswith("size.")]
    most["lines"], shown = limits.WORKING_LINES, {"deck": deck, "editions": _game_languages()}
    return render_template(
        "cards.html", **shown, sizes=sizes, labels=label_languages(), most=most, suffixes=PICTURE_SUFFIXES
    )


@pages.get("/folder")
def game_folder() -> str | AnyResponse:
    return render_template("folder.html") if desk().has_game else redirect("/")


@pages.get("/printer")
def printer() -> str:
    return render_template("printer.html")


@pictures.get("/api/state")
def state() -> dict[str, str]:
    """What an open page watches."""
    usual = usual_printer()
    printer = hashlib.sha256(repr(usual).encode()).hexdigest()[:16]
    return {"run": desk().run, "printer": printer, "paper": usual["paper"]}


@pictures.get("/fonts/<name>.ttf")
def font(name: str) -> Response:
    return send_from_directory(FONTS, f"{name}.ttf", max_age=3600)


@pictures.get("/art/<name>.png")
def art(name: str) -> Response:
    return png_response(_art(name, request.args.get("ink", "full")))


@pictures.get("/covers/<lang>/<game>.png")
def cover(lang: str, game: str) -> Response:
    if game not in built_in_games() or lang not in LANGUAGES:
        abort(404)
    return png_response(_cover(game, lang).picture)


@pictures.get("/examples/<lang>/<int(max=2):number>.png")
def example(lang: str, number: int) -> Response:
    return png_response(_examples(lang)[number]) if lang in LANGUAGES else abort(404)


@pictures.get("/test-sheet/<lang>.png")
def test_sheet(lang: str) -> Response:
    with DRAWING:
        sheet = calibration_sheet("a4", lang, in_studio=True) if lang in LANGUAGES else abort(404)
        return png_response(preview_page(sheet, 1, 40, "typical"))


def png_response(data: bytes) -> Response:
    return Response(data, mimetype="image/png", headers={"Cache-Control": "private, max-age=3600"})


@cache
def _art(name: str, ink: str) -> bytes:
    with DRAWING:
        return preview_art(name, ink) if name in art_names() else abort(404)


@cache
def _examples(lang: str) -> list[bytes]:
    with DRAWING:
        return preview_examples(lang)


@cache
def _cover(game: str, lang: str) -> Cover:
    with DRAWING:
        return preview_cover(game, lang)
