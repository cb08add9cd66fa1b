"""DriveThruCards, which prints decks of cards on demand."""

from functools import cached_property

from punchboard.components.piece import Form
from punchboard.components.style import Style
from punchboard.components.workshop import Kit
from punchboard.core.diagnostics import InputError, error
from punchboard.core.geometry import Size
from punchboard.reading.vendor_settings import read_vendor_settings
from punchboard.targets.base import BaseTarget, Prepared, Progress
from punchboard.targets.drivethru.settings import Options
from punchboard.targets.press import pages
from punchboard.targets.press.cut_outs import cut_outs, fit_on_cards
from punchboard.targets.press.figures import PrintFigures
from punchboard.targets.press.files import chosen_profile, press_files
from punchboard.targets.press.papers.preflight import preflight_report

_ADVICE = "Upload each PDF outside info/ as a deck of its own, and order a proof."


class Target(Options, BaseTarget):
    @cached_property
    def figures(self) -> PrintFigures:
        return read_vendor_settings(PrintFigures, "drivethru", self.vendor_settings)

    def style(self) -> Style:
        return Style(card=Size(*self.figures.card), bleed=self.figures.bleed)

    def prepare(self, kit: Kit, progress: Progress) -> Prepared:
        workshop, figures, card = kit.workshop, self.figures, Size(*self.figures.card)
        profile = chosen_profile(self.icc_profile)
        workshop.problems.raise_errors()
        parts, left_out = [], []
        for component in kit.components:
            if component.form is Form.CARDS:
                parts.append(pages.cards(component, figures.bleed, ("back", "front")))
            elif fit_on_cards(component, card, figures.safe_margin):
                parts.append(cut_outs(component, card, figures.safe_margin, figures.bleed))
            else:
                left_out.append(component.name)
        if not parts:
            raise InputError(error("not-made.nothing", None))
        if left_out:
            workshop.problems.warning("not-made", None, components=tuple(left_out))
        if any(abs(own - theirs) > 0.01 for own, theirs in zip(workshop.style.card, card, strict=True)):
            due = {"vendor_width": card.width, "vendor_height": card.height}
            raise InputError(error("wrong-size", None, **workshop.style.card._asdict(), **due))
        made = press_files(kit, parts, figures, profile, None, progress)
        report = preflight_report(kit, [each.verdict for each in made])
        return Prepared(_ADVICE, lambda: [*(each.file for each in made), report])
