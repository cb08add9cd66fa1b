"""Gift Tree with one edit to its cards' words, and both games with one edit to their messages."""

import pytest

from support.broken import Break, assert_found, each_of

pytestmark = pytest.mark.slow

CARDS = "en/cards.csv"

ERRORS = [
    Break("missing-card", "^tales-03,.*\n", "", CARDS, at="^tales-02"),
    Break("unknown-card", "^tales-03,", "tales-99,", CARDS, also="missing-card"),
    Break("missing-text", "^fate-02,.*", "fate-02,,,,,", CARDS),
    Break("missing-answer", "^tales-02,.*", "tales-02,Wer ist es?,,,,", "de/cards.csv"),
    Break("unused-answer", "^fate-02,.*", "fate-02,Sing a song.,,,,Yes", CARDS),
    Break("option-count", "^tales-03,.*", "tales-03,Who barks?,Max,Rex,,Max", CARDS),
    Break("answer-not-an-option", "^tales-03,.*", "tales-03,Who barks?,Max,Rex,Sam,Fido", CARDS),
    Break("duplicate-option", "^tales-03,.*", "tales-03,Who barks?,Max,Rex,Rex,Max", CARDS),
    Break("duplicate-card", r"^fate-01,(.*)\n.*", r"fate-01,\1\nfate-02,\1", CARDS, at="^fate-02"),
    Break("wrong-count-answer", r"^(little-09,.*),2", r"\1,3", CARDS),
    Break("text-overflow", "^tales-02,.*", f"tales-02,{'Кто стучится в дверь ко мне? ' * 30},,,,Он", "ru/cards.csv"),
    Break("missing-glyph", "^tales-02,.*", "tales-02,What is \U0010fffd?,,,,Nothing", CARDS),
]
WARNINGS = [
    Break(
        "near-duplicate",
        "^tales-04,.*\n(.*\n).*",
        r"tales-04,Which old miser is visited by ghosts one night?,,,,Scrooge\n\1"
        "tales-06,Which old miser do ghosts visit one night?,,,,Scrooge",
        CARDS,
        at="^tales-06",
    ),
    Break("answer-given-away", "^tales-02,.*", "tales-02,Какой город стоит на Москве-реке?,,,,Москва", "ru/cards.csv"),
    Break("unused-column", "option_c,answer", "option_c,answer,level", CARDS),
]
MESSAGES = [
    Break("missing-message", 'msgid "friend.mouse"\nmsgstr ".*"', 'msgid "friend.mouse"\nmsgstr ""', "de/messages.po"),
    Break("missing-plural", r'msgstr\[2\] "\{n\}.сурикатов"\n', "", "ru/messages.po", at='msgid "count.figures"'),
    Break("bad-placeholder", r"\{n\}.meerkats", "{count} meerkats", "en/messages.po", at='msgid "count.figures"'),
]


@each_of(ERRORS, WARNINGS)
def test_one_edit(copy_of, case, severity):
    assert_found(copy_of("gift-tree"), case, severity)


@each_of(MESSAGES)
def test_a_message(copy_of, case, severity):
    assert_found(copy_of("meerkat-burrow"), case, severity)


def test_one_letter_is_right_too_often(copy_of):
    game = copy_of("gift-tree")
    rows = (game.path / CARDS).read_text(encoding="utf-8").splitlines()
    always_a = [row if ",,," in row or row is rows[0] else row.rpartition(",")[0] + ",A" for row in rows]
    assert_found(game, Break("lopsided-answers", None, "\n".join(always_a), CARDS, at="^tales-01"), "warning")
