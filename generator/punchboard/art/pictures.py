"""Reads a picture in any format. Wherever a picture can stand, it comes through here."""

import zlib
from pathlib import Path

from punchboard.art.markup import MarkupError
from punchboard.art.svg.document import Surroundings
from punchboard.art.svg.reader import read_svg
from punchboard.core import limits
from punchboard.core.diagnostics import InputError, error
from punchboard.core.files import read_bytes
from punchboard.core.wording import reason
from punchboard.scene.items import Picture


def read_picture(surroundings: Surroundings) -> Picture:
    return decode_picture(read_bytes(Path(surroundings.place.file)), surroundings)


def decode_picture(data: bytes, surroundings: Surroundings) -> Picture:
    """Gives the picture with all that is drawn beyond its page. Raises InputError."""
    place = surroundings.place
    if data.startswith(b"\x1f\x8b"):
        data = zlib.decompressobj(31).decompress(data, limits.FILE_BYTES)
    if not data.lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"<"):
        from punchboard.art.raster import decode_raster

        return decode_raster(data, place)
    try:
        return read_svg(data, surroundings)
    except MarkupError as cause:
        raise InputError(error("bad-art", place._replace(line=place.line or cause.line), cause=reason(cause))) from None
