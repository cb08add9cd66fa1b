"""Finds art by name, runs its template, and keeps the result so that it is drawn and stored once."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from markupsafe import Markup

from punchboard.art.helpers import HELPERS
from punchboard.art.markup import MarkupError
from punchboard.art.pictures import read_picture
from punchboard.art.svg.document import Surroundings
from punchboard.art.svg.reader import read_svg
from punchboard.art.templates import Templates
from punchboard.core import limits
from punchboard.core.data import TEMPLATES
from punchboard.core.diagnostics import InputError, Place, did_you_mean, error
from punchboard.core.files import inside, lookalike, read_bytes
from punchboard.core.geometry import Box, Size, fit, rotate, scale, translate
from punchboard.core.wording import Phrase, phrase, reason
from punchboard.scene.items import Group, Item, Picture, Stamp

_OWN_SUFFIXES = (".svg", ".png", ".jpg", ".jpeg")
_TEMPLATE = ".svg.j2"


class _Palette(dict[str, str]):
    def __missing__(self, name: str) -> str:
        raise ValueError(phrase("unknown-palette-colour", name=name))


class ArtLibrary:
    """Looks in the game's `art/`, then in its `templates/art/`, then in the built-in theme, then in the common art."""

    def __init__(self, theme: str, palette: Mapping[str, str], bleed: float, folder: Path | None = None) -> None:
        self._theme = theme
        self._folder = folder = _with_art(folder)
        self._bleed = bleed
        self._drawn: dict[str, Picture] = {}
        self._orders: dict[Stamp, Mapping[str, object]] = {}
        self._placed: dict[str, Picture] = {}
        self._failed: dict[str, InputError] = {}
        self._shapes: dict[Stamp, int] = {}
        self._templates = Templates(folder, {**HELPERS, "c": _Palette(palette), "bleed": bleed, "place": self._place})

    def has(self, name: str) -> bool:
        return bool(self._own_file(name) or self._template(name))

    def names(self, group: str) -> list[str]:
        """What there is under `group/`, such as every picture."""
        folders = [TEMPLATES / "art", TEMPLATES / "art" / self._theme]
        folders += [self._folder / "art", self._folder / "templates/art"] if self._folder else []
        found = {path.name.partition(".")[0] for folder in folders for path in (folder / group).glob("[!_]*.*")}
        return sorted(found)

    def remedy(self, name: str) -> Phrase:
        """Advice on how to supply art that is missing."""
        group, _, last = name.rpartition("/")
        folders = [self._folder / "art" / group, self._folder / "art"] if self._folder else []
        if self._folder and (file := lookalike(last, folders)):
            suffix, found = file.suffix.lower(), file.relative_to(self._folder).as_posix()
            if suffix in _OWN_SUFFIXES:
                return phrase("rename-art", found=found, art=name, suffix=suffix)
            return phrase("convert-art", found=found, art=name)
        return phrase("add-art", art=name, otherwise=did_you_mean(last, self.names(group)))

    def place_of(self, name: str) -> Place:
        template = self._template(name)
        return Place(str(self._own_file(name) or (template and self._templates.find(template)) or name))

    def draw(self, name: str, /, **values: object) -> Picture:
        key = f"{name}{sorted(values.items())}"
        if key not in self._drawn:
            if name in self._failed:
                raise self._failed[name]
            try:
                picture = self._read(name, values)
            except InputError as failure:
                if self._folder:  # a game's own art can take long to fail, and many pieces may ask for it
                    self._failed[name] = failure
                raise
            if self._shapes_in(picture.items) > limits.SHAPES:
                raise limits.too_big("shapes", limits.SHAPES, self.place_of(name))
            bounds = picture.size.box.grown(self._bleed + max(picture.size) / 2)
            stamp = Stamp(picture.items, bounds, name, precise=bool(self._own_file(name)))
            self._orders[stamp], self._drawn[key] = values, Picture(picture.size, (stamp,), picture.slots)
        return self._drawn[key]

    def drawn_for(self, name: str, /, **values: object) -> set[Stamp]:
        """Every drawing of this art that was made for at least these values, for a check to look for on a piece."""
        orders = self._orders.items()
        return {stamp for stamp, order in orders if stamp.name == name and values.items() <= order.items()}

    def frame(self, name: str, size: Size, slots: tuple[str, ...], /, **values: object) -> Picture:
        """Art for a whole piece, in millimetres, which must leave room for `slots`."""
        picture = self.draw(name, width=size.width, height=size.height, **values)
        if absent := [slot for slot in slots if slot not in picture.slots]:
            raise InputError(
                error("missing-slot", self.place_of(name), subject=phrase("art", name=name), slot=absent[0])
            )
        if max(abs(picture.size.width - size.width), abs(picture.size.height - size.height)) < 0.01:
            return picture
        matrix = fit(picture.size, size.box)
        return Picture(size, (picture.fitted(size.box),), {n: matrix.box(box) for n, box in picture.slots.items()})

    def _shapes_in(self, items: Iterable[Item]) -> int:
        """Art that places art that places art is small as a file, and can still take a viewer for ever."""
        total = 0
        for item in items:
            if isinstance(item, Stamp):
                total += self._shapes.get(item) or self._shapes.setdefault(item, self._shapes_in(item.items))
            else:
                total += self._shapes_in(item.items) if isinstance(item, Group) else 1
        return total

    def _own_file(self, name: str) -> Path | None:
        paths = (inside(self._folder, f"art/{name}{suffix}") for suffix in _OWN_SUFFIXES if self._folder)
        return next((path for path in paths if path.is_file()), None)

    def _template(self, name: str) -> str | None:
        common, themed = f"art/{name}{_TEMPLATE}", f"art/{self._theme}/{name}{_TEMPLATE}"
        if self._templates.own(common):
            return common
        return next((template for template in (themed, common) if self._templates.find(template)), None)

    def _read(self, name: str, values: Mapping[str, object]) -> Picture:
        file = self._own_file(name)
        if file and file.suffix != ".svg":
            return read_picture(Surroundings(Place(str(file)), self._folder))
        if file:
            source: str | bytes = read_bytes(file)
        elif template := self._template(name):
            source = self._render(template, values)
        else:
            raise InputError(error("missing-art", None, self.remedy(name), subject=phrase("art", name=name)))
        try:
            return read_svg(
                source, Surroundings(self.place_of(name), self._folder, placed=None if file else self._placed)
            )
        except MarkupError as cause:
            # A line of a template's output is no line of the template.
            place = self.place_of(name)._replace(line=cause.line if file else None)
            raise InputError(error("bad-art", place, cause=reason(cause))) from None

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
    ) -> Markup:
        """For templates: other art, centred on (x, y), with its longer side `size` long."""
        picture = self.draw(name, **values)
        reference = f"art:{id(picture)}"
        self._placed[reference] = picture
        centred = fit(picture.size, Box.centred((0, 0), Size(size, size)))
        matrix = translate(x, y) @ rotate(turn) @ scale(-1 if flip else 1, 1) @ centred
        return Markup('<use href="{}" transform="matrix({})"/>').format(reference, " ".join(map(str, matrix)))


def art_library(theme: str, palette: Mapping[str, str], bleed: float, folder: Path | None = None) -> ArtLibrary:
    """Built-in art is drawn once in a process, for all its editions and previews. A folder's own may have changed."""
    if _with_art(folder):
        return ArtLibrary(theme, palette, bleed, folder)
    return _built_in(theme, tuple(palette.items()), bleed)


@lru_cache(maxsize=6)
def _built_in(theme: str, palette: tuple[tuple[str, str], ...], bleed: float) -> ArtLibrary:
    return ArtLibrary(theme, dict(palette), bleed)


def _with_art(folder: Path | None) -> Path | None:
    return folder if folder and any(os.path.lexists(folder / name) for name in ("art", "templates")) else None
