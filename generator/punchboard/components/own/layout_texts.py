"""Finds the words that stand in a game's layouts, for translators."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from punchboard.components.cards.records import CARD_COLUMNS
from punchboard.components.own.pieces import PieceMaker
from punchboard.components.renderer.assembling import Material
from punchboard.components.renderer.files import Files
from punchboard.components.renderer.layout import Blank, layout_of
from punchboard.components.renderer.parts import Fixed
from punchboard.components.style import POKER_CARD, Style
from punchboard.components.workshop import Workshop
from punchboard.core.diagnostics import Place, Problems
from punchboard.core.geometry import Size
from punchboard.model.game import Game
from punchboard.model.spec import GameSpec
from punchboard.reading.edition import read_source
from punchboard.reading.palette import built_in_palette
from punchboard.text.fonts import FontSet

_BUILT_IN_PIECES = ("card-front", "card-back", "token-front", "token-back", "label")


def layout_texts(game: Game[GameSpec], problems: Problems) -> dict[str, Place]:
    """Reports only a layout that cannot be read, whose words are then not known. Drawing finds all other faults."""
    source, unheard, texts = read_source(game), Problems(), dict[str, Place]()
    fonts = FontSet(source.fonts, (), source.font_files)
    workshop = Workshop(game.spec.theme, built_in_palette(), source.messages, Style(), unheard, game.folder, fonts)
    files = Files(game.folder, fonts, unheard)
    material_of = partial(
        Material,
        files=files,
        problems=unheard,
        palette={},
        translated_columns=frozenset(),
        translations={},
        drawn_from_right=False,
    )

    def note(path: Path, blank: Blank, material: Material) -> None:
        for text, place in layout_of(path, blank, material).texts.items():
            texts.setdefault(text, place)

    for name, records in game.records.items():
        maker = PieceMaker(workshop, game.spec.pieces[name], material_of(records), game.places.within("pieces", name))
        rows = [row for row in records.rows if row.copies and maker.spec.kind != "bought"]
        paths = (path for row in rows for side in (maker.front, maker.back) for path in side.files(row))
        for path in dict.fromkeys(path for path in paths if path.suffix.lower() in (".svg", ".svgz")):
            with problems.collecting():
                note(path, maker.blank, maker.material)
    for path in _in_place_of_built_in_art(workshop) if game.cards or game.spec.family else ():
        with problems.collecting():
            page = files.layout(path, POKER_CARD.height).size
            size = Size(*(length * POKER_CARD.height / max(page) for length in page))
            note(path, Blank(size, None, 0, 0), material_of(CARD_COLUMNS, blocks={"question": lambda box: Fixed(())}))
    return texts


def _in_place_of_built_in_art(workshop: Workshop) -> Iterator[Path]:
    for piece in _BUILT_IN_PIECES:
        names = (piece, *(f"{piece}s/{name}" for name in workshop.art.names(f"{piece}s")))
        yield from filter(None, map(workshop.art.layout_file, names))
