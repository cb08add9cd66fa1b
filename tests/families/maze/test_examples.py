"""The booklet's worked examples are legal moves on whatever board the game has."""

from itertools import pairwise

import pytest

from punchboard.families.maze.engine.generator import WALL_SHARES, generate_mazes
from punchboard.families.maze.grid import wall_between
from punchboard.families.maze.pieces import examples
from support.rule_scripts import built_in


@pytest.mark.parametrize("difficulty", [None, *WALL_SHARES])
def test_the_examples_follow_the_rules(difficulty):
    spec = built_in("meerkat-burrow").spec
    (maze, behind), die = generate_mazes(spec, 5, difficulty) if difficulty else spec.mazes, spec.rules.die
    blocked, visit = examples.blocked_walk(maze, die), examples.visit(maze, maze.friends.values(), die)
    turning = examples.turning(maze, behind, die, 2)

    for walk in (blocked, visit, turning.walk):
        assert walk.roll in die
        assert all(to in maze.beside(at) and wall_between(at, to) not in maze.walls for at, to in pairwise(walk.route))
    assert wall_between(blocked.route[0], blocked.barred) in maze.walls
    assert len(blocked.route) - 1 == blocked.roll
    assert visit.route[-1] in maze.friends.values() and 0 < len(visit.route) - 1 < visit.roll
    assert turning.walk.route[-1] in maze.holes
    assert len({*turning.others, *turning.walk.route}) == 2 + len(turning.walk.route)
