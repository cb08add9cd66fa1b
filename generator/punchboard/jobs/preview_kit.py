"""A home kit that is held in memory, to be looked at and downloaded."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from punchboard.core.diagnostics import InputError, Problem, Problems
from punchboard.core.languages import closest_language
from punchboard.jobs.kit import draw_kit
from punchboard.jobs.load import choose_languages, load
from punchboard.targets.home import whole_kit
from punchboard.targets.output import OutputFile
from punchboard.targets.registry import HOME, choose_target

WHOLE_KIT = whole_kit.FILE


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

    def printable(self) -> dict[str, OutputFile]:
        if any(found.severity == "error" for found in self.problems):
            raise InputError(*self.problems)
        return self.files


def hold_kit(game: str | Path, lang: str, settings: Mapping[str, object]) -> HeldKit:
    """Makes what `build` would write. If the game has no edition in `lang`, another is taken."""
    target, problems, held = choose_target(HOME, settings), Problems(), HeldKit()
    with problems.collecting():
        loaded = load(game)
        held.game, held.languages = loaded.id, loaded.languages
        (held.lang,) = choose_languages(loaded, closest_language(lang, loaded.languages))
        kit = draw_kit(loaded, held.lang, target.style(), problems)
        files = target.files(kit, lambda step: None)
        held.files = {file.name: file for file in files}
        held.titles = {f"{component.name}.pdf": component.title.text for component in kit.components}
    held.problems = list(problems)
    return held
