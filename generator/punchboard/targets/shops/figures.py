"""A print-on-demand shop's products and other figures, as in templates/shops/."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from punchboard.core import limits
from punchboard.model.spec import Positive, Spec

_Title = Annotated[str, Field(min_length=1, max_length=80)]
_Side = Annotated[float, Field(ge=5, le=2000)]
_Pixels = Annotated[int, Field(ge=16, le=30_000)]

_MOST_BLEED = 25.4
_SMALLEST_CARD, _SMALLEST_PAGE = 40, 100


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
    booklet: Product | None = None

    @property
    def products(self) -> tuple[Product, ...]:
        booklets = (self.booklet,) if self.booklet else ()
        return (*self.cards, *self.boards, *self.round_pieces, *self.square_pieces, *booklets)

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
