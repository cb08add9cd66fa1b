"""Mazes as text: reading, writing back, and faults on the right line."""

import random

import pytest
from pydantic import ValidationError

from punchboard.families.maze.grid import Maze
from punchboard.families.maze.maze_text import MazeTextError, line_of, parse_maze, write_maze
from punchboard.families.maze.spec import BoardSide, Friend

SMALL = [
    "+---+---+---+",
    "| O | A     |",
    "+   +---+   +",
    "|         B |",
    "+---+---+---+",
]


def side(maze):
    return BoardSide.model_validate({"scenery": "a", "figure": "b", "holes": [[0, 0]], "maze": maze})


def test_walls_holes_and_friends_are_read():
    maze = parse_maze(SMALL)
    assert (maze.columns, maze.rows, maze.holes) == (3, 2, ((0, 0),))
    assert maze.walls == {((0, 0), (1, 0)), ((1, 0), (1, 1))}
    assert maze.friends == {"A": (1, 0), "B": (2, 1)}
    assert "B" in SMALL[line_of((2, 1))]


def test_routes_go_round_walls():
    maze = parse_maze(SMALL)
    assert maze.neighbours[0, 0] == ((0, 1),)
    assert maze.distances((0, 0))[1, 0] == 5
    assert maze.route((0, 0), (1, 0)) == ((0, 0), (0, 1), (1, 1), (2, 1), (2, 0), (1, 0))
    assert parse_maze(["+-+-+", "| | |", "+-+-+"]).route((0, 0), (1, 0)) is None


def test_the_reverse_cell_is_mirrored_left_to_right():
    assert parse_maze(SMALL).reverse((0, 1)) == (2, 1)


def test_cell_width_case_and_a_block_of_text_change_nothing():
    narrow = "+--+--+--+\r\n|o |a    |  \r\n+  +--+  +\r\n|       b|\r\n+--+--+--+\r\n"
    assert side(narrow).grid == parse_maze(SMALL)


@pytest.mark.parametrize("seed", range(20))
def test_any_maze_is_written_and_read_back(seed):
    dice = random.Random(seed)
    empty = Maze(dice.randint(2, 9), dice.randint(2, 9), frozenset(), (), ())
    walls = frozenset(edge for edge in empty.edges if dice.random() < 0.4)
    hole, friend = dice.sample(empty.cells, 2)
    maze = Maze(empty.columns, empty.rows, walls, (hole,), (("Ж", friend),))
    assert parse_maze(write_maze(maze)) == maze


@pytest.mark.parametrize(
    ("line", "text", "cause"),
    [
        (0, "-------------", "upper edge"),
        (0, "+---+   +---+", "open at the board's edge"),
        (1, "| O | A    |", "12 characters, not 13"),
        (1, "| O / A     |", "between two cells"),
        (1, "| 0 | A     |", "“0” in a cell"),
        (1, "| O  |A     |", "walls under a +"),
        (2, "+   +--     +", "no post at character 9"),
        (2, "+   +- -+   +", "between two posts"),
        (3, "|           B", "open at the board's edge"),
        (4, "+---+---+   +", "open at the board's edge"),
    ],
)
def test_a_fault_names_its_line_and_cause(line, text, cause):
    with pytest.raises(ValidationError) as raised:
        side([*SMALL[:line], text, *SMALL[line + 1 :]])
    (fault,) = raised.value.errors()
    assert fault["loc"] == ("maze", line)
    assert cause in fault["msg"]


def test_all_faults_come_at_once():
    with pytest.raises(MazeTextError) as raised:
        parse_maze([SMALL[0], "| O |", SMALL[2], "| ? |", SMALL[4]])
    assert [fault.line for fault in raised.value.faults] == [1, 3]


@pytest.mark.parametrize(("lines", "cause"), [([], "upper edge"), (SMALL[:4], "4 lines"), (["+-" * 30 + "+"], "limit")])
def test_a_broken_frame_is_refused(lines, cause):
    with pytest.raises(MazeTextError, match=cause):
        parse_maze(lines)


@pytest.mark.parametrize("letter", ["O", "o", "AB", "1", "", "ß"])
def test_a_friend_needs_one_letter_that_is_not_the_hole(letter):
    with pytest.raises(ValidationError, match="one letter"):
        Friend(letter=letter, picture="mouse", colour="#ffffff")
