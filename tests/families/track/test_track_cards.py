"""The effects that Gift Tree's action cards have, and those that only another game would use."""

from dataclasses import replace
from typing import get_args

import pytest

from punchboard.components.style import Style
from punchboard.core.diagnostics import Problems
from punchboard.jobs.kit import draw_edition
from punchboard.jobs.load import load
from punchboard.model.effects import ABSTRACT, Action, Effect, Who
from punchboard.play.simulator import simulate
from support.rule_scripts import Party, built_in, table_for, with_rules


def with_cards(effect, **rules):
    game = with_rules(built_in("gift-tree"), **rules)
    cards = tuple(card.model_copy(update={"effect": effect}) if card.effect else card for card in game.cards)
    return replace(game, cards=cards)


def test_a_card_for_all_whom_its_words_describe():
    party = Party()
    party.draw("fate-03", outcomes=[True, False, False, True])
    assert party.count("opened") == [1, 0, 0, 1]


def test_a_card_for_a_player_of_your_choice_offers_the_others():
    party = Party()
    party.draw("fate-06")
    assert [choice.other for choice in party.offered[0]] == [1, 2, 3]
    assert party.count("opened") == [0, 1, 0, 0]


def test_a_card_that_singles_out_one_player():
    party = Party()
    party.draw("fate-09")
    assert sum(party.count("prizes")) == 1


def test_a_missed_turn_is_missed_once():
    party = Party()
    party.draw("fate-26")
    assert (party.state.player, party.told("miss-turn")[0].player) == (2, 1)
    party.land("purple")
    assert party.state.player == 1


def test_rolling_again_for_a_card_moves_but_triggers_no_space():
    party = Party()
    party.draw("fate-13", 2)
    assert party.spot(0) == ("loop", party.table.loop.index("blue") + 2)
    assert party.events[-1].kind == "move-forward"


def test_the_last_pawn_is_the_one_farthest_from_the_star():
    party = Party()
    party[1].walked, party[2].walked, party[3].walked = 10, 25, 12
    party.draw("fate-24", space="penguin")
    assert [party[player].walked for player in (1, 2, 3)] == [10, 29, 12]


def test_moving_back_stops_at_the_first_ornament_and_leaves_the_stump_alone():
    party = Party()
    party[1].walked = 0
    party.draw("fate-21")
    assert [seat.walked for seat in party.state.seats] == [party.table.loop.index("blue") - 1, 0, -1, -1]


def test_a_card_can_carry_a_pawn_to_the_star():
    party = Party()
    party.climb(2, 7)
    party.draw("fate-28")
    assert party.state.stars == [2]


@pytest.mark.parametrize("action", ["pass-left", "swap-present", "take-present"])
def test_ruling_no_card_hands_an_unopened_present_to_another_player(action):
    party = Party(game=with_cards(Effect(do=action, who="everyone")))
    before = [list(seat.wrapped) for seat in party.state.seats]
    party.draw("fate-01")
    assert [seat.wrapped for seat in party.state.seats] == before


@pytest.mark.parametrize("action", sorted(set(get_args(Action)) - ABSTRACT - {"nothing"}))
def test_every_action_does_something(action):
    game = with_cards(Effect(do=action, deck="tales"), tokens="all", means={})
    party = Party(game=game)
    party.open_all(1)
    party[0].opened.append(party[0].wrapped.pop())
    party.deal("tokens", 1, 1)
    party.deal("prizes", 1, 1)
    rolls = [1] * action.startswith("roll")
    party.draw("fate-01", *rolls, outcomes=[False] * {"ask": 1, "pass-question": 1, "ask-all": 3}.get(action, 0))
    assert party.told("effect")[1].name == action
    assert not party.told("nothing")


@pytest.mark.parametrize("who", get_args(Who))
def test_every_who_finds_someone(who):
    result = simulate(table_for(with_cards(Effect(do="score", who=who)), games=10))
    assert result.events["score"] > 0


def test_effects_that_set_each_other_off_for_ever_leave_the_game_unfinished():
    party = Party(game=with_cards(Effect(do="draw-action", deck="fate", who="everyone")))
    party.draw("fate-01")
    assert party.state.stuck
    assert not party.state.over


def test_a_missing_deck_does_nothing():
    party = Party(game=with_cards(Effect(do="ask", deck="lost")))
    party.draw("fate-01")
    assert party.events[-1].kind == "nothing"


def test_a_further_edition_words_a_variant_s_cards_as_its_own_build_would():
    game, style = load("gift-tree"), Style(variant="points")
    first = draw_edition(game, "en", style, Problems())
    alone, further = ([], [])
    draw_edition(game, "de", style, Problems(), log=alone)
    draw_edition(game, "de", style, Problems(), log=further, like=first)
    assert {request.words.text for request in further} == {request.words.text for request in alone}
