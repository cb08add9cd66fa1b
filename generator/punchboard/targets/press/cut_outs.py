"""Small flat pieces on playing cards, to be cut out with scissors, for a vendor that makes only cards."""

from dataclasses import replace

from punchboard.components.piece import Component, Form
from punchboard.core.geometry import PT, Box, Size
from punchboard.scene import paths
from punchboard.scene.colour import BLACK
from punchboard.scene.items import Item, Shape, Stroke
from punchboard.sheets.duplex import reverse
from punchboard.sheets.punchboards import punchboards
from punchboard.sheets.sheet import Paper, Sheet
from punchboard.targets.press.die_cut import with_bleed
from punchboard.targets.press.parts import Making, Part, PressPage

_GUIDE = Stroke(BLACK.tinted(0.3), 0.5 * PT)


def fit_on_cards(component: Component, card: Size, margin: float) -> bool:
    """Tells whether the pieces can be cut out of playing cards, which neither fold well nor stick."""
    room = Size(int(card.width), int(card.height)).box.grown(-margin).size.box
    flat = component.form is Form.PUNCHED and component.stock == "card"
    return flat and all(not piece.folds and room.contains(piece.size.box) for piece in component.pieces)


def cut_outs(component: Component, card: Size, margin: float, bleed: float) -> Part:
    """Packs the pieces on cards.

    Each back comes before its front. Only the front shows where to cut, as the sides never lie exactly alike.
    """
    pages = []
    for packed in punchboards(component.pieces, card, margin, bleed, turn=False):
        shift = Box.centred(card.box.centre, packed.paper.size)[:2]
        moved = (replace(p, box=p.box.moved(*shift), visible=p.visible.moved(*shift)) for p in packed.placements)
        front = Sheet(Paper(card), tuple(moved))
        guides = [Shape(paths.transformed(p.piece.cut(), p.matrix), stroke=_GUIDE) for p in front.placements]
        for sheet, lines in ((reverse(front), []), (front, guides)):
            items: tuple[Item, ...] = (*map(with_bleed, sheet.placements), *lines)
            pages.append(PressPage(card, bleed, items, sheet.placements, sheet.side))
    return Part(component.name, Making.CARDS, tuple(pages))
