"""The sheet that a manufacturer quotes from: each part with its count, size, inks and material."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from punchboard.components.miniature import edged
from punchboard.components.own.outlines import corner_radius
from punchboard.components.workshop import Kit
from punchboard.core.geometry import Size
from punchboard.core.words import Words
from punchboard.scene import paths
from punchboard.scene.items import Group, Picture
from punchboard.targets.output import OutputFile
from punchboard.targets.press.figures import PressFigures
from punchboard.targets.press.layout import Layout
from punchboard.targets.press.papers.report import PLAIN, STRONG, TITLE, Report
from punchboard.targets.press.parts import Making, Part
from punchboard.targets.press.plates import DieLine
from punchboard.targets.press.terms import STANDARD
from punchboard.targets.press.wood import WoodenPart
from punchboard.text.blocks import stack

_THUMBNAIL = Size(28, 19)
_STOCKS = {
    Making.CARDS: "card",
    Making.BOARD: "mounted",
    Making.PUNCHBOARD: "mounted",
    Making.FOLDING_SHEET: "folding",
    Making.LABEL_SHEET: "label",
    Making.BOOKLET: "booklet",
    Making.SHEETS: "sheet",
    Making.BOX: "mounted",
}
_SHEETS = {Making.PUNCHBOARD: "punchboard", Making.FOLDING_SHEET: "folding-sheet", Making.LABEL_SHEET: "label-sheet"}


@dataclass(frozen=True)
class Order:
    layout: Layout
    profile: str
    files: Mapping[str, Sequence[Part]]
    """What is written for each part, by its name."""
    spots: Mapping[str, tuple[str, ...]]
    """The spot plates in each file, by its name."""
    drawings: Sequence[OutputFile]
    """Of the wooden parts."""

    @property
    def settings(self) -> PressFigures:
        return self.layout.packing.figures

    @property
    def written(self) -> list[Part]:
        return [file for files in self.files.values() for file in files]


def specification(kit: Kit, order: Order) -> OutputFile:
    paper, settings = Report(kit), order.settings
    title, layout = paper.say("spec.title"), order.layout
    paper.add(paper.text(title, TITLE))
    languages = ", ".join(each.workshop.lang for each in (kit, *kit.companions))
    paper.add(paper.text(paper.say("spec.edition", title=kit.title, lang=languages), STRONG))
    if (imprint := kit.workshop.imprint) and (imprint.article or imprint.ean):
        numbers = (
            imprint.article and paper.say("imprint.article", number=imprint.article).text,
            imprint.ean and f"EAN {imprint.ean}",
        )
        paper.add(paper.text(Words(" · ".join(filter(None, numbers))), STRONG))
    for note in _notes(paper, order):
        paper.add(paper.text(note))
    for index, part in enumerate(layout.parts):
        name, stock = layout.titles.get(part.name) or kit.workshop.say("component.box"), _STOCKS[part.making]
        material = getattr(settings, f"{stock}_stock") or paper.say(f"stock.{stock}")
        name = name._replace(text=f"{name.text} · {', '.join(each.file for each in order.files[part.name])}")
        lines = [*_described(paper, part, order), paper.say("spec.inks", inks=_inks(part, order), stock=material)]
        _add_row(paper, _thumbnail(part), name, lines, 0 if index else 4)
    alike = defaultdict[tuple[bool, Size], list[WoodenPart]](list)
    for each in layout.wood:
        alike[each.is_die, each.sides[0].size].append(each)
    for (is_die, size), some in alike.items():
        name = paper.say("spec.dice" if is_die else "spec.pawns")
        values = {
            "size": paper.measure(*size, some[0].thickness),
            "stock": settings.wood_stock or paper.say("stock.wood"),
        }
        about = paper.say("spec.wood.dice" if is_die else "spec.wood.pawns", count=len(some), **values)
        _add_row(paper, some[0].sides[0], name._replace(text=f"{name.text} · {order.drawings[0].name}"), [about])
    if kit.bought:
        _add_row(paper, None, paper.say("spec.bought"), kit.bought)
    return paper.file("specification", title)


def _add_row(paper: Report, picture: Picture | None, name: Words, lines: Iterable[Words], space: float = 0) -> None:
    width = paper.width - (left := _THUMBNAIL.width + 4)
    about = stack([paper.text(name, STRONG, width), *(paper.text(words, PLAIN, width) for words in lines)])
    paper.add_row([*([(0, paper.picture(picture, _THUMBNAIL))] if picture else []), (left, about)], space)


def _notes(paper: Report, order: Order) -> Iterator[Words]:
    settings = order.settings
    figures = {"ink": settings.ink_limit, "bleed": settings.bleed, "margin": settings.safe_margin}
    yield paper.say("spec.files", standard=STANDARD, profile=order.profile, **figures)
    for dies in (part for part in order.written if part.making is Making.DIES):
        yield paper.say("spec.dies", cut=settings.cut_plate, crease=settings.crease_plate, file=dies.file)
    if any(settings.text_plate in spots for spots in order.spots.values()):
        yield paper.say("spec.text-plate", plate=settings.text_plate)
    if any(file.half_of for file in order.written):
        yield paper.say("spec.sides")


def _described(paper: Report, part: Part, order: Order) -> Iterator[Words]:
    def measure(size: Size) -> Words:
        return paper.measure(*size)

    settings, trim = order.settings, part.pages[0].trim
    values = {"size": measure(trim), "count": len(part.pieces), "thickness": settings.greyboard}
    if part.making is Making.CARDS:
        key = "spec.shaped-cards" if part.is_die_cut else "spec.cards"
        key += ".split" if order.files[part.name][0].half_of else ""
        yield paper.say(key, corner=float(corner_radius(part.pieces[0])) or settings.card_corner, **values)
    elif part.making is Making.SHEETS:
        yield paper.say("spec.sheets", designs=len(part.fronts), **values)
    elif part.making is Making.BOARD:
        size, panels = order.layout.packing.folded(trim)
        key = "spec.shaped-board" if part.is_die_cut else "spec.board"
        key += ".flat" if panels == 1 and paper.has_like(f"{key}.flat", key) else ""
        yield paper.say(key, wrap=part.pages[0].bleed, panels=panels, folded=measure(size), **values)
        if panels > 1:
            yield paper.say("spec.board.slit" if order.layout.packing.board_folds(trim)[1] else "spec.board.folds")
        backs = dict.fromkeys(page.trim for page in part.pages if page.side == "back")
        yield from (paper.say("spec.board.back", size=measure(back)) for back in backs)
        yield from [paper.say("spec.boards", **values)] if len(part.pieces) > 1 else []
    elif part.making is Making.BOOKLET:
        yield paper.say("spec.booklet", size=measure(trim), count=len(part.pages))
    elif part.making is Making.BOX and order.layout.trays:
        lid, base = order.layout.trays
        yield paper.say("spec.box", depth=float(base.depth), lid=measure(lid.face), base=measure(base.face), **values)
    else:
        yield paper.say(f"spec.{_SHEETS[part.making]}", sheets=len(part.fronts), **values)


def _inks(part: Part, order: Order) -> str:
    """As printers write it: 4/0 is four inks on the front and none on the back."""
    inks = 4 + any(order.settings.text_plate in order.spots[each.file] for each in order.files[part.name])
    two_sided = part.making is Making.BOOKLET or any(page.side == "back" and page.items for page in part.pages)
    return f"{inks}/{inks if two_sided else 0}"


def _thumbnail(part: Part) -> Picture:
    page = part.pages[0]
    is_one_piece = part.making in (Making.CARDS, Making.BOARD, Making.SHEETS)
    outline = part.pieces[0].cut() if is_one_piece else paths.rectangle(page.trim.box)
    art = tuple(item for item in page.items if not isinstance(item, DieLine))
    return edged(Picture(page.trim, (Group(art, clip=outline),)), outline)
