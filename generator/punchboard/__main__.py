"""`python -m punchboard`, and where a frozen app starts. With `--worker` it is one of the processes of a pool."""

import sys

if __name__ == "__main__":
    if sys.argv[1:] == ["--worker"]:
        from punchboard.core.processes import serve

        serve()
    from punchboard.cli.main import main

    main()
