"""Meerkat Burrow: a scenario for each rule and ruling, on two plain mazes."""

import pytest

from punchboard.families.maze.engine.generator import with_mazes
from punchboard.families.maze.engine.players import ModelPlayer
from punchboard.families.maze.engine.table import HOLE, new_game
from punchboard.families.maze.engine.turn import Move
from punchboard.families.maze.maze_text import parse_maze
from punchboard.play.chance import Chance
from punchboard.play.events import IllegalMoveError
from support.rule_scripts import Race, Script, built_in

ABOVE = """
+-+-+-+-+-+
|O| |M   O|
+ + + + + +
| | |     |
+ + + + + +
|T       B|
+ + + + + +
|         |
+ + + + + +
|O   C   O|
+-+-+-+-+-+
"""
BELOW = """
+-+-+-+-+-+
|  T      |
+ + + + + +
|M       C|
+ + + + + +
|    O    |
+ + + + + +
|         |
+ + + + + +
|      B  |
+-+-+-+-+-+
"""
AGAIN, WALL, MORE = "roll-again", "pass-wall", "extra-steps"


@pytest.fixture
def spec():
    mazes = [parse_maze(text.strip().splitlines()) for text in (ABOVE, BELOW)]
    return with_mazes(built_in("meerkat-burrow").spec, mazes)


@pytest.fixture
def race(spec):
    return Race(spec)


def turn_the_board(race):
    race.put(0, (0, 1), HOLE, ["beetle"])
    race.turn(1)


def test_r1_savannah_up_and_each_player_has_the_tiles_of_one_colour(race):
    assert race.table.sides[race.state.side].name == "savannah"
    for seat in race.state.seats:
        assert sorted(seat.row + seat.spare) == sorted(["mouse", "tortoise", "beetle", "chameleon"] * 2)


def test_r2_ruling_each_starts_on_a_different_hole(race):
    starts = [[seat.cell for seat in new_game(race.table, Chance(seed)).seats] for seed in range(20)]
    assert all(sorted(cells) == [(0, 0), (0, 4), (4, 0), (4, 4)] for cells in starts)
    assert len({cells[0] for cells in starts}) == 4


@pytest.mark.parametrize("tiles", [4, 6, 8])
def test_r3_the_agreed_number_of_tiles_drawn_blind_and_face_down(spec, tiles):
    seats = new_game(Race(spec, tiles=tiles).table, Chance(1)).seats
    assert [(len(seat.row), seat.goal) for seat in seats] == [(tiles, None)] * 4
    assert len({tuple(seat.row) for seat in seats}) > 1


def test_r4_each_player_takes_one_chip(race):
    state = new_game(race.table, Chance(1))
    assert ([len(seat.chips) for seat in state.seats], len(state.supply)) == ([1] * 4, 14)


def test_r5_turn_up_the_front_tile_roll_and_move_that_many(race):
    race.turn(3)
    assert (race[0].goal, race[0].cell, race[1].goal) == ("mouse", (1, 2), None)


@pytest.mark.parametrize("route", [[(0, 1)], [(0, 1), (0, 2), (0, 3)]])
def test_r5_no_fewer_and_no_more_steps_than_the_roll(race, route):
    with pytest.raises(IllegalMoveError, match="2 steps"):
        race.turn(2, route=route)


def test_r5_ruling_any_seat_may_be_the_youngest_and_start(race):
    race.state = new_game(race.table, Script(), first=3)
    race.turn(1)
    assert (race.told("turn")[0].player, race.state.player) == (3, 0)


def test_r5_ruling_steps_go_along_rows_and_columns(race):
    with pytest.raises(IllegalMoveError, match="not a cell next to"):
        race.turn(1, route=[(1, 1)])


def test_r5_ruling_meerkats_share_cells_and_may_step_back(race):
    race.put(1, (0, 1), "mouse")
    race.turn(3, route=[(0, 1), (0, 2), (0, 1)])
    assert race[0].cell == race[1].cell == (0, 1)


def test_r5_ruling_reaching_the_goal_ends_the_move(race):
    race.put(0, (2, 1), "mouse")
    with pytest.raises(IllegalMoveError, match="ends the move"):
        race.turn(2, route=[(2, 0), (3, 0)])
    race.turn(3, route=[(2, 0)])
    assert race[0].visited == ["mouse"]


def test_r6_figures_are_slid_never_lifted(race):
    with pytest.raises(IllegalMoveError, match="not a cell next to"):
        race.turn(2, route=[(0, 2), (0, 3)])


def test_r7_hedges_block_the_way(race):
    with pytest.raises(IllegalMoveError, match="wall blocks"):
        race.turn(1, route=[(1, 0)])


def test_r8_not_reaching_the_friend_just_ends_the_turn(race):
    race.turn(2, route=[(0, 1), (0, 2)])
    assert (len(race[0].row), race[0].goal, race.state.player) == (4, "mouse", 1)


def test_r9_the_tile_is_put_away_and_the_player_makes_for_a_hole(race):
    race.put(0, (2, 1), "mouse", ["mouse", "beetle"])
    race.turn(1)
    assert (race[0].visited, race[0].row, race[0].goal) == (["mouse"], ["beetle"], HOLE)


def test_r10_a_hole_turns_the_board_and_the_next_tile(race):
    race.put(1, (1, 3), "mouse")
    turn_the_board(race)
    assert (race.state.side, race[0].goal) == (1, "beetle")
    assert (race[0].cell, race[1].cell) == ((4, 0), (3, 3))


def test_r11_others_making_for_a_hole_go_on_with_their_next_tile(race):
    race.put(1, (1, 3), HOLE, ["tortoise"])
    turn_the_board(race)
    assert (race[1].goal, race[1].chips) == ("tortoise", [])


