"""Puts the compiled templates into a wheel, or beside their sources for an editable install."""

import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CompileTemplates(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        sys.path.insert(0, str(Path(__file__).parent))
        from punchboard.art.precompiled import FILE, compile_all

        self._scratch = tempfile.TemporaryDirectory()
        file = FILE if version == "editable" else Path(self._scratch.name, FILE.name)
        file.write_bytes(compile_all())
        if version != "editable":
            build_data["force_include"][str(file)] = f"punchboard/_data/templates/{FILE.name}"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._scratch.cleanup()
