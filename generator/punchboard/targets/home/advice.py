"""Says how to print the files, in a few lines for the closing summary."""

from collections.abc import Iterator, Sequence

from punchboard.components.piece import Form
from punchboard.core.sizes import paper_title
from punchboard.targets.home.print_job import PrintJob, page_range
from punchboard.targets.home.setup import Setup


def advice(setup: Setup, jobs: Sequence[PrintJob], with_start_page: bool) -> list[str]:
    first, *lines = f"{_sides(setup, jobs)}.".split("\n")
    lines.insert(0, f"Print on {_papers(setup, jobs)} at actual size (100%); {first}")
    if setup.by_hand:
        lines += _pages_by_hand(jobs)
    if printer := setup.printer_name:
        shift = f", whose backs land {setup.drift[0]:g} mm across and {setup.drift[1]:g} mm down" * any(setup.drift)
        lines.append(f"Made for the printer “{printer}”{shift}; for another, use --printer NAME or --printer none.")
    if with_start_page and setup.by_hand:
        lines.append("Read start-here.pdf first; it gives the pages of whole-kit.pdf, for each kind of paper.")
    elif with_start_page:
        which = "the others" if any(job.stock == "apart" for job in jobs) else "them"
        lines.append(f"Read start-here.pdf first; whole-kit.pdf prints {which} in one job.")
    return lines


def _papers(setup: Setup, jobs: Sequence[PrintJob]) -> str:
    apart: dict[str, list[str]] = {}
    for job in jobs:
        if job.oversize or (job.component.form is Form.BOOKLET and not setup.holds_pages):
            size = job.fronts[0].sheet.paper.size if job.oversize else setup.page
            apart.setdefault(paper_title(size), []).append(job.file)
    if list(map(len, apart.values())) == [len(jobs)]:
        return next(iter(apart))
    but = ", and ".join(f"{', '.join(files)} on {paper}" for paper, files in apart.items())
    plain = setup.paper_title + f" (but {but})" * bool(but)
    if not setup.precut or not any(job.precut for job in jobs):
        return plain
    title, paper = setup.precut.title, paper_title(setup.precut.sheet)
    rest = "" if all(job.precut for job in jobs) else f" where the list says so, and the rest on {plain},"
    return (title if title == paper else f"{title} ({paper})") + rest


def _sides(setup: Setup, jobs: Sequence[PrintJob]) -> str:
    edge = setup.flip.replace("-", " ")
    if setup.duplex == "fold" and not all(job.precut for job in jobs):
        return "print one-sided, then fold, glue and cut"
    if not any(job.backs for job in jobs):
        return "print one-sided"
    if setup.by_hand:
        first = "first" if setup.duplex == "manual" else "last"
        return (
            f"print a file's fronts, turn the sheets over on the {edge},\n"
            f"and print its backs with the {first} sheet going in first"
        )
    return f"two-sided files flip on the {edge}"


def _pages_by_hand(jobs: Sequence[PrintJob]) -> Iterator[str]:
    for job in (job for job in jobs if job.backs):
        fronts, backs = map(page_range, job.pages_by_hand)
        yield f"  {job.component.name}: fronts {fronts}, backs {backs}"
