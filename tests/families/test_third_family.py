"""A rule family is added as one package with its data, to a copy of the product in which nothing else changes."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from punchboard.core.data import CONTENT
from support.folders import GameFolder
from support.printed import Pdf

THIRD = Path(__file__).with_name("third")
GAME = """format: 1
id: dash
family: sprint
theme: classroom
rules:
  players: [2, 4]
  age: 4
  minutes: [20, 40]
  die: [2, 2, 2, 2, 2, 2]
  goal: 20
"""


@pytest.fixture(scope="module")
def product(tmp_path_factory):
    root = tmp_path_factory.mktemp("product")
    for part in ("generator", "content", "templates", "fonts"):
        shutil.copytree(CONTENT.parent / part, root / part)
    shutil.copytree(THIRD / "sprint", root / "generator/punchboard/families/sprint")
    shutil.copy(THIRD / "sprint.xml.j2", root / "templates/booklets")
    shutil.copy(THIRD / "sprint.po", root / "content/common/en")
    return root


@pytest.fixture
def dash(tmp_path):
    game = GameFolder(tmp_path / "dash")
    game.write("game.yaml", GAME)
    game.write("en/messages.po", 'msgid "title"\nmsgstr "Dash"\n')
    return game


@pytest.fixture
def python(product, tmp_path):
    def run(*words, status=0):
        env = os.environ | {"PYTHONPATH": str(product / "generator"), "PYTHONUTF8": "1"}
        done = subprocess.run([sys.executable, *words], cwd=tmp_path, env=env, capture_output=True, encoding="utf-8")
        assert done.returncode == status, done.stderr
        return done.stderr if status else done.stdout

    return run


@pytest.fixture
def command(python, dash):
    return lambda line, status=0: python("-m", "punchboard", *line.split(), status=status)


@pytest.mark.slow
def test_its_game_is_checked_by_its_own_checks_and_by_playing(command, dash):
    def found():
        return [(each["code"], each["line"]) for each in json.loads(command("check dash --json"))["diagnostics"]]

    assert found() == []
    line = dash.edit("game.yaml", r"\[20, 40\]", "[5, 10]")
    assert found() == [("playing-time", line)]
    line = dash.edit("game.yaml", "die: .*", "die: [0, 0, 0, 0, 0, 0]")
    assert f"all blank\n  {Path('dash/game.yaml')}:{line}" in command("check dash", 1)


def test_its_game_is_built(command, tmp_path):
    command("build dash")
    kit = tmp_path / "output/dash/en/home"
    assert "The first to reach 20 wins." in Pdf(kit / "rules.pdf").text()
    assert "Dash" in Pdf(kit / "die.pdf").text()


def test_its_game_is_simulated_with_its_own_flag_and_events(command, tmp_path):
    figures = json.loads(command("simulate dash --games 1500 --head-start 2 --json --report r.pdf"))
    assert (figures["wins_by_seat"], figures["events"]) == ([0, 0, 0, 1], {"score": 36})
    assert (figures["minutes"]["median"], figures["settings"]["head_start"]) == (36, 2)
    assert "times scored" in Pdf(tmp_path / "r.pdf").text()
    assert command("simulate dash --trace").endswith("  Player 1 has 20.\n\nPlayer 1 wins!\n")
    assert "no setting for head start" in command("simulate gift-tree --head-start 2", 2)


@pytest.mark.slow
def test_the_schema_knows_it_and_other_games_need_none_of_its_messages(python, command):
    assert "goal" in json.loads(python("-m", "punchboard.families.schema"))["$defs"]["SprintRules"]["properties"]
    assert command("check meerkat-burrow --lang de") == "0 errors, 0 warnings\n"


@pytest.mark.parametrize(("game", "family"), [("dash", "sprint"), ("gift-tree", "track"), ("meerkat-burrow", "maze")])
@pytest.mark.sampled
def test_a_build_loads_only_the_family_that_it_needs(python, dash, game, family):
    modules = python("-c", f"import punchboard, sys; punchboard.build({game!r}); print(*sys.modules)").split()
    loaded = {name.split(".")[2] for name in modules if name.startswith("punchboard.families.")}
    assert loaded == {"lookup", family}
    assert "punchboard.play.simulator" not in modules
