"""The faults of a track game's rules that the broken games leave out, found without drawing or playing."""

import pytest

import punchboard
from punchboard.families.track.checks.rules import check_rules

DIE = r"die: \[.*"


@pytest.mark.parametrize(
    ("code", "says", "pattern", "replacement"),
    [
        ("missing-component", "nobody has any", "presents_each: 3", "presents_each: 0"),
        ("missing-component", "names no deck", "open-prize: prize-if-match", "open-prize: ask"),
        ("missing-component", "over after its first turn", "ends: presents-or-all", "ends: prizes-or-all"),
        ("undefined-in-variant", "“who: holders”", r" +gift: \{do: score.*\n", ""),
        ("undefined-in-variant", "“swap-prize”", ", swap-prize: roll-again", ""),
        (
            "endless-game",
            "nothing opens one",
            r"(  means:\n)(.*\n)",
            r"\1    give-present: nothing\n    open-present: score\n",
        ),
        (
            "endless-turn",
            "“ask”",
            r"right_answer:.*\n.*",
            "right_answer: &a {do: ask, deck: tales}\n  wrong_answer: *a",
        ),
        ("undefined-effect", "“open-prize”", "    open-prize: prize-or-steal\n", ""),
        ("missing-component", "needs tokens", "  tokens: 36", "  tokens: 0"),
        ("endless-game", "only 0", DIE, "die: [0, 0, 0, 0, 0, 0]"),
        ("endless-game", "still wrapped", "ends: prizes-or-all-stars", "ends: presents-and-star"),
        ("idle-rule", "takes no `n`", "do: roll-back", "do: roll-back, n: 2"),
        ("limit", "presents each", "presents_each: 3", "presents_each: 300"),
        ("idle-rule", "laps are not counted", "^  climb: presents-open", "  climb: presents-open\n  laps: 2"),
        ("idle-rule", "nobody can trade 50", "trade_tokens: 2", "trade_tokens: 50"),
        ("idle-rule", "changes no rule", r"    tokens: all\n.*prize-if-match.\n", ""),
        ("idle-rule", "never applies", "open-prize: prize-if-match", "open-prize: prize-if-match, pass-left: score"),
        ("idle-rule", "takes no `deck`", "do: ask-all", "do: ask-all, deck: tales"),
        ("idle-rule", "`share` is only", "do: ask-all", "do: ask-all, share: 0.2"),
    ],
)
def test_a_fault(copy_of, code, says, pattern, replacement):
    game = copy_of("gift-tree")
    game.edit("game.yaml", pattern, replacement)
    found = list(check_rules(punchboard.load(game.path)))
    assert any(each.code == code and says in each.worded().message and each.line > 1 for each in found), found


def test_an_even_die_reaches_every_space_if_cards_move_pawns(copy_of):
    game = copy_of("gift-tree")
    game.edit("game.yaml", DIE, "die: [2, 2, 4, 4, 6, 6]")
    assert list(check_rules(punchboard.load(game.path))) == []
