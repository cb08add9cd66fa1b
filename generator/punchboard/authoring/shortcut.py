"""A file on the desktop that starts the studio in a working folder."""

import re
import shlex
from collections.abc import Sequence
from pathlib import Path, PurePath

from punchboard.core.diagnostics import UsageError
from punchboard.core.files import write_files
from punchboard.core.processes import own_command
from punchboard.core.write_refusals import cannot_write

_NAME = "Punchboard Studio"


def write_shortcut(desktop: Path, python: PurePath, folder: PurePath, icon: PurePath, platform: str) -> Path:
    """Writes the shortcut, and returns its path.

    `platform` is as in `sys.platform`. The shortcut opens a terminal, and closing that ends the studio.
    """
    command = [*own_command(str(python)), "studio", str(folder)]
    if any(re.search(r"[\x00-\x1f\ud800-\udfff]", word) for word in command):
        raise UsageError("a shortcut cannot name a folder with a line break or an unreadable character in its path")
    if platform == "win32":
        path, text = desktop / f"{_NAME}.cmd", _batch_file(command)
    elif platform == "darwin":
        path, text = desktop / f"{_NAME}.command", f"#!/bin/sh\nexec {shlex.join(command)}\n"
    else:
        path, text = desktop / "punchboard-studio.desktop", _desktop_entry(command, icon)
    write_files({path: text.encode()})
    try:
        path.chmod(0o755)
    except OSError as cause:
        raise cannot_write(path, cause) from None
    return path


def _batch_file(command: Sequence[str]) -> str:
    # A backslash before the closing quote, as in "D:\", would swallow the quote.
    words = (re.sub(r"\\$", r"\\.", word).replace("%", "%%") for word in command)
    line = " ".join(f'"{word}"' for word in words)
    return f"@echo off\r\nchcp 65001 >nul\r\ntitle {_NAME}\r\n{line}\r\nif errorlevel 1 pause\r\n"


def _desktop_entry(command: Sequence[str], icon: PurePath) -> str:
    """Writes a Linux desktop's launcher.

    The Desktop Entry Specification quotes each argument, and then escapes the whole value once more.
    """
    quoted = ('"' + re.sub(r'(["`$\\])', r"\\\1", word).replace("%", "%%") + '"' for word in command)
    values = {"Type": "Application", "Name": _NAME, "Exec": " ".join(quoted), "Icon": str(icon), "Terminal": "true"}
    lines = (f"{key}={value}".replace("\\", "\\\\") for key, value in values.items())
    return "\n".join(["[Desktop Entry]", *lines, ""])
