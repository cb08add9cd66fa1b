"""Font files, and the chain of them that each typeface falls back through."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Literal

import uharfbuzz as hb

from punchboard.core import limits
from punchboard.core.data import FONTS
from punchboard.core.diagnostics import InputError, Place, error
from punchboard.core.languages import base_language
from punchboard.text.system_fonts import region, system_fonts

Face = Literal["title", "text", "medium", "bold", "italic"]

_FIRST: dict[Face, tuple[str, ...]] = {
    "title": ("PlaypenSans-Bold", "FiraSans-Bold"),
    "text": ("FiraSans-Regular",),
    "medium": ("FiraSans-Medium",),
    "bold": ("FiraSans-Bold",),
    "italic": ("FiraSans-Italic",),
}
_SCRIPTS = ("NotoSans", "NotoSansArabic", "NotoSansHebrew", "NotoSansDevanagari")
_SYMBOLS = ("NotoSansMath-Regular", "NotoEmoji-Medium")
_WEIGHTS: dict[Face, int] = {"title": 700, "text": 400, "medium": 500, "bold": 700, "italic": 400}
# These scripts have no medium or italic font here, so the numbers and Latin words among them must not stand out.
_REGULAR_ONLY = frozenset({"ar", "ckb", "fa", "ps", "ur", "he", "yi", "hi", "mr", "ne", "zh", "ja", "ko"})
_OUTLINES = {"glyf", "CFF ", "CFF2"}


class Font:
    """One face of a file. A variable font is held at `weight`."""

    def __init__(self, path: Path, index: int = 0, weight: int = 400) -> None:
        self.path = path
        self.face = hb.Face(_blob(path), index)
        self.shaper = hb.Font(self.face)
        self.units: int = self.face.upem
        if self.face.has_var_data:
            self.shaper.set_variations({"wght": weight})

    @property
    def bold(self) -> bool:
        return bool(self.shaper.get_style_value(hb.StyleTag.WEIGHT) >= 600)

    def has(self, character: str) -> bool:
        return bool(self.shaper.get_nominal_glyph(ord(character)))


@cache
def _blob(path: Path) -> hb.Blob:
    return hb.Blob.from_file_path(str(path))


@cache
def load_font(path: Path, index: int = 0, weight: int = 400) -> Font:
    return Font(path, index, weight)


@cache
def open_font(path: Path, lang: str = "en", weight: int = 400) -> Font:
    """A font that is not bundled. Of a collection, the face for the language and weight. Raises InputError."""
    place = Place(str(path))
    if not path.is_file():
        raise InputError(error("missing-file.font", place))
    faces = []
    with suppress(hb.HarfBuzzError):
        faces = [hb.Face(_blob(path), index) for index in range(min(hb.Face(_blob(path)).count, 200))]
    faces = [face for face in faces if _OUTLINES & set(face.table_tags) and face.glyph_count and face.unicodes]
    if not faces:
        raise InputError(error("bad-font", place))

    def distance(face: hb.Face) -> tuple[bool, bool, float]:
        words = (face.get_name(hb.OTNameIdPredefined.FULL_NAME) or "").lower().split()
        own_weight = hb.Font(face).get_style_value(hb.StyleTag.WEIGHT)
        return region(lang) not in words, bool({"mono", "italic"} & set(words)), abs(own_weight - weight)

    best = min(faces, key=distance)
    return load_font(path, best.index, weight if best.has_var_data else 400)


class FontSet:
    """`own` fonts come before the bundled ones, `spare` ones after them, and the system's CJK fonts last."""

    def __init__(self, own: Mapping[Face, Sequence[Path]] | None = None, spare: Sequence[Path] = ()) -> None:
        self._own = own or {}
        self._spare = spare
        self._system: dict[tuple[str, bool], list[Path]] = {}

    def chain(self, face: Face, lang: str = "en") -> Iterator[Font]:
        """Loads each font only when the ones before it have fallen short."""
        bold, weight = face in ("title", "bold"), _WEIGHTS[face]
        yield from (open_font(path, lang, weight) for path in self._own.get(face, ()))
        first = _FIRST["text" if not bold and base_language(lang) in _REGULAR_ONLY else face]
        for name in (*first, *(f"{family}-{'Bold' if bold else 'Regular'}" for family in _SCRIPTS), *_SYMBOLS):
            yield _bundled(name)
        spare = (open_font(path, lang, weight) for path in self._spare)
        yield from sorted(spare, key=lambda font: font.bold != bold)
        if (lang, bold) not in self._system:
            self._system[lang, bold] = system_fonts(lang, bold)
        for path in self._system[lang, bold]:
            with suppress(InputError):  # a broken font that the user did not ask for is passed over
                yield open_font(path, lang, weight)


def font_set(own: Mapping[str, Path], spare: Sequence[Path] = ()) -> FontSet:
    """`own` are files by typeface. Each also stands by for the other typefaces. Raises InputError for a bad file."""
    files = [*own.values(), *spare]
    for path in files:
        if path.is_file() and path.stat().st_size > limits.FONT_BYTES:
            raise limits.too_big("bytes", limits.FONT_BYTES, Place(str(path)))
        open_font(path)
    named = ({"medium": own["text"], "italic": own["text"]} if "text" in own else {}) | dict(own)
    return FontSet({face: [named[face]] for face in _FIRST if face in named}, files)


@cache
def _bundled(name: str) -> Font:
    return load_font(FONTS / f"{name}.ttf")
