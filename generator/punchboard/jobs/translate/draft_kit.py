"""Draws an edition with every text that a translator words, including those that a plain build leaves out."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from punchboard.components.draft import with_overflow_ringed
from punchboard.components.piece import Component, Form
from punchboard.components.workshop import Kit
from punchboard.core.diagnostics import Problems
from punchboard.jobs.kit import draw_edition
from punchboard.model.game import Game
from punchboard.model.spec import GameSpec
from punchboard.targets.home import target as home
from punchboard.targets.home.tuck_boxes import tuck_boxes
from punchboard.targets.press.layout import Factory
from punchboard.targets.press.packing import Packing
from punchboard.targets.press.retail_box import has_box, retail_box
from punchboard.text.typesetter import TextRequest


def draft_kit(
    game: Game[GameSpec],
    lang: str,
    problems: Problems,
    fonts: Sequence[Path],
    like: Kit | None = None,
    log: list[TextRequest] | None = None,
    boxed: bool = False,
) -> Kit:
    """Draws an edition as a draft for a home printer, with its start page and the text of its sheets."""
    target = home.Target(paper="a4", magnets=game.spec.family == "maze")
    kit = draw_edition(
        game, lang, replace(target.style(), is_published=False), problems, fonts=fonts, draft=True, like=like, log=log
    )
    added = []
    with problems.collecting():
        added = [job.component for job in target.lay_out(kit) if job.component.name == "start-here"]
    if boxed and not problems.has_errors:
        added += _boxes(game, lang, kit, fonts)
    return replace(kit, components=(*kit.components, *added))


def _boxes(game: Game[GameSpec], lang: str, kit: Kit, fonts: Sequence[Path]) -> list[Component]:
    """Draws the tuck boxes and the retail box. Their text goes into the log and the problems of `kit`."""
    workshop, made = kit.workshop, list[Component]()
    if any(component.form is Form.CARDS for component in kit.components):
        target = home.Target(paper="a4")
        with workshop.problems.collecting():
            made += tuck_boxes(kit, target.setup, target.thickness)
    found = Problems()
    with found.collecting():
        made += _retail_box(game, lang, fonts, found, workshop.type.log)
    # A game whose own art has no box is still worth translating.
    workshop.problems.extend(fault for fault in found if fault.code == "text-overflow")
    return made


def _retail_box(
    game: Game[GameSpec], lang: str, fonts: Sequence[Path], problems: Problems, log: list[TextRequest] | None
) -> tuple[Component, ...]:
    """Draws the retail box at its least depth, where its walls have the least room."""
    if not has_box(game.spec):
        return ()
    target = Factory()
    kit = draw_edition(game, lang, replace(target.style(), is_published=False), problems, fonts=fonts, draft=True)
    problems.raise_errors()
    for fault in list(problems):
        problems.withdraw(fault)  # the home kit speaks for the pieces
    kit.workshop.type.log = log
    if not (made := retail_box(kit, None)):
        return ()
    wraps = made.wraps(*Packing(target.figures).trays(kit.components))
    box = Component("box", kit.title, Form.PUNCHED, "paper", wraps)
    return with_overflow_ringed(Kit(kit.game, kit.title, (box,), kit.workshop)).components
