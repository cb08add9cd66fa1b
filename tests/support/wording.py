"""Reads the program's own messages."""

import re

from punchboard.core.wording import _PLACEHOLDER


def placeholders(template):
    return {name for name, _ in re.findall(_PLACEHOLDER, template) if name}
