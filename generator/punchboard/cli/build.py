"""`punchboard build`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from punchboard.cli.console import exit_statuses, progress, say, show_diagnostics, show_files, show_table, tell
from punchboard.cli.flags import Fonts, Games, Strict, TargetName, with_target_flags
from punchboard.core.data import built_in_games
from punchboard.core.diagnostics import Diagnostic
from punchboard.core.files import OUTPUT
from punchboard.core.wording import counted
from punchboard.targets.registry import HOME

if TYPE_CHECKING:
    from punchboard.jobs.build import Build, BuildResult

_LANG = (
    "An edition, 'all', or 'pseudo' for the source made 40% longer. Can be repeated. Default: the system's language."
)


@with_target_flags()
def build(
    game: Games = None,
    lang: Annotated[list[str] | None, typer.Option(help=_LANG)] = None,
    target: TargetName = HOME,
    out: Annotated[Path, typer.Option(help="The folder under which the kit is written.")] = OUTPUT,
    draft: Annotated[bool, typer.Option("--draft", help="Build an unfinished edition, marked on every piece.")] = False,
    strict: Strict = False,
    font: Fonts = None,
    **settings: Any,
) -> None:
    """Check a game, then write its kit.

    Example: punchboard build gift-tree --lang ru --paper letter
    """
    from punchboard.jobs.build import build_one, building, check_call, compared, plan, release

    shown: set[Diagnostic] = set()
    with exit_statuses():
        check_call(target, settings)  # a wrong call is told at once
        orders, results = plan([game] if game else built_in_games(), lang)
        for result in results:
            _show(result, shown)
        options = {"target": target, "out": out, "draft": draft, "strict": strict, "font": font, **settings}
        with building(orders, options) as coming:
            for order in orders:
                with progress(f"Building {order.game.id} ({order.lang})") as step:
                    results.append(next(coming) if len(orders) > 1 else build_one(order, options, step))
                if not results[-1].held:
                    _show(results[-1], shown)
        results, notes = compared(results, strict)
        for result in results:
            _show_diagnostics(result, shown)
        for note in notes:
            typer.echo(note)
        if strict:
            results = release(results)
            for result in (result for result in results if result.built):
                _show(result, shown)
            if any(result.held for result in results):
                tell("With --strict, no edition is written unless all pass.")
    if len(results) > 1 or "all" in (lang or ()):
        typer.echo()
        show_table([("Game", "Edition", "Result", "Warnings", "Folder"), *map(_row, results)], indent="")
    raise typer.Exit(0 if all(result.built for result in results) else 1)


def _show_diagnostics(result: "BuildResult", shown: set[Diagnostic]) -> None:
    """What is wrong with a game in every language is told once."""
    show_diagnostics(found for found in result.diagnostics if found not in shown)
    shown.update(result.diagnostics)


def _show(result: "BuildResult", shown: set[Diagnostic]) -> None:
    _show_diagnostics(result, shown)
    if result.built:
        _show_summary(result.built)
    else:
        tell(f"{result.game}{f' ({result.lang})' if result.lang else ''} has errors, so nothing was written for it.")


def _row(result: "BuildResult") -> tuple[str, ...]:
    errors = sum(found.severity == "error" for found in result.diagnostics)
    outcome = "built" if result.built else "held back" if result.held else f"failed: {counted(errors, 'error')}"
    folder = str(result.built.folder) if result.built else ""
    return result.game, result.lang, outcome, str(len(result.diagnostics) - errors), folder


def _show_summary(built: "Build") -> None:
    """Shows which files there are, how many sheets they take, and how to print them."""
    say(f"{built.title} ({built.lang}) is in {built.folder}")
    printed = [file for file in built.files if file.sheets]
    show_files({Path(file.path.name): file for file in printed})
    units = sorted({file.unit for file in printed}, reverse=True)
    totals = [counted(sum(file.sheets for file in printed if file.unit == unit), unit) for unit in units]
    total = " and ".join(totals) or counted(len(built.files), "file")
    say(*f"  {total} in all. {built.advice}".split("\n  "))
