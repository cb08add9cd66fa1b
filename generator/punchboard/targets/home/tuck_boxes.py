"""The tuck boxes of a kit, as a further component."""

from dataclasses import replace

from punchboard.components.piece import Component, Form, Piece
from punchboard.components.sorts import Card
from punchboard.components.tuck_box.box import fits, net_for, tuck_box
from punchboard.components.workshop import Kit
from punchboard.core.diagnostics import InputError
from punchboard.core.geometry import Size
from punchboard.core.sizes import PAPERS
from punchboard.core.wording import phrase
from punchboard.sheets.packing import WIDE_BLEED
from punchboard.sheets.sheet import FOOTER
from punchboard.targets.home.footer import NOTE
from punchboard.targets.home.layout import by_size
from punchboard.targets.home.setup import Setup

_BLANK = Card(is_blank=True)


def tuck_boxes(kit: Kit, setup: Setup, thickness: float) -> list[Component]:
    """Makes boxes for each pile of cards. Blank cards go in with the first."""
    workshop = kit.workshop
    piles = [part for part in kit.components if part.form is Form.CARDS and part.pieces[0].sort != _BLANK]
    piles = [part for pile in piles for part in by_size(pile)]
    blanks = [piece for piece in kit.pieces if piece.sort == _BLANK]
    if not piles:
        workshop.problems.warning("no-effect.tuck-box", None)
        return []
    thickness *= 2 if setup.duplex == "fold" else 1
    boxes: list[Piece] = []
    for index, pile in enumerate(piles):
        title, cards = (pile.title, pile.pieces) if index else (kit.title, (*pile.pieces, *blanks))
        if pile.entry and len(piles) > 1:
            title = kit.title._replace(text=f"{kit.title.text}: {pile.title.text}")
        try:
            made = tuck_box(workshop, title, cards, thickness, _room(setup))
        except InputError as failure:
            net = net_for(cards[0].size, 1, thickness)
            larger = [name for name in PAPERS if fits(net, _room(setup.changed(paper=name)))]
            if failure.problems[0].code != "tuck-box-too-big" or not larger:
                raise
            raise InputError(
                replace(failure.problems[0], advice=phrase("fits-with", flags=f"--paper {larger[0]}"))
            ) from None
        name = pile.name + "-long" * (index > 0 and piles[index - 1].name == pile.name)
        boxes += [replace(box, id=f"{name}-{box.id}") for box in made]
    note = workshop.say("note.tuck-box")
    return [Component("tuck-box", workshop.say("component.tuck-box"), Form.PUNCHED, "card", tuple(boxes), note)]


def _room(setup: Setup) -> Size:
    return setup.paper.area(FOOTER + NOTE).room.grown(-WIDE_BLEED).size
