"""Draws the entries of `pieces` as components."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING

from punchboard.components.own.flags import at_token_size
from punchboard.components.own.nets import die_of, standee_of
from punchboard.components.own.outlines import drawn_outline, fitted_outline, named_outline, regular_size, size_by_page
from punchboard.components.own.sides import LayoutStack, check_names_kept
from punchboard.components.piece import Component, Entry, Form, Piece, Stock
from punchboard.components.renderer.assembling import Material
from punchboard.components.renderer.files import Files
from punchboard.components.renderer.layout import Blank
from punchboard.components.renderer.parts import Filling
from punchboard.components.sorts import Board, Card, Handout, Sort, Tile, Token
from punchboard.components.style import POKER_CARD
from punchboard.components.workshop import Workshop
from punchboard.core.diagnostics import InputError, error
from punchboard.core.geometry import Size, mirror
from punchboard.core.languages import is_right_to_left
from punchboard.core.words import Words
from punchboard.model.places import Places
from punchboard.model.records import COPIES, FACES_OF_A_DIE, ID, Record, comparable
from punchboard.scene import paths
from punchboard.scene.items import Item, Picture
from punchboard.scene.paths import Outline

if TYPE_CHECKING:  # they need pydantic, which a lone deck does without
    from punchboard.components.deck.own_layout import LoneCards
    from punchboard.model.game import Edition, Game
    from punchboard.model.pieces import PieceSpec
    from punchboard.model.spec import GameSpec

_MADE_AS: Mapping[str, tuple[Form, Stock]] = {
    "cards": (Form.CARDS, "card"),
    "tiles": (Form.PUNCHED, "card"),
    "tokens": (Form.PUNCHED, "card"),
    "standees": (Form.PUNCHED, "card"),
    "dice": (Form.PUNCHED, "card"),
    "board": (Form.BOARD, "card"),
    "sheet": (Form.SHEET, "paper"),
}
_SORTS: Mapping[str, Sort] = {"tiles": Tile(), "tokens": Token(), "board": Board(), "sheet": Handout()}
_SQUARE = ("tiles", "tokens", "dice")
_NEARLY_POKER = 1.5  # mm
_WIDEST_WRAP = 20  # mm
_NAMING = ("name", "title")

Sides = tuple[tuple[Item, ...], tuple[Item, ...] | None]


def own_components(workshop: Workshop, game: "Game[GameSpec]", edition: "Edition") -> list[Component]:
    """Draws every entry that is printed. Faults go to the workshop's problems."""
    files, components = Files(game.folder, workshop.fonts, workshop.problems, workshop.art.spoken_for), []
    from_right = is_right_to_left(game.spec.source_language)
    for name, records in edition.records.items():
        if (spec := game.spec.pieces[name]).kind != "bought" and spec.front:
            # Only translated text follows its edition's direction.
            translated = frozenset(records.columns if from_right else map(comparable, spec.translate))
            material = Material(
                records, files, workshop.problems, game.spec.palette, translated, edition.layout_texts, from_right
            )
            with workshop.problems.collecting():
                maker = PieceMaker(workshop, spec, material, game.places.within("pieces", name))
                made = maker.component(workshop.say(f"pieces.{name}"))
                components += [at_token_size(component, workshop.style) for component in made]
    return components


