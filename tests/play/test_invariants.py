"""Over whole games with players who decide at random: nothing is made or lost, no wall is passed, every game ends."""

from collections import Counter
from itertools import pairwise
from typing import get_args

import pytest

from punchboard.families.maze.engine import table as maze_table
from punchboard.families.maze.engine import turn as maze_turn
from punchboard.families.maze.engine.generator import generate_mazes, with_mazes
from punchboard.families.maze.engine.players import ModelPlayer
from punchboard.families.maze.settings import MazeSettings
from punchboard.families.track import rules as track_rules
from punchboard.families.track.engine import state as track_state
from punchboard.families.track.engine import table as track_table
from punchboard.families.track.engine import turn as track_turn
from punchboard.families.track.settings import TrackSettings
from punchboard.model.effects import Action, Effect, Who
from punchboard.play.chance import Chance
from punchboard.play.events import Story
from support.rule_scripts import built_in, with_rules

VARIANTS = ["standard", "mini", "no-mini-prizes", "white-elephant", "no-presents", "points"]


def at_random(play, seat, choices):
    return play.chance.pick(choices)


def things(state):
    seats = state.seats
    return (
        sorted([*state.presents.values(), *(present for seat in seats for present in seat.wrapped + seat.opened)]),
        sorted(state.prizes + [prize for seat in seats for prize in seat.prizes]),
        sorted(state.supply + [token for seat in seats for token in seat.tokens]),
    )


def play_checked(game, options, chance, most_turns):
    table = track_table.set_table(game.spec, game.cards, options)
    state = track_state.new_game(table, chance)
    start = things(state)
    while not (state.over or state.stuck) and state.turns < most_turns:
        before, state = state, track_turn.step(table, state, at_random, chance)
        assert things(state) == start
        assert state.stars[: len(before.stars)] == before.stars
        assert sorted(state.stars) == [player for player, seat in enumerate(state.seats) if seat.on_star]
        assert all(new.climbed is not None for old, new in zip(before.seats, state.seats, strict=True) if old.climbed)
    return state


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("players", [2, 3, 5, 9])
def test_presents_prizes_and_tokens_are_never_made_or_lost_and_the_game_ends(variant, players):
    state = play_checked(built_in("gift-tree"), TrackSettings(variant, players), Chance(f"{variant}{players}"), 1000)
    assert state.over
    assert state.winner in range(players)
    assert not any(seat.wrapped for seat in state.seats)


@pytest.mark.parametrize("seed", range(60))
def test_any_mix_of_settings_and_effects_keeps_the_invariants(seed):
    chance, game = Chance(seed), built_in("gift-tree")
    actions = get_args(Action)

    def effect():
        deck = chance.pick(["tales", "fate", "lost", None])
        return Effect(do=chance.pick(actions), who=chance.pick(get_args(Who)), deck=deck, n=chance.pick([1, 2, 30]))

    kinds = {"presents": "Presents", "prizes": "Prizes", "tokens": "Tokens", "climb": "Climb", "ends": "Ending"}
    settings = {key: chance.pick(get_args(getattr(track_rules, kind))) for key, kind in kinds.items()}
    game = with_rules(
        game,
        **settings,
        **{key: effect() for key in ("right_answer", "wrong_answer", "first_on_star")},
        players=(1, 5),
        winner=chance.pick(get_args(track_rules.Winner)),
        die=chance.pick([(1, 2, 3, 4, 5, 6), (0, 0, 9, 9, 9, 9), (5,) * 6]),
        trade_tokens=chance.pick([0, 1]),
        spaces={kind: effect() for kind in game.spec.rules.spaces},
        means={chance.pick(actions): chance.pick(actions) for _ in range(6)},
    )
    assert play_checked(game, TrackSettings(players=chance.pick([1, 2, 4])), chance, 30).turns > 0


def test_a_step_leaves_its_state_alone_and_repeats_with_the_same_seed():
    game = built_in("gift-tree")
    table = track_table.set_table(game.spec, game.cards, TrackSettings())
    state = track_state.new_game(table, Chance(1))
    first, second = (track_turn.step(table, state, at_random, Chance(2)) for _ in range(2))
    assert first == second != state
    assert state == track_state.new_game(table, Chance(1))


class Spendthrift(ModelPlayer):
    def chip(self, move, playable, chance):
        return chance.pick([None, *playable])


@pytest.mark.parametrize("seed", range(12))
def test_tiles_and_chips_are_never_made_or_lost_and_no_wall_is_passed_without_the_chip(seed):
    spec, chance = built_in("meerkat-burrow").spec, Chance(seed)
    spec = with_mazes(spec, generate_mazes(spec, seed))
    table = maze_table.set_table(spec, MazeSettings(players=2 + seed % 3, tiles=4 + seed % 5))
    state, decider = maze_table.new_game(table, chance), (ModelPlayer if seed % 2 else Spendthrift)(table)
    while state.winner is None:
        story, before = Story(), state
        state = maze_turn.step(table, before, decider, chance, story)
        assert before.turns + 1 == state.turns < 1000
        assert Counter(state.supply + [chip for seat in state.seats for chip in seat.chips]) == Counter(spec.chips)
        assert all(Counter(seat.row + seat.spare + seat.visited) == Counter(spec.tiles) for seat in state.seats)
        played = [event.name for event in story.events if event.kind == "play-chip"]
        assert len(played) == len(set(played))
        for move in (event for event in story.events if event.kind == "move"):
            maze, start = spec.board.sides[move.route[0].area].grid, before.seats[move.player].cell
            if move.route[0].area != table.sides[before.side].name:
                start = maze.reverse(start)
            steps = pairwise([start, *(spot.at for spot in move.route)])
            assert sum(maze.blocked(*pair) for pair in steps) <= played.count("pass-wall")
    assert len(state.seats[state.winner].visited) == table.tiles_each
