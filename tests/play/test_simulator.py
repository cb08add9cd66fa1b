"""The simulator's results, its seeds, its refusals, and the playing times that the games promise."""

from collections import Counter
from dataclasses import replace

import pytest

from punchboard.core.diagnostics import UsageError
from punchboard.families.maze.engine.generator import with_mazes
from punchboard.jobs.simulate import set_up
from punchboard.model.effects import Effect
from punchboard.play.events import Spot
from punchboard.play.results import Share, Spread
from punchboard.play.simulator import playing_time, simulate, times_agree, trace
from support.rule_scripts import built_in, playtest_of, table_for, with_rules

TREE, BURROW = "gift-tree", "meerkat-burrow"


def run(name, **options):
    return simulate(set_up(built_in(name), {"games": 60} | options))


def minutes_of(game, variant="standard"):
    playtest = playtest_of(game)
    return playing_time(playtest, game, next(way for way in playtest.ways(game.spec) if way.variant == variant))


@pytest.mark.parametrize("name", [TREE, BURROW])
@pytest.mark.sampled
def test_the_same_seed_gives_the_same_result_however_many_processes(name):
    table, seen = table_for(built_in(name), players=2, games=1100, seed=5), []
    assert simulate(table) == simulate(table, 2, seen.append)  # which is sent a table that has been played at
    assert seen == [1000, 1100]
    assert run(name, seed=1).turns != run(name, seed=2).turns


@pytest.mark.parametrize("name", [TREE, BURROW])
def test_the_result_counts_what_the_traces_tell(name):
    table = table_for(built_in(name), games=5, seed=3)
    result, traces = simulate(table), [trace(table, game) for game in range(5)]
    events = [event for told in traces for event in told.events]
    assert result.events == {kind: n / 5 for kind, n in Counter(event.kind for event in events).items()}
    assert result.turns.histogram == Counter(told.outcome.turns for told in traces)
    assert result.minutes.mean == pytest.approx(
        sum(table.events[event.kind].seconds for event in events) / 300, abs=0.5
    )
    winners = [event.player for event in events if event.kind == "win"]
    assert [wins.count for wins in result.wins_by_seat] == [winners.count(seat) for seat in range(4)]
    assert sum(result.visits.values()) == pytest.approx(sum(len(event.route) for event in events) / 5)


def test_a_track_result_has_every_space_and_deck():
    result = run(TREE)
    assert len(result.visits) == 1 + 24 + 7 + 1
    assert result.visits[Spot("start")] == 4
    assert list(result.decks) == ["tales", "party", "world", "fate"]
    played = table_for(built_in(TREE)).settings
    assert (played.players, played.presents_each, played.mini_prizes) == (4, 3, 8)
    assert result.wins_by_start == {}
    assert result.details["effect"]["ask"] == result.events["question"]


def test_a_maze_result_has_every_cell_and_hole():
    result = run(BURROW, players=2)
    assert set(result.visits) <= set(spots := [space.spot for space in table_for(built_in(BURROW)).spaces()])
    assert len(spots) == 50
    assert sum(wins.count for wins in result.wins_by_start.values()) == 60
    assert sum(wins.out_of for wins in result.wins_by_start.values()) == 120
    assert set(result.details["play-chip"]) == {"roll-again", "pass-wall", "extra-steps"}


def test_a_deck_repeats_only_in_long_games():
    assert run(TREE).decks["tales"].repeats.count == 0
    use = run(TREE, players=20, variant="white-elephant", games=5).decks["tales"]
    assert use.repeats.share == 1
    assert use.draws > use.cards < use.first_repeat.median


def test_each_option_changes_the_game():
    assert run(TREE, presents_each=8).turns.median > run(TREE).turns.p95
    assert "open-prize" not in run(TREE, mini_prizes=0).events
    assert "wrong-answer" not in run(TREE, right_answers=1).events
    assert run(TREE, little_ones=1).decks["little"].draws > 0
    assert run(BURROW, tiles=8).turns.p5 > run(BURROW).turns.p95
    long, short = (run(TREE, variant="white-elephant", short_game=short) for short in (False, True))
    assert short.turns.p95 < long.turns.median
    assert long.ties.count > 0