def test_r12_others_still_looking_take_a_chip_and_look_on_the_new_side(race):
    race.put(1, (3, 1), "mouse", ["mouse"])
    turn_the_board(race)
    assert (race[1].goal, len(race[1].chips), race[0].chips) == ("mouse", 1, [])
    race.turn(1)
    assert (race[1].cell, race[1].visited) == ((0, 1), ["mouse"])


def test_r13_several_chips_in_a_turn(race):
    race.put(0, (0, 0), "beetle", chips=[AGAIN, WALL, MORE])
    race.turn(1, 2, chips=[AGAIN, WALL, MORE])
    assert (race.told("move")[0].n, race[0].chips) == (5, [])


def test_r13_only_one_of_each_kind(race):
    race.put(0, (0, 0), "mouse", chips=[MORE, MORE, WALL])
    with pytest.raises(IllegalMoveError, match="has played one"):
        race.turn(1, chips=[MORE, MORE])


def test_r14_ruling_the_second_roll_adds_to_the_move(race):
    race.put(0, (0, 0), "beetle", chips=[AGAIN])
    race.turn(2, 3, chips=[AGAIN])
    assert race[0].cell == (3, 2)


def test_r14_pass_through_one_hedge_but_not_two(race):
    race.put(0, (0, 0), "mouse", chips=[WALL])
    with pytest.raises(IllegalMoveError, match="wall blocks"):
        race.turn(2, chips=[WALL], route=[(1, 0), (2, 0)])
    race.turn(1, chips=[WALL], route=[(1, 0)])
    assert race[0].cell == (1, 0)


def test_r14_two_more_steps(race):
    race.put(0, (0, 0), "beetle", chips=[MORE])
    race.turn(1, chips=[MORE])
    assert race[0].cell == (1, 2)


def test_r14_ruling_chips_are_played_after_rolling(race):
    race.put(0, (0, 0), "beetle", chips=[MORE])
    race.turn(1, chips=[MORE])
    assert [event.kind for event in race.events] == ["turn", "roll", "play-chip", "move"]


def test_r14_ruling_no_chip_crosses_the_boards_edge(race):
    race.put(0, (0, 0), "mouse", chips=[WALL])
    with pytest.raises(IllegalMoveError, match="not a cell next to"):
        race.turn(1, chips=[WALL], route=[(-1, 0)])


def test_r14_ruling_played_chips_go_back_into_the_supply(race):
    race.put(0, (0, 0), "mouse", chips=[MORE])
    race.turn(1, chips=[MORE])
    assert race.state.supply.count(MORE) == 6


def test_r15_the_last_tile_and_then_a_hole_wins(race):
    race.put(0, (2, 1), "mouse", ["mouse"])
    race.turn(1)
    assert race.state.winner is None
    race.state.player = 0
    race.turn(2)
    assert (race.state.winner, race.state.side) == (0, 0)


def test_ruling_a_hole_does_nothing_for_a_player_still_looking(race):
    race.put(0, (0, 1), "mouse")
    race.turn(1, route=[(0, 0)])
    assert (race.state.side, race[0].goal) == (0, "mouse")


def test_ruling_with_no_tile_left_make_for_a_hole_on_the_new_side_without_a_chip(race):
    race.put(1, (2, 3), HOLE, [])
    turn_the_board(race)
    assert (race[1].goal, race[1].chips) == (HOLE, [])
    race.turn(1)
    assert race.state.winner == 1


def test_ruling_on_the_goal_after_a_turn_of_the_board_it_is_reached_when_the_turn_starts(race):
    race.put(1, (4, 1), "mouse", ["mouse", "beetle"])
    turn_the_board(race)
    assert race[1].visited == []
    race.turn(1)
    assert [event.kind for event in race.events] == ["turn", "visit", "roll", "move"]


def test_ruling_on_the_goal_on_turning_up_a_tile(race):
    race.put(1, (4, 1), HOLE, ["mouse", "beetle"])
    turn_the_board(race)
    race.turn(1)
    assert race[1].visited == ["mouse"]


def test_ruling_not_if_the_board_is_turned_back_before_their_turn(race):
    race.put(1, (2, 2), HOLE, ["beetle"])
    race.put(2, (4, 1), "mouse", ["mouse"])
    turn_the_board(race)
    race.put(1, (2, 1), HOLE)
    race.turn(1)
    race.turn(1)
    assert (race.state.side, race[2].visited) == (0, [])


def test_ruling_on_a_hole_with_no_tile_left_wins_without_a_roll(race):
    race.put(1, (2, 2), HOLE, [])
    turn_the_board(race)
    race.turn()
    assert race.state.winner == 1


def test_ruling_with_the_supply_empty_no_chip_is_taken(race):
    race.state.supply = [WALL]
    turn_the_board(race)
    assert [seat.chips for seat in race.state.seats] == [[], [WALL], [], []]


@pytest.mark.parametrize(
    ("start", "steps", "hand", "chip"),
    [
        ((2, 2), 2, [MORE, AGAIN], None),
        ((2, 3), 1, [MORE, AGAIN], MORE),
        ((2, 4), 1, [MORE, AGAIN], AGAIN),
        ((1, 0), 1, [WALL, MORE], WALL),
        ((4, 4), 1, [MORE], None),
        ((4, 4), 1, [MORE, MORE], MORE),
        ((4, 4), 1, [WALL, WALL], None),
    ],
)
def test_a_sensible_player_spends_a_chip_only_for_a_gain(race, start, steps, hand, chip):
    assert ModelPlayer(race.table).chip(Move(0, start, "mouse", steps), hand, Script()) == chip
