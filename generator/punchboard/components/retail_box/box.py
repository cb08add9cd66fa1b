"""A two-part box for the shop shelf, made of the theme's cover and the game's real pieces."""

from dataclasses import dataclass, replace

from punchboard.art.pictures import cut_to_page, read_picture
from punchboard.art.svg.document import Surroundings
from punchboard.components.piece import Piece
from punchboard.components.retail_box.back import back
from punchboard.components.retail_box.parts import facts, halo, lined_up, plate, warning
from punchboard.components.retail_box.wrap import Tray
from punchboard.components.showcase import Showcase
from punchboard.components.sorts import Craft
from punchboard.components.workshop import Workshop
from punchboard.core.diagnostics import Place
from punchboard.core.geometry import Box, Size, translate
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
        logo = self._logo()
        underside = self._back(base.face, logo)
        return self._wrap("lid", lid, self._front(lid.face, logo)), self._wrap("base", base, underside)

    def _named(self, part: str) -> str:
        return f"box/{part}"

    def _wrap(self, name: str, tray: Tray, face: list[Item]) -> Piece:
        items = (
            *self.workshop.art.face(self._named("ground"), tray.size).items,
            Group(tuple(face), translate(*tray.panel[:2]), paths.rectangle(tray.face.box.grown(_OVERHANG))),
            *(Group(self._wall(size), matrix) for size, matrix in tray.walls(name == "lid")),
        )
        return Piece("box", name, Craft(), tray.size, items, outline=tray.outline, folds=tray.folds)

    def _front(self, size: Size, logo: Picture | None) -> list[Item]:
        workshop, needed = self.workshop, ("legal", *(["logo"] if logo else []))
        shape = logo.size.width / logo.size.height if logo else 0
        art = workshop.face("box/front", size, needed, ("cover", "pieces", "facts"), logo=shape)
        if workshop.art.is_bare("box/front", size):
            items = [*art.items, *(plate(art.slots[slot]) for slot in needed)]
        else:
            items = [
                self._cover(size, art.slots["cover"]),
                *art.items,
                *lined_up(self.shown.highlights[:3], art.slots["pieces"], 4),
                *facts(workshop, self.shown, art.slots["facts"]),
            ]
        if logo:
            items.append(logo.fitted(art.slots["logo"]))
        # American law wants the warning on the face that a shop shows.
        return items + warning(workshop, "box/alert", 11, workshop.say("safety.under-three"), art.slots["legal"])

    def _back(self, size: Size, logo: Picture | None) -> list[Item]:
        return back(self.workshop, size, self.title, self.shown, self.imprint, logo)

    def _cover(self, lid: Size, scene: Box) -> Item:
        """Draws the cover with its title. `scene` runs past the lid's edges, so finished art stays clear of those."""
        workshop, on_face = self.workshop, lid.box.grown(-_TITLE_MARGIN)
        if workshop.art.is_bare("cover", scene.size):
            room = scene.grown(-_TITLE_MARGIN).intersection(on_face)
            return workshop.art.frame("cover", room.size).fitted(room)
        cover = workshop.art.frame("cover", scene.size, ("title", "subtitle"))
        style = replace(_TITLE, colour=workshop.colour("red").mixed(workshop.ink, 0.12))
        title = workshop.type.set(
            self.title, style, cover.slots["title"].intersection(on_face.moved(-scene.x, -scene.y))
        )
        subtitle = workshop.set_in_slot(workshop.say("subtitle"), _SUBTITLE, cover, "subtitle")
        glow = [] if workshop.style.fixed_art else halo(title)
        return Group((*cover.items, *glow, *title, *subtitle), translate(*scene[:2]))

    def _wall(self, size: Size) -> tuple[Item, ...]:
        workshop = self.workshop
        art = workshop.frame("box/wall", size, (), ("title", "pieces", "facts"))
        if not art.slots:
            return art.items
        room = art.slots["pieces"]
        shown = self.shown.highlights[: max(1, int(room.width / room.height / 1.7))]
        return (
            *art.items,
            *workshop.type.set(self.title, workshop.inked(_SIDE_TITLE), art.slots["title"]),
            *lined_up(shown, room),
            *facts(workshop, self.shown, art.slots["facts"]),
        )

    def _logo(self) -> Picture | None:
        imprint, workshop = self.imprint, self.workshop
        if not (imprint and imprint.logo):
            return None
        return cut_to_page(
            read_picture(Surroundings(Place(str(imprint.logo)), imprint.folder, workshop.fonts, workshop.problems))
        )
