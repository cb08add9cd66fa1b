"""The list of rules, and their verdict on one file. The report words each rule by its id, in press.po."""

import io
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

import pikepdf

from punchboard.core.diagnostics import Problem, Severity, error, warning
from punchboard.targets.press.preflight import distances, inks, structure
from punchboard.targets.press.preflight.survey import Demands, Survey


@dataclass(frozen=True)
class Rule:
    id: str
    faults: Callable[[Survey], Iterator[str]]
    hint: str = "this is a fault in punchboard; please report it with the game folder"
    severity: Severity = "error"


RULES = (
    Rule("version", structure.version),
    Rule("metadata", structure.metadata),
    Rule("output-intent", structure.output_intent),
    Rule("fonts", structure.fonts),
    Rule("transparency", structure.transparency),
    Rule("extras", structure.extras),
    Rule("page-count", structure.page_count),
    Rule("page-boxes", distances.page_boxes),
    Rule("bleed", distances.bleed),
    Rule("safe-margin", distances.safe_margin, "move its slot in the art, or lower safe_margin with --vendor-settings"),
    Rule("die-lines", distances.die_lines, "make the piece larger, or lower smallest_piece with --vendor-settings"),
    Rule("colour-spaces", inks.colour_spaces),
    Rule("total-ink", inks.total_ink),
    Rule("black-text", inks.black_text),
    Rule("white-overprint", inks.white_overprint),
    Rule("spot-colours", inks.spot_colours),
    Rule("resolution", distances.resolution, "use a picture with more pixels", "warning"),
)


@dataclass(frozen=True)
class Verdict:
    file: str
    faults: Mapping[str, tuple[str, ...]]
    """By the id of each rule. A rule with none has passed."""
    pages: int
    heaviest_ink: float

    def diagnostics(self) -> Iterator[Problem]:
        for rule in RULES:
            if faults := self.faults[rule.id]:
                more = f" (and {len(faults) - 1} more)" if len(faults) > 1 else ""
                message = f"{self.file} fails the rule {rule.id}: {faults[0]}{more}"
                yield (error if rule.severity == "error" else warning)("preflight", message, None, rule.hint)


def preflight(name: str, data: bytes, demands: Demands) -> Verdict:
    with pikepdf.open(io.BytesIO(data)) as pdf:
        file = Survey(data, pdf, demands)
        faults = {rule.id: tuple(dict.fromkeys(rule.faults(file))) for rule in RULES}
        return Verdict(name, faults, len(file.pages), max(file.heaviest_inks))
