"""Fixtures for the whole suite."""

import gc
import hashlib
import os
import shutil
from functools import cache

import pytest
from hypothesis import HealthCheck, settings
from typer.testing import CliRunner

import punchboard
from punchboard.cli.main import app
from punchboard.core.data import CONTENT
from support.folders import GameFolder
from support.printed import PrintedKit

settings.register_profile(
    "quick", max_examples=60, derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("quick")
gc.set_threshold(200_000, 20, 100)  # as the command line does


def pytest_addoption(parser):
    parser.addoption("--renew-references", action="store_true", help="Store what is printed now as the reference.")
    parser.addoption("--all", action="store_true", help="Run the slow tests too, and every case of a sampled one.")


def pytest_collection_modifyitems(config, items):
    """Leaves out the slow tests, and all but the first case of each sampled one, unless all are asked for."""
    if config.getoption("--all") or config.getoption("--renew-references"):
        return
    firsts = {item.function: item for item in reversed(items)}

    def is_left_out(item):
        return item.get_closest_marker("slow") or (
            item.get_closest_marker("sampled") and firsts[item.function] is not item
        )

    config.hook.pytest_deselected(items=list(filter(is_left_out, items)))
    items[:] = [item for item in items if not is_left_out(item)]


@pytest.fixture(scope="session", autouse=True)
def _a_user_with_no_settings(tmp_path_factory):
    """Neither the developer's language and paper nor their saved printers may change a result."""
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith(("LC_", "LANG", "PAPER"))]:
            patch.delenv(name)
        patch.setenv("LANG", "C.UTF-8")
        for name in ("XDG_CONFIG_HOME", "PUNCHBOARD_CONFIG"):
            patch.setenv(name, str(tmp_path_factory.getbasetemp() / "config"))
        yield


@pytest.fixture(scope="session")
def printed(tmp_path_factory):
    """printed("gift-tree", "ru", paper="letter") builds that kit once for all workers, and reads it back."""
    own = tmp_path_factory.getbasetemp()
    shared = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own

    @cache
    def build(game, lang, **settings):
        note = shared / hashlib.sha256(repr((game, lang, sorted(settings.items()))).encode()).hexdigest()
        if not note.exists():
            folder = punchboard.build(game, lang=lang, out=tmp_path_factory.mktemp("kit"), **settings).folder
            (own / "note").write_text(str(folder), encoding="utf-8")
            (own / "note").replace(note)
        return PrintedKit(note.read_text(encoding="utf-8"))

    return build


@pytest.fixture
def copy_of(tmp_path):
    """copy_of("gift-tree") is a folder to edit."""
    return lambda game: GameFolder(shutil.copytree(CONTENT / game, tmp_path / game))


@pytest.fixture
def run(tmp_path, monkeypatch):
    """run("build", "gift-tree") calls the command line in an empty folder."""
    monkeypatch.chdir(tmp_path)
    return lambda *arguments: CliRunner().invoke(app, [str(word) for word in arguments], catch_exceptions=False)
