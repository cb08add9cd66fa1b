"""Tells one game turn by turn, in an edition's language."""

from collections.abc import Iterator, Mapping

from punchboard.components.workshop import Workshop
from punchboard.families.maze.spec import MazeSpec
from punchboard.families.track.pieces.wording import describe
from punchboard.families.track.spec import TrackSpec
from punchboard.model.effects import Effect
from punchboard.model.game import Edition, Game
from punchboard.model.spec import GameSpec
from punchboard.play.events import Event, Kind
from punchboard.play.simulator import Trace
from punchboard.reports.simulation.named import cell_name

IMPLIED: frozenset[Kind] = frozenset({"effect", "star", "pass-wall"})
"""The lines next to these already say what they would."""

_OF_EVERY_FAMILY: frozenset[Kind] = frozenset({"turn", "roll", "move", "win"})
TOLD_AS: Mapping[Kind, Kind] = {
    "roll-off": "roll",
    "move-forward": "move",
    "deal-prize": "open-prize",
    "deal-present": "claim-present",
}


def tell(workshop: Workshop, game: Game[GameSpec], edition: Edition, trace: Trace) -> Iterator[str]:
    yield _one_line(workshop.say("title").text)
    for event in trace.events:
        if event.kind in IMPLIED or (event.kind == "start" and isinstance(game.spec, TrackSpec)):
            continue
        heads = event.kind in ("turn", "miss-turn", "win")
        kind = TOLD_AS.get(event.kind, event.kind)
        key = f"trace.{kind}" if kind in _OF_EVERY_FAMILY else f"trace.{game.spec.family}.{kind}"
        said = workshop.say(key, **_values(workshop, game, edition, event))
        yield ("\n" if heads else "  ") + _one_line(said.text)
        if effect := _rule_set_off(game, trace, event):
            yield "  " + _one_line(workshop.say("trace.track.rule", rule=describe(workshop, effect)).text)
    if not trace.outcome.finished:
        yield "\n" + _one_line(workshop.say("trace.unfinished").text)


def _values(workshop: Workshop, game: Game[GameSpec], edition: Edition, event: Event) -> dict[str, object]:
    spec = game.spec
    values: dict[str, object] = {"player": event.player + 1, "n": event.n}
    if event.other is not None:
        values["other"] = event.other + 1
    if event.kind in ("start", "move", "move-forward", "move-back"):
        values["place"] = _place(workshop, spec, event)
    if event.card or event.kind == "reshuffle":
        words = (edition.cards or {}).get(event.card or "")
        values |= {"deck": workshop.say(f"deck.{event.name}"), "text": words.text if words else event.card}
    if event.kind in ("turn-up", "visit"):
        values["friend"] = workshop.say(f"friend.{event.name}")
    if event.kind in ("take-chip", "play-chip") and isinstance(spec, MazeSpec):
        values["power"] = workshop.say(f"maze.power.{spec.rules.powers[event.name or ''].do}.name")
    return values


def _place(workshop: Workshop, spec: GameSpec, event: Event) -> str:
    if isinstance(spec, MazeSpec):
        return " → ".join(cell_name(spot.at) for spot in event.route if isinstance(spot.at, tuple)) or "–"
    landmarks = {"start": "board.start", "star": "trace.track.star"}
    return workshop.say(landmarks.get(event.route[0].area, f"space.{event.name}")).text


def _rule_set_off(game: Game[GameSpec], trace: Trace, event: Event) -> Effect | None:
    """A question needs no rule beside it: the next line asks it."""
    if event.kind == "action-card":
        return next(card.effect for card in game.cards if card.id == event.card)
    if event.kind == "move" and event.n and isinstance(game.spec, TrackSpec):
        effect = game.spec.ruleset(trace.options.variant).spaces.get(event.name or "")
        return effect if effect and effect.do not in ("ask", "draw-action") else None
    return None


def _one_line(text: str) -> str:
    """Without the line ends and soft hyphens that are meant for a printed card."""
    return " ".join(text.split()).replace("\u00ad", "")
