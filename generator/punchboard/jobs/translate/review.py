"""How far an edition is, and how it looks beside its source."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from punchboard.checks.segments import all_segments
from punchboard.components.draft import with_overflow_ringed
from punchboard.core.diagnostics import Diagnostic, Problem, Problems, worded
from punchboard.core.files import require_pdf_name, write_files
from punchboard.core.languages import PSEUDO
from punchboard.core.sizes import paper_size
from punchboard.jobs.load import GameRef, load
from punchboard.jobs.translate.draft_kit import draft_kit
from punchboard.jobs.translate.editions import edition_named, translation_of
from punchboard.model.translation import REVIEW, State, Text
from punchboard.reading.translation.texts import read_translation
from punchboard.reports.translation.briefs import too_long_texts
from punchboard.reports.translation.proof import proof as proof_pdf

_NOT_DONE: tuple[State, ...] = ("adapted", "missing", "stale")


@dataclass(frozen=True)
class Status:
    """Texts by their keys. One that is too long is also counted under its state."""

    lang: str
    done: list[str] = field(default_factory=list)
    adapted: list[str] = field(default_factory=list)
    missing: list[str] = field(default_factory=list)
    stale: list[str] = field(default_factory=list)
    too_long: list[str] = field(default_factory=list)
    diagnostics: list[Diagnostic] = field(default_factory=list)
    """What stops a build, other than missing texts."""
    optional: list[str] = field(default_factory=list)
    """Without a translation, and not counted as missing: no build waits for them."""
    review: list[str] = field(default_factory=list)
    """The adapted cards whose source has changed, by their ids."""
    untracked: list[str] = field(default_factory=list)
    """The adapted cards whose source was never recorded."""


def status(game: GameRef, lang: str | None = None, fonts: Sequence[Path] = ()) -> list[Status]:
    """Tells how far one edition is, or every one but the source."""
    loaded, statuses, kit = load(game), [], None
    segments = all_segments(loaded, Problems())
    others = [code for code in loaded.languages if code != loaded.spec.source_language]
    for code in [edition_named(loaded, lang)] if lang else others:
        problems, lists = Problems(loaded.problems), dict[str, Any]()
        with problems.collecting():
            translation = read_translation(loaded, code, problems, segments)
            lists = {"review": translation.to_review, "untracked": [*{t.whole: None for t in translation.untracked}]}
            for text in translation.texts.values():
                is_spared = text.optional and text.state == "missing"
                lists.setdefault("optional" if is_spared else text.state, []).append(text.key)
            kit = draft_kit(loaded, code, problems, fonts, like=kit)
            lists["too_long"] = too_long_texts(translation, problems)
        found = [fault for fault in problems if fault.severity == "error" or fault.code == "text-overflow"]
        statuses.append(Status(code, diagnostics=worded(found), **lists))
    return statuses


def _pieces_with(text: Text) -> list[str]:
    if text.segment and text.segment.kind == "tables":
        return ["{pieces} {id}".format_map(cell.values) for cell in text.segment.subjects]
    return [text.card.id] if text.card else []


def proof(
    game: GameRef, lang: str, out: Path | None = None, *, paper: str = "a4", fonts: Sequence[Path] = ()
) -> tuple[Path, list[Problem]]:
    """Writes the edition beside its source, and returns the PDF and the warnings. Missing text stands in brackets."""
    loaded, problems, remarks = load(game), Problems(), dict[str, str]()
    if lang != PSEUDO:
        translation = translation_of(loaded, lang)
        lang = translation.lang
        texts = (text for state in _NOT_DONE for text in translation.having(state))
        remarks = {piece: text.state for text in texts for piece in _pieces_with(text)}
        remarks |= dict.fromkeys(translation.to_review, REVIEW)
    out, page = out or Path(f"{loaded.id}-{lang}-proof.pdf"), paper_size(paper).turned
    require_pdf_name("proof", out)
    source = draft_kit(loaded, loaded.spec.source_language, problems, fonts, boxed=True)
    edition = draft_kit(loaded, lang, problems, fonts, like=source, boxed=True)
    problems.raise_errors()
    write_files({out: proof_pdf(source, with_overflow_ringed(edition), lang, page, remarks)})
    return out, list(problems)
