"""Finds art by name, runs its template, and keeps the result so that it is drawn and stored once."""

import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, cast

from punchboard.art.bleed import Face, has_any, with_bleed
from punchboard.art.helpers import HELPERS, Palette
from punchboard.art.plain_data import from_data, to_data
from punchboard.core import limits
from punchboard.core.data import TEMPLATES
from punchboard.core.diagnostics import InputError, Place, Problem, Problems, did_you_mean, error, warning
from punchboard.core.geometry import Box, Size, fit, rotate, scale, translate
from punchboard.core.named_files import lookalike
from punchboard.core.ready import as_bytes, from_bytes, packed, ready
from punchboard.core.wording import Phrase, phrase, reason
from punchboard.scene.items import Group, Item, Picture, Raster, Stamp, Text
from punchboard.scene.sharpness import pixels_for
from punchboard.text.fonts import FontSet

if TYPE_CHECKING:  # art that was drawn when the package was built needs none of these
    from markupsafe import Markup

    from punchboard.art.own_files import OwnFiles
    from punchboard.art.svg.document import Surroundings
    from punchboard.art.templates import Templates

_TEMPLATE = ".svg.j2"

Slots = tuple[str, ...]


class ArtLibrary:
    """Looks in the game's `art/`, then in its `templates/art/`, then in the built-in theme, then in the common art.

    A file in `art/` is called finished art: it is the same whatever values it is drawn with.
    """

    def __init__(
        self,
        theme: str,
        palette: Mapping[str, str],
        bleed: float,
        folder: Path | None = None,
        fonts: FontSet | None = None,
    ) -> None:
        self._theme = theme
        self._folder = folder = _with_art(folder)
        self._bleed = bleed
        self._fonts = fonts or FontSet()
        self._own_files = folder and _own_files(folder)
        self._warnings = self._reported = Problems()
        self.spoken_for: set[Path] = set()
        """Files that the game's own pieces print, whatever their names."""
        self.identity = repr((theme, dict(palette), bleed))
        """All that built-in art depends on, besides its own values."""
        self.ready: Mapping[str, bytes] = {}
        """What `stored` gave for a library of the same identity."""
        self._variants: set[str] = set()
        self._asked: set[str] = set()
        self._files: dict[tuple[Path, int], Picture] = {}
        self._layouts: dict[Path, bool] = {}
        self._drawn: dict[str, Picture] = {}
        self._faces: dict[str, Face] = {}
        self._orders: dict[Stamp, Mapping[str, object]] = {}
        self._placed: dict[str, Picture] = {}
        self._failed: dict[str, InputError] = {}
        self._shapes: dict[Stamp, int] = {}
        self._helpers = {**HELPERS, "c": Palette(palette), "bleed": bleed, "place": self._place}

    @cached_property
    def _templates(self) -> "Templates":
        from punchboard.art.templates import Templates

        return Templates(self._folder, self._helpers)

    def report_to(self, problems: Problems) -> None:
        """Sends the warnings about the game's own art there: those so far, and those to come."""
        if self._folder:
            self._reported = problems
            self._warn()

    def has(self, name: str) -> bool:
        return bool(self._own_file(name) or self._template(name))

    def is_finished(self, name: str) -> bool:
        return bool(self._own_file(name))

    def layout_file(self, name: str) -> Path | None:
        """Gives the game's file for this art, if it is a layout and no mere picture."""
        if (file := self._own_file(name)) and file not in self._layouts:
            from punchboard.art.layout.exports import is_layout

            self._layouts[file] = is_layout(file)
        return file if file and self._layouts[file] else None

    def is_own(self, name: str) -> bool:
        """Tells whether the game has this art itself, finished or as a template."""
        return bool(self._folder and (self._own_file(name) or self._templates.own(self._template(name) or "")))

    def variant(self, name: str, key: object) -> str:
        """Names the art for one deck, player or the like: `card-backs/<key>` if the game has it, else `card-back`."""
        if not self._folder or key is None:
            return name
        self._variants.add(special := f"{name}s/{key}")
        return special if self.has(special) else name

    def names(self, group: str) -> list[str]:
        """Lists what there is under `group/`, such as every picture."""
        folders = [TEMPLATES / "art", TEMPLATES / "art" / self._theme]
        folders += [self._folder / "art", self._folder / "templates/art"] if self._folder else []
        found = {path.name.partition(".")[0] for folder in folders for path in (folder / group).glob("[!_.]*.*")}
        return sorted(found)

    def remedy(self, name: str) -> Phrase:
        """Advises how to supply art that is missing."""
        group, _, last = name.rpartition("/")
        folders = [self._folder / "art" / group, self._folder / "art"] if self._folder else []
        if self._own_files and (file := lookalike(last, folders)):
            return self._own_files.advice(file, name)
        return phrase("add-art", art=name, otherwise=did_you_mean(last, self.names(group)))

    def unused_files(self) -> Iterator[Problem]:
        """Warns of files in `art/` that were plainly meant to be printed, once the pieces are drawn."""
        if self._own_files:
            yield from self._own_files.missed(self._theme, self._asked, self._variants, self.spoken_for)

    def files_read(self) -> Iterator[tuple[Path, Picture]]:
        """Yields the finished art that has been asked for so far."""
        return ((file, picture) for (file, _), picture in self._files.items())

    def finished_faces(self) -> set[str]:
        """Names the finished art that has been laid over a whole side so far."""
        stamps = (item for face in self._faces.values() for item in face.picture.items if isinstance(item, Stamp))
        return {stamp.name for stamp in stamps if self.is_finished(stamp.name)}

    def place_of(self, name: str) -> Place:
        template = self._template(name)
        return Place(str(self._own_file(name) or (template and self._templates.find(template)) or name))

    def draw(self, name: str, /, **values: object) -> Picture:
        """Gives art as a picture, in its own units. Finished art is cut to its page."""
        return self._picture(name, values, 0)

    def drawn_for(self, name: str, /, **values: object) -> set[Stamp]:
        """Gives every drawing of this art that was made for at least these values, for a check to look for."""
        orders = self._orders.items()
        return {stamp for stamp, order in orders if stamp.name == name and values.items() <= order.items()}

    def frame(self, name: str, size: Size, slots: Slots = (), decoration: Slots = (), /, **values: object) -> Picture:
        """Gives art for a part of a piece, in millimetres, with room for `slots` and `decoration`.

        Finished art that marks no room at all has `slots` where its template does, and no `decoration`.
        """
        values = {"width": size.width, "height": size.height, **values}
        picture = _fitted(self._picture(name, values, max(size), framed=True), size)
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
            self._warn(warning("art-proportions", self.place_of(name), gap=face.gap, **size._asdict()))
        return self._with_slots(face.picture, name, slots, decoration, values)

    def is_bare(self, name: str, size: Size) -> bool:
        """Tells whether this is finished art that marks no room for anything."""
        return self.is_finished(name) and not self._read(name, {}, max(size)).slots

    def may_be_mirrored(self, name: str, picture: Picture) -> bool:
        """Tells whether a frame or face may be turned round for a language that runs from right to left."""
        if self.is_finished(name):
            return not self.is_bare(name, picture.size) and not has_any(picture.items, Text, Raster)
        return not (self._folder and has_any(picture.items, Text))

    def stored(self) -> tuple[dict[str, bytes], set[str]]:
        """Packs all that has been drawn, and names its templates. Art that is more than flat is left out."""
        results = {}
        for key, picture in self._drawn.items():
            (stamp,) = picture.items
            with suppress(ValueError):
                results[key] = as_bytes(to_data(replace(picture, items=cast(Stamp, stamp).items), self._orders))
        return results, self._templates.sought

    def _picture(self, name: str, values: Mapping[str, object], length: float, framed: bool = False) -> Picture:
        """`length` is that of its longer side in print, in millimetres, if known."""
        key = f"{name}{sorted(values.items())}{self._folder and (_pixels(length), framed)}"
        if key not in self._drawn:
            if key in self.ready:
                picture = from_data(from_bytes(self.ready[key]), lambda art, own: self.draw(art, **own).items[0])
            else:
                picture = self._read(name, values, length)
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
            face = with_bleed(self._read(name, values, max(size)), size, self._bleed, drawn_for=sizes)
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
            if slots and (template := self._template(name) or self._template(common)):
                marked = _fitted(self._from_template(template, values, 0), picture.size).slots
                picture = replace(picture, slots={slot: marked[slot] for slot in slots if slot in marked})
            decoration = ()
        if absent := [slot for slot in (*decoration, *slots) if slot not in picture.slots]:
            raise InputError(
                error("missing-slot", self.place_of(name), subject=phrase("art", name=name), slot=absent[0])
            )
        return picture

    def _shapes_in(self, items: Iterable[Item]) -> int:
        """Counts shapes with all placed art written out: that is small as a file, and can take a viewer for ever."""
        total = 0
        for item in items:
            if isinstance(item, Stamp):
                total += self._shapes.get(item) or self._shapes.setdefault(item, self._shapes_in(item.items))
            else:
                total += self._shapes_in(item.items) if isinstance(item, Group) else 1
        return total

    def _warn(self, *warnings: Problem) -> None:
        self._warnings.extend(warnings)
        self._reported.extend(list(self._warnings))

    def _own_file(self, name: str) -> Path | None:
        return next(iter(self._own_files.named(name)), None) if self._own_files else None

    def _template(self, name: str) -> str | None:
        common, themed = f"art/{name}{_TEMPLATE}", f"art/{self._theme}/{name}{_TEMPLATE}"
        if self._templates.own(common):
            return common
        return next((template for template in (themed, common) if self._templates.find(template)), None)

    def _read(self, name: str, values: Mapping[str, object], length: float) -> Picture:
        """Gives art with all that is drawn beyond its page."""
        if name in self._failed:
            raise self._failed[name]
        self._asked.add(name)
        try:
            if self._own_files and (files := self._own_files.named(name)):
                picture = self._from_file(length, *files)
            elif template := self._template(name):
                picture = self._from_template(template, values, length)
            else:
                raise InputError(error("missing-art", None, self.remedy(name), subject=phrase("art", name=name)))
        except InputError as failure:
            if self._folder:  # a game's own art can take long to fail, and many pieces may ask for it
                self._failed[name] = failure
            raise
        if self._shapes_in(picture.items) > limits.SHAPES:
            raise limits.too_big("shapes", limits.SHAPES, self.place_of(name))
        self._warn()
        return picture

    def _from_file(self, length: float, file: Path, *others: Path) -> Picture:
        from punchboard.art.pictures import read_picture

        self._warn(*(warning("unused-art.twin", Place(str(twin)), file=twin.name, used=file.name) for twin in others))
        if (key := (file, _pixels(length))) not in self._files:
            self._files[key] = read_picture(self._surroundings(file, length))
        return self._files[key]

    def _from_template(self, template: str, values: Mapping[str, object], length: float) -> Picture:
        from punchboard.art.markup import MarkupError
        from punchboard.art.svg.reader import read_svg

        surroundings = replace(self._surroundings(self._templates.find(template), length), placed=self._placed)
        try:
            output = self._render(template, values)
            return read_svg(output, replace(surroundings, work=self._templates.work_for(template, values)))
        except MarkupError as cause:  # with no line, as a line of a template's output is no line of the template
            raise InputError(error("bad-art", surroundings.place, cause=reason(cause))) from None

    def _surroundings(self, file: Path | None, length: float) -> "Surroundings":
        from punchboard.art.svg.document import Surroundings

        return Surroundings(Place(str(file)), self._folder, self._fonts, self._warnings, _pixels(length))

    def _render(self, template: str, values: Mapping[str, object]) -> str:
        try:
            return self._templates.render(template, values)
        except InputError as failure:
            if not self._templates.own(template):
                raise
            file = Place(str(self._templates.find(template)))  # it asked for art that is missing
            raise InputError(*(replace(found, place=found.place or file) for found in failure.problems)) from None

    def _place(
        self, name: str, x: float, y: float, size: float, /, turn: float = 0, flip: bool = False, **values: object
    ) -> "Markup":
        """Draws other art in a template, centred on (x, y), with its longer side `size` long."""
        from markupsafe import Markup

        width, height = values.get("width"), values.get("height")
        if name.startswith("scenery/") and self.is_own(name) and isinstance(width, float) and isinstance(height, float):
            picture = self._scenery(name, Size(width, height), values)
        else:
            picture = self._picture(name, values, size if self.is_finished(name) else 0)
        reference = f"art:{id(picture)}"
        if self.is_finished(name) and reference not in self._placed:
            self._templates.allow_placing(picture)
        self._placed[reference] = picture
        centred = fit(picture.size, Box.centred((0, 0), Size(size, size)))
        matrix = translate(x, y) @ rotate(turn) @ scale(-1 if flip else 1, 1) @ centred
        return Markup('<use href="{}" transform="matrix({})"/>').format(reference, " ".join(map(str, matrix)))

    def _scenery(self, name: str, board: Size, values: Mapping[str, object]) -> Picture:
        """Gives the ground of a board, with bleed. In other proportions it is placed like any picture."""
        if not (face := self._face(name, board, board, values)).gap:
            return face.picture
        self._warn(warning("art-proportions.scenery", self.place_of(name), **board._asdict()))
        return self._stamped(name, self._read(name, values, max(board)), values)


