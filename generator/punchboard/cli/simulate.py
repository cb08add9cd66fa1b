"""`punchboard simulate`."""

import json
from pathlib import Path
from typing import Annotated, Any

import typer

from punchboard.cli.console import exit_statuses, progress, tell
from punchboard.cli.flags import AsJson
from punchboard.core.diagnostics import UsageError
from punchboard.jobs.arguments import require_pdf_name


def _number(about: str) -> Any:
    return typer.Option(metavar="N", help=about)


def simulate(
    game: Annotated[str, typer.Argument(metavar="GAME", help="A built-in game's id, or a game folder.")],
    variant: Annotated[str, typer.Option(metavar="NAME", help="One of the game's ways of playing.")] = "standard",
    players: Annotated[int | None, _number("Default: 4, or the nearest number that the rules allow.")] = None,
    games: Annotated[int, _number("How many games to play.")] = 1_000,
    seed: Annotated[int, _number("The same number always gives the same games.")] = 0,
    presents_each: Annotated[int | None, _number("Presents for each player. Default: what the rules advise.")] = None,
    mini_prizes: Annotated[int | None, _number("Mini-prizes in all. Default: 2 for each player.")] = None,
    right_answers: Annotated[
        float | None, typer.Option(metavar="SHARE", help="The share of right answers, from 0 to 1. Default: 0.6.")
    ] = None,
    little_ones: Annotated[int | None, _number("How many of the players are small children.")] = None,
    tiles: Annotated[int | None, _number("Tiles for each player in a maze. Default: the short game's.")] = None,
    short_game: Annotated[bool, typer.Option("--short-game", help="Play the variant's short game.")] = False,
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
) -> None:
    """Play a game's rules many times: how long it takes, who wins, and what comes up.

    Example: punchboard simulate gift-tree --players 6 --report evening.pdf

    Example: punchboard simulate meerkat-burrow --trace --lang de
    """
    from punchboard.core.paper import local_paper, paper_size
    from punchboard.jobs import simulate as job
    from punchboard.play.options import Options
    from punchboard.reports.simulation.record import record
    from punchboard.reports.simulation.table import tables

    options = Options(
        variant, players, games, seed, presents_each, mini_prizes, right_answers, little_ones, tiles, short_game
    )
    with exit_statuses():
        if trace and (as_json or report):
            raise UsageError("--trace tells one game and gives no figures; leave out --json and --report")
        require_pdf_name("report", report)
        page, loaded = paper_size(paper or local_paper()), job.playable(game)
        if trace:
            typer.echo(job.tell_one_game(loaded, options, lang))
            return
        workshop = job.open_edition(loaded, lang)[0] if report or lang else None
        with progress(f"Playing {loaded.id}") as step:
            found = job.play(loaded, options, None, lambda played: step(f"{played:,} of {games:,} games"))
        if workshop and report:
            job.write_report(workshop, found, report, page)
            tell(f"The report is in {report}")
    typer.echo(json.dumps(record(found), indent=2) if as_json else tables(found))
    if unfinished := games - found.result.finished:
        tell(f"{unfinished:,} of the games got stuck or went on for ever. “punchboard check” looks for the cause.")
