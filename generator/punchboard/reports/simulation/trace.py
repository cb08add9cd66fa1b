"""Tells one game turn by turn, in an edition's language."""

from collections.abc import Iterator
from typing import Any

from punchboard.components.workshop import Workshop
from punchboard.core.words import Words
from punchboard.model.game import Edition
from punchboard.play.events import COMMON_EVENTS
from punchboard.play.playtest import Playtest
from punchboard.play.simulator import Trace


def tell(workshop: Workshop, playtest: Playtest[Any, Any], edition: Edition, trace: Trace) -> Iterator[str]:
    yield _one_line(workshop.say("title"))
    for event in trace.events:
        kind = playtest.events[event.kind]
        if kind.told_as is None:
            continue
        name = kind.told_as or event.kind
        key = f"trace.{name}" if name in COMMON_EVENTS else f"trace.{playtest.game.spec.family}.{name}"
        values = {"player": event.player + 1, "n": event.n} | (
            {} if event.other is None else {"other": event.other + 1}
        )
        said = workshop.say(key, **values, **playtest.trace_values(workshop, edition, event))
        yield ("\n" if kind.is_heading else "  ") + _one_line(said)
        if remark := playtest.trace_remark(workshop, event):
            yield "  " + _one_line(remark)
    if not trace.outcome.finished:
        yield "\n" + _one_line(workshop.say("trace.unfinished"))


def _one_line(words: Words) -> str:
    """Drops the line ends and soft hyphens that are meant for a printed card."""
    return " ".join(words.text.split()).replace("\u00ad", "")