@dataclass
class PieceMaker:
    workshop: Workshop
    spec: "PieceSpec | LoneCards"
    material: Material
    places: Places
    """Of the entry's keys."""
    _backs: dict[tuple[Item, ...], tuple[Item, ...]] = field(default_factory=dict)
    """Equal backs are one object, by which others know a deck."""

    @cached_property
    def front(self) -> LayoutStack:
        return LayoutStack(self.spec.front, self.places.of("front"), self.material)

    @cached_property
    def back(self) -> LayoutStack:
        return LayoutStack(self.spec.back, self.places.of("back"), self.material)

    def component(self, title: Words) -> list[Component]:
        """Gives the component, if it has any pieces. Raises InputError if they have no size."""
        spec, records = self.spec, self.material.records
        drawn = [(record, self._sides(record)) for record in records.rows if record.copies]
        pieces = tuple(self._dice(drawn) if spec.kind == "dice" else self._pieces(drawn))
        pieces += tuple(self._blank_cards(drawn[0][0]) if drawn and spec.kind == "cards" else ())
        about = (name for each in spec.expect for name in (*each.where, *each.unique, *each.filled, each.column or ""))
        spoken_of = {ID, *COPIES, *map(comparable, about)}
        self.workshop.problems.extend(check_names_kept(self.front, self.back, self.material, spoken_of))
        note = {"standees": "note.standees", "dice": "note.dice"}.get(spec.kind)
        how = self.workshop.say(note) if note else None
        entry = Entry(self.places.of(), self._trial)
        return [Component(records.name, title, *_MADE_AS[spec.kind], pieces, how, entry)] if pieces else []

    def _trial(self, record: Record) -> Piece:
        with self.workshop.problems.ignoring():
            return Piece("", record.id, Tile(), self.blank.size, *self._sides(record), self.blank.outline)

    def _blank_cards(self, first: Record) -> Iterator[Piece]:
        """Makes cards with the layouts, colours and back of the first, and no words or pictures from the table."""
        if (count := self.workshop.style.blank_cards) and self.spec.table:
            kept = self.front.choosing_columns | self.back.choosing_columns
            values = {column: cell if column in kept else "" for column, cell in first.values.items()}
            words = dict.fromkeys(values, Words(""))
            blank = self._trial(Record("blank", first.place, values, words))
            back = blank.back if self._sort == Card(has_two_faces=True) else self._trial(first).back
            for number in range(1, count + 1):
                yield replace(blank, kind=self.material.records.name, id=f"blank-{number}", sort=self._sort, back=back)

    @cached_property
    def blank(self) -> Blank:
        spec, style = self.spec, self.workshop.style
        size, outline = self._cut()
        reach = max(style.piece_bleed or style.bleed, min(style.bleed, _WIDEST_WRAP) if spec.kind == "board" else 0)
        is_poker = spec.kind == "cards" and math.dist(size, POKER_CARD) < _NEARLY_POKER
        if (
            is_poker and style.card != POKER_CARD and not style.precut and spec.shape == "rectangle"
        ):  # a shop has its own
            return Blank(style.card, named_outline(spec.shape, style.card, spec.radius), reach, spec.bleed, size)
        return Blank(size, outline, reach, spec.bleed)

    def _cut(self) -> tuple[Size, Outline | None]:
        spec, lengths, files = self.spec, self.spec.size or (), self.material.files
        if spec.shape.lower().endswith(".svg"):
            if not (shape := drawn_outline(files.picture(spec.shape, self.places.of("shape"), 1))):
                raise InputError(error("bad-art.outline", self.places.of("shape"), name=spec.shape))
            if lengths or shape.stated_size:
                return fitted_outline(shape, lengths or shape.stated_size or ())
        size = Size(*lengths) if lengths[1:] else regular_size(spec.shape, lengths[0]) if lengths else None
        if not size and lengths and spec.kind in _SQUARE:
            size = Size(lengths[0], lengths[0])
        if not size and (page := self._first_page()):
            size = size_by_page(lengths[0] if lengths else None, page, spec.bleed)
        if not size or not 5 <= min(size) <= max(size) <= 2000:
            raise InputError(error("missing-key.size", self.places.of(), pieces=self.material.records.name))
        return size, named_outline(spec.shape, size, spec.radius)

    def _first_page(self) -> Picture | None:
        files = (path for record in self.material.records.rows for path in self.front.files(record))
        if not (path := next(files, None)):
            raise InputError
        return self.material.files.layout(path, 0)

    def _sides(self, record: Record) -> Sides:
        filling, blank = Filling(self.workshop, self.material.records, record), self.blank
        front = self.front.draw(filling, blank)
        if not self.spec.back:
            return front, None
        seen_from_behind = blank.outline and paths.transformed(blank.outline, mirror(blank.size.width))
        back = self.back.draw(filling, blank._replace(outline=seen_from_behind))
        return front, self._backs.setdefault(back, back)

    @property
    def _sort(self) -> Sort:
        is_read = any(layout and layout.text_columns for layout in self.back.layouts.values())
        return _SORTS.get(self.spec.kind, Card(has_two_faces=is_read))

    def _pieces(self, drawn: list[tuple[Record, Sides]]) -> Iterator[Piece]:
        name, blank, sort = self.material.records.name, self.blank, self._sort
        for record, (front, back) in drawn:
            called = next((record.printed(column).text for column in _NAMING if column in record.values), "")
            for copy in range(1, record.copies + 1):
                piece = Piece(name, copy_id(record.id, copy), sort, blank.size, front, back, blank.outline, name=called)
                yield standee_of(self.workshop, piece) if self.spec.kind == "standees" else piece

    def _dice(self, drawn: list[tuple[Record, Sides]]) -> Iterator[Piece]:
        """Makes a die of each six faces."""
        spec, records = self.spec, self.material.records
        faces = [Picture(self.blank.size, front) for record, (front, _) in drawn for _ in range(record.copies)]
        if len(faces) % FACES_OF_A_DIE:
            raise InputError(error("piece-count.faces", records.place, pieces=records.name, faces=len(faces)))
        copies = spec.copies * (1 if spec.table or spec.count is None else spec.count)
        for number, first in enumerate(range(0, len(faces), FACES_OF_A_DIE), 1):
            for copy in range(1, copies + 1):
                yield die_of(self.workshop, records.name, copy_id(str(number), copy), faces[first:][:FACES_OF_A_DIE])


def copy_id(row: str, copy: int) -> str:
    return row if copy == 1 else f"{row}#{copy}"
