"""How far an edition is, and how it looks beside its source."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from punchboard.components.draft import with_overflow_ringed
from punchboard.components.workshop import Kit
from punchboard.core.diagnostics import Diagnostic, Problem, Problems, worded
from punchboard.core.files import write_files
from punchboard.core.languages import PSEUDO
from punchboard.core.paper import paper_size
from punchboard.jobs.arguments import require_pdf_name
from punchboard.jobs.kit import draw_edition
from punchboard.jobs.load import GameRef, load
from punchboard.jobs.translate.boxes import boxes
from punchboard.jobs.translate.editions import edition_named, translation_of
from punchboard.model.game import Game
from punchboard.model.spec import GameSpec
from punchboard.model.translation import State, Translation
from punchboard.reading.translation.texts import read_translation
from punchboard.reports.translation.proof import proof as proof_pdf
from punchboard.targets.home import target as home
from punchboard.text.typesetter import TextRequest

_STATES: tuple[State, ...] = ("done", "adapted", "missing", "stale")


@dataclass(frozen=True)
class Status:
    """Texts by their keys. One that is too long is also counted under its state."""

    lang: str
    done: list[str]
    adapted: list[str]
    missing: list[str]
    stale: list[str]
    too_long: list[str]
    diagnostics: list[Diagnostic]
    """What stops a build, other than missing texts."""
    optional: list[str] = field(default_factory=list)
    """Without a translation, and not counted as missing: no build waits for them."""


def status(game: GameRef, lang: str | None = None, fonts: Sequence[Path] = ()) -> list[Status]:
    """Of one edition, or of every one but the source."""
    loaded, statuses, kit = load(game), [], None
    others = [code for code in loaded.languages if code != loaded.spec.source_language]
    for code in [edition_named(loaded, lang)] if lang else others:
        problems, keys, long = Problems(), list[list[str]]([[], [], [], []]), list[str]()
        optional = list[str]()
        with problems.collecting():
            translation = read_translation(loaded, code, problems)
            optional = [text.key for text in translation.having("missing") if text.optional]
            keys = [[text.key for text in translation.having(state) if text.key not in optional] for state in _STATES]
            kit = laid_out(loaded, code, problems, fonts, like=kit)
            long = too_long(translation, problems)
        found = [fault for fault in problems if fault.severity == "error" or fault.code == "text-overflow"]
        statuses.append(Status(code, keys[0], keys[1], keys[2], keys[3], long, worded(found), optional))
    return statuses


def proof(
    game: GameRef, lang: str, out: Path | None = None, *, paper: str = "a4", fonts: Sequence[Path] = ()
) -> tuple[Path, list[Problem]]:
    """Returns the PDF and the warnings. What is not translated yet stands in square brackets."""
    loaded, problems, remarks = load(game), Problems(), dict[str, str]()
    if lang != PSEUDO:
        translation = translation_of(loaded, lang)
        lang = translation.lang
        remarks = {text.card.id: text.state for state in _STATES[1:] for text in translation.having(state) if text.card}
    out, page = out or Path(f"{loaded.id}-{lang}-proof.pdf"), paper_size(paper).turned
    require_pdf_name("proof", out)
    source = laid_out(loaded, loaded.spec.source_language, problems, fonts, boxed=True)
    edition = laid_out(loaded, lang, problems, fonts, like=source, boxed=True)
    problems.raise_errors()
    write_files({out: proof_pdf(source, with_overflow_ringed(edition), lang, page, remarks)})
    return out, list(problems)


def laid_out(
    game: Game[GameSpec],
    lang: str,
    problems: Problems,
    fonts: Sequence[Path],
    like: Kit | None = None,
    log: list[TextRequest] | None = None,
    boxed: bool = False,
) -> Kit:
    """An edition as a draft for a home printer, with its start page, and with the text of its sheets set too."""
    target = home.Target(paper="a4")
    kit = draw_edition(game, lang, target.style(), problems, fonts=fonts, draft=True, like=like, log=log)
    added = []
    with problems.collecting():
        added = [job.component for job in target.lay_out(kit) if job.component.name == "start-here"]
    if boxed and not problems.has_errors:
        added += boxes(game, lang, kit, fonts)
    return replace(kit, components=(*kit.components, *added))


def too_long(translation: Translation, problems: Iterable[Problem]) -> list[str]:
    """A card's question and options share their room, so its text stands for them all."""
    found = [fault for fault in problems if fault.code == "text-overflow" and fault.file]
    parts = {(fault.place, bool(fault.subject and fault.subject.key == "answer")) for fault in found}
    return [
        text.key
        for text in translation.texts.values()
        if text.state != "missing"
        and not (text.card and text.column.startswith("option"))
        and (text.translation.place, bool(text.card) and text.column == "answer") in parts
    ]
