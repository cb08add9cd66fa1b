"""One turn of a race in a maze, with the routes that are allowed, and a whole game of turns."""

from collections.abc import Sequence
from copy import deepcopy
from dataclasses import dataclass
from typing import Protocol

from punchboard.families.maze.engine.table import HOLE, MazeState, MazeTable, new_game, take_chip
from punchboard.families.maze.grid import Cell, Maze
from punchboard.play.chance import Chance
from punchboard.play.events import MOST_ROUNDS, SILENT, IllegalMoveError, Log, Outcome


@dataclass(slots=True)
class Move:
    """What a player has to go on in one move."""

    side: int
    start: Cell
    goal: str
    steps: int
    walls: int = 0
    """How many may be passed."""


class Decider(Protocol):
    def chip(self, move: Move, playable: Sequence[str], chance: Chance) -> str | None:
        """The next chip to play, or None to walk. `playable` has a power once for each such chip in hand."""

    def route(self, move: Move, chance: Chance) -> Sequence[Cell]:
        """The cells to step on, in order."""


def _walls_passed(maze: Maze, goals: Sequence[Cell], move: Move, route: Sequence[Cell]) -> int:
    """Counts the walls that a route passes, and refuses one that breaks a rule."""
    cell, walls, neighbours = move.start, 0, maze.neighbours
    for taken, to in enumerate(route):
        if taken and cell in goals:
            raise IllegalMoveError("reaching the goal ends the move")
        if to not in neighbours[cell]:
            if to not in maze.beside(cell):
                raise IllegalMoveError(f"{to} is not a cell next to {cell}")
            walls += 1
        cell = to
    if walls > move.walls:
        raise IllegalMoveError("a wall blocks the way")
    may_stop = (route and cell in goals) or not neighbours[cell]
    if len(route) > move.steps or (len(route) < move.steps and not may_stop):
        raise IllegalMoveError(f"the move is {move.steps} steps, not {len(route)}")
    return walls


def step(table: MazeTable, state: MazeState, decider: Decider, chance: Chance, log: Log = SILENT) -> MazeState:
    """Gives the state after the next turn. The one passed in stays as it is."""
    state = deepcopy(state)
    if state.winner is None:
        _take_turn(table, state, decider, chance, log)
    return state


def play_game(table: MazeTable, decider: Decider, chance: Chance, log: Log = SILENT) -> Outcome:
    state = new_game(table, chance, log)
    holes, most_turns = tuple(seat.cell for seat in state.seats), MOST_ROUNDS * table.players
    while state.winner is None and state.turns < most_turns:
        _take_turn(table, state, decider, chance, log)
    return Outcome(state.winner is not None, state.turns, state.winner, starts=holes)


def _take_turn(table: MazeTable, state: MazeState, decider: Decider, chance: Chance, log: Log) -> None:
    player = state.player
    seat = state.seats[player]
    state.turns += 1
    state.player = (player + 1) % table.players
    log.note("turn", player, state.turns)
    goal = _turn_up(state, player, log) if seat.goal is None else seat.goal
    if seat.cell in table.sides[state.side].goals[goal]:
        goal = _arrive(table, state, player, chance, log)
        if state.winner is not None:
            return
    move = Move(state.side, seat.cell, goal, chance.roll(table.rules.die))
    log.note("roll", player, move.steps)
    if seat.chips:
        _play_chips(table, state, player, move, decider, chance, log)
    ground, route = table.sides[state.side], decider.route(move, chance)
    goals = ground.goals[goal]
    if walls := _walls_passed(ground.maze, goals, move, route):
        log.note("pass-wall", player, walls)
    log.note("move", player, len(route), goal or None, tuple(map(ground.spots.__getitem__, route)))
    if route:
        seat.cell = route[-1]
        if seat.cell in goals:
            _arrive(table, state, player, chance, log)


def _play_chips(
    table: MazeTable, state: MazeState, player: int, move: Move, decider: Decider, chance: Chance, log: Log
) -> None:
    playable = hand = state.seats[player].chips
    while playable and (chip := decider.chip(move, playable, chance)) is not None:
        if chip not in playable:
            raise IllegalMoveError(f"seat {player} has no {chip} chip, or has played one in this turn")
        playable = [other for other in playable if other != chip]
        hand.remove(chip)
        state.supply.append(chip)
        log.note("play-chip", player, name=chip)
        power = table.rules.powers[chip]
        if power.do == "pass-wall":
            move.walls += power.n
        elif power.do == "extra-steps":
            move.steps += power.n
        else:
            for _ in range(power.n):
                roll = chance.roll(table.rules.die)
                move.steps += roll
                log.note("roll", player, roll)


def _turn_up(state: MazeState, player: int, log: Log) -> str:
    seat = state.seats[player]
    seat.goal = seat.row[0]
    log.note("turn-up", player, name=seat.goal)
    return seat.goal


def _arrive(table: MazeTable, state: MazeState, player: int, chance: Chance, log: Log) -> str:
    """Does what follows when a player is on their goal, and returns the next one."""
    seat = state.seats[player]
    if seat.goal != HOLE:
        seat.visited.append(seat.row.pop(0))
        seat.goal = HOLE
        log.note("visit", player, len(seat.row), seat.visited[-1])
        return HOLE
    log.note("reach-hole", player)
    if not seat.row:
        state.winner = player
        log.note("win", player, len(seat.visited), "last-hole")
        return HOLE
    maze = table.sides[state.side].maze
    state.side = 1 - state.side
    log.note("turn-board", player, name=table.sides[state.side].name)
    for other in (*range(player, table.players), *range(player)):
        moved = state.seats[other]
        moved.cell = maze.reverse(moved.cell)
        if moved.goal != HOLE:
            take_chip(state, other, chance, log)
        elif moved.row:
            _turn_up(state, other, log)
    return seat.row[0]
