"""Every check. Those that play the game or render much of it run only here, and not before a build."""

import os
from collections.abc import Iterable, Sequence
from pathlib import Path

from punchboard.checks.finished_art import sides_by_face
from punchboard.checks.messages import check_misspelt_keys
from punchboard.checks.sight.colours import check_colours
from punchboard.checks.sight.contrast import check_contrast, stated_colours
from punchboard.checks.sight.telling_apart import told_apart
from punchboard.checks.simulated import check_by_playing
from punchboard.components.lineup import Display
from punchboard.components.own.samples import faces
from punchboard.components.piece import Form
from punchboard.components.workshop import Kit
from punchboard.core.diagnostics import Diagnostic, Problems, as_errors, worded
from punchboard.core.files import require_pdf_name, write_files
from punchboard.core.home_choices import NO_PRINTER
from punchboard.families.lookup import family_named
from punchboard.jobs.build import prepare_edition
from punchboard.jobs.kit import as_drawn
from punchboard.jobs.load import GameRef, choose_languages, load
from punchboard.model.game import Game
from punchboard.model.spec import GameSpec
from punchboard.reading.messages import read_messages
from punchboard.targets.base import BaseTarget, Progress
from punchboard.targets.home import target as home
from punchboard.targets.registry import HOME, choose_target

_FACES_SHOWN = 6


def check(
    game: GameRef,
    *,
    lang: str | Iterable[str] | None = None,
    target: str | None = None,
    font: Sequence[str | os.PathLike[str]] = (),
    report: str | os.PathLike[str] | None = None,
    strict: bool = False,
    progress: Progress = lambda step: None,
    **settings: object,
) -> list[Diagnostic]:
    """Gives the errors and warnings of the given editions, or of all of them.

    They include all that `build` would give with this `target` and these `settings`. With neither, they are those of a
    home build on A4, and of one with the system's paper and the saved printer.
    `report` names a PDF to write, which shows the game as colour-blind players see it. With `strict`, every warning
    is an error.
    """
    require_pdf_name("report", report)
    problems, reported = Problems(), False
    with problems.collecting():
        is_plain = target is None and all(value is None for value in settings.values())
        targets = (
            _plain_targets(problems) if is_plain else [choose_target(HOME if target is None else target, settings)]
        )
        loaded = load(game)
        languages, fonts = choose_languages(loaded, lang or "all"), list(map(Path, font or ()))
        kit, *_ = [_check_editions(loaded, languages, each, fonts, strict, problems, progress) for each in targets]
        progress("playing")
        problems.extend(check_by_playing(family_named(loaded.spec.family), loaded, list(problems)))
        if kit is not None:
            problems.extend(check_misspelt_keys(kit.workshop.messages, read_messages("en", None, Problems()).by_key))
            progress("colours and contrast")
            reported = _check_sight(loaded, kit, problems, None if report is None else Path(report))
    if report is not None and not reported:
        problems.warning("no-report", None, report=str(report))
    return worded(as_errors(problems) if strict else problems)


def _plain_targets(problems: Problems) -> list[BaseTarget]:
    """Gives the home target that is the same on every machine, and this machine's default if that differs."""
    neutral = home.Target(paper="a4", printer=NO_PRINTER)
    with problems.collecting():
        if not (own := home.Target()).setup.is_like(neutral.setup):
            return [neutral, own]
    return [neutral]


def _check_editions(
    game: Game[GameSpec],
    languages: list[str],
    target: BaseTarget,
    fonts: Sequence[Path],
    strict: bool,
    problems: Problems,
    progress: Progress,
) -> Kit | None:
    """Prepares each edition as a build would, and returns the first that can be drawn."""
    first, editions = None, []
    for language in sorted(languages, key=lambda language: language != game.spec.source_language):
        progress(f"the {language} edition")
        with problems.collecting():
            kit, prepared = prepare_edition(
                game, language, target, problems, lambda step: None, fonts=fonts, strict=strict, like=first
            )
            first = first or kit
            editions += [prepared.traits()] if prepared and prepared.traits and languages[1:] else []
    for edition in editions:
        problems.extend(edition.compared(editions)[0])
    return first


def _check_sight(game: Game[GameSpec], kit: Kit, problems: Problems, report: Path | None) -> bool:
    """Checks contrast and colours, and returns whether it wrote the report."""
    if not problems.has_errors:  # it is slow, and can only warn
        sides = sides_by_face(kit.built_in)[None]  # text on a finished face is measured before any build
        problems.extend(check_contrast(sides, stated_colours(game), game.places.of("palette")))
        for component in kit.own:
            place = game.places.of("pieces", component.name, "front")
            problems.extend(check_contrast(component.pieces, {}, place, "low-contrast.own"))
    with problems.collecting():
        display = family_named(game.spec.family).display(as_drawn(game, kit), kit.built_in)
        problems.extend(check_colours(display.lineups))
        if report is not None:
            from punchboard.reports.colour_vision import colour_vision_report

            lineups = [lineup for *_, lineup in told_apart(game, kit, problems)]
            own = [faces(component, _FACES_SHOWN) for component in kit.own if component.form is not Form.BOARD]
            shown = Display(display.lineups + lineups, display.faces + own)
            write_files({report: colour_vision_report(kit, shown)})
            return True
    return False
