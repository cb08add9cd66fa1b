"""Players differ by more than colour."""

from collections.abc import Iterable

from punchboard.checks.findings import Findings, repeats
from punchboard.core.diagnostics import Place, error
from punchboard.model.spec import Player


def check_players(players: Iterable[tuple[Player, Place]]) -> Findings:
    listed = list(players)
    for trait in ("colour", "shape"):
        for (_, first), (player, place) in repeats((getattr(player, trait), (player, at)) for player, at in listed):
            yield error("players-alike", place, key=trait, value=getattr(player, trait), other=first)
