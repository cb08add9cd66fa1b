"""A kit that is held in memory, to be looked at and downloaded."""

import io
import zipfile
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from punchboard.authoring.drafts import Drafts
from punchboard.core.diagnostics import InputError, Problem, Problems
from punchboard.core.languages import closest_language
from punchboard.jobs.build import prepare_edition
from punchboard.jobs.load import choose_languages, load
from punchboard.targets.output import OutputFile, stage_output
from punchboard.targets.registry import HOME, choose_target


@dataclass
class HeldKit:
    game: str = ""
    lang: str = ""
    languages: tuple[str, ...] = ()
    files: dict[str, OutputFile] = field(default_factory=dict)
    """The files, as far as they can be drawn. With an error, they are only for looking at."""
    titles: dict[str, str] = field(default_factory=dict)
    """What the edition calls its components, by their files."""
    problems: list[Problem] = field(default_factory=list)
    title: str = ""
    """What its downloads are called, if not by `game`."""
    activity: str = ""
    stamp: str = ""
    """Of a game that is being edited: the state of its files when it was drawn."""

    def printable(self) -> dict[str, OutputFile]:
        if any(found.severity == "error" for found in self.problems):
            raise InputError(*self.problems)
        return self.files


def hold_kit(game: str | Path, lang: str, settings: Mapping[str, object], target: str = HOME) -> HeldKit:
    """Makes what `build` would write. If the game has no edition in `lang`, another is taken."""
    maker, problems, held = choose_target(target, settings, in_studio=True), Problems(), HeldKit()
    with problems.collecting():
        loaded = load(game)
        held.game, held.languages = loaded.id, loaded.languages
        (held.lang,) = choose_languages(loaded, closest_language(lang, loaded.languages))
        kit, prepared = prepare_edition(loaded, held.lang, maker, problems, lambda step: None, fonts=())
        if prepared and (target == HOME or not problems.has_errors):
            held.files = {file.name: file for file in prepared.finish()}
        held.title = kit.title.text
        held.titles = {f"{component.name}.pdf": component.title.text for component in kit.components}
    held.problems = list(problems)
    return held


def zipped_order(drafts: Drafts, hold: Callable[[], HeldKit], target: str) -> tuple[HeldKit, bytes]:
    """Gives a ZIP of the folder that a press or a shop gets, and the kit without its files. Raises InputError."""
    with drafts.scratch() as scratch:
        kit, folder = hold(), scratch / target
        about = {"game": kit.game, "lang": kit.lang, "target": target}
        contents = stage_output(folder, kit.printable().values(), about).contents
    kit.files = {}
    return kit, zipped({path.relative_to(folder).as_posix(): data for path, data in contents.items()})


def zipped(files: Mapping[str, bytes]) -> bytes:
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content)
    return data.getvalue()
