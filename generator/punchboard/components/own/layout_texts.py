"""Finds the words that stand in a game's layouts, for translators."""

from punchboard.components.own.pieces import PieceMaker
from punchboard.components.renderer.assembling import Material
from punchboard.components.renderer.files import Files
from punchboard.components.renderer.layout import layout_of
from punchboard.components.style import Style
from punchboard.components.workshop import Workshop
from punchboard.core.diagnostics import Place, Problems
from punchboard.model.game import Game
from punchboard.model.spec import GameSpec
from punchboard.reading.edition import read_source
from punchboard.reading.palette import built_in_palette
from punchboard.text.fonts import FontSet


def layout_texts(game: Game[GameSpec], problems: Problems) -> dict[str, Place]:
    """Reports only a layout that cannot be read, whose words are then not known. Drawing finds all other faults."""
    source, unheard, texts = read_source(game), Problems(), dict[str, Place]()
    fonts = FontSet(source.fonts, (), source.font_files)
    workshop = Workshop(game.spec.theme, built_in_palette(), source.messages, Style(), unheard, game.folder, fonts)
    files = Files(game.folder, fonts, unheard)
    for name, records in game.records.items():
        material = Material(records, files, unheard, game.spec.palette, frozenset(), {}, False)
        maker = PieceMaker(workshop, game.spec.pieces[name], material, game.places.within("pieces", name))
        rows = [row for row in records.rows if row.copies and maker.spec.kind != "bought"]
        for path in dict.fromkeys(
            path for row in rows for side in (maker.front, maker.back) for path in side.files(row)
        ):
            with problems.collecting():
                if path.suffix.lower() in (".svg", ".svgz"):
                    for text, place in layout_of(path, maker.blank, material).texts.items():
                        texts.setdefault(text, place)
    return texts
