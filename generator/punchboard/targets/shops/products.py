"""Chooses the shop's product for a component, and says how the pieces lie on it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from punchboard.components.piece import Component, Form, Piece, Side
from punchboard.core.geometry import Matrix, Size, rotate, scale, translate
from punchboard.core.paper import PAPERS
from punchboard.scene import paths
from punchboard.targets.shops.figures import Product, ShopSettings

SCENERY = 80.0
"""How far a board's art is drawn past its edge, to fill a larger blank."""

_LEAST_SCALE, _MOST_SCALE = 0.9, 1.1
_MOST_PADDING = 3.0  # of a card, on each side


@dataclass(frozen=True)
class Fit:
    """A piece of `size`, centred on a product."""

    product: Product
    size: Size
    factor: float
    turned: bool = False
    is_round: bool = False

    @property
    def padding(self) -> float:
        """On each of the two sides that have more."""
        lying = self.size.turned if self.turned else self.size
        return max(cut - own * self.factor for cut, own in zip(self.product.size, lying, strict=True)) / 2

    def matrix(self, side: Side) -> Matrix:
        """From the piece to the cut product, which is turned over left to right."""
        turn = (90 if side == "front" else -90) if self.turned else 0
        x, y = self.size.box.centre
        return translate(*Size(*self.product.size).box.centre) @ rotate(turn) @ scale(self.factor) @ translate(-x, -y)


def style_bleed(settings: ShopSettings) -> float:
    most = max(max(product.bleed(settings.dpi)) for product in settings.products)
    return max(SCENERY if settings.boards else 0, math.ceil((most + _MOST_PADDING) / _LEAST_SCALE))


def page_size(booklet: Product) -> Size:
    """The rules are written to fill pages of Letter; on slightly smaller ones they are scaled, or they would spill."""
    width, height = booklet.size
    factor = min(1, max(height / PAPERS["letter"].height, _LEAST_SCALE + 0.005))
    return Size(width / factor, height / factor)


def choose(component: Component, settings: ShopSettings) -> Fit | str:
    """The fit, or why there is none."""
    first = component.pieces[0]
    size = f"{first.size.width:g} x {first.size.height:g} mm"
    if component.form is Form.BOOKLET:
        return _near(first, [settings.booklet] if settings.booklet else []) or "no booklet is listed"
    if component.form is Form.BOARD:
        return _board(first, settings) or f"no board is listed that holds {size}"
    if any(piece.folds for piece in component.pieces):
        return "it is creased and folded"
    if component.stock == "paper":
        return "it is for plain paper"
    if len({(piece.size, piece.outline) for piece in component.pieces}) > 1:
        return "its pieces differ in shape"
    if component.form is Form.CARDS:
        return _near(first, settings.cards) or f"no card is listed near {size}"
    if first.outline is None:
        return _near(first, settings.square_pieces) or f"no square piece is listed near {size}"
    if first.outline == paths.ellipse(first.size.box):
        return _near(first, settings.round_pieces, is_round=True) or f"no round piece is listed near {size}"
    return "it has an outline of its own"


def _filling(piece: Piece, products: Sequence[Product], is_round: bool = False) -> list[Fit]:
    """As large as each product allows, upright and on its side."""
    return [
        Fit(p, piece.size, min(p.size[0] / lying.width, p.size[1] / lying.height), turned, is_round)
        for turned, lying in ((False, piece.size), (True, piece.size.turned))
        for p in products
    ]


def _near(piece: Piece, products: Sequence[Product], is_round: bool = False) -> Fit | None:
    fits = _filling(piece, products, is_round)
    close = (fit for fit in fits if _LEAST_SCALE <= fit.factor <= _MOST_SCALE and fit.padding <= _MOST_PADDING)
    return min(close, key=lambda fit: abs(fit.factor - 1) + 2 * fit.padding / max(piece.size), default=None)


def _board(piece: Piece, settings: ShopSettings) -> Fit | None:
    """The smallest that holds it. It keeps its size, unless its scenery would then end short of the image's edge."""
    roomy = [fit for fit in _filling(piece, settings.boards) if fit.factor >= 1 - 1e-9]
    if not roomy:
        return None
    best = min(roomy, key=lambda fit: math.prod(fit.product.size))
    drawn = (piece.size.turned if best.turned else piece.size).box.grown(SCENERY).size
    images = (pixels * 25.4 / settings.dpi for pixels in best.product.pixels)
    needed = max(image / length for image, length in zip(images, drawn, strict=True))
    return Fit(best.product, piece.size, min(best.factor, max(1, needed)), best.turned)
