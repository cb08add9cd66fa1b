"""The board: one piece, with a maze on each side."""

from punchboard.components.piece import Piece
from punchboard.components.sorts import Board
from punchboard.components.workshop import Workshop
from punchboard.core.geometry import Box, Size
from punchboard.families.maze.grid import Cell
from punchboard.families.maze.spec import BoardSide, MazeSpec
from punchboard.scene.items import Item
from punchboard.text.style import TextStyle

_TITLE = TextStyle("title", 40, 8, align="centre", leading=1.05, balance=True)
_RIM = 8.0
_HEAD = 46.0
_FOOT = 10.0


def board_size(spec: MazeSpec) -> Size:
    maze, cell = spec.mazes[0], spec.board.cell_size
    return Size(maze.columns * cell + 2 * _RIM, _HEAD + maze.rows * cell + _FOOT)


def cell_box(spec: MazeSpec, cell: Cell) -> Box:
    """Gives a cell on either side, as it is seen. The grid is centred, so that it lies behind itself."""
    size = spec.board.cell_size
    return Box(_RIM + cell[0] * size, _HEAD + cell[1] * size, size, size)


def board(workshop: Workshop, spec: MazeSpec) -> Piece:
    first, second = spec.board.sides.values()
    front, back = _side(workshop, spec, first, behind=False), _side(workshop, spec, second, behind=True)
    starts = {f"start/{seat}": cell_box(spec, hole) for seat, hole in enumerate(first.grid.holes)}
    return Piece("board", "board", Board(), board_size(spec), front, back, anchors=starts)


def _side(workshop: Workshop, spec: MazeSpec, side: BoardSide, *, behind: bool) -> tuple[Item, ...]:
    maze = side.grid
    art = workshop.art.face(
        f"boards/{side.scenery}",
        board_size(spec),
        (),
        ("title",),
        cell=spec.board.cell_size,
        columns=maze.columns,
        rows=maze.rows,
        origin=cell_box(spec, (0, 0))[:2],
        behind=behind,
        walls=sorted(maze.walls),
        holes=maze.holes,
        friends=[
            {"at": cell, "picture": spec.friends[name].picture, "colour": spec.friends[name].colour}
            for name, cell in spec.friend_cells(maze).items()
        ],
        marks=[
            {"at": maze.reverse(cell) if behind else cell, "shape": cell[0], "colour_index": cell[1]}
            for cell in maze.cells
        ],
    )
    return (*art.items, *workshop.set_in_slot(workshop.say("title"), _TITLE, art, "title"))
