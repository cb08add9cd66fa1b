"""The maze family's game.yaml, as the reader gives it."""

import pytest

from punchboard.core.data import CONTENT
from punchboard.core.diagnostics import InputError
from punchboard.families.maze.spec import MazeSpec
from punchboard.reading.validation import read_versioned, validate

BUILT_IN = CONTENT / "meerkat-burrow" / "game.yaml"


def read(path):
    return validate(MazeSpec, *read_versioned(path))


def test_the_built_in_game_has_its_pieces():
    spec = read(BUILT_IN)
    assert (len(spec.tiles) * len(spec.players), len(spec.chips)) == (32, 18)
    assert [len(maze.holes) for maze in spec.mazes] == [4, 1]
    assert [list(spec.friend_cells(maze)) for maze in spec.mazes] == [["mouse", "tortoise", "beetle", "chameleon"]] * 2


def test_a_fault_in_a_maze_points_at_its_line_of_the_file(tmp_path):
    lines = BUILT_IN.read_text(encoding="utf-8").splitlines()
    faulty = [index for index, line in enumerate(lines) if line.endswith('|"') and " T " in line]
    for index in faulty:
        lines[index] = lines[index].replace(" T ", " ? ")
    (tmp_path / "game.yaml").write_text("\n".join(lines), encoding="utf-8")
    with pytest.raises(InputError) as raised:
        read(tmp_path / "game.yaml")
    assert len(faulty) == 2
    assert [found.line for found in raised.value.diagnostics] == [index + 1 for index in faulty]
    assert "“?” in a cell" in str(raised.value)
