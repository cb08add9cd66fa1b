"""Finds the picture that a question names: beside the deck, or inside its file. Never on the network."""

import base64
import binascii
import re
from collections.abc import Callable, Sequence
from urllib.parse import unquote

from punchboard.core.diagnostics import InputError, Place
from punchboard.core.files import inside
from punchboard.core.wording import phrase
from punchboard.model.questions import Picture
from punchboard.reading.questions.html_text import Plain
from punchboard.reading.questions.options import NONE
from punchboard.reading.questions.source import Source, excerpt

Embedded = Callable[[str], bytes | None]
"""Gives a picture that the question file holds, by its name. Raises binascii.Error if it is damaged."""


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


def picture_in(
    source: Source, question: Plain, answers: Sequence[Plain], place: Place, files: Embedded | None = None
) -> Picture | None:
    """Finds the question's first picture, and warns of any others, as a card has room for one."""
    if source.options.picture_column == NONE:
        return None
    if others := [*question.pictures[1:], *(name for answer in answers for name in answer.pictures)]:
        pictures = tuple(phrase("picture-name", name=excerpt(name)) for name in others)
        source.warning("extra-picture.in-question", place, pictures=pictures)
    return find_picture(source, question.pictures[0], place, files) if question.pictures else None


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
