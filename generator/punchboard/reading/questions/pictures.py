"""Finds the picture that a question names: beside the deck, or inside its file. Never on the network."""

import base64
import re
from collections.abc import Mapping, Sequence
from urllib.parse import unquote

from punchboard.core.diagnostics import InputError, Place
from punchboard.core.files import inside
from punchboard.model.questions import Picture
from punchboard.reading.questions.html_text import Plain
from punchboard.reading.questions.source import Source, quoted

_HINT = "put the picture's file beside the deck, and name it there"


def is_address(name: str) -> bool:
    return bool(re.match(r"(?:https?:|ftp:)?//|www\.", name, re.I))


def find_picture(source: Source, name: str, place: Place, files: Mapping[str, str] | None = None) -> Picture | None:
    """`files` are those inside the question file, in base64. A picture that cannot be had gets a warning."""
    short = unquote(name.removeprefix("@@PLUGINFILE@@/").partition("?")[0])
    encoded = name.partition(";base64,")[2] if name.startswith("data:") else (files or {}).get(short)
    if encoded:
        try:
            return Picture("embedded picture" if name.startswith("data:") else short, base64.b64decode(encoded))
        except ValueError:
            cause = "is damaged"
    elif is_address(name):
        cause = "is on the web, and nothing is downloaded"
    else:
        if found := _beside(source, [name.replace("\\", "/"), short, f"collection.media/{short}"], place):
            return found
        cause = "is not in the deck's folder"
    message = f"the picture {quoted(name)} {cause}; the card has no picture"
    source.problems.warning("missing-picture", message, place, _HINT)
    return None


def picture_in(
    source: Source, question: Plain, answers: Sequence[Plain], place: Place, files: Mapping[str, str] | None = None
) -> Picture | None:
    """A card has room for one picture: the question's first."""
    if others := [*question.pictures[1:], *(name for answer in answers for name in answer.pictures)]:
        message = f"a card shows only the question's first picture, and not {', '.join(map(quoted, others))}"
        source.problems.warning("extra-picture", message, place, "check that the card makes sense without it")
    return find_picture(source, question.pictures[0], place, files) if question.pictures else None


def _beside(source: Source, names: list[str], place: Place) -> Picture | None:
    if source.folder is None:
        return None
    for name in names:
        try:
            if (path := inside(source.folder, name, place)).is_file():
                return Picture(name, path)
        except InputError as refusal:
            source.problems.extend(refusal.problems)
            break
        except (OSError, ValueError):  # not a name that a file can have
            continue
    return None
