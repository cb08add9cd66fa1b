"""Says what to order, and what the shop cannot make."""

from collections.abc import Iterator, Mapping, Sequence

from punchboard.components.piece import Form
from punchboard.core.counting import counted
from punchboard.targets.shops.figures import ShopSettings
from punchboard.targets.shops.uploads import Lot

ORDER = "order.txt"
AT_HOME = "print-at-home"


def order_lines(lots: Sequence[Lot], left: Mapping[str, str], settings: ShopSettings) -> Iterator[str]:
    """`left` has the reason for each component that is not among the lots."""
    if lots:
        yield f"Order from {settings.name}:"
    for lot in lots:
        pixels = " x ".join(map(str, lot.fit.product.pixels))
        yield f"  {lot.component.name}/: {lot.fit.product.name}, {_amount(lot, settings)}, {pixels} px"
        if remarks := "; ".join(filter(None, [lot.backs, *_changes(lot)])):
            yield f"      {remarks}"
    if left:
        yield f"{settings.name} cannot make these, so they are PDFs in {AT_HOME}/:"
    for name, reason in left.items():
        yield f"  {name}: {reason}"


def _amount(lot: Lot, settings: ShopSettings) -> str:
    noun = {Form.CARDS: "card", Form.BOOKLET: "page", Form.BOARD: "board"}.get(lot.component.form, "piece")
    amount = counted(lot.count, noun)
    if lot.component.form is not Form.CARDS or not settings.deck_sizes:
        return amount
    largest = max(settings.deck_sizes)
    full, rest = divmod(lot.count - 1, largest)
    last = f"a deck of up to {min(size for size in settings.deck_sizes if size > rest)}"
    return f"{amount} ({full} x {largest}, and {last})" if full else f"{amount} ({last})"


def _changes(lot: Lot) -> Iterator[str]:
    fit = lot.fit
    if round(fit.factor, 2) != 1:
        yield f"scaled to {fit.factor:.0%}"
    if fit.padding >= 0.5:
        yield f"padded to {fit.product.size[0]:g} x {fit.product.size[1]:g} mm"
    if fit.turned:
        yield "turned on its side"
    if blank := lot.count - len(lot.component.pieces):
        yield f"with {counted(blank, 'blank page')} before the last"
