"""`python -m punchboard`, and where a frozen app starts. With `--worker` it serves the process that started it."""

import sys

if __name__ == "__main__":
    if sys.argv[1:] == ["--worker"]:
        from punchboard.core.processes import serve

        serve()
    if sys.argv[1:] == ["--worker", "--confined"]:
        from punchboard.core import confined

        confined.serve()
    if getattr(sys, "frozen", False) and not sys.argv[1:]:
        from punchboard.cli.launcher import launch

        sys.exit(launch())
    from punchboard.cli.main import start

    start()
