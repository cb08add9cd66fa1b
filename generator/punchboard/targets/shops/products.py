"""A shop's products, as in templates/shops/, and the choice of one for each component."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from punchboard.components.own.outlines import shape_of
from punchboard.components.piece import Component, Form, Piece, Side
from punchboard.core import limits
from punchboard.core.geometry import Matrix, Size, rotate, scale, translate
from punchboard.core.sizes import PAPERS
from punchboard.core.wording import Phrase, phrase
from punchboard.model.spec import Positive, Spec

_Title = Annotated[str, Field(min_length=1, max_length=80)]
_Side = Annotated[float, Field(ge=5, le=2000)]
_Pixels = Annotated[int, Field(ge=16, le=30_000)]
_MOST_BLEED = 25.4
_SMALLEST_CARD, _SMALLEST_PAGE = 40, 100
SCENERY = 80.0
"""How far a board's art is drawn past its edge, to fill a larger blank."""
_LEAST_SCALE, _MOST_SCALE = 0.9, 1.1
_MOST_PADDING = 3.0  # of a card, on each side


class Product(Spec):
    name: _Title
    size: tuple[_Side, _Side]
    """Of the cut piece, in millimetres."""
    pixels: tuple[_Pixels, _Pixels]
    """Of the image, which is centred on the cut."""

    def bleed(self, dpi: int) -> tuple[float, float]:
        across, down = (
            (pixels * 25.4 / dpi - length) / 2 for pixels, length in zip(self.pixels, self.size, strict=True)
        )
        return across, down

    @model_validator(mode="after")
    def _can_be_rendered(self) -> Self:
        if self.pixels[0] * self.pixels[1] > limits.IMAGE_PIXELS:
            raise ValueError(f"an image can have at most {limits.IMAGE_PIXELS:,} pixels")
        return self


class ShopFigures(Spec):
    format: Literal[1]
    name: _Title
    dpi: Annotated[int, Field(ge=30, le=1200)]
    safe_margin: Annotated[float, Field(ge=0, le=25)]
    naming: Literal["brackets", "folders"]
    cards: Annotated[tuple[Product, ...], Field(min_length=1)]
    deck_sizes: tuple[Positive, ...] = ()
    boards: tuple[Product, ...]
    round_pieces: tuple[Product, ...]
    square_pieces: tuple[Product, ...]
    round_cards: tuple[Product, ...] = ()
    hex_cards: tuple[Product, ...] = ()
    hex_pieces: tuple[Product, ...] = ()
    """These and `hex_cards` have a flat top."""
    triangle_pieces: tuple[Product, ...] = ()
    booklet: Product | None = None

    @property
    def products(self) -> tuple[Product, ...]:
        booklets = (self.booklet,) if self.booklet else ()
        shaped = (*self.round_cards, *self.hex_cards, *self.round_pieces, *self.hex_pieces, *self.triangle_pieces)
        return (*self.cards, *self.boards, *self.square_pieces, *shaped, *booklets)

    @model_validator(mode="after")
    def _sizes_agree(self) -> Self:
        for product in self.products:
            if not all(-0.1 <= bleed <= _MOST_BLEED for bleed in product.bleed(self.dpi)):
                raise ValueError(
                    f"give “{product.name}” pixels that cover its size in millimetres at {self.dpi} dpi, "
                    f"with at most {_MOST_BLEED:g} mm of bleed"
                )
        if min(self.cards[0].size) < _SMALLEST_CARD:
            raise ValueError(f"start “cards” with one of at least {_SMALLEST_CARD} mm each way")
        if self.booklet and min(self.booklet.size) < _SMALLEST_PAGE:
            raise ValueError(f"name a booklet of at least {_SMALLEST_PAGE} mm each way")
        return self


@dataclass(frozen=True)
class ProductFit:
    """A piece of `size`, centred on a product."""

    product: Product
    size: Size
    factor: float
    turned: bool = False
    is_round: bool = False
    is_mounted: bool = False
    """True if it is printed as it looks cut out, on a plain ground."""

    @property
    def padding(self) -> float:
        """The spare length on each of the two sides that have more."""
        lying = self.size.turned if self.turned else self.size
        return max(cut - own * self.factor for cut, own in zip(self.product.size, lying, strict=True)) / 2

    def matrix(self, side: Side) -> Matrix:
        """Maps the piece onto the cut product, which is turned over left to right."""
        turn = (90 if side == "front" else -90) if self.turned else 0
        x, y = self.size.box.centre
        return translate(*Size(*self.product.size).box.centre) @ rotate(turn) @ scale(self.factor) @ translate(-x, -y)


