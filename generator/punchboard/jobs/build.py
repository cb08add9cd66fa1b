"""Checks an edition, then writes its files."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from punchboard.components.workshop import Kit
from punchboard.core.diagnostics import Diagnostic, InputError, Problems, UsageError, worded
from punchboard.core.languages import PSEUDO
from punchboard.jobs.kit import draw_kit
from punchboard.jobs.load import GameRef, choose_languages, load
from punchboard.model.game import Game
from punchboard.model.spec import GameSpec
from punchboard.targets.base import BaseTarget, Prepared, Progress
from punchboard.targets.output import write_output
from punchboard.targets.registry import HOME, choose_target


@dataclass(frozen=True)
class BuiltFile:
    path: Path
    sheets: int
    two_sided: bool
    stock: str


@dataclass(frozen=True)
class Build:
    game: str
    lang: str
    title: str
    folder: Path
    files: tuple[BuiltFile, ...]
    advice: str
    warnings: tuple[Diagnostic, ...]


def build(
    game: GameRef,
    *,
    lang: str | None = None,
    target: str = HOME,
    out: str | os.PathLike[str] = "output",
    draft: bool = False,
    font: Sequence[str | os.PathLike[str]] | None = None,
    progress: Progress = lambda step: None,
    **settings: object,
) -> Build:
    """Writes one edition to `out/<game>/<lang>/<target>/`. Raises InputError, with nothing written, on any error.

    A `draft` is marked on every piece, and shows the source's text where the edition has none. `font` names files for
    characters that the built-in fonts lack.
    `settings` are the target's flags by their Python names, such as `paper="letter"`.
    """
    if lang == "all":
        raise UsageError("build() makes one edition: call it for each of load(game).languages")
    maker, loaded, problems = choose_target(target, settings), load(game), Problems()
    (language,) = choose_languages(loaded, lang)
    progress("checking and drawing")
    kit, prepared = prepare_edition(loaded, language, maker, problems, progress, fonts=font or (), draft=draft)
    if prepared is None or problems.has_errors:
        raise InputError(*problems)
    files, folder = prepared.finish(), Path(out, loaded.id, language, target)
    about = {"game": loaded.id, "lang": language, "target": target}
    write_output(folder, files, {**about, **({"draft": True} if draft or language == PSEUDO else {})})
    built = tuple(BuiltFile(folder / file.name, file.sheets, file.two_sided, file.stock) for file in files)
    return Build(loaded.id, language, kit.title.text, folder, built, prepared.advice, tuple(worded(problems)))


def prepare_edition(
    game: Game[GameSpec],
    lang: str,
    target: BaseTarget,
    problems: Problems,
    progress: Progress,
    *,
    fonts: Sequence[str | os.PathLike[str]],
    draft: bool = False,
    like: Kit | None = None,
) -> tuple[Kit, Prepared | None]:
    """Does all of a build that can find a problem. `check` calls this too, and so finds whatever `build` would."""
    kit = draw_kit(game, lang, target.style(), problems, fonts=list(map(Path, fonts)), draft=draft, like=like)
    with problems.collecting():
        return kit, target.prepare(kit, progress)
    return kit, None
