"""Everything in the box of a `maze` game."""

from collections.abc import Sequence

from punchboard.components.booklet.booklet import booklet_pages
from punchboard.components.booklet.script import Script
from punchboard.components.contents import Contents
from punchboard.components.die import dice
from punchboard.components.piece import Component, Form, Piece
from punchboard.components.workshop import Workshop
from punchboard.core import limits
from punchboard.core.geometry import Size
from punchboard.families.maze.pieces.board import board, board_size
from punchboard.families.maze.pieces.chips import chips
from punchboard.families.maze.pieces.figures import figures, flat_figures
from punchboard.families.maze.pieces.illustrations import illustrations
from punchboard.families.maze.pieces.stand import stand
from punchboard.families.maze.pieces.tiles import tiles
from punchboard.families.maze.spec import MazeSpec
from punchboard.model.game import Edition, Game


def components(workshop: Workshop, game: Game[MazeSpec], edition: Edition) -> list[Component]:
    spec, box = game.spec, Contents(workshop)
    if len(spec.players) * len(spec.tiles) > limits.PIECES:
        raise limits.too_big("tiles", limits.PIECES, game.places.of("components"))

    def for_magnets() -> list[Piece]:
        scaled = Size(*(length * workshop.style.board_scale for length in board_size(spec)))
        return stand(workshop, scaled) + flat_figures(workshop, spec)

    box.add("board", Form.BOARD, "card", lambda: [board(workshop, spec)])
    box.add("tiles", Form.PUNCHED, "card", lambda: tiles(workshop, spec))
    box.add("chips", Form.PUNCHED, "card", lambda: chips(workshop, spec))
    box.add(
        "figures",
        Form.PUNCHED,
        "card",
        lambda: figures(workshop, spec) + dice(workshop, spec.rules.die),
        "note.figures",
    )
    if spec.components.magnet_build:
        box.add("magnet-build", Form.PUNCHED, "card", for_magnets, "note.magnet-build")
    if workshop.style.quick:
        box.join_small_pieces()
    # The booklet shows the other pieces, so it waits until they could be drawn.
    shown = {"board", "tile", "figure"} | ({"chip"} if spec.chips else set())
    if shown <= {piece.kind for piece in box.pieces} and not spec.rulebook:
        box.add("rules", Form.BOOKLET, "paper", lambda: _booklet(workshop, spec, box.pieces))
    return box.components


def _booklet(workshop: Workshop, spec: MazeSpec, pieces: Sequence[Piece]) -> tuple[Piece, ...]:
    pictures, walks = illustrations(workshop, spec, pieces)
    values = {"game": spec, "pictures": set(pictures), "walks": walks}
    return booklet_pages(workshop, "maze-quick" if workshop.style.quick else "maze", Script(workshop), values, pictures)
