"""What to order from a shop: each component's images, and the list of them in order.txt."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from punchboard.components.booklet.pages import PAGES_A_SHEET
from punchboard.components.own.samples import alike
from punchboard.components.piece import Component, Form, Piece, Side
from punchboard.components.workshop import Workshop
from punchboard.core.files import plain_stem
from punchboard.core.geometry import Box
from punchboard.core.wording import Phrase, counted
from punchboard.render.images.shots import Shot
from punchboard.scene import paths
from punchboard.scene.colour import WHITE
from punchboard.scene.items import Group, Item, Role, Shape
from punchboard.targets.output import ManifestEntry
from punchboard.targets.shops.products import SCENERY, ProductFit, ShopFigures

_NAMES = {
    "brackets": {"front": "{0}[face{1}].png", "back": "{0}[back].png", "copies": ",{}"},
    "folders": {"front": "fronts/{0}{1}.png", "back": "backs/{0}{1}.png", "copies": "-x{}"},
}
ORDER = "order.txt"
AT_HOME = "print-at-home"


@dataclass(frozen=True)
class Upload:
    name: str
    shot: Shot
    entries: tuple[ManifestEntry, ...]


@dataclass(frozen=True)
class OrderItem:
    """One line of the order, and one folder."""

    component: Component
    fit: ProductFit
    count: int
    uploads: tuple[Upload, ...]
    backs: str
    """What the order says of them."""
    quantities: tuple[tuple[str, int], ...] = ()
    """The fronts of which several are to be made."""


def order_item(workshop: Workshop, component: Component, fit: ProductFit, figures: ShopFigures) -> OrderItem:
    """Lists a component's images, named as the shop's uploader sorts and pairs them."""
    folder, pieces, names = component.name, component.pieces, _NAMES[figures.naming]
    across, down = fit.product.bleed(figures.dpi)
    width, height = fit.product.size
    window = Box.between(-across, -down, width + across, height + down)
    # A picture of the user's own has no scenery to run on, so a board gets a plain mount behind it.
    mount = (Shape(paths.rectangle(window.grown(1)), workshop.mount, role=Role.BACKDROP),)

    def shot(items: tuple[Item, ...], side: Side) -> Shot:
        ground = mount if component.form is Form.BOARD else ()
        if component.entry and ground:  # where its art paints nothing, it is white
            items = (Shape(paths.rectangle(pieces[0].size.box.grown(SCENERY)), WHITE, role=Role.BACKDROP), *items)
        return Shot(
            (*ground, Group(items, fit.matrix(side), pieces[0].cut(side) if fit.is_mounted else None)),
            window,
            fit.product.pixels,
            figures.dpi,
        )

    def upload(name: str, side: Side, *shown: Piece) -> Upload:
        entries = tuple(ManifestEntry(piece.kind, piece.id, side) for piece in shown if side == "front" or piece.back)
        return Upload(f"{folder}/{name}", shot(shown[0].items(side), side), entries)

    if component.form is Form.BOOKLET:
        # The last page stays the back cover.
        pages: list[Piece | None] = [*pieces[:-1], *[None] * (-len(pieces) % PAGES_A_SHEET), pieces[-1]]
        uploads = [
            upload(f"page-{n:02}.png", "front", page)
            if page
            else Upload(f"{folder}/page-{n:02}.png", shot((), "front"), ())
            for n, page in enumerate(pages, 1)
        ]
        return OrderItem(component, fit, len(pages), tuple(uploads), "")

    groups = alike(pieces) if component.entry else [[piece] for piece in pieces]
    digits, is_numbered = max(3, len(str(len(groups)))), len(pieces) > 1 or component.entry

    def each(side: Side) -> Iterator[Upload]:
        for number, copies in enumerate(groups, 1):
            stem = _stem(f"{number:0{digits}}", plain_stem(copies[0].id)) if is_numbered else copies[0].id
            yield upload(
                names[side].format(stem, names["copies"].format(len(copies)) * (len(copies) > 1)), side, *copies
            )

    uploads = list(each("front"))
    quantities = tuple((front.name, len(front.entries)) for front in uploads if len(front.entries) > 1)
    if all(piece.back is None for piece in pieces):
        backs = "one-sided"
    elif len(pieces) > 1 and all(piece.back == pieces[0].back for piece in pieces):
        uploads.append(upload("back.png", "back", *pieces))
        backs = "back.png is the back of all"
    else:
        # A file for each, equal or not, as the uploader then pairs them with no work by hand.
        uploads += each("back")
        backs = "each back is named like its front" if len(pieces) > 1 else "two-sided"
    return OrderItem(component, fit, len(pieces), tuple(uploads), backs, quantities)


def _stem(number: str, piece_id: str) -> str:
    return number if piece_id.lstrip("0") in (number.lstrip("0"), "") else f"{number}-{piece_id}"


def order_lines(ordered: Sequence[OrderItem], left_out: Mapping[str, Phrase], figures: ShopFigures) -> Iterator[str]:
    """Yields the lines of order.txt. `left_out` has the reason for each component that is not ordered."""
    if ordered:
        yield f"Order from {figures.name}:"
    for item in ordered:
        pixels = " x ".join(map(str, item.fit.product.pixels))
        yield f"  {item.component.name}/: {item.fit.product.name}, {_amount(item, figures)}, {pixels} px"
        if remarks := "; ".join(filter(None, [item.backs, *_changes(item)])):
            yield f"      {remarks}"
        yield from (f"      {count} of {name.partition('/')[2]}" for name, count in item.quantities)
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