def piece_bleed(figures: ShopFigures) -> float:
    """Gives what a piece needs to fill the image of any product that it is near."""
    most = max(max(product.bleed(figures.dpi)) for product in figures.products)
    return math.ceil((most + _MOST_PADDING) / _LEAST_SCALE)


def page_size(booklet: Product) -> Size:
    """Chooses the size at which the booklet is set.

    The rules are written to fill pages of Letter; on slightly smaller ones they are scaled, or they would spill.
    """
    width, height = booklet.size
    factor = min(1, max(height / PAPERS["letter"].height, _LEAST_SCALE + 0.005))
    return Size(width / factor, height / factor)


def choose_product(component: Component, figures: ShopFigures) -> ProductFit | Phrase:
    """Gives the product that suits the component, or the reason why none does."""
    first = component.pieces[0]
    size = first.size._asdict()
    if component.form is Form.BOOKLET:
        return near(first, [figures.booklet] if figures.booklet else []) or phrase("unmade.no-booklet")
    if component.form is Form.BOARD:
        fit = _own_board(first, figures) if component.entry else _board(first, figures)
        return fit or phrase("unmade.no-board", **size)
    if any(piece.folds for piece in component.pieces):
        return phrase("unmade.folded")
    if component.stock == "paper":
        return phrase("unmade.plain-paper")
    if len({(piece.size, piece.outline) for piece in component.pieces}) > 1:
        return phrase("unmade.mixed-shapes")
    shape, is_card = (shape_of(first) or "").removesuffix("-pointed"), component.form is Form.CARDS
    listed = {
        "rectangle": ("no-card", figures.cards) if is_card else ("no-square", figures.square_pieces),
        "circle": ("no-round", figures.round_cards if is_card else figures.round_pieces),
        "hex": ("no-hex", figures.hex_cards if is_card else figures.hex_pieces),
        "triangle": ("no-triangle", () if is_card else figures.triangle_pieces),
    }
    if shape not in listed:
        return phrase("unmade.own-outline")
    reason, products = listed[shape]
    fit = near(first, products, is_round=shape == "circle")
    # A hexagon or a triangle that lies the other way would fit the product's box, and not its cut.
    is_askew = fit and shape in ("hex", "triangle") and fit.turned != (shape_of(first) == "hex-pointed")
    return fit if fit and not is_askew else phrase(f"unmade.{reason}", **size)


def _filling(piece: Piece, products: Sequence[Product], is_round: bool = False) -> list[ProductFit]:
    """Fits the piece on each product as large as it can be, upright and on its side."""
    return [
        ProductFit(p, piece.size, min(p.size[0] / lying.width, p.size[1] / lying.height), turned, is_round)
        for turned, lying in ((False, piece.size), (True, piece.size.turned))
        for p in products
    ]


def near(piece: Piece, products: Sequence[Product], is_round: bool = False) -> ProductFit | None:
    fits = _filling(piece, products, is_round)
    close = (fit for fit in fits if _LEAST_SCALE <= fit.factor <= _MOST_SCALE and fit.padding <= _MOST_PADDING)
    return min(close, key=lambda fit: abs(fit.factor - 1) + 2 * fit.padding / max(piece.size), default=None)


def _own_board(piece: Piece, figures: ShopFigures) -> ProductFit | None:
    """A board of the game's own has no scenery to run on. It fills a product that is near, or else keeps its size."""
    if not piece.outline and (fit := near(piece, figures.boards)):
        return fit
    fit = _board(piece, figures)
    return fit and replace(fit, factor=1, is_mounted=True)


def _board(piece: Piece, figures: ShopFigures) -> ProductFit | None:
    """Chooses the smallest product that holds the board.

    The board keeps its size, unless its scenery would then end short of the image's edge.
    """
    roomy = [fit for fit in _filling(piece, figures.boards) if fit.factor >= 1 - 1e-9]
    if not roomy:
        return None
    best = min(roomy, key=lambda fit: math.prod(fit.product.size))
    drawn = (piece.size.turned if best.turned else piece.size).box.grown(SCENERY).size
    images = (pixels * 25.4 / figures.dpi for pixels in best.product.pixels)
    needed = max(image / length for image, length in zip(images, drawn, strict=True))
    return ProductFit(best.product, piece.size, min(best.factor, max(1, needed)), best.turned)
