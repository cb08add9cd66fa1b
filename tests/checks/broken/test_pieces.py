"""Faults that no file of a game can cause, only a mistake in drawing it. Here one drawn piece is edited."""

from dataclasses import replace
from functools import cache

import pytest

import punchboard
from punchboard.components.style import Style
from punchboard.core.diagnostics import Problems
from punchboard.families.lookup import family_named
from punchboard.jobs.kit import draw_kit
from punchboard.scene import paths


@cache
def drawn(name):
    game = punchboard.load(name)
    return game, draw_kit(game, "en", Style(), Problems())


@pytest.mark.parametrize(
    ("name", "piece", "change", "code", "line"),
    [
        ("meerkat-burrow", "tile blue-3", lambda tile: {"back": tile.front}, "telling-back", "blue:"),
        ("meerkat-burrow", "tile red-8", lambda t: {"outline": paths.ellipse(t.size.box)}, "telling-back", "red:"),
        ("meerkat-burrow", "chip pass-wall-2", lambda chip: {"back": None}, "telling-back", "powers:"),
        ("meerkat-burrow", "chip pass-wall-2", lambda chip: {"id": "pass-wall-1"}, "piece-count", "chips_per_power:"),
        ("gift-tree", "token 9", lambda token: {"id": "6"}, "piece-count", "tokens:"),
        ("gift-tree", "reference-card", lambda card: {"kind": "card"}, "piece-count", "reference_cards:"),
    ],
)
def test_a_piece_that_is_drawn_wrongly(name, piece, change, code, line):
    game, kit = drawn(name)

    def edited(own):
        return replace(own, **change(own)) if f"{own.kind} {own.id}".startswith(piece) else own

    components = tuple(replace(each, pieces=tuple(map(edited, each.pieces))) for each in kit.components)
    (found,) = family_named(game.spec.family).check_printed(game, replace(kit, components=components))
    lines = (game.folder / "game.yaml").read_text(encoding="utf-8").splitlines()
    assert (found.code, found.file, lines[found.line - 1].split()[0]) == (code, game.places.file, line)
