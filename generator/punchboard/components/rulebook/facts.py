"""Looks up what stands between `{{` and `}}`. It is a name with dots, and never code."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from punchboard.components.rulebook.inventory import Inventory, unknown
from punchboard.components.workshop import Workshop
from punchboard.core.diagnostics import InputError, Place, error
from punchboard.core.words import Words
from punchboard.model.records import Record, Records, comparable, is_same
from punchboard.model.spec import GameSpec

FACTS = ("players", "age", "minutes")
_LISTS = ("contents", "toc", "components", "pagebreak")
_ENDS = {"min": 0, "max": -1}
_STEP = re.compile(r"""\s*["“„]([^"“”]*)["”“]|\s*'([^']*)'|([^.\[\]]+)""")


def stated_rules(spec: GameSpec) -> dict[str, Any]:
    """Gives what game.yaml has under `rules`."""
    return spec.model_dump(include={"rules"}, exclude_none=True, mode="json").get("rules") or {}


def written(name: str, value: object) -> str:
    if name in FACTS and isinstance(value, list):
        return "–".join(dict.fromkeys(map(str, value)))
    if isinstance(value, list):
        return ", ".join(written("", each) for each in value)
    return f"{value:g}" if isinstance(value, float) else str(value)


class FactFinder:
    def __init__(self, workshop: Workshop, inventory: Inventory) -> None:
        self._workshop = workshop
        self._inventory = inventory
        self._rules = stated_rules(inventory.game.spec)

    def look_up(self, typed: str, place: Place) -> tuple[Words, bool]:
        """Gives a fact, and whether it is a cell, whose marks are still to be read. Raises InputError."""
        steps = [step for found in _STEP.findall(typed) if (step := "".join(found).strip())] or [""]
        first, inventory = comparable(steps[0]), self._inventory
        is_pieces = first in inventory.names
        if first == "count" and not (is_pieces and comparable([*steps, ""][1]) not in inventory.names):
            return Words(str(self._count(steps[1:], place))), False
        if is_pieces and len(steps) > 2:
            return self._cell(inventory.records(inventory.names[first]), steps[1:], place), True
        if first in FACTS or first == "rules":
            return Words(self._rule(steps[first == "rules" :], place)), False
        if [first, *steps[1:]] == ["title"]:
            return self._workshop.say("title"), False
        if is_pieces and [*map(comparable, steps[1:])] in ([], ["name"]):
            return self._name(inventory.names[first]), False
        if is_pieces and comparable(steps[1]) == "count":
            return Words(str(inventory.count(inventory.names[first]))), False
        if is_pieces:
            raise InputError(error("unknown-fact.no-cell", place, name=typed, pieces=steps[0]))
        if first in _LISTS:
            raise InputError(error("unknown-fact.in-line", place, name=typed))
        raise unknown("name", place, steps[0], ("count", "title", "rules", *FACTS, *_LISTS, *inventory.names.values()))

    def _name(self, name: str) -> Words:
        titles = {component.name: component.title for component in self._inventory.components}
        if name in self._inventory.game.spec.pieces:
            return self._workshop.say(f"pieces.{name}")
        return titles.get(name) or Words(name)

    def _rule(self, steps: Sequence[str], place: Place) -> str:
        value: Any = self._rules
        name = "rules"
        for step in steps:
            if isinstance(value, list) and value and isinstance(value[0], int | float):
                value = {end: sorted(value)[index] for end, index in _ENDS.items()}
            known = {comparable(key): key for key in value} if isinstance(value, Mapping) else {}
            if comparable(step) in FACTS and value is self._rules and comparable(step) not in known:
                raise InputError(error("unknown-fact.not-stated", place, name=comparable(step)))
            if comparable(step) not in known:
                raise unknown("name", place, step, known.values())
            value = value[name := known[comparable(step)]]
        if isinstance(value, Mapping) or (isinstance(value, list) and any(isinstance(v, Mapping) for v in value)):
            raise unknown("part", place, name, value if isinstance(value, Mapping) else ())
        return written(name, value)

    def _count(self, steps: Sequence[str], place: Place) -> int:
        """Counts an entry, the copies of one row, or the pieces that have a value in each of some columns."""
        inventory = self._inventory
        if not steps:
            raise unknown("part", place, "count", inventory.names.values())
        name, steps = inventory.name(steps[0], place), steps[1:]
        if not steps:
            return inventory.count(name)
        records = inventory.records(name)
        if len(steps) == 1 and comparable(steps[0]) not in records.columns:
            return inventory.row(records, steps[0], place).copies
        rows: Sequence[Record] = records.rows
        while steps:
            column = inventory.column(records, steps[0], place)
            # A value with a dot in it, such as 1.5, runs on up to the next column.
            end = next((at for at in range(2, len(steps) - 1) if comparable(steps[at]) in records.columns), len(steps))
            value, steps = ".".join(steps[1:end]), steps[end:]
            if value and not any(is_same(row.values[column], value) for row in records.rows):
                known = filter(None, (row.values[column] for row in records.rows))
                raise unknown("value", place, value, known, pieces=name, column=records.columns[column])
            rows = [row for row in rows if (is_same(row.values[column], value) if value else row.values[column])]
        return sum(row.copies for row in rows)

    def _cell(self, records: Records, steps: Sequence[str], place: Place) -> Words:
        row = self._inventory.row(records, ".".join(steps[:-1]), place)
        return row.printed(self._inventory.column(records, steps[-1], place))
