"""A new target is one folder, and nothing else is edited."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import punchboard
from punchboard.core.data import CONTENT, FONTS, TEMPLATES

FOLDER = {
    "settings.py": """
from punchboard.core.records import record
from punchboard.core.settings import Settings, setting

@record
class Options(Settings):
    most_pieces: int = setting(999, "how many fit the box. Default: {default}.", span=(1, 999))
""",
    "target.py": """
from punchboard.targets.base import BaseTarget, Prepared
from punchboard.targets.inventory.settings import Options
from punchboard.targets.output import OutputFile

class Target(Options, BaseTarget):
    def prepare(self, kit, progress):
        if len(kit.pieces) > self.most_pieces:
            kit.workshop.problems.error("box-full", None, most=self.most_pieces)
        listed = "\\n".join(piece.id for piece in kit.pieces)
        return Prepared(["Count them."], lambda: [OutputFile("pieces.txt", listed.encode())])
""",
    "wording.toml": '[box-full]\nmessage = "there are more than {most} pieces"\nhint = "use a larger box"\n',
    "__init__.py": "",
}


@pytest.fixture(scope="module")
def run_with_it(tmp_path_factory):
    root = tmp_path_factory.mktemp("checkout")
    package = shutil.copytree(Path(punchboard.__file__).parent, root / "generator/punchboard")
    for data in (CONTENT, FONTS, TEMPLATES):
        shutil.copytree(data, root / data.name)
    (package / "targets/inventory").mkdir()
    for name, text in FOLDER.items():
        (package / "targets/inventory" / name).write_text(text)

    def run(line):
        command, env = [sys.executable, "-m", "punchboard"], os.environ | {"PYTHONPATH": str(package.parent)}
        done = subprocess.run([*command, *line.split()], cwd=root, env=env, capture_output=True, text=True)
        return done.returncode, " ".join((done.stdout + done.stderr).split()), root

    return run


@pytest.mark.parametrize("command", ["build", "check", "deck"])
def test_the_help_has_the_target_and_its_flag(run_with_it, command):
    _, said, _ = run_with_it(f"{command} --help")
    assert "gamecrafter, inventory, mpc" in said
    assert "inventory: how many fit the box. Default: 999." in said


def test_it_builds_with_a_manifest(run_with_it):
    status, said, root = run_with_it("build meerkat-burrow --lang en --target inventory --most-pieces 500")
    folder = root / "output/meerkat-burrow/en/inventory"
    assert (status, "Count them." in said) == (0, True)
    assert "board" in (folder / "pieces.txt").read_text().split()
    assert json.loads((folder / "manifest.json").read_bytes())["written"] == ["pieces.txt"]


@pytest.mark.parametrize(
    ("line", "status", "said"),
    [
        ("build meerkat-burrow --target inventory --most-pieces 3", 1, "there are more than 3 pieces"),
        ("check meerkat-burrow --lang en --target inventory --most-pieces 3", 1, "there are more than 3 pieces"),
        ("build meerkat-burrow --target inventory --most-pieces 0", 2, "use a number from 1 to 999"),
        ("build meerkat-burrow --most-pieces 3", 2, "--most-pieces does not apply to the target home"),
    ],
)
@pytest.mark.sampled
def test_its_flag_reaches_it_and_no_other_target(run_with_it, line, status, said):
    found = run_with_it(line)
    assert (found[0], said in found[1]) == (status, True)
