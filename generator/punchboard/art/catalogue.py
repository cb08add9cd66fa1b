"""Finds the file or the template that a name of art means."""

import os
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from punchboard.core.data import TEMPLATES
from punchboard.core.diagnostics import Place, did_you_mean
from punchboard.core.named_files import lookalike
from punchboard.core.wording import Phrase, phrase

if TYPE_CHECKING:  # art that was drawn when the package was built needs neither
    from punchboard.art.own_files import OwnFiles
    from punchboard.art.templates import Templates

_TEMPLATE = ".svg.j2"


class Catalogue:
    """Looks in the game's `art/`, then in its `templates/art/`, then in the built-in theme, then in the common art.

    A file in `art/` is called finished art: it is the same whatever values it is drawn with.
    """

    def __init__(self, theme: str, folder: Path | None, helpers: Mapping[str, object]) -> None:
        self.folder = with_art(folder)
        self._theme = theme
        self._helpers = helpers
        self._variants: set[str] = set()
        self._layouts: dict[Path, bool] = {}

    @cached_property
    def templates(self) -> "Templates":
        from punchboard.art.templates import Templates

        return Templates(self.folder, self._helpers)

    @cached_property
    def own_files(self) -> "OwnFiles | None":
        if not self.folder:
            return None
        from punchboard.art.own_files import OwnFiles

        return OwnFiles(self.folder)

    def has(self, name: str) -> bool:
        return bool(self._own_file(name) or self.template(name))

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
        return bool(self.folder and (self._own_file(name) or self.templates.own(self.template(name) or "")))

    def variant(self, name: str, key: object) -> str:
        """Names the art for one deck, player or the like: `card-backs/<key>` if the game has it, else `card-back`."""
        if not self.folder or key is None:
            return name
        self._variants.add(special := f"{name}s/{key}")
        return special if self.has(special) else name

    def names(self, group: str) -> list[str]:
        """Lists what there is under `group/`, such as every picture."""
        folders = [TEMPLATES / "art", TEMPLATES / "art" / self._theme]
        folders += [self.folder / "art", self.folder / "templates/art"] if self.folder else []
        found = {path.name.partition(".")[0] for folder in folders for path in (folder / group).glob("[!_.]*.*")}
        return sorted(found)

    def remedy(self, name: str) -> Phrase:
        """Advises how to supply art that is missing."""
        group, _, last = name.rpartition("/")
        folders = [self.folder / "art" / group, self.folder / "art"] if self.folder else []
        if self.own_files and (file := lookalike(last, folders)):
            return self.own_files.advice(file, name)
        return phrase("add-art", art=name, otherwise=did_you_mean(last, self.names(group)))

    def place_of(self, name: str) -> Place:
        template = self.template(name)
        return Place(str(self._own_file(name) or (template and self.templates.find(template)) or name))

    def _own_file(self, name: str) -> Path | None:
        return next(iter(self.own_files.named(name)), None) if self.own_files else None

    def template(self, name: str) -> str | None:
        common, themed = f"art/{name}{_TEMPLATE}", f"art/{self._theme}/{name}{_TEMPLATE}"
        if self.templates.own(common):
            return common
        return next((template for template in (themed, common) if self.templates.find(template)), None)


def with_art(folder: Path | None) -> Path | None:
    """Gives the folder, if it has art of its own."""
    return folder if folder and any(os.path.lexists(folder / name) for name in ("art", "templates/art")) else None
