"""Built-in games with one edit that makes pieces hard to tell apart or to read."""

import pytest

from support.broken import Break, assert_found, each_of

pytestmark = pytest.mark.slow

GREEN = r'green: \{colour: "#\w+"'
STRIPES = {"file": "templates/art/patterns/stripes.svg.j2", "at": "pattern: stripes", "at_file": "game.yaml"}
SPECK = '<svg viewBox="0 0 100 100"><circle cx="50" cy="50" r="1" fill="#ffffff"/></svg>'

ERRORS = [
    Break("shared-colour", r'(pink: \{colour: ("#\w+").*\n  green: \{colour: )"#\w+"', r"\1\2", at="^  green:"),
    Break("patterns-alike", None, '{% include "art/patterns/dots.svg.j2" %}', **STRIPES),
]
WARNINGS = [
    # The green of a fir is the red of the spirals to a green-blind player.
    Break("colours-close", GREEN, 'green: {colour: "#5c8a12"', at="^  red:"),
    Break("faint-pattern", None, SPECK, **STRIPES),
    Break("low-contrast", "^palette:", 'palette:\n  ink: "#b0a0a8"', at="^  ink:", also="faint-pattern"),
]


@each_of(ERRORS, WARNINGS)
def test_one_edit(copy_of, case, severity):
    assert_found(copy_of("gift-tree"), case, severity)


def test_close_players(copy_of):
    assert_found(copy_of("meerkat-burrow"), Break("colours-close", '"#1cb5ac"', '"#2f55a8"'), "warning")