def _own_files(folder: Path) -> "OwnFiles":
    from punchboard.art.own_files import OwnFiles

    return OwnFiles(folder)


def _fitted(picture: Picture, size: Size) -> Picture:
    """Scales a picture with its slots to the largest that fits."""
    if max(abs(picture.size.width - size.width), abs(picture.size.height - size.height)) < 0.01:
        return picture
    matrix = fit(picture.size, size.box)
    return Picture(size, (picture.fitted(size.box),), {name: matrix.box(box) for name, box in picture.slots.items()})


def _pixels(length: float) -> int:
    """Gives the pixels for art of this length, which is 0 if it is not known."""
    return max(1600, pixels_for(min(length, 2000)))


def stored_art(libraries: Iterable[ArtLibrary]) -> bytes:
    """Gives what libraries of one theme have drawn, as the file for `ready("art-THEME")`."""
    stored = {library.identity: library.stored() for library in libraries}
    templates = {name for _, sought in stored.values() for name in sought}
    return packed({key: results for key, (results, _) in stored.items()}, ("art", "scene", "core.geometry"), templates)


def art_library(
    theme: str, palette: Mapping[str, str], bleed: float, folder: Path | None = None, fonts: FontSet | None = None
) -> ArtLibrary:
    """Opens a game's art. Built-in art is drawn once in a process; a folder's own is read anew, as it may change."""
    if _with_art(folder):
        return ArtLibrary(theme, palette, bleed, folder, fonts)
    return _built_in(theme, tuple(palette.items()), bleed)


@lru_cache(maxsize=6)
def _built_in(theme: str, palette: tuple[tuple[str, str], ...], bleed: float) -> ArtLibrary:
    library = ArtLibrary(theme, dict(palette), bleed)
    library.ready = ready(f"art-{theme}").get(library.identity, {})
    return library


def _with_art(folder: Path | None) -> Path | None:
    return folder if folder and any(os.path.lexists(folder / name) for name in ("art", "templates")) else None
