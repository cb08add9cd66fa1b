"""Gift Tree's standard game: a scenario for each rule and ruling."""

import pytest

from punchboard.families.track.engine.players import model_player
from punchboard.families.track.engine.state import Choice, new_game
from punchboard.families.track.engine.turn import step
from punchboard.play.events import IllegalMoveError
from support.rule_scripts import Party, Script

RIGHT, WRONG = {"outcomes": [True]}, {"outcomes": [False]}


def test_t1_pawns_on_the_stump_full_decks_and_only_the_matching_tokens():
    party = Party(mini_prizes=5)
    assert [party.spot(player) for player in range(4)] == [("start", 0)] * 4
    assert party.state.supply == party.state.prizes == [1, 2, 3, 4, 5]
    assert [len(pile) for pile in party.state.piles.values()] == [28, 28, 28, 28, 24]
    assert [present.giver for present in party[1].wrapped] == [2, 3, 0]


def test_t2_any_seat_may_start_and_turns_go_clockwise():
    party = Party()
    party.state = new_game(party.table, Script(), first=2)
    order = []
    for _ in range(4):
        party.turn(1)
        order.append(party.told("turn")[0].player)
    assert (order, party.state.player) == ([2, 3, 0, 1], 2)


def test_t3_roll_and_move_that_many():
    party = Party()
    party[0].walked = party.table.loop.index("red") - 4
    party.turn(4)
    assert party.spot(0) == ("loop", party.table.loop.index("red"))


def test_t3_ruling_the_lower_purple_is_the_first_step():
    party = Party()
    party.turn(1)
    assert party.spot(0) == ("loop", 0)
    assert party.told("move")[0].name == "purple"


def test_t3_ruling_pawns_share_spaces():
    party = Party()
    party.turn(1)
    party.turn(1)
    assert party.spot(0) == party.spot(1) == ("loop", 0)


def test_t3_ruling_a_used_up_deck_is_reshuffled():
    party = Party()
    party.state.piles["tales"].clear()
    party.land("pink", **RIGHT)
    assert len(party.state.piles["tales"]) == 27
    assert party.state.repeats == {"tales": 1}


@pytest.mark.parametrize(("colour", "deck"), [("pink", "tales"), ("green", "party"), ("yellow", "world")])
def test_t4_another_player_reads_and_a_right_answer_opens_a_present(colour, deck):
    party = Party()
    party.land(colour, **RIGHT)
    (question,) = party.told("question")
    assert (question.name, question.card, question.other) == (deck, f"{deck}-01", 3)
    assert party.count("opened") == [1, 0, 0, 0]


def test_t5_after_a_wrong_answer_a_chosen_player_opens_a_present_from_you():
    party = Party()
    party.land("pink", **WRONG, choices=[Choice("name-player", 2)])
    assert party.count("opened") == [0, 0, 1, 0]
    assert party[2].opened[0].giver == 0


def nobody_holds_one_from_seat_0(wrapped):
    party = Party(players=len(wrapped), presents_each=6)
    for seat, count in zip(party.state.seats, wrapped, strict=True):
        seat.wrapped = [present for present in seat.wrapped if present.giver != 0][:count]
    party.land("pink", **WRONG)
    return [event.player for event in party.told("open-present")]


def test_t5_else_the_player_with_the_most_opens_one():
    assert nobody_holds_one_from_seat_0([1, 3, 2, 1]) == [1]


def test_t5_among_several_the_farthest():
    assert nobody_holds_one_from_seat_0([1, 2, 2, 2]) == [2]


def test_t5_ruling_of_two_equally_far_the_first_clockwise():
    assert nobody_holds_one_from_seat_0([1, 2, 1, 2]) == [1]


def test_t5_ruling_you_count_too_as_the_nearest():
    assert nobody_holds_one_from_seat_0([3, 2, 2, 2]) == [0]
    assert nobody_holds_one_from_seat_0([2, 1, 1, 2]) == [3]


def test_t6_blue_draws_an_action_card_and_follows_it():
    party = Party()
    party.draw("fate-05")
    assert party.count("opened") == [0, 1, 0, 0]


