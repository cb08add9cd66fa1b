"""Gives art as pictures, frames and faces, and keeps each so that it is drawn and stored once."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import cast

from punchboard.art.bleed import Face, has_any, with_bleed
from punchboard.art.catalogue import Catalogue, with_art
from punchboard.art.helpers import HELPERS, Palette
from punchboard.art.plain_data import from_data, to_data
from punchboard.art.reader import ArtReader
from punchboard.core.diagnostics import InputError, Problem, Problems, error, warning
from punchboard.core.geometry import Size, fit
from punchboard.core.ready import as_bytes, from_bytes, packed, ready
from punchboard.core.wording import phrase
from punchboard.scene.items import Picture, Raster, Stamp, Text
from punchboard.scene.sharpness import pixels_of_art
from punchboard.text.fonts import FontSet

Slots = tuple[str, ...]
_USUAL_PIXELS = pixels_of_art(0)


class ArtLibrary(Catalogue):
    def __init__(
        self,
        theme: str,
        palette: Mapping[str, str],
        bleed: float,
        folder: Path | None = None,
        fonts: FontSet | None = None,
    ) -> None:
        super().__init__(theme, folder, {**HELPERS, "c": Palette(palette), "bleed": bleed, "place": self._to_place})
        self._bleed = bleed
        self._reader = ArtReader(self, fonts or FontSet())
        self.spoken_for: set[Path] = set()
        """Files that the game's own pieces print, whatever their names."""
        self.identity = repr((theme, dict(palette), bleed))
        """All that built-in art depends on, besides its own values."""
        self.ready: Mapping[str, bytes] = {}
        """What `stored` gave for a library of the same identity."""
        self._drawn: dict[str, Picture] = {}
        self._faces: dict[str, Face] = {}
        self._orders: dict[Stamp, Mapping[str, object]] = {}

    def report_to(self, problems: Problems) -> None:
        """Sends the warnings about the game's own art there: those so far, and those to come."""
        if self.folder:
            self._reader.report_to(problems)

    def unused_files(self) -> Iterator[Problem]:
        """Warns of files in `art/` that were plainly meant to be printed, once the pieces are drawn."""
        if self.own_files:
            yield from self.own_files.missed(self._theme, self._reader.asked, self._variants, self.spoken_for)

    def files_read(self) -> Iterator[tuple[Path, Picture]]:
        """Yields the finished art that has been asked for so far."""
        return ((file, picture) for (file, _), picture in self._reader.files.items())

    def finished_faces(self) -> set[str]:
        """Names the finished art that has been laid over a whole side so far."""
        stamps = (item for face in self._faces.values() for item in face.picture.items if isinstance(item, Stamp))
        return {stamp.name for stamp in stamps if self.is_finished(stamp.name)}

    def draw(self, name: str, /, **values: object) -> Picture:
        """Gives art as a picture, in its own units. Finished art is cut to its page."""
        return self._picture(name, values, _USUAL_PIXELS)

    def drawn_for(self, name: str, /, **values: object) -> set[Stamp]:
        """Gives every drawing of this art that was made for at least these values, for a check to look for."""
        orders = self._orders.items()
        return {stamp for stamp, order in orders if stamp.name == name and values.items() <= order.items()}

    def frame(self, name: str, size: Size, slots: Slots = (), decoration: Slots = (), /, **values: object) -> Picture:
        """Gives art for a part of a piece, in millimetres, with room for `slots` and `decoration`.

        Finished art that marks no room at all has `slots` where its template does, and no `decoration`.
        """
        values = {"width": size.width, "height": size.height, **values}
        picture = _fitted(self._picture(name, values, pixels_of_art(max(size)), framed=True), size)
        return self._with_slots(picture, name, slots, decoration, values)

    def face(
        self,
        name: str,
        size: Size,
        slots: Slots = (),
        decoration: Slots = (),
        usual: Size | None = None,
        /,
        **values: object,
    ) -> Picture:
        """Gives art for a whole side of a piece, as `frame` does, with bleed.

        `usual` is the piece's size when no target or setting changes it.
        """
        if not self.is_own(name):
            return self.frame(name, size, slots, decoration, **values)
        values = {"width": size.width, "height": size.height, **values}
        if (face := self._face(name, size, usual or size, values)).mirrored_on_piece:
            self._reader.warn(warning("art-proportions", self.place_of(name), gap=face.gap, **size._asdict()))
        return self._with_slots(face.picture, name, slots, decoration, values)

    def is_bare(self, name: str, size: Size) -> bool:
        """Tells whether this is finished art that marks no room for anything."""
        return self.is_finished(name) and not self._reader.read(name, {}, pixels_of_art(max(size))).slots

    def may_be_mirrored(self, name: str, picture: Picture) -> bool:
        """Tells whether a frame or face may be turned round for a language that runs from right to left."""
        if self.is_finished(name):
            return not self.is_bare(name, picture.size) and not has_any(picture.items, Text, Raster)
        return not (self.folder and has_any(picture.items, Text))

    def stored(self) -> tuple[dict[str, bytes], set[str]]:
        """Packs all that has been drawn, and names its templates. Art that is more than flat is left out."""
        results = {}
        for key, picture in self._drawn.items():
            (stamp,) = picture.items
            with suppress(ValueError):
                results[key] = as_bytes(to_data(replace(picture, items=cast(Stamp, stamp).items), self._orders))
        return results, self.templates.sought

    def _picture(self, name: str, values: Mapping[str, object], pixels: int, framed: bool = False) -> Picture:
        key = f"{name}{sorted(values.items())}{self.folder and (pixels, framed)}"
        if key not in self._drawn:
            if key in self.ready:
                picture = from_data(from_bytes(self.ready[key]), lambda art, own: self.draw(art, **own).items[0])
            else:
                picture = self._reader.read(name, values, pixels)
            # A frame with slots may reach out on purpose, as a template may.
            if self.is_finished(name) and not (framed and picture.slots):
                from punchboard.art.pictures import cut_to_page

                picture = cut_to_page(picture)
            self._drawn[key] = self._stamped(name, picture, values)
        return self._drawn[key]

    def _face(self, name: str, size: Size, usual: Size, values: Mapping[str, object]) -> Face:
        finished = self.is_finished(name)
        if self.layout_file(name):
            raise InputError(error("bad-art.takes-no-layout", self.place_of(name)))
        key = f"{name}{size if finished else sorted(values.items())}"
        if key not in self._faces:
            sizes = (usual, size) if finished else (size, usual)
            face = with_bleed(
                self._reader.read(name, values, pixels_of_art(max(size))), size, self._bleed, drawn_for=sizes
            )
            self._faces[key] = face._replace(picture=self._stamped(name, face.picture, values))
        return self._faces[key]

    def _stamped(self, name: str, picture: Picture, values: Mapping[str, object]) -> Picture:
        bounds = picture.size.box.grown(self._bleed + max(picture.size) / 2)
        stamp = Stamp(picture.items, bounds, name, precise=self.is_own(name))
        self._orders[stamp] = values
        return Picture(picture.size, (stamp,), picture.slots)

    def _with_slots(
        self, picture: Picture, name: str, slots: Slots, decoration: Slots, values: Mapping[str, object]
    ) -> Picture:
        if not picture.slots and self.is_finished(name):
            common = name.rpartition("/")[0].removesuffix("s") if name in self._variants else name
            if slots and (template := self.template(name) or self.template(common)):
                marked = _fitted(self._reader.from_template(template, values, _USUAL_PIXELS), picture.size).slots
                picture = replace(picture, slots={slot: marked[slot] for slot in slots if slot in marked})
            decoration = ()
        if absent := [slot for slot in (*decoration, *slots) if slot not in picture.slots]:
            raise InputError(
                error("missing-slot", self.place_of(name), subject=phrase("art", name=name), slot=absent[0])
            )
        return picture

    def _to_place(self, name: str, pixels: int, /, **values: object) -> tuple[str, Size]:
        """Gives the address and the size of art that a template places."""
        width, height = values.get("width"), values.get("height")
        if name.startswith("scenery/") and self.is_own(name) and isinstance(width, float) and isinstance(height, float):
            picture = self._scenery(name, Size(width, height), values)
        else:
            picture = self._picture(name, values, pixels if self.is_finished(name) else _USUAL_PIXELS)
        self._reader.placed[address := f"art:{id(picture)}"] = picture
        return address, picture.size

    def _scenery(self, name: str, board: Size, values: Mapping[str, object]) -> Picture:
        """Gives the ground of a board, with bleed. In other proportions it is placed like any picture."""
        if not (face := self._face(name, board, board, values)).gap:
            return face.picture
        self._reader.warn(warning("art-proportions.scenery", self.place_of(name), **board._asdict()))
        return self._stamped(name, self._reader.read(name, values, pixels_of_art(max(board))), values)


