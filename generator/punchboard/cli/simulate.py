"""`punchboard simulate`."""

import json
from pathlib import Path
from typing import Annotated, Any

import typer

from punchboard.cli.console import exit_statuses, progress, tell
from punchboard.cli.flags import AsJson, with_flags
from punchboard.core.diagnostics import UsageError
from punchboard.core.files import require_pdf_name
from punchboard.families.lookup import play_settings


@with_flags(*play_settings())
def simulate(
    game: Annotated[str, typer.Argument(metavar="GAME", help="A built-in game's id, or a game folder.")],
    as_json: AsJson = False,
    report: Annotated[
        Path | None, typer.Option(metavar="FILE.pdf", help="Also write plots, and a heat map of the board.")
    ] = None,
    trace: Annotated[bool, typer.Option("--trace", help="Tell one game turn by turn, in place of figures.")] = False,
    lang: Annotated[
        str | None, typer.Option(help="The edition for --trace and --report. Default: the system's language.")
    ] = None,
    paper: Annotated[
        str | None, typer.Option(metavar="a4|letter", help="The paper of --report. Default: your country's.")
    ] = None,
    **settings: Any,
) -> None:
    """Play a game's rules many times: how long it takes, who wins, and what comes up.

    Example: punchboard simulate gift-tree --players 6 --report evening.pdf

    Example: punchboard simulate meerkat-burrow --trace --lang de
    """
    from punchboard.core.sizes import local_paper, paper_size
    from punchboard.jobs import simulate as job
    from punchboard.reports.simulation.named import result_data
    from punchboard.reports.simulation.terminal import tables

    with exit_statuses():
        if trace and (as_json or report):
            raise UsageError("--trace tells one game and gives no figures; leave out --json and --report")
        require_pdf_name("report", report)
        page = paper_size(paper or local_paper())
        playtest = job.set_up(game, settings)
        loaded, games = playtest.game, playtest.settings.games
        if trace:
            typer.echo(job.tell_one_game(playtest, lang))
            return
        workshop = job.open_edition(loaded, lang)[0] if report or lang else None
        with progress(f"Playing {loaded.id}") as step:
            found = job.play(playtest, None, lambda played: step(f"{played:,} of {games:,} games"))
        if workshop and report:
            job.write_report(workshop, found, report, page)
            tell(f"The report is in {report}")
    typer.echo(json.dumps(result_data(found), indent=2) if as_json else tables(found))
    if unfinished := games - found.result.finished:
        tell(f"{unfinished:,} of the games got stuck or went on for ever. “punchboard check” looks for the cause.")
