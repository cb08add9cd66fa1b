"""What must not or cannot be written, and why."""

import os
import re
import sys
from pathlib import Path

from punchboard.core.diagnostics import InputError, Place, error

_NO_NAME_ON_WINDOWS = r'(?i)[<>:"|?*\x00-\x1f]|[. ]$|^(con|prn|aux|nul|(com|lpt)[1-9¹²³]) *(\.|$)'
_LONGEST_ON_WINDOWS = 230  # of its 260 characters, with room for the name under which a file is staged


def require_allowed_name(path: Path) -> None:
    """Refuses a name that Windows would not take, or would take for a device, a hidden stream or another name."""
    if sys.platform == "win32":
        for name in path.parts[bool(path.anchor) :]:
            if name != ".." and re.search(_NO_NAME_ON_WINDOWS, name):
                raise InputError(error("cannot-write.name", Place(str(path)), name=name))


def refuse_shipped_link(folder: Path) -> None:
    """Refuses a link that leads out of a game's folder. Outside a game, a link is the user's own."""
    whole, real = Path(os.path.abspath(folder)), Path(os.path.realpath(folder))  # noqa: PTH100 (it must keep the links)
    if whole == real:
        return
    fences = [each for each in whole.parents if os.path.lexists(each / "game.yaml")]
    if not all(real.is_relative_to(os.path.realpath(fence)) for fence in fences):
        raise InputError(error("outside-folder.written", Place(str(folder)), target=str(real)))


def cannot_write(path: Path, cause: OSError) -> InputError:
    is_long = sys.platform == "win32" and len(str(path.absolute())) > _LONGEST_ON_WINDOWS
    if is_long and isinstance(cause, FileNotFoundError):
        return InputError(error("cannot-write.long", Place(str(path))))
    key = "cannot-write.forbidden" if isinstance(cause, PermissionError) else "cannot-write"
    return InputError(error(key, Place(str(path)), cause=cause.strerror))
