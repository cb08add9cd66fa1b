"""Every check. Those that play the game or render much of it run only here, and not before a build."""

import os
from collections.abc import Iterable, Sequence
from pathlib import Path

from punchboard.checks.messages import check_misspelt_keys
from punchboard.checks.sight.colours import check_colours
from punchboard.checks.sight.contrast import check_contrast, stated_colours
from punchboard.checks.simulated import check_by_playing
from punchboard.components.workshop import Kit
from punchboard.core.diagnostics import Diagnostic, Problems, worded
from punchboard.core.files import write_files
from punchboard.families.lookup import family_named
from punchboard.jobs.arguments import require_pdf_name
from punchboard.jobs.kit import draw_kit
from punchboard.jobs.load import GameRef, choose_languages, load
from punchboard.model.game import Game
from punchboard.model.spec import GameSpec
from punchboard.reading.messages import read_messages
from punchboard.targets.base import Progress
from punchboard.targets.home import target as home


def check(
    game: GameRef,
    *,
    lang: str | Iterable[str] | None = None,
    font: Sequence[Path] = (),
    report: str | os.PathLike[str] | None = None,
    progress: Progress = lambda step: None,
) -> list[Diagnostic]:
    """The errors and warnings of the given editions, or of all of them.

    `report` names a PDF to write, which shows the game as colour-blind players see it.
    """
    require_pdf_name("report", report)
    problems, reported = Problems(), False
    with problems.collecting():
        loaded = load(game)
        kit = _check_editions(loaded, choose_languages(loaded, lang or "all"), font, problems, progress)
        progress("playing")
        problems.extend(check_by_playing(family_named(loaded.spec.family), loaded, list(problems)))
        if kit is not None:
            problems.extend(check_misspelt_keys(kit.workshop.messages, read_messages("en", None, Problems()).by_key))
            progress("colours and contrast")
            reported = _check_sight(loaded, kit, problems, None if report is None else Path(report))
    if report is not None and not reported:
        problems.warning("no-report", None, report=str(report))
    return worded(problems)


def _check_editions(
    game: Game[GameSpec], languages: list[str], fonts: Sequence[Path], problems: Problems, progress: Progress
) -> Kit | None:
    """Returns the first edition that can be drawn. What no language changes is checked on that one alone."""
    target, first = home.Target(paper="a4", printer="none"), None
    for language in sorted(languages, key=lambda language: language != game.spec.source_language):
        progress(f"the {language} edition")
        with problems.collecting():
            kit = draw_kit(game, language, target.style(), problems, fonts=fonts, like=first)
            first = first or kit
            target.lay_out(kit)
    return first


def _check_sight(game: Game[GameSpec], kit: Kit, problems: Problems, report: Path | None) -> bool:
    """Returns whether it wrote the report."""
    if not problems.has_errors:  # it is slow, and can only warn
        problems.extend(check_contrast(kit.pieces, stated_colours(game), game.places.of("palette")))
    with problems.collecting():
        display = family_named(game.spec.family).display(game, kit)
        problems.extend(check_colours(display.lineups))
        if report is not None:
            from punchboard.reports.colour_vision.document import colour_vision_report

            write_files({report: colour_vision_report(kit, display)})
            return True
    return False
