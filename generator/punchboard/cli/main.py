"""The `punchboard` command. It imports the program only once it can catch Ctrl-C."""

import atexit
import os
import sys
from contextlib import suppress

_INTERRUPTED = 130  # as Typer exits later on


def main() -> None:
    try:
        from punchboard.cli.program import run

        run()
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)


def start() -> None:
    """Runs `main` as the whole of a process. That ends once all else has, without freeing its objects one by one."""
    status: object = None

    @atexit.register  # first, so that it runs last
    def leave() -> None:
        with suppress(OSError, ValueError, AttributeError):  # then Python reports the stream's fault, as it ends
            sys.stdout.flush()
            sys.stderr.flush()
            if isinstance(status, int):
                os._exit(status)

    try:
        main()
    except SystemExit as end:
        status = end.code
        raise


def __getattr__(name: str) -> object:
    """`app` is the program with every command."""
    if name != "app":
        raise AttributeError(name)
    from punchboard.cli.program import command_line

    return command_line()
