"""DriveThruCards, which prints decks of cards on demand."""

from dataclasses import replace
from functools import cached_property

from punchboard.components.own.outlines import shape_of
from punchboard.components.piece import SIDES, Component, Form, Piece
from punchboard.components.style import Style
from punchboard.components.workshop import Kit
from punchboard.core.diagnostics import InputError, Problems, error
from punchboard.core.geometry import Size
from punchboard.reading.vendor_settings import read_vendor_settings
from punchboard.scene.items import Group
from punchboard.targets.base import BaseTarget, Prepared, Progress
from punchboard.targets.drivethru.settings import Options
from punchboard.targets.press import pages
from punchboard.targets.press.cut_outs import cut_outs, fit_on_cards
from punchboard.targets.press.figures import DriveThruFigures
from punchboard.targets.press.files import chosen_profile, judged, press_files
from punchboard.targets.press.preflight.queue import Queue
from punchboard.targets.shops.products import Product, near
from punchboard.targets.shops.sorting import warn_if_scaled_down

_ADVICE = "Upload each PDF outside info/ as a deck of its own, and order a proof."
_PADDING = 4.5  # mm more than the bleed, for a card that is a little narrower than the vendor's


def _as_made(component: Component, figures: DriveThruFigures, problems: Problems) -> Component | None:
    """Fits a deck of the game's own to the nearest of the vendor's sizes, upright. None if none is near."""
    if not component.entry:
        return component
    first, sizes = component.pieces[0], (figures.card, *figures.other_cards)
    products = [Product(name="x".join(f"{side:g}" for side in size), size=size, pixels=(16, 16)) for size in sizes]
    if shape_of(first) != "rectangle" or not (fit := near(first, products)):
        listed = tuple(product.name for product in products)
        problems.warning("not-made.size", component.entry.place, pieces=component.name, sizes=listed)
        return None
    warn_if_scaled_down(component, fit, problems)

    def fitted(piece: Piece) -> Piece:
        front, back = ((Group(piece.items(side), fit.matrix(side)),) for side in SIDES)
        return replace(piece, size=Size(*fit.product.size), front=front, back=piece.back and back, outline=None)

    return replace(component, pieces=tuple(map(fitted, component.pieces)))


class Target(Options, BaseTarget):
    @cached_property
    def figures(self) -> DriveThruFigures:
        return read_vendor_settings(DriveThruFigures, "drivethru", self.vendor_settings)

    def style(self) -> Style:
        return Style(card=Size(*self.figures.card), bleed=self.figures.bleed, piece_bleed=self.figures.bleed + _PADDING)

    def prepare(self, kit: Kit, progress: Progress) -> Prepared:
        workshop, figures, card = kit.workshop, self.figures, Size(*self.figures.card)
        profile = chosen_profile(self.icc_profile)
        workshop.problems.raise_errors()
        parts, left_out = [], []
        for component in kit.components:
            if component.form is Form.CARDS and (deck := _as_made(component, figures, workshop.problems)):
                parts.append(pages.cards(deck, figures.bleed, ("back", "front")))
            elif fit_on_cards(component, card, figures.safe_margin):
                parts.append(cut_outs(component, card, figures.safe_margin, figures.bleed))
            else:
                left_out.append(component.name)
        if not parts:
            raise InputError(error("not-made.nothing", None))
        if left_out := [*left_out, *(words.text for words in kit.bought)]:
            workshop.problems.warning("not-made", None, components=tuple(left_out))
        if any(abs(own - theirs) > 0.01 for own, theirs in zip(workshop.style.card, card, strict=True)):
            due = {"vendor_width": card.width, "vendor_height": card.height}
            raise InputError(error("wrong-size", None, **workshop.style.card._asdict(), **due))
        made = press_files(kit, parts, figures, profile, None, queue := Queue(), progress)
        report = judged(kit, queue, progress)
        return Prepared([_ADVICE], lambda: [*(each.file for each in made), report])
