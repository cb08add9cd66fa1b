"""Cards, boards and booklets, each side on a page of its own."""

from dataclasses import replace
from itertools import product

from punchboard.components.booklet.pages import PAGES_A_SHEET, PageLayout, bound_numbers
from punchboard.components.own.samples import alike
from punchboard.components.piece import SIDES, Component, Piece, Side
from punchboard.components.workshop import Workshop
from punchboard.core.geometry import translate
from punchboard.core.wording import phrase
from punchboard.scene.items import Group
from punchboard.targets.press.figures import PressFigures
from punchboard.targets.press.parts import Making, Part, PressPage, piece_page
from punchboard.text.style import TextStyle

_HEADING = TextStyle("title", 20, 10)


def cards(component: Component, bleed: float, sides: tuple[Side, ...]) -> Part:
    pages = (piece_page(piece, side, bleed) for piece in component.pieces for side in sides)
    return Part(component.name, Making.CARDS, tuple(pages))


def sheets(component: Component, bleed: float) -> Part:
    """A pad of equal sheets is in the file once."""
    groups = alike(component.pieces) if len(alike(component.pieces)) == 1 else [[piece] for piece in component.pieces]
    sides = SIDES if any(piece.back for piece in component.pieces) else SIDES[:1]
    pages = []
    for copies, side in product(groups, sides):
        each = [piece_page(piece, side, bleed) for piece in copies]
        pages.append(replace(each[0], placements=tuple(placed for page in each for placed in page.placements)))
    return Part(component.name, Making.SHEETS, tuple(pages))


def board(workshop: Workshop, component: Component, figures: PressFigures) -> Part:
    pages = []
    for piece in component.pieces:
        if any(own > limit for own, limit in zip(sorted(piece.size), sorted(figures.largest_board), strict=True)):
            most = {"largest_width": figures.largest_board[0], "largest_height": figures.largest_board[1]}
            subject = phrase("piece", type=piece.kind, id=piece.id)
            workshop.problems.error(
                "no-room.press",
                component.place,
                subject=subject,
                **piece.size._asdict(),
                **most,
            )
        # Paper cannot be turned round a curved edge, so a board with an outline is punched out like a tile.
        pages.append(piece_page(piece, "front", max(0 if piece.outline else figures.board_wrap, figures.bleed)))
        if piece.back is not None:
            pages.append(piece_page(piece, "back", figures.bleed) if piece.outline else _back_sheet(piece, figures))
    return Part(component.name, Making.BOARD, tuple(pages))


def _back_sheet(piece: Piece, figures: PressFigures) -> PressPage:
    """Makes the page for a board's back. It is glued over the turned edges of the front, and stops short of the rim."""
    inset, whole = figures.board_back_inset, piece_page(piece, "back", figures.bleed)
    trim = piece.size.box.grown(-inset).size
    items = (Group(whole.items, translate(-inset, -inset)),)
    return replace(whole, trim=trim, items=items, placements=(replace(whole.placements[0], box=trim.box),))


def booklet(workshop: Workshop, component: Component, bleed: float) -> Part:
    """Makes the booklet's pages. Pages for notes fill the last sheet, and take the numbers that are left."""
    pages = [piece_page(piece, "front", bleed) for piece in component.pieces]
    taken, total = bound_numbers(len(pages)), len(pages) + -len(pages) % PAGES_A_SHEET
    for number in (number for number in range(1, total + 1) if number not in taken):
        art = workshop.face("notes-page", pages[0].trim, ("heading",))
        heading = workshop.type.set(workshop.say("box.notes"), workshop.inked(_HEADING), art.slots["heading"])
        foot = PageLayout(workshop).foot(number, workshop.say("title"))
        pages.insert(number - 1, PressPage(art.size, bleed, (*art.items, *heading, *foot)))
    return Part(component.name, Making.BOOKLET, tuple(pages))