def test_t6_a_card_that_fits_nobody_passes_the_turn():
    party = Party()
    party.draw("fate-04", outcomes=[False] * 4)
    assert party.told("nobody")
    assert (party.count("opened"), party.state.player) == ([0] * 4, 1)


def test_t7_red_the_second_player_to_your_right_opens_a_present():
    party = Party(players=5)
    party.land("red")
    assert party.count("opened") == [0, 0, 0, 1, 0]


def test_t7_ruling_with_two_players_that_is_you():
    party = Party(players=2)
    party.land("red")
    assert party.count("opened") == [1, 0]


def test_t8_purple_opens_a_mini_prize():
    party = Party()
    party.land("purple")
    assert party.count("prizes") == [1, 0, 0, 0]


def test_t9_the_token_names_the_prize():
    party = Party(mini_prizes=3)
    party.state.supply = [2, 1, 3]
    party.land("purple")
    assert (party[0].prizes, party.state.prizes, party.state.supply) == ([2], [1, 3], [1, 3])


def test_t9_when_none_is_left_take_one_from_any_player():
    party = Party(mini_prizes=2)
    party.land("purple", player=1)
    party.land("purple", player=2)
    party.land("purple", choices=[Choice("take-prize", 2)])
    assert party.count("prizes") == [1, 1, 0, 0]


def test_t9_a_sensible_player_does_not_take_from_a_small_child():
    party = Party(mini_prizes=3, little_ones=1)
    party.deal("prizes", 0, 1, 0, 2)
    after = step(party.table, party.state, model_player, Script([1]))
    assert [len(seat.prizes) for seat in after.seats] == [1, 0, 0, 2]


def test_t10_with_no_presents_left_a_mini_prize_instead():
    party = Party()
    party.open_all(0)
    party.land("pink", **RIGHT)
    assert party.count("prizes") == [1, 0, 0, 0]


def test_t11_a_player_with_presents_keeps_circling():
    party = Party()
    party[0].walked = 23
    party.turn(1 + party.table.loop.index("red"))
    assert party.spot(0) == ("loop", party.table.loop.index("red"))


def test_t11_ruling_the_rest_of_the_roll_counts_up_the_path():
    party = Party()
    party.open_all(0)
    party[0].walked = 22
    party.turn(4)
    assert party.spot(0) == ("path", 1)
    assert party.told("climb")


def test_t11_the_upper_purple_is_obeyed_too():
    party = Party()
    party.climb(0, 5)
    party.turn(2)
    assert (party.spot(0), party.count("prizes")) == (("path", 6), [1, 0, 0, 0])


def test_t11_ruling_stopping_on_the_ornament_obeys_it_and_climbs_next_turn():
    party = Party()
    party.open_all(0)
    party[0].walked = 22
    party.turn(2)
    assert (party.spot(0), len(party[0].prizes)) == (("loop", 0), 1)
    party.turn(2, player=0)
    assert party.spot(0) == ("path", 1)


@pytest.mark.parametrize("walked", [-1, 0])
def test_t11_ruling_leaving_the_stump_is_not_passing_the_ornament(walked):
    party = Party()
    party.open_all(0)
    party[0].walked, red = walked, party.table.loop.index("red")
    party.turn(red - walked)
    assert party.spot(0) == ("loop", red)


def test_t11_ruling_the_star_needs_no_exact_roll():
    party = Party()
    party.climb(0, 6)
    party.turn(6)
    assert party.spot(0) == ("star", 0)


def test_t12_the_first_on_the_star_wins():
    party = Party()
    party.reach_star(2)
    party.open_all(0, 1, 2, 3)
    party.reach_star(0)
    assert party.state.winner == 2


def test_t12_a_player_on_the_star_takes_no_turns_but_cards_include_them():
    party = Party()
    party.open_all(1)
    party.reach_star(1)
    party.draw("fate-05")
    assert (party.state.player, party.count("prizes")) == (2, [0, 1, 0, 0])


