"""Says what to order, and what the shop cannot make."""

from collections.abc import Iterator, Mapping, Sequence

from punchboard.components.piece import Form
from punchboard.core.wording import Phrase, counted
from punchboard.targets.shops.figures import ShopFigures
from punchboard.targets.shops.uploads import OrderItem

ORDER = "order.txt"
AT_HOME = "print-at-home"


def order_lines(ordered: Sequence[OrderItem], left_out: Mapping[str, Phrase], figures: ShopFigures) -> Iterator[str]:
    """Yields the lines of order.txt. `left_out` has the reason for each component that is not ordered."""
    if ordered:
        yield f"Order from {figures.name}:"
    for item in ordered:
        pixels = " x ".join(map(str, item.fit.product.pixels))
        yield f"  {item.component.name}/: {item.fit.product.name}, {_amount(item, figures)}, {pixels} px"
        if remarks := "; ".join(filter(None, [item.backs, *_changes(item)])):
            yield f"      {remarks}"
    if left_out:
        yield f"{figures.name} cannot make these, so they are PDFs in {AT_HOME}/:"
    for name, reason in left_out.items():
        yield f"  {name}: {reason}"


def _amount(item: OrderItem, figures: ShopFigures) -> str:
    noun = {Form.CARDS: "card", Form.BOOKLET: "page", Form.BOARD: "board"}.get(item.component.form, "piece")
    amount = counted(item.count, noun)
    if item.component.form is not Form.CARDS or not figures.deck_sizes:
        return amount
    largest = max(figures.deck_sizes)
    full, rest = divmod(item.count - 1, largest)
    last = f"a deck of up to {min(size for size in figures.deck_sizes if size > rest)}"
    return f"{amount} ({full} x {largest}, and {last})" if full else f"{amount} ({last})"


def _changes(item: OrderItem) -> Iterator[str]:
    fit = item.fit
    if round(fit.factor, 2) != 1:
        yield f"scaled to {fit.factor:.0%}"
    if fit.padding >= 0.5:
        yield f"padded to {fit.product.size[0]:g} x {fit.product.size[1]:g} mm"
    if fit.turned:
        yield "turned on its side"
    if blank := item.count - len(item.component.pieces):
        yield f"with {counted(blank, 'blank page')} before the last"
