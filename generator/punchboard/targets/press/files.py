"""Parts become PDF/X files, which are then read back and judged."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path

from punchboard.components.booklet.pages import PAGES_A_SHEET
from punchboard.components.workshop import Kit
from punchboard.targets.base import Progress
from punchboard.targets.output import OutputFile
from punchboard.targets.press.figures import PressFigures, PrintFigures
from punchboard.targets.press.papers.preflight import preflight_report
from punchboard.targets.press.parts import PUNCHED, Making, Part
from punchboard.targets.press.pdfx import PressFile, pdfx_file
from punchboard.targets.press.plates import Inks, Spot
from punchboard.targets.press.preflight.queue import Queue
from punchboard.targets.press.preflight.survey import Demands
from punchboard.targets.press.profile import Profile, bundled_profile, read_profile
from punchboard.targets.press.separation import Separation


def chosen_profile(own: Path | None) -> Profile:
    return read_profile(Path(own)) if own else bundled_profile()


def press_files(
    kit: Kit,
    parts: Iterable[Part],
    figures: PrintFigures,
    profile: Profile,
    plate: str | None,
    queue: Queue,
    progress: Progress,
    voices: Mapping[str, Kit] | None = None,
) -> list[PressFile]:
    """Writes each part as PDF/X, and puts it in the `queue` for the preflight.

    `plate` names the plate for translated text.
    `voices` has the edition of any part that is in another language, by the part's name.
    """
    workshop, made = kit.workshop, []
    inks = Inks(Separation(profile, figures.ink_limit), workshop.ink, Spot(plate) if plate else None, workshop.problems)
    for part in parts:
        progress(part.file)
        made.append(pdfx_file((voices or {}).get(part.name, kit), part, inks, figures.image_dpi))
        queue.add(part.file, made[-1].file.data, _demands(part, figures, plate))
    return made


def judged(kit: Kit, queue: Queue, progress: Progress) -> OutputFile:
    """Finishes the preflight, and gives its report. What it finds also goes to the kit's problems."""
    verdicts = queue.verdicts(progress)
    kit.workshop.problems.extend(problem for verdict in verdicts for problem in verdict.problems())
    return preflight_report(kit, verdicts)


def _demands(part: Part, figures: PrintFigures, plate: str | None) -> Demands:
    multiple = {Making.BOOKLET: PAGES_A_SHEET, Making.CARDS: 1 if part.half_of else 2}.get(part.making, 1)
    spots: tuple[str, ...] = (plate,) if plate else ()
    demands = Demands(figures.bleed, figures.safe_margin, figures.ink_limit, figures.image_dpi, spots)
    if isinstance(figures, PressFigures) and part.is_die_cut:
        spots += (figures.cut_plate, figures.crease_plate)
        demands = replace(demands, spots=spots, cut_plate=figures.cut_plate)
        if part.making in PUNCHED:
            demands = replace(demands, die_gap=figures.die_gap, smallest_piece=figures.smallest_piece)
    bleeds = all(placed.box == page.trim.box for page in part.pages for placed in page.placements)
    return replace(demands, page_multiple=multiple, text_plate=plate, bleeds=bleeds)
