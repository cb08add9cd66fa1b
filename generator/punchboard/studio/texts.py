"""The page's own words, and the language in which they are shown."""

from contextlib import suppress
from functools import cache

from flask import request

from punchboard.core.data import COMMON_MESSAGES, TEMPLATES
from punchboard.core.diagnostics import Problems
from punchboard.core.languages import closest_language
from punchboard.core.system import system_locale
from punchboard.model.messages import PLACEHOLDER
from punchboard.reading.messages import read_catalogue

STUDIO = TEMPLATES / "studio"
LANGUAGES = sorted((path.stem for path in (STUDIO / "texts").glob("*.po")), key=lambda lang: (lang != "en", lang))
COOKIE = "punchboard-language"


def page_language() -> str:
    """The user's choice, else the browser's, else the system's. A cookie holds for every port."""
    wishes = (request.args.get("language", ""), request.cookies.get(COOKIE, ""), *request.accept_languages.values())
    found = next(filter(None, (closest_language(wish, LANGUAGES) for wish in wishes)), None)
    return found or system_language()


def system_language() -> str:
    return closest_language(system_locale(), LANGUAGES) or "en"


@cache
def texts(lang: str) -> dict[str, tuple[str, ...]]:
    """The page's messages, with those of the printer's test sheet, whose parts it must call by the same names."""
    paths = (COMMON_MESSAGES / lang / "calibrate.po", STUDIO / "texts" / f"{lang}.po")
    own = {key: text for path in paths if path.exists() for key, text in read_catalogue(path, lang, Problems()).items()}
    return (texts("en") if lang != "en" else {}) | {key: text.forms for key, text in own.items() if all(text.forms)}


def page_text(key: str, lang: str | None = None, /, **values: object) -> str:
    return PLACEHOLDER.sub(lambda found: str(values[found[1]]), texts(lang or page_language())[key][0])


@cache
def language_name(lang: str) -> str:
    """The name of a language, in that language."""
    from babel import Locale, UnknownLocaleError

    with suppress(ValueError, UnknownLocaleError):
        name = Locale.parse(lang.replace("-", "_")).display_name or lang
        return name[0].upper() + name[1:]
    return lang