def _fitted(picture: Picture, size: Size) -> Picture:
    """Scales a picture with its slots to the largest that fits."""
    if max(abs(picture.size.width - size.width), abs(picture.size.height - size.height)) < 0.01:
        return picture
    matrix = fit(picture.size, size.box)
    return Picture(size, (picture.fitted(size.box),), {name: matrix.box(box) for name, box in picture.slots.items()})


def stored_art(libraries: Iterable[ArtLibrary]) -> bytes:
    """Gives what libraries of one theme have drawn, as the file for `ready("art-THEME")`."""
    stored = {library.identity: library.stored() for library in libraries}
    templates = {name for _, sought in stored.values() for name in sought}
    return packed({key: results for key, (results, _) in stored.items()}, ("art", "scene", "core.geometry"), templates)


def art_library(
    theme: str, palette: Mapping[str, str], bleed: float, folder: Path | None = None, fonts: FontSet | None = None
) -> ArtLibrary:
    """Opens a game's art. Built-in art is drawn once in a process; a folder's own is read anew, as it may change."""
    if with_art(folder):
        return ArtLibrary(theme, palette, bleed, folder, fonts)
    return _built_in(theme, tuple(palette.items()), bleed)


@lru_cache(maxsize=6)
def _built_in(theme: str, palette: tuple[tuple[str, str], ...], bleed: float) -> ArtLibrary:
    library = ArtLibrary(theme, dict(palette), bleed)
    library.ready = ready(f"art-{theme}").get(library.identity, {})
    return library
