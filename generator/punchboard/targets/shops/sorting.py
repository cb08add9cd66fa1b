"""Sorts a kit's components into those that the shop makes and those that it cannot, and warns of poor fits."""

import math
from collections.abc import Iterable, Iterator

from punchboard.art.ink.measures import extent
from punchboard.components.piece import Component, Form
from punchboard.components.workshop import Kit
from punchboard.core.diagnostics import Problems
from punchboard.core.geometry import Box, Matrix, Size
from punchboard.core.wording import Phrase, phrase
from punchboard.render.images.shots import check_count
from punchboard.scene.items import Group, Item, Text
from punchboard.targets.shops.order import OrderItem, order_item
from punchboard.targets.shops.products import Product, ProductFit, ShopFigures, choose_product

_UNNOTICED = 0.97
_ASCENT, _DESCENT = 0.72, 0.2  # in ems
_ROUNDING = 0.05


def sort_kit(kit: Kit, figures: ShopFigures) -> tuple[list[OrderItem], dict[str, Phrase]]:
    """Gives what to order, and why each other component is left out. Reports to the kit's problems."""
    ordered, left_out, problems = list[OrderItem](), dict[str, Phrase](), kit.workshop.problems
    for component in kit.components:
        check_count(len(component.pieces))
        fit = choose_product(component, figures)
        if isinstance(fit, ProductFit):
            _check_fit(component, fit, figures, problems)
            ordered.append(order_item(kit.workshop, component, fit, figures))
        elif component.form is Form.CARDS:
            sizes = tuple(phrase("product", size=_size(product), name=product.name) for product in figures.cards)
            values = {"shop": figures.name, "reason": fit, "products": sizes}
            if component.entry:  # the game's other pieces can still be ordered
                left_out[component.name] = fit
                problems.warning("no-product.own-cards", component.entry.place, pieces=component.name, **values)
            else:
                problems.error("no-product.cards", None, **values)
        else:
            left_out[component.name] = fit
    if not ordered and left_out:
        problems.warning("no-product", None, shop=figures.name)
    return ordered, left_out


def warn_if_scaled_down(component: Component, fit: ProductFit, problems: Problems) -> None:
    if component.form is Form.CARDS and fit.factor < _UNNOTICED:
        size = _size(fit.product, fit.turned)
        key, place = ("scaled-down.own", component.entry.place) if component.entry else ("scaled-down", None)
        own = {"pieces": component.name} if component.entry else {}
        problems.warning(key, place, scale=fit.factor, product=fit.product.name, card_size=size, **own)


def _check_fit(component: Component, fit: ProductFit, figures: ShopFigures, problems: Problems) -> None:
    warn_if_scaled_down(component, fit, problems)
    at_risk = [
        (piece, text)
        for piece in component.pieces
        for side in ("front", "back")
        if (text := _unsafe_text(piece.items(side), fit.matrix(side), fit, figures.safe_margin))
    ]
    if at_risk:
        (piece, text), others = at_risk[0], len(at_risk) - 1
        key, subject = "unsafe-text.several" if others else "unsafe-text", phrase("piece", type=piece.kind, id=piece.id)
        problems.warning(key, None, subject=subject, quote=text.strip(), margin=figures.safe_margin, more=others)


def _size(product: Product, turned: bool = False) -> str:
    return "x".join(f"{length:g}" for length in product.size[:: -1 if turned else 1])


def _unsafe_text(items: Iterable[Item], matrix: Matrix, fit: ProductFit, margin: float) -> str | None:
    """Finds the first line of text that comes nearer to the shop's cut than `margin`."""
    safe = Size(*fit.product.size).box.grown(_ROUNDING - margin)
    for text, box in _lines(items, matrix, safe.grown(1000)):
        beyond_circle = fit.is_round and any(math.dist(c, safe.centre) > safe.width / 2 for c in box.corners)
        if beyond_circle or not safe.contains(box):
            return text.letters
    return None


def _lines(items: Iterable[Item], matrix: Matrix, shown: Box) -> Iterator[tuple[Text, Box]]:
    """Yields each line of text with the part of it that is not clipped away. A stamp holds no text."""
    for item in items:
        if isinstance(item, Text):
            box = matrix.box(item.box(_ASCENT, _ASCENT + _DESCENT))
            if box.overlaps(shown):
                yield item, box.intersection(shown)
        elif isinstance(item, Group):
            inner = matrix @ item.transform
            clipped = shown.intersection(inner.box(extent(item.clip).box)) if item.clip else shown
            yield from _lines(item.items, inner, clipped)
