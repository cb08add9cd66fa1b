"""Each flaw of a maze is found, and generated mazes have none."""

from dataclasses import replace

import pytest

from punchboard.core.diagnostics import UsageError
from punchboard.families.maze.engine.generator import WALL_SHARES, generate_mazes, with_mazes
from punchboard.families.maze.engine.validity import Flaw, detour_share, flaws, friend_distances, hole_distances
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
    assert flaws(spec, open_grids(spec)) == [Flaw("walls-idle", 0), Flaw("walls-idle", 1)]


def test_a_walled_in_cell(spec):
    above, below = open_grids(spec)
    walls = frozenset(wall_between((0, 0), cell) for cell in above.beside((0, 0)))
    assert flaws(spec, [replace(above, walls=walls), below]) == [Flaw("unreachable", 0, ((0, 0),))]


def test_holes_must_be_as_declared(spec):
    above, below = open_grids(spec)
    found = flaws(spec, [replace(above, holes=above.holes[1:]), replace(below, holes=((1, 1), (2, 2)))])
    assert found == [
        Flaw("too-few-holes", 0, value=3),
        Flaw("hole-missing", 0, ((0, 0),)),
        Flaw("hole-undeclared", 1, ((1, 1),)),
    ]


@pytest.mark.parametrize(
    ("below", "flaw"),
    [
        (PINWHEEL[1:], Flaw("friend-missing", 1, (), ("M",))),
        ((*PINWHEEL, ("M", (3, 4))), Flaw("friend-twice", 1, ((2, 0), (3, 4)), ("M",))),
        ((*PINWHEEL, ("X", (3, 4))), Flaw("unknown-letter", 1, ((3, 4),), ("X",))),
        ((("M", (0, 0)), *PINWHEEL[1:]), Flaw("friend-behind-hole", 1, ((0, 0),), ("M",))),
    ],
)
def test_each_friend_once_and_not_behind_a_hole(spec, below, flaw):
    assert flaws(spec, open_grids(spec, below=below)) == [flaw]


def test_the_sides_must_be_the_same_size(spec):
    above, below = open_grids(spec)
    assert flaws(spec, [above, replace(below, rows=6)]) == [Flaw("sizes-differ", 1)]


def test_uneven_holes(spec):
    huddle = (("M", (1, 0)), ("T", (0, 1)), ("B", (1, 1)), ("C", (2, 1)))
    assert flaws(spec, open_grids(spec, above=huddle))[0] == Flaw("holes-uneven", 0, ((0, 0), (4, 4)), value=4.5)


def test_uneven_friends(spec):
    below = (("M", (1, 0)), ("T", (1, 2)), *PINWHEEL[2:])
    flaw = flaws(spec, open_grids(spec, below=below))[0]
    assert (flaw.kind, flaw.letters, flaw.value) == ("friends-uneven", ("T", "M"), 1)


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
