"""Sorts a kit's components into those that the shop makes and those that it cannot."""

from punchboard.components.piece import Component, Form
from punchboard.components.workshop import Kit
from punchboard.core.diagnostics import Problems
from punchboard.core.wording import Phrase, phrase
from punchboard.render.images.shots import check_count
from punchboard.targets.shops.figures import Product, ShopFigures
from punchboard.targets.shops.products import ProductFit, choose_product
from punchboard.targets.shops.safe_zone import unsafe_text
from punchboard.targets.shops.uploads import OrderItem, order_item

_UNNOTICED = 0.97


def sort_kit(kit: Kit, figures: ShopFigures) -> tuple[list[OrderItem], dict[str, Phrase]]:
    """Gives what to order, and why each other component is left out. Reports to the kit's problems."""
    ordered, left_out, problems = list[OrderItem](), dict[str, Phrase](), kit.workshop.problems
    for component in kit.components:
        check_count(len(component.pieces))
        fit = choose_product(component, figures)
        if isinstance(fit, ProductFit):
            _check(component, fit, figures, problems)
            ordered.append(order_item(kit.workshop, component, fit, figures))
        elif component.form is Form.CARDS:
            sizes = tuple(phrase("product", size=_size(product), name=product.name) for product in figures.cards)
            problems.error("no-product.cards", None, shop=figures.name, reason=fit, products=sizes)
        else:
            left_out[component.name] = fit
    if not ordered and left_out:
        problems.warning("no-product", None, shop=figures.name)
    return ordered, left_out


def _check(component: Component, fit: ProductFit, figures: ShopFigures, problems: Problems) -> None:
    if component.form is Form.CARDS and fit.factor < _UNNOTICED:
        size = _size(fit.product, fit.turned)
        problems.warning("scaled-down", None, scale=fit.factor, product=fit.product.name, card_size=size)
    at_risk = [
        (piece, text)
        for piece in component.pieces
        for side in ("front", "back")
        if (text := unsafe_text(piece.items(side), fit.matrix(side), fit, figures.safe_margin))
    ]
    if at_risk:
        (piece, text), others = at_risk[0], len(at_risk) - 1
        key, subject = "unsafe-text.several" if others else "unsafe-text", phrase("piece", type=piece.kind, id=piece.id)
        problems.warning(key, None, subject=subject, quote=text.strip(), margin=figures.safe_margin, more=others)


def _size(product: Product, turned: bool = False) -> str:
    return "x".join(f"{length:g}" for length in product.size[:: -1 if turned else 1])
