"""The command line. Only the subcommand that is named is loaded, and it imports its job only when it runs."""

import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Annotated

from punchboard.core.imports import put_off
from punchboard.core.terminal import guard_streams

# Typer needs these only to mend a mistyped flag, and to install its completion.
with put_off("difflib", "get_close_matches"), put_off("subprocess"), put_off("shellingham"):
    import typer

_COMMANDS = (
    *("build", "check", "diff", "deck", "activity", "starter", "new", "simulate", "calibrate", "stock", "studio"),
    *("schema", "translate"),
)
_MODULES = {"starter": "new", "schema": "new"}
"""Any other command is in the module of its own name."""


def command_line(names: Sequence[str] = _COMMANDS) -> typer.Typer:
    """Makes the program with these commands. Only their modules are loaded."""
    app = typer.Typer(
        name="punchboard",
        help="Print-ready board games from content files and a rules model.",
        no_args_is_help=True,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
    )
    app.callback()(_options)
    for name in names:
        command = getattr(import_module(f"punchboard.cli.{_MODULES.get(name, name)}"), name)
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name)
        else:
            app.command()(command)
    return app


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        typer.echo(f"punchboard {version('punchboard')}")
        raise typer.Exit


def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version and exit.")
    ] = False,
) -> None:
    """Holds the options that come before a command."""


def run() -> None:
    # A build makes many objects and few cycles, and a deck keeps nearly all that it makes.
    gc.set_threshold(2_000_000 if sys.argv[1:2] == ["deck"] else 700_000, 20, 100)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows would give a pipe or a file its code page, which has one script. An old terminal has no more.
            is_utf8 = not (stream.isatty() or os.environ.get("PYTHONIOENCODING"))
            stream.reconfigure(encoding="utf-8" if is_utf8 else None, errors="replace")
    guard_streams()
    app = command_line([name for name in sys.argv[1:2] if name in _COMMANDS] or _COMMANDS)
    for command in app.registered_commands:
        # Typer would make every command's flags at each start. One that is not named needs only its line in the help.
        if command.callback and sys.argv[1:] and command.callback.__name__ not in sys.argv:
            command.name, command.help = command.callback.__name__, command.callback.__doc__
            command.callback = lambda: None
        elif command.callback and sys.argv[2:]:
            from punchboard.cli.flags import keep_typed_flags

            keep_typed_flags(command.callback, sys.argv[1:])
    program = typer.main.get_command(app)
    if sys.platform == "win32":
        from punchboard.cli.windows_paths import complete_paths

        complete_paths(program)
    try:
        program(prog_name="punchboard", windows_expand_args=False)
    finally:
        gc.freeze()  # or Python searches them all once more as it ends
