"""A double click on the app: opens the studio in the browser, after starting it unless it is running.

The studio is a process of its own, and this one ends at once. So Windows closes its console, and macOS, which starts
no second copy of a program that is running, passes the next double click on.
"""

import shutil
import subprocess
import sys
import time
import webbrowser
from contextlib import suppress
from pathlib import Path

from punchboard.core.processes import own_command
from punchboard.studio.running import PAUSE, find_studio, locked, records

_SECONDS_TO_START = 120  # a virus scanner reads every file of a new program
_ALERT = "on run argv\nactivate\ndisplay alert (item 1 of argv) message (item 2 of argv) as critical\nend run"
_DIALOGS = {
    "osascript": ("-e", _ALERT, "Punchboard"),
    "zenity": ("--error", "--no-markup", "--title=Punchboard", "--text"),
    "kdialog": ("--title=Punchboard", "--error"),
    "notify-send": ("--urgency=critical", "Punchboard"),
    "xmessage": ("-center",),
}


def launch() -> int:
    """Gives the exit status."""
    failed, closing = "Punchboard could not start.", "Press Enter to close this window."
    try:
        from punchboard.studio.texts import page_text, system_language  # in a damaged app, even this can fail

        lang = system_language()
        failed, closing = page_text("app.failed", lang), page_text("app.press-enter", lang)
        print(page_text("app.opening", lang), file=sys.stderr)
        folder = Path.home() / "Punchboard Studio"
        try:
            _prepare(folder, page_text("app.folder", lang))
        except OSError as cause:
            raise OSError(page_text("app.no-folder", lang, folder=str(folder))) from cause
        address = studio_in(folder)
        print(address, flush=True)
        if not webbrowser.open(address):
            alert(page_text("app.no-browser", lang, address=address), closing)
    except Exception as cause:  # whatever it is, nobody would see a traceback
        alert(f"{failed}\n\n{cause}", closing)
        return 1
    return 0


def _prepare(folder: Path, note: str) -> None:
    """Makes the folder if it is new. It would look empty, so it gets the note."""
    if not records(folder).is_dir():
        records(folder).mkdir(parents=True, exist_ok=True)
        if not (readme := folder / "README.txt").exists():
            readme.write_text(f"{note}\n", encoding="utf-8")


def studio_in(folder: Path) -> str:
    """Gives the address of the folder's studio."""
    with locked(records(folder) / "starting"):  # an impatient second click waits for the first
        return find_studio(folder) or _start(folder)


def _start(folder: Path) -> str:
    log = records(folder) / "log.txt"
    with log.open("wb") as output:
        studio = subprocess.Popen(
            [*own_command(), "studio", folder, "--no-browser"],
            cwd=folder,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),  # its workers share that hidden console
        )
    deadline = time.monotonic() + _SECONDS_TO_START
    while studio.poll() is None and time.monotonic() < deadline:
        if address := find_studio(folder):
            return address
        time.sleep(PAUSE)
    ending = "did not start in time" if studio.poll() is None else f"ended with status {studio.returncode}"
    studio.kill()
    last_lines = log.read_text(encoding="utf-8", errors="replace").splitlines()[-4:]
    raise ChildProcessError("\n".join([*last_lines, f"The studio {ending}. Its log is {log}"]))


def alert(text: str, closing: str) -> None:
    """Shows the text, and on Windows keeps the console open until it has been read."""
    print(text, file=sys.stderr)
    if sys.platform == "win32":
        print(f"\n{closing}", file=sys.stderr)
        with suppress(EOFError):
            input()
    elif program := next(filter(shutil.which, _DIALOGS), None):
        subprocess.run([program, *_DIALOGS[program], text], check=False)
