"""Cards, boards and booklets, each side on a page of its own."""

from dataclasses import replace

from punchboard.components.piece import Component, Piece, Side
from punchboard.components.workshop import Workshop
from punchboard.core.geometry import translate
from punchboard.core.wording import phrase
from punchboard.scene.items import Group
from punchboard.targets.press.figures import PressFigures
from punchboard.targets.press.parts import Making, Part, PressPage, piece_page
from punchboard.text.style import TextStyle

PAGES_A_SHEET = 4

_HEADING = TextStyle("title", 20, 10)


def cards(component: Component, bleed: float, sides: tuple[Side, ...]) -> Part:
    pages = (piece_page(piece, side, bleed) for piece in component.pieces for side in sides)
    return Part(component.name, Making.CARDS, tuple(pages))


def board(workshop: Workshop, component: Component, figures: PressFigures) -> Part:
    pages = []
    for piece in component.pieces:
        if any(own > limit for own, limit in zip(sorted(piece.size), sorted(figures.largest_board), strict=True)):
            most = {"largest_width": figures.largest_board[0], "largest_height": figures.largest_board[1]}
            subject = phrase("piece", type=piece.kind, id=piece.id)
            workshop.problems.error("no-room.press", None, subject=subject, **piece.size._asdict(), **most)
        pages.append(piece_page(piece, "front", max(figures.board_wrap, figures.bleed)))
        if piece.back is not None:
            pages.append(_back_sheet(piece, figures))
    return Part(component.name, Making.BOARD, tuple(pages))


def _back_sheet(piece: Piece, figures: PressFigures) -> PressPage:
    """Makes the page for a board's back. It is glued over the turned edges of the front, and stops short of the rim."""
    inset, whole = figures.board_back_inset, piece_page(piece, "back", figures.bleed)
    trim = piece.size.box.grown(-inset).size
    items = (Group(whole.items, translate(-inset, -inset)),)
    return replace(whole, trim=trim, items=items, placements=(replace(whole.placements[0], box=trim.box),))


def booklet(workshop: Workshop, component: Component, bleed: float) -> Part:
    """Makes the booklet's pages.

    Pages for notes fill the last sheet. They go before the last page, which is the back cover.
    """
    pages = [piece_page(piece, "front", bleed) for piece in component.pieces]
    if missing := -len(pages) % PAGES_A_SHEET:
        art = workshop.face("notes-page", pages[0].trim, ("heading",))
        heading = workshop.type.set(workshop.say("box.notes"), workshop.inked(_HEADING), art.slots["heading"])
        notes = PressPage(art.size, bleed, (*art.items, *heading))
        at = max(1, len(pages) - 1)
        pages[at:at] = [notes] * missing
    return Part(component.name, Making.BOOKLET, tuple(pages))
