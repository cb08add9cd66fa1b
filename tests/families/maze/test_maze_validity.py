"""Each flaw of a maze is found, and generated mazes have none."""

from dataclasses import replace

import pytest

from punchboard.core.diagnostics import UsageError
from punchboard.families.maze.checks.mazes import detour_share, flaws, friend_distances, hole_distances
from punchboard.families.maze.engine.generator import WALL_SHARES, generate_mazes, with_mazes
from punchboard.families.maze.grid import Maze, wall_between
from punchboard.families.maze.maze_text import parse_maze
from punchboard.families.maze.spec import Friend
from punchboard.play.simulator import simulate
from support.rule_scripts import built_in, table_for, with_rules

PINWHEEL = (("M", (2, 0)), ("T", (0, 2)), ("B", (4, 2)), ("C", (2, 4)))


@pytest.fixture
def spec():
    return built_in("meerkat-burrow").spec


def open_grids(spec, above=PINWHEEL, below=PINWHEEL):
    return [replace(maze, walls=frozenset(), letters=own) for maze, own in zip(spec.mazes, (above, below), strict=True)]


def found(spec, mazes, *names):
    """Each flaw's code, with those of the named values that it has, in words."""
    return [(flaw.code, *(str(flaw.values[n]) for n in names if n in flaw.values)) for flaw in flaws(spec, mazes)]


def resized(spec, columns, rows, friends):
    corners = ((0, 0), (columns - 1, 0), (0, rows - 1), (columns - 1, rows - 1))
    mazes = [Maze(columns, rows, frozenset(), holes, ()) for holes in (corners, ((columns // 2, rows // 2),))]
    spec = with_mazes(spec, mazes)
    sides = {name: side.model_copy(update={"holes": side.grid.holes}) for name, side in spec.board.sides.items()}
    cast = {letter: Friend(letter=letter, picture="mouse", colour="#ffffff") for letter in "abcdefghijklmn"[:friends]}
    return spec.model_copy(update={"friends": cast, "board": spec.board.model_copy(update={"sides": sides})})


def test_the_built_in_mazes_have_no_flaw(spec):
    assert flaws(spec) == []


def test_the_measures_on_a_maze_small_enough_to_count():
    maze = parse_maze(["+-+-+", "|O|A|", "+ + +", "|B O|", "+-+-+"])
    assert hole_distances(maze) == {(0, 0): 2, (1, 1): 1}
    assert friend_distances([maze, replace(maze, holes=((0, 0),))]) == {"A": 2.5, "B": 1}
    assert detour_share(maze) == pytest.approx(1 / 6)


def test_walls_must_matter(spec):
    assert found(spec, open_grids(spec), "side") == [("too-few-walls", side) for side in spec.board.sides]


def test_a_walled_in_cell(spec):
    above, below = open_grids(spec)
    walls = frozenset(wall_between((0, 0), cell) for cell in above.beside((0, 0)))
    (flaw,) = flaws(spec, [replace(above, walls=walls), below])
    assert (flaw.code, flaw.values["side"], *map(str, flaw.values["cells"])) == (
        "unreachable-cell",
        "savannah",
        "[0, 0]",
    )


def test_holes_must_be_as_declared(spec):
    above, below = open_grids(spec)
    mazes = [replace(above, holes=above.holes[1:]), replace(below, holes=((1, 1), (2, 2)))]
    assert found(spec, mazes, "side", "found", "cell") == [
        ("too-few-holes", "savannah", "3"),
        ("hole-missing", "savannah", "[0, 0]"),
        ("hole-undeclared", "underground", "[1, 1]"),
    ]


@pytest.mark.parametrize(
    ("below", "flaw"),
    [
        (PINWHEEL[1:], ("friend-missing", "underground", "mouse (M)")),
        ((*PINWHEEL, ("M", (3, 4))), ("friend-twice", "underground", "mouse (M)", "[2, 0]")),
        ((*PINWHEEL, ("X", (3, 4))), ("unknown-letter", "underground", "X", "[3, 4]")),
        ((("M", (0, 0)), *PINWHEEL[1:]), ("friend-behind-hole", "underground", "mouse (M)", "[0, 0]")),
    ],
)
def test_each_friend_once_and_not_behind_a_hole(spec, below, flaw):
    assert found(spec, open_grids(spec, below=below), "side", "subject", "quote", "cell") == [flaw]


def test_the_sides_must_be_the_same_size(spec):
    above, below = open_grids(spec)
    assert found(spec, [above, replace(below, rows=6)], "back") == [("sides-misaligned", "5 by 6")]


def test_uneven_holes(spec):
    huddle = (("M", (1, 0)), ("T", (0, 1)), ("B", (1, 1)), ("C", (2, 1)))
    flaw = found(spec, open_grids(spec, above=huddle), "nearest", "farthest", "steps")[0]
    assert flaw == ("unfair-holes", "[0, 0]", "[4, 4]", "4.5")


def test_uneven_friends(spec):
    below = (("M", (1, 0)), ("T", (1, 2)), *PINWHEEL[2:])
    flaw = found(spec, open_grids(spec, below=below), "nearest", "farthest", "steps")[0]
    assert flaw == ("unfair-friends", "tortoise (T)", "mouse (M)", "1.0")


@pytest.mark.parametrize(("difficulty", "walls"), list(zip(WALL_SHARES, (9, 12, 15), strict=True)))
def test_any_seed_gives_a_fresh_valid_pair(spec, difficulty, walls):
    seeds = [*range(15), -1, 10**30]
    pairs = {generate_mazes(spec, seed, difficulty) for seed in seeds}
    assert len(pairs) == len(seeds)
    for pair in pairs:
        assert with_mazes(spec, pair).mazes == pair
        assert flaws(spec, pair) == []
        assert [len(maze.walls) for maze in pair] == [walls, walls]


def test_the_same_seed_gives_the_same_pair(spec):
    assert generate_mazes(spec, 7) == generate_mazes(spec, 7)


@pytest.mark.parametrize(("columns", "rows", "friends"), [(4, 4, 3), (6, 4, 2), (7, 7, 6), (5, 5, 6), (9, 6, 5)])
def test_other_grids_and_casts_are_generated_and_played(spec, columns, rows, friends):
    spec = resized(spec, columns, rows, friends)
    spec = with_mazes(spec, generate_mazes(spec, 1))
    assert flaws(spec) == []
    assert simulate(table_for(replace(built_in("meerkat-burrow"), spec=spec), games=10)).finished == 10


def test_what_cannot_be_generated_is_refused_with_its_cause(spec):
    with pytest.raises(UsageError, match="room for 4 friends"):
        generate_mazes(resized(spec, 3, 3, 5), 1)
    with pytest.raises(UsageError, match="did you mean “hard”"):
        generate_mazes(spec, 1, "harder")
    impossible = with_rules(built_in("meerkat-burrow"), balance=spec.rules.balance.model_copy(update={"detours": 1}))
    with pytest.raises(UsageError, match="loosen"):
        generate_mazes(resized(impossible.spec, 3, 3, 1), 1)
