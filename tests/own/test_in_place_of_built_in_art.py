"""A game with a rule family gives its cards and tokens layouts of its own."""

import pytest

import punchboard
from support.own_games import Face, svg
from support.printed import PrintedKit, squeezed

HEAD = '<rect name="@fill Colour" width="63" height="14"/><text x="5" y="10" font-size="5">{Name} {#}</text>'
ANSWER = (
    '<rect name="@box Answer" x="5" y="72" width="53" height="12"/><text x="5" y="76" font-size="3">{Answer}</text>'
)
BLOCK = '<rect name="@question" x="4" y="16" width="55" height="55"/>'


def with_art(copy_of, **art):
    game = copy_of("gift-tree")
    (game.path / "art").mkdir(exist_ok=True)
    for name, drawing in art.items():
        (game.path / f"art/{name.replace('_', '-')}.svg").write_text(drawing)
    return game.path


def test_cards_and_tokens_are_drawn_through_the_games_layouts(copy_of, printed, tmp_path):
    token = svg('<text x="15" y="20" font-size="12" text-anchor="middle">#{#}</text>', 30, 30)
    back = svg('<text x="5" y="40" font-size="4">{Deck}</text>')
    game = with_art(copy_of, card_front=svg(HEAD + BLOCK + ANSWER), card_back=back, token_front=token)
    built = punchboard.build(game, lang="de", out=tmp_path, only="tales-02,tokens", paper="a4")
    kit, stock = PrintedKit(built.folder), printed("gift-tree", "de")
    front, usual = Face(kit, "card", "tales-02"), squeezed(stock.text(stock.piece("card", "tales-02")))
    assert built.warnings == ()
    assert sorted(squeezed(front.text) + "Antwort") == sorted(usual)
    assert len(set(front.colour(60, 3))) == 3
    assert front.text.startswith(Face(kit, "card", "tales-02", "back").text)
    assert Face(kit, "token", "36").text == "#36"


@pytest.mark.parametrize(
    ("art", "codes"),
    [
        ({"card_front": svg(HEAD + BLOCK)}, {"missing-slot"}),
        ({"token_front": svg(BLOCK)}, {"bad-art"}),
        ({"reference_card": svg(HEAD)}, {"bad-art"}),
    ],
    ids=["the answer is left out", "a token has no question", "takes no layout"],
)
def test_a_layout_that_cannot_show_its_piece_is_refused(copy_of, tmp_path, art, codes):
    with pytest.raises(punchboard.InputError) as refusal:
        punchboard.build(with_art(copy_of, **art), lang="en", out=tmp_path, only="tokens")
    assert {each.code for each in refusal.value.diagnostics if each.severity == "error"} == codes
