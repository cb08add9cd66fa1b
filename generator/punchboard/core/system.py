"""What the user's system says about their language and country, and where it keeps their settings."""

import locale
import os
import sys
from pathlib import Path


def system_locale(category: str = "LC_MESSAGES") -> str:
    """Gives the system's locale, such as "de_DE", or "" if it does not say."""
    for name in ("LC_ALL", category, "LANG"):
        if value := os.environ.get(name):
            return value.partition(".")[0].partition("@")[0]
    if sys.platform == "win32":
        import ctypes

        # Many people outside the US use Windows in American English: only their regional format tells.
        kernel = ctypes.windll.kernel32
        asked = kernel.GetUserDefaultUILanguage if category == "LC_MESSAGES" else kernel.GetUserDefaultLCID
        return locale.windows_locale.get(asked(), "")
    if sys.platform == "darwin":
        import subprocess

        asked = subprocess.run(["defaults", "read", "-g", "AppleLocale"], capture_output=True, text=True, check=False)
        return asked.stdout.strip().partition("@")[0]
    return locale.getlocale()[0] or ""


def config_folder() -> Path:
    if chosen := os.environ.get("PUNCHBOARD_CONFIG"):
        return Path(chosen)
    from platformdirs import user_config_path

    return user_config_path("punchboard", appauthor=False)