def test_t12_ruling_nothing_moves_a_pawn_off_the_star():
    party = Party()
    party.reach_star(1)
    party.draw("fate-21")
    party.draw("fate-28")
    assert (party.spot(1), party.state.stars) == (("star", 0), [1])


def test_t13_the_end_needs_all_presents_open_and_a_player_on_the_star():
    party = Party()
    party.open_all(0, 1, 2, 3)
    party.land("purple")
    assert not party.state.over
    party[2].wrapped.append(party[2].opened.pop())
    party.reach_star(1)
    assert not party.state.over
    party.land("red")
    assert party.state.over


def test_penguin_draws_an_action_card():
    party = Party()
    party.draw("fate-19", space="penguin")
    assert party.count("opened") == [0, 0, 0, 1]


def test_gift_everyone_who_still_has_presents_opens_one():
    party = Party()
    party.open_all(0)
    party.land("gift")
    assert (party.count("wrapped"), party.count("prizes")) == ([0, 2, 2, 2], [0] * 4)


def test_cocoa_whoever_answers_right_first_opens_a_present():
    party = Party()
    party.land("cocoa", choices=[Choice("name-deck", deck="world")], outcomes=[False, True, True])
    assert party.told("question-for-all")[0].name == "world"
    assert party.count("opened") == [0, 0, 1, 0]


def test_cocoa_ruling_all_but_the_reader_may_answer():
    party = Party()
    party.land("cocoa", outcomes=[False] * 3)
    assert party.told("no-answer")
    assert party.count("opened") == [0] * 4


def test_pine_cone_ruling_swaps_mini_prizes_one_for_one():
    party = Party()
    party.deal("prizes", 2, 1, 1)
    party.land("pine-cone", choices=[Choice("swap-prize", 2), Choice("hand-over", number=7)])
    assert [seat.prizes for seat in party.state.seats] == [[8, 5], [6], [7], []]


def test_mitten_the_player_with_the_most_presents_left_opens_one():
    party = Party()
    party.open_all(0, 1, 2)
    party.land("mitten")
    assert party.count("wrapped") == [0, 0, 0, 2]


def test_mitten_ruling_ties_go_to_the_farthest():
    party = Party()
    party.land("mitten")
    assert party.count("opened") == [0, 0, 1, 0]


def test_snowman_rolls_back_to_a_space_that_has_no_effect():
    party = Party()
    party.land("snowman", 4)
    assert (party.spot(0), party.count("opened")) == (("path", 1), [0] * 4)


def test_snowman_ruling_no_farther_than_the_lower_purple():
    party = Party()
    party.land("snowman", 6)
    assert (party.spot(0), party[0].prizes, party[0].climbed) == (("loop", 0), [], 0)


@pytest.mark.parametrize("space", ["purple", "pine-cone", "mitten"])
def test_ruling_with_nothing_to_open_take_or_swap_nothing_happens(space):
    party = Party(mini_prizes=0)
    party.open_all(0, 1, 2, 3)
    party.land(space)
    assert party.events[-1].kind in ("nothing", "nobody")


def test_ruling_a_move_caused_by_a_card_triggers_no_space():
    party = Party()
    party.draw("fate-10")
    assert party.spot(0) == ("loop", party.table.loop.index("blue") + 3)
    assert party.events[-1].kind == "move-forward"


def test_ruling_a_card_never_undoes_a_turn_up_the_path():
    party = Party()
    party.draw("fate-11", space="penguin")
    assert party.spot(0) == ("loop", 0)
    party.turn(2, player=0)
    assert party.spot(0) == ("path", 1)


def test_little_ones_ruling_a_small_child_gets_a_picture_card():
    party = Party(little_ones=1)
    party.land("green", player=3, **RIGHT)
    assert party.told("question")[0].card == "little-01"
    party.land("green", player=2, **RIGHT)
    assert party.told("question")[0].card == "party-01"


def test_a_choice_that_was_not_offered_is_refused():
    with pytest.raises(IllegalMoveError):
        Party().land("pink", **WRONG, choices=[Choice("name-player", 0)])
