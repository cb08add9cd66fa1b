"""The die's net, folded in thought."""

from punchboard.components.die import die
from punchboard.components.style import Style
from punchboard.components.workshop import Workshop
from punchboard.core.diagnostics import Problems
from punchboard.reading.messages import read_messages
from punchboard.reading.palette import built_in_palette
from punchboard.scene.items import Stamp, walk


def test_it_folds_into_a_cube_whose_opposite_faces_make_seven():
    workshop = Workshop("winter", built_in_palette(), read_messages("en", None, Problems()), Style(), Problems())
    piece = die(workshop, (1, 2, 3, 4, 5, 6))
    edge, pips = piece.size.width / 3, {art.items[0]: pips for pips, art in piece.sort.faces}
    faces = {
        tuple(int(length // edge) for length in matrix.point(50, 50)): pips[item]
        for item, matrix in walk(piece.front)
        if isinstance(item, Stamp)
    }
    sides = {}

    def roll(cell, down, east, south):
        """Rolls a cube over the net, noting which of its sides lies on each face."""
        if cell in faces and faces[cell] not in sides.values():
            assert down not in sides
            sides[down] = faces[cell]
            x, y = cell
            roll((x + 1, y), east, -down, south)
            roll((x - 1, y), -east, down, south)
            roll((x, y + 1), south, east, -down)
            roll((x, y - 1), -south, east, down)

    roll(next(iter(faces)), 1, 2, 3)
    assert [sides[axis] + sides[-axis] for axis in (1, 2, 3)] == [7, 7, 7]
    # Of a cube's twelve edges, five are hinges of the net and seven need a glue tab.
    assert len(piece.folds) == 2 * 12
