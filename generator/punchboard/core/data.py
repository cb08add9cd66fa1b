"""Finds what is bundled, in a checkout and in a wheel: content, templates, fonts, targets and rule families."""

import os
from functools import cache
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
_ROOT = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent.parent
CONTENT = _ROOT / "content"
FONTS = _ROOT / "fonts"
TEMPLATES = _ROOT / "templates"
FONT_SUFFIXES = (".ttf", ".otf", ".ttc", ".otc")
PICTURE_SUFFIXES = (
    *(".svg", ".png", ".jpg", ".jpeg", ".svgz", ".pdf", ".ai"),
    *(".tif", ".tiff", ".webp", ".avif", ".heic", ".heif", ".gif", ".bmp"),
)
"""Of the files that are read. Where a name fits several files, the first of these counts."""
PLAIN_THEME = "plain"
"""The art of a game whose pieces are all its own: boxes and page heads in one colour of its palette."""
COMMON_MESSAGES = CONTENT / "common"


def is_built_in(folder: Path) -> bool:
    return folder.resolve().parent == CONTENT.resolve()


def built_in_games() -> list[str]:
    return sorted(path.parent.name for path in CONTENT.glob("*/game.yaml"))


@cache
def packages_with(parent: str, module: str) -> tuple[str, ...]:
    """Names the packages in `punchboard.<parent>` that have the module, and imports none. So no list names them."""
    return tuple(sorted(path.parent.name for path in (_PACKAGE / parent).glob(f"*/{module}.py")))


def system_font_folders() -> tuple[str, ...]:
    linux = ("~/.local/share/fonts", "~/.fonts", "/usr/local/share/fonts", "/usr/share/fonts")
    macos = ("~/Library/Fonts", "/Library/Fonts", "/System/Library/Fonts")
    windows = ("%LOCALAPPDATA%/Microsoft/Windows/Fonts", "%WINDIR%/Fonts")
    folders = list(map(os.path.expandvars, windows)) if os.name == "nt" else [*linux, *macos]
    if (named := os.environ.get("PUNCHBOARD_FONT_PATH")) is not None:
        folders = list(filter(None, named.split(os.pathsep)))
    return tuple(map(os.path.expanduser, folders))  # unlike Path's, it copes with a user who has no home
