"""A simulation as text: the figures of many games in tables, or one game told turn by turn."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from punchboard.components.workshop import Workshop
from punchboard.core.words import Words
from punchboard.model.game import Edition
from punchboard.play.events import COMMON_EVENTS
from punchboard.play.playtest import Playtest
from punchboard.play.results import DeckUse, Share, Spread
from punchboard.play.simulator import Trace
from punchboard.reports.simulation.named import NamedResult

Rows = Sequence[Sequence[str]]


def percent(share: float) -> str:
    return f"{100 * share:.1f} %"


def times(count: float) -> str:
    """Writes a mean count, so that a rare thing does not pass for one that never happens."""
    return "never" if not count else f"{count:.2f}" if count >= 0.005 else "< 0.01"


def how_soon(use: DeckUse) -> str:
    if use.first_repeat is None:
        return "never"
    share = percent(use.repeats.share) if use.repeats.share >= 0.001 else "< 0.1 %"
    return f"in {share} of games, near turn {use.first_repeat.median}"


def tables(found: NamedResult) -> str:
    result = found.result
    head = f"{found.playtest.game.id}: {result.finished:,} of {result.games:,} games ended\n{found.settings_line}"
    return "\n\n".join([head, *(_aligned(rows) for rows in _tables(found) if len(rows) > 1)])


def _tables(found: NamedResult) -> Iterator[Rows]:
    result = found.result
    if result.turns and result.minutes:
        head = ("Length", "mean", "5 %", "median", "95 %")
        yield [head, _length("turns", result.turns), _length("minutes (estimated)", result.minutes)]
        yield _shares("Wins by seat (1 starts)", found.seats)
        yield _shares(found.playtest.starts_title, found.starts)
        yield _shares("Ties", {"broken to find a winner": result.ties})
    for area, visits in found.areas.items():
        stops = {f"{space.name:>2} {space.kind or ''}": count for space, count in visits}
        yield found.playtest.visit_table(area, visits) or _counts(f"Stops on the {area}", stops)
    yield _counts(found.playtest.rules_title, found.rules)
    yield _counts("Events", found.events_in_words)
    decks = ((name, str(use.cards), f"{use.draws:.1f}", how_soon(use)) for name, use in result.decks.items())
    yield [("Decks", "cards", "drawn", "a card comes again"), *decks]


def _length(name: str, spread: Spread) -> tuple[str, ...]:
    return name, f"{spread.mean:.1f}", str(spread.p5), str(spread.median), str(spread.p95)


def _shares(title: str, shares: Mapping[str, Share]) -> Rows:
    rows = ((name, percent(s.share), f"{100 * s.low:.1f} to {percent(s.high)}") for name, s in shares.items())
    return [(title, "share", "95 % interval"), *rows]


def _counts(title: str, counts: Mapping[str, float]) -> Rows:
    return [(title, "in a game"), *((name, times(count)) for name, count in counts.items())]


def _aligned(rows: Rows) -> str:
    """Writes a table: names to the left, indented under the title, and figures to the right."""
    rows = [rows[0], *((f"  {name}", *figures) for name, *figures in rows[1:])]
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    return "\n".join(
        "  ".join([name.ljust(max(first, 30)), *map(str.rjust, figures, widths)]) for name, *figures in rows
    )


def story_lines(workshop: Workshop, playtest: Playtest[Any, Any], edition: Edition, trace: Trace) -> Iterator[str]:
    """Tells one game turn by turn, in an edition's language."""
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
