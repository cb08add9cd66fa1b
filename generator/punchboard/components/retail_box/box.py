"""A two-part box for the shop shelf, made of the theme's cover and the game's real pieces."""

from dataclasses import dataclass, replace
from pathlib import Path

from punchboard.art.pictures import read_picture
from punchboard.art.svg.document import Surroundings
from punchboard.components.piece import Piece
from punchboard.components.retail_box.back import back
from punchboard.components.retail_box.parts import facts, halo, lined_up, warning
from punchboard.components.retail_box.wrap import Tray
from punchboard.components.showcase import Showcase
from punchboard.components.sorts import Craft
from punchboard.components.workshop import Workshop
from punchboard.core.diagnostics import Place
from punchboard.core.geometry import Size, translate
from punchboard.core.words import Words
from punchboard.model.imprint import Imprint
from punchboard.scene import paths
from punchboard.scene.items import Group, Item, Picture
from punchboard.text.style import TextStyle

_TITLE = TextStyle("title", 120, 20, align="centre", leading=1.12, balance=True)
_SUBTITLE = TextStyle("bold", 22, 9, align="centre", leading=1.15, balance=True)
_SIDE_TITLE = TextStyle("title", 48, 8, align="centre", leading=1.2, balance=True)
_TITLE_MARGIN = 12.0  # accents rise above their line, and the halo above them
_OVERHANG = 2.0  # the front runs on over the edges, as no wrap is glued exactly


@dataclass(frozen=True)
class RetailBox:
    workshop: Workshop
    title: Words
    shown: Showcase
    imprint: Imprint | None

    def wraps(self, lid: Tray, base: Tray) -> tuple[Piece, Piece]:
        logo = _read_logo(self.imprint.logo) if self.imprint and self.imprint.logo else None
        underside = back(self.workshop, base.face, self.title, self.shown, self.imprint, logo)
        return self._wrap("lid", lid, self._front(lid.face, logo)), self._wrap("base", base, underside)

    def _wrap(self, name: str, tray: Tray, face: list[Item]) -> Piece:
        items = (
            *self.workshop.art.frame("box/ground", tray.size, ()).items,
            Group(tuple(face), translate(*tray.panel[:2]), paths.rectangle(tray.face.box.grown(_OVERHANG))),
            *(Group(self._wall(size), matrix) for size, matrix in tray.walls(name == "lid")),
        )
        return Piece("box", name, Craft(), tray.size, items, outline=tray.outline, folds=tray.folds)

    def _front(self, size: Size, logo: Picture | None) -> list[Item]:
        workshop = self.workshop
        slots = ("cover", "pieces", "facts", "legal", *(["logo"] if logo else []))
        art = workshop.frame("box/front", size, slots, logo=logo.size.width / logo.size.height if logo else 0)
        scene = art.slots["cover"]
        cover = workshop.art.frame("cover", scene.size, ("title", "subtitle"))
        style = replace(_TITLE, colour=workshop.colour("red").mixed(workshop.ink, 0.12))
        on_face = size.box.grown(-_TITLE_MARGIN).moved(-scene.x, -scene.y)
        title = workshop.type.set(self.title, style, cover.slots["title"].intersection(on_face))
        subtitle = workshop.type.set(workshop.say("subtitle"), workshop.inked(_SUBTITLE), cover.slots["subtitle"])
        items: list[Item] = [
            Group(
                (*cover.items, *([] if workshop.style.fixed_art else halo(title)), *title, *subtitle),
                translate(*scene[:2]),
            ),
            *art.items,
            *lined_up(self.shown.highlights[:3], art.slots["pieces"], 4),
            *facts(workshop, self.shown, art.slots["facts"]),
        ]
        if logo:
            items.append(logo.fitted(art.slots["logo"]))
        # American law wants the warning on the face that a shop shows.
        return items + warning(workshop, "box/alert", 11, workshop.say("safety.under-three"), art.slots["legal"])

    def _wall(self, size: Size) -> tuple[Item, ...]:
        workshop = self.workshop
        art = workshop.frame("box/wall", size, ("title", "pieces", "facts"))
        room = art.slots["pieces"]
        shown = self.shown.highlights[: max(1, int(room.width / room.height / 1.7))]
        return (
            *art.items,
            *workshop.type.set(self.title, workshop.inked(_SIDE_TITLE), art.slots["title"]),
            *lined_up(shown, room),
            *facts(workshop, self.shown, art.slots["facts"]),
        )


def _read_logo(path: Path) -> Picture:
    return read_picture(Surroundings(Place(str(path)), path.parent))
