"""The pictures that a drawing holds or links to. No link leads out of the game's folder or onto the network."""

import base64
import re
from dataclasses import replace
from pathlib import Path
from urllib.parse import unquote, unquote_to_bytes, urlsplit

from punchboard.art.svg.document import Document, Surroundings
from punchboard.core import limits
from punchboard.core.diagnostics import InputError, Place
from punchboard.core.files import inside
from punchboard.core.wording import phrase
from punchboard.scene.items import Picture, Raster, Stamp, walk


def linked_picture(document: Document, address: str, line: int) -> Picture:
    """Gives the picture at an address. Raises ValueError, or InputError with the line of the link."""
    if address not in document.pictures:
        picture = _read(address, document.surroundings, line)
        if isinstance(next(iter(picture.items), None), Raster):
            document.budget.spend("too-many-pixels", round(picture.size.width * picture.size.height), line)
        else:
            picture = replace(picture, items=(Stamp(picture.items, picture.size.box, precise=True),))
        document.pictures[address] = picture
    document.budget.spend("too-many-elements", sum(1 for _ in walk(document.pictures[address].items)), line)
    return document.pictures[address]


def _read(address: str, surroundings: Surroundings, line: int) -> Picture:
    from punchboard.art.pictures import decode_picture, picture_bytes  # which reads SVG in its turn

    place, address = Place(surroundings.place.file, line), address.strip()
    if surroundings.within == limits.DRAWINGS_IN_DRAWINGS:
        raise ValueError(phrase("nested-too-deep", limit=limits.DRAWINGS_IN_DRAWINGS))
    inner = replace(surroundings, place=place, placed=None, within=surroundings.within + 1)
    try:
        if address[:5].lower() == "data:":
            return decode_picture(_embedded(address), replace(inner, folder=None))
        path = linked_path(address, surroundings, place)
        with surroundings.budget.untimed():
            return decode_picture(picture_bytes(path), replace(inner, place=Place(str(path))))
    except InputError as failure:
        named = "data:…" if address[:5].lower() == "data:" else address
        raise InputError(
            *(replace(p, place=place).amended("of-picture", picture=named) for p in failure.problems)
        ) from None


def _embedded(address: str) -> bytes:
    kind, _, written = address.partition(",")
    data = unquote_to_bytes(written)
    try:
        return base64.b64decode(data + b"==") if kind.lower().endswith("base64") else data
    except ValueError:
        raise ValueError(phrase("damaged-embedded-picture")) from None


def linked_path(address: str, surroundings: Surroundings, place: Place) -> Path:
    """Finds the file that an address names. Raises ValueError or InputError for one outside the folder."""
    parts = urlsplit(address.replace("\\", "/"))
    if (len(parts.scheme) > 1 and parts.scheme != "file") or parts.netloc or not surroundings.folder:
        raise ValueError(phrase("outside-picture", quote=address))
    name = (
        re.sub(r"^/(?=[A-Za-z]:)", "", unquote(parts.path))
        if parts.scheme == "file"
        else unquote(address.replace("\\", "/"))
    )
    return inside(surroundings.folder, Path(surroundings.place.file).absolute().parent / name, place)
