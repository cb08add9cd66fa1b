"""The printer test sheet, and the printers that are saved from it."""

from pathlib import Path

from punchboard.components.style import Style
from punchboard.components.workshop import Workshop
from punchboard.core.data import COMMON_MESSAGES
from punchboard.core.diagnostics import Problems, UsageError
from punchboard.core.files import OUTPUT, write_files
from punchboard.core.home_choices import MARGIN, NO_PRINTER
from punchboard.core.languages import chosen_language
from punchboard.core.sizes import local_paper, paper_size
from punchboard.model.messages import Messages
from punchboard.reading.messages import read_messages
from punchboard.reading.palette import built_in_palette
from punchboard.sheets.sheet import Paper
from punchboard.targets.home.calibration import calibration_pdf
from punchboard.targets.home.printers import choose_printer
from punchboard.text.fonts import FontSet


def calibration_sheet(
    paper: str | None = None,
    lang: str | None = None,
    printer: str | None = None,
    game: str | None = None,
    *,
    in_studio: bool = False,
) -> bytes:
    """Makes the test sheet, a PDF of two pages. With a saved `printer` it proves that printer's correction.

    With a `game`, the words and fonts are those of its edition.
    """
    name, saved = choose_printer(printer or NO_PRINTER)
    size, problems = paper_size(paper or saved.paper or local_paper()), Problems()
    messages, fonts = (
        _of_edition(game, lang, problems) if game else (read_messages(_language(lang), None, problems), None)
    )
    workshop = Workshop("classroom", built_in_palette(), messages, Style(), problems, fonts=fonts)
    sheet = Paper(size, MARGIN if saved.margin is None else saved.margin, (saved.across, saved.down))
    data = calibration_pdf(workshop, sheet, saved.flip if name else None, in_studio)
    problems.raise_errors()
    return data


def write_sheet(
    out: Path | None, paper: str | None, lang: str | None, printer: str | None, game: str | None = None
) -> Path:
    if out is None or out.is_dir() or not out.suffix:
        out = (out or OUTPUT) / "calibration.pdf"
    if out.suffix.lower() != ".pdf":
        raise UsageError(f"--out must end in .pdf or name a folder, and “{out}” does neither")
    write_files({out: calibration_sheet(paper, lang, printer, game)})
    return out


def _of_edition(game: str, lang: str | None, problems: Problems) -> tuple[Messages, FontSet]:
    from punchboard.jobs.load import choose_languages, load
    from punchboard.reading.edition import read_edition

    loaded = load(game)
    edition = read_edition(loaded, choose_languages(loaded, lang)[0], problems)
    if not edition.messages.has("calibrate.title"):
        raise UsageError(f"the {edition.lang} edition has no test sheet yet; `translate export --todo` gives its texts")
    return edition.messages, FontSet(edition.fonts, ())


def _language(wanted: str | None) -> str:
    known = sorted(path.parent.name for path in COMMON_MESSAGES.glob("*/calibrate.po"))
    return chosen_language(wanted, known, "test sheet")
