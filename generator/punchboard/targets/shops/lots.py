"""Sorts a kit's components into those that the shop makes and those that it cannot."""

from punchboard.components.piece import Component, Form
from punchboard.components.workshop import Kit
from punchboard.core.diagnostics import Problems
from punchboard.render.images.shots import check_count
from punchboard.targets.shops.figures import Product, ShopSettings
from punchboard.targets.shops.products import Fit, choose
from punchboard.targets.shops.safe_zone import unsafe_text
from punchboard.targets.shops.uploads import Lot, lot

_UNNOTICED = 0.97


def sort_kit(kit: Kit, settings: ShopSettings) -> tuple[list[Lot], dict[str, str]]:
    """The lots, and for each other component the reason. Reports to the kit's problems."""
    lots, left, problems = list[Lot](), dict[str, str](), kit.workshop.problems
    for component in kit.components:
        check_count(len(component.pieces))
        fit = choose(component, settings)
        if isinstance(fit, Fit):
            _check(component, fit, settings, problems)
            lots.append(lot(kit.workshop, component, fit, settings))
        elif component.form is Form.CARDS:
            sizes = ", ".join(f"{_size(product)} ({product.name})" for product in settings.cards)
            hint = f"give --size one of: {sizes}; or add a product with --vendor-settings"
            problems.error("no-product", f"{settings.name} cannot make these cards: {fit}", None, hint)
        else:
            left[component.name] = fit
    if not lots and left:
        hint = "try --target gamecrafter or press, or add products with --vendor-settings"
        problems.warning("no-product", f"{settings.name} makes no component of this game", None, hint)
    return lots, left


def _check(component: Component, fit: Fit, settings: ShopSettings, problems: Problems) -> None:
    if component.form is Form.CARDS and fit.factor < _UNNOTICED:
        message = f"the cards and their type are scaled to {fit.factor:.0%}, to fit “{fit.product.name}”"
        problems.warning("scaled-down", message, None, f"use --size {_size(fit.product, fit.turned)} to avoid it")
    at_risk = [
        (piece, text)
        for piece in component.pieces
        for side in ("front", "back")
        if (text := unsafe_text(piece.items(side), fit.matrix(side), fit, settings.safe_margin))
    ]
    if at_risk:
        (piece, text), others = at_risk[0], len(at_risk) - 1
        message = f"on {piece.kind} {piece.id}, “{text.strip()}” is within {settings.safe_margin:g} mm of the cut"
        hint = "move its slot inwards in the art, or look closely at the shop's proof"
        problems.warning("unsafe-text", message + (f", as is text on {others} more" if others else ""), None, hint)


def _size(product: Product, turned: bool = False) -> str:
    return "x".join(f"{length:g}" for length in product.size[:: -1 if turned else 1])
