"""Meerkat Burrow with one edit."""

import pytest

from support.broken import Break, assert_found, each_of

pytestmark = pytest.mark.slow

BELOW = r"^      maze:(?=\n.*\n.*\|   \| M)"


def art(name):
    return {
        "file": f"templates/art/savannah/{name}.svg.j2",
        "built_in": f"art/savannah/{name}.svg.j2",
        "at_file": "game.yaml",
    }


ERRORS = [
    Break("piece-count", "figures: 8", "figures: 6"),
    Break("piece-count", "tiles_per_colour: 8", "tiles_per_colour: 9"),
    Break("too-few-tiles", r"tiles: \[4, 8\]", "tiles: [4, 9]"),
    Break("too-few-chips", "starting_chips: 1", "starting_chips: 5"),
    Break("too-few-colours", r"players: \[2, 4\]", "players: [2, 5]", also="too-few-holes"),
    Break("too-few-holes", r"(, \[4, 4\])(\](.*\n){11}.*B       )O", r"\2 ", at="^      maze:"),
    Break("endless-game", r"die: \[.*", "die: [0, 0, 0, 0, 0, 0]"),
    Break("cell-too-small", "cell_size: 32", "cell_size: 20"),
    Break("players-alike", "shape: circle", "shape: star"),
    Break("players-alike", '"#1cb5ac"', '"#29499a"'),
    Break("pieces-alike", "picture: tortoise", "picture: mouse"),
    Break("missing-art", "shape: square", "shape: oblong"),
    Break("hole-missing", r"holes: \[\[2, 2\]\]", "holes: [[2, 2], [1, 1]]"),
    Break("hole-undeclared", r"\|         O         \|", "|         O       O |"),
    Break("friend-missing", r"\| B             \|   \|", "|               |   |", at=BELOW),
    Break("friend-twice", r"\| B             \|   \|", "| B       B     |   |"),
    Break("unknown-letter", r"\| B             \|   \|", "| B       X     |   |"),
    Break("friend-behind-hole", r"\|   \| M     \|   \|   \|", "| M |       |   |   |"),
    Break("unreachable-cell", r"\|   \|         T     \|", "|   |         T |   |"),
    Break("sides-misaligned", r"(.*\| B   .*\n)(.*\n)", rf'\1\2        - "|{" " * 19}|"\n\2', at=BELOW),
    Break("unfair-holes", r"\|     M       T     \|", "|             T   M |", at=r"O +C +O"),
    Break("unfair-friends", r"\| B             \|   \|", "|               | B |", at=r"O +B +O"),
    Break("too-few-walls", "detours: 0.25", "detours: 0.9", at="^      maze:"),
    Break("tiles-differ", '"pictures/" ~ picture', '"pictures/" ~ "mouse"', at="^  red:", **art("tile-front")),
    Break("friend-not-shown", "in friends %", "in friends[1:] %", at="scenery: savannah", **art("_board")),
    Break("marks-misaligned", r"1 - inset if behind", "inset if behind", at="scenery: underground", **art("_board")),
    Break("badge-not-shown", r"\{\{ medal\(.*\n", "", at="^  red:", **art("tile-front")),
]


@each_of(ERRORS)
def test_an_error(copy_of, case, severity):
    assert_found(copy_of("meerkat-burrow"), case, severity)


def test_a_playing_time_that_cannot_be_kept(copy_of):
    case = Break("playing-time", r"minutes: \[\d+, \d+\]", "minutes: [45, 90]")
    assert_found(copy_of("meerkat-burrow"), case, "warning")


def test_a_misspelt_theme(copy_of):
    game = copy_of("meerkat-burrow")
    line = game.edit("game.yaml", "theme: savannah", "theme: savana")
    first = game.errors()[0]
    assert (first.code, first.line, first.hint) == ("unknown-theme", line, "did you mean “savannah”?")
