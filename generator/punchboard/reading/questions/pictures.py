"""Finds the picture that a question names: beside the deck, or inside its file. Never on the network."""

import base64
import binascii
import re
from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING
from urllib.parse import unquote

from punchboard.core.data import PICTURE_SUFFIXES
from punchboard.core.diagnostics import InputError, Place, Problems
from punchboard.core.files import inside
from punchboard.model.questions import Picture
from punchboard.reading.questions.options import NONE
from punchboard.reading.questions.source import Source, excerpt

if TYPE_CHECKING:
    from punchboard.reading.questions.html_text import Plain

Embedded = Callable[[str], bytes | None]
"""Gives a picture that the question file holds, by its name. Raises binascii.Error if it is damaged."""
_SUFFIXES = tuple(suffix for suffix in PICTURE_SUFFIXES if suffix != ".ai")  # which also ends the names of websites


def is_address(name: str) -> bool:
    return bool(re.match(r"(?:https?:|ftp:)?//|www\.", name, re.I))


def find_picture(source: Source, name: str, place: Place, files: Embedded | None = None) -> Picture | None:
    """Finds a picture by its name.

    `files` are those inside the question file. A picture that cannot be had gets a warning.
    """
    if source.options.picture_column == NONE:
        return None
    short = unquote(name.removeprefix("@@PLUGINFILE@@/").partition("?")[0])
    try:
        encoded = name.partition(";base64,")[2].encode() if name.startswith("data:") else b""
        data = base64.b64decode(encoded) if encoded else files and (files(short) or files(name))
    except binascii.Error:
        source.warning("missing-picture.damaged", place, quote=excerpt(name))
        return None
    if data:
        return Picture("embedded picture" if encoded else short, data)
    if is_address(name):
        key = "missing-picture.on-the-web"
    else:
        if found := _beside(source, [name.replace("\\", "/"), short, f"collection.media/{short}"], place):
            return found
        key = "missing-picture.not-in-folder"
    source.warning(key, place, quote=excerpt(name))
    return None


def picture_in(source: Source, text: "Plain", place: Place, files: Embedded | None = None) -> Picture | None:
    """Finds a text's first picture, and warns of any others."""
    if source.options.picture_column == NONE or not text.pictures:
        return None
    source.pass_over_pictures(text.pictures[1:], place)
    return find_picture(source, text.pictures[0], place, files)


def with_picture(source: Source, text: "Plain", place: Place, files: Embedded | None = None) -> str:
    """Gives an answer's or an option's text, with a mark for its picture."""
    picture = picture_in(source, text, place, files)
    return source.marks.marked(text.text, picture) if picture else text.text


def is_file_name(text: str) -> bool:
    return len(text) < 250 and text.lower().endswith(_SUFFIXES) and "\n" not in text and not is_address(text)


def named_picture(source: Source, text: str) -> Picture | None:
    """Finds the picture beside the deck, if a whole text is its name. Any other text may be meant as it stands."""
    quiet = replace(source, problems=Problems())
    return _beside(quiet, [text.replace("\\", "/")], source.at()) if is_file_name(text) else None


def _beside(source: Source, names: list[str], place: Place) -> Picture | None:
    if source.folder is None:
        return None
    for name in names:
        try:
            if (path := inside(source.folder, name, place)).is_file():
                return Picture(name, path, source.folder)
        except InputError as refusal:
            source.problems.extend(refusal.problems)
            break
        except (OSError, ValueError):  # not a name that a file can have
            continue
    return None
