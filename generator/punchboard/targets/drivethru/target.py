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
from punchboard.targets.press.figures import PrintSettings
from punchboard.targets.press.files import chosen_profile, press_files
from punchboard.targets.press.papers.preflight import preflight_report

_ADVICE = "Upload each PDF outside info/ as a deck of its own, and order a proof."


class Target(Options, BaseTarget):
    @cached_property
    def settings(self) -> PrintSettings:
        return read_vendor_settings(PrintSettings, "drivethru", self.vendor_settings)

    def style(self) -> Style:
        return Style(card=Size(*self.settings.card), bleed=self.settings.bleed)

    def prepare(self, kit: Kit, progress: Progress) -> Prepared:
        workshop, settings, card = kit.workshop, self.settings, Size(*self.settings.card)
        profile = chosen_profile(self.icc_profile)
        workshop.problems.raise_errors()
        parts, left_out = [], []
        for component in kit.components:
            if component.form is Form.CARDS:
                parts.append(pages.cards(component, settings.bleed, ("back", "front")))
            elif fit_on_cards(component, card, settings.safe_margin):
                parts.append(cut_outs(component, card, settings.safe_margin, settings.bleed))
            else:
                left_out.append(component.name)
        if not parts:
            raise InputError(error("not-made", "nothing in this game fits on cards", None, "choose another --target"))
        if left_out:
            message = f"DriveThruCards makes cards only, so these are left out: {', '.join(left_out)}"
            workshop.problems.warning("not-made", message, None, "print them with --target home")
        if any(abs(own - due) > 0.01 for own, due in zip(workshop.style.card, card, strict=True)):
            message = "the cards are {:g} x {:g} mm, and the vendor's are {:g} x {:g}".format(
                *workshop.style.card, *card
            )
            hint = "leave out --size, or state the vendor's size as card in a file for --vendor-settings"
            raise InputError(error("wrong-size", message, None, hint))
        made = press_files(kit, parts, settings, profile, None, progress)
        report = preflight_report(kit, [each.verdict for each in made])
        return Prepared(_ADVICE, lambda: [*(each.file for each in made), report])