def test_a_game_that_cannot_end_is_unfinished():
    game = with_rules(built_in(TREE), means={}, wrong_answer=Effect(do="nothing"))
    result = simulate(table_for(game, games=2))
    assert (result.games, result.finished, result.turns, result.minutes) == (2, 0, None, None)
    assert minutes_of(game) is None


def test_a_friend_out_of_reach_leaves_the_game_unfinished():
    game = built_in(BURROW)
    walled = [replace(maze, walls=frozenset(maze.edges)) for maze in game.spec.mazes]
    assert simulate(table_for(replace(game, spec=with_mazes(game.spec, walled)), games=2)).finished == 0


@pytest.mark.parametrize(
    ("name", "options", "cause"),
    [
        (TREE, {"variant": "point"}, "did you mean “points”"),
        (TREE, {"players": 21}, "from 2 to 20"),
        (TREE, {"games": 0}, "games must be"),
        (TREE, {"right_answers": 60}, "from 0 to 1"),
        (TREE, {"right_answers": float("nan")}, "from 0 to 1"),
        (TREE, {"presents_each": 0}, "presents each"),
        (TREE, {"mini_prizes": -1}, "mini-prizes"),
        (TREE, {"little_ones": 5}, "little ones"),
        (TREE, {"tiles": 4}, "no setting for tiles"),
        (TREE, {"short_game": True}, "no short game"),
        (TREE, {"variant": "points", "mini_prizes": 3}, "no setting for mini prizes"),
        (TREE, {"variant": "white-elephant", "presents_each": 3}, "must be 1"),
        (BURROW, {"variant": "mini"}, "only “standard”"),
        (BURROW, {"players": 5}, "from 2 to 4"),
        (BURROW, {"tiles": 9}, "from 4 to 8"),
        (BURROW, {"presents_each": 3}, "no setting for presents each"),
    ],
)
def test_options_that_make_no_sense_are_refused(name, options, cause):
    with pytest.raises(UsageError, match=cause):
        run(name, **options)


def test_shares_have_wilsons_interval():
    share = Share.of(50, 100)
    assert (share.low, share.high) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert (Share.of(0, 10).low, Share.of(0, 10).high) == pytest.approx((0, 0.2775), abs=1e-4)


def test_a_spread_gives_values_that_occurred():
    spread = Spread.of(dict.fromkeys(range(100, 0, -1), 1))
    assert (spread.mean, spread.p5, spread.median, spread.p95) == (50.5, 5, 50, 95)


def test_the_built_in_games_promise_the_simulated_time():
    tree, burrow = built_in(TREE), built_in(BURROW)
    assert times_agree(burrow.spec.rules.minutes, minutes_of(burrow))
    for variant in tree.spec.variant_names:
        assert times_agree(tree.spec.ruleset(variant).minutes, minutes_of(tree, variant)), variant


def test_a_track_for_few_players_is_timed_from_its_fewest_to_its_most():
    tree = built_in(TREE)
    least, most = minutes_of(with_rules(tree, players=(2, 4)))
    assert least < most == minutes_of(tree)[0]


def test_times_disagree_when_either_end_is_far_off():
    assert times_agree((15, 70), (10, 60))
    assert not times_agree((20, 60), (10, 60))
    assert not times_agree((10, 45), (10, 60))


@pytest.mark.parametrize("players", [2, 3, 4])
def test_no_seat_or_hole_of_the_built_in_mazes_is_clearly_favoured(players):
    result, leeway = run(BURROW, players=players, games=1000), built_in(BURROW).spec.rules.balance.wins
    for wins in (*result.wins_by_seat, *result.wins_by_start.values()):
        assert wins.low - leeway < 1 / players < wins.high + leeway
