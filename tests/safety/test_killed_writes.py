"""An interrupt between two renames leaves no half import, and no kit on two kinds of paper."""

import json
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import punchboard
from punchboard.core.files import write_files
from punchboard.core.journal import finish_interrupted
from punchboard.jobs.translate.editions import start
from punchboard.targets.output import OutputFile, stage_output

GAME = Path(__file__).parents[1] / "promises/format-1/track"
SIGNALLED = """
import pathlib, signal, sys
from punchboard.core.files import write_files
replace, number = pathlib.Path.replace, getattr(signal, sys.argv[1])
signal.signal(signal.SIGINT, signal.default_int_handler)
pathlib.Path.replace = lambda *paths: (replace(*paths), signal.raise_signal(number))
write_files({pathlib.Path(name): b"new" for name in "ab"}, [pathlib.Path("c")], unmixed=True)
"""


class Killed(BaseException):
    """Like a hard kill, it leaves the step no chance to go on."""


def files(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def killed(work, after):
    """Does the work until so many visible files have been renamed or removed."""
    steps = []

    def counting(act):
        def step(path, *others, **named):
            if others or not path.name.startswith("."):
                if len(steps) == after:
                    raise Killed
                steps.append(path)
            return act(path, *others, **named)

        return step

    with pytest.MonkeyPatch.context() as patch, pytest.raises(Killed):
        patch.setattr(Path, "replace", counting(Path.replace))
        patch.setattr(Path, "unlink", counting(Path.unlink))
        work()


def kit(paper, names):
    return [OutputFile(name, paper) for name in names]


@pytest.mark.skipif(sys.platform == "win32", reason="it has no SIGKILL")
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGKILL"])
def test_a_signal_waits_for_the_last_rename_and_a_kill_is_made_good(tmp_path, name):
    write_files({tmp_path / each: b"old" for each in "abc"})
    ended = subprocess.run([sys.executable, "-c", SIGNALLED, name], cwd=tmp_path, capture_output=True, check=False)
    assert ended.returncode == -getattr(signal, name)
    if name == "SIGKILL":
        assert [path.name for path in tmp_path.glob("[!.]*")] == ["a"]
        finish_interrupted(tmp_path)
    assert files(tmp_path) == {"a": b"new", "b": b"new"}


@pytest.mark.parametrize("after", range(8))
def test_a_killed_build_never_shows_two_kinds_of_paper(tmp_path, after):
    stage_output(tmp_path, kit(b"a4", ["a.pdf", "b.pdf", "c.pdf"]), {}).write()
    killed(lambda: stage_output(tmp_path, kit(b"letter", ["a.pdf", "b.pdf", "d.pdf"]), {}).write(), after)
    assert len({path.read_bytes() for path in tmp_path.glob("*.pdf")}) <= 1
    stage_output(tmp_path, [], {})
    found = files(tmp_path)
    assert json.loads(found.pop("manifest.json"))["written"] == ["a.pdf", "b.pdf", "d.pdf"]
    assert found == dict.fromkeys(["a.pdf", "b.pdf", "d.pdf"], b"letter")


def test_the_editions_of_a_strict_build_are_one_step(tmp_path):
    de, en = (stage_output(tmp_path / "game" / lang / "home", kit(b"a4", ["a.pdf"]), {}) for lang in ("de", "en"))
    killed(lambda: de.write(en), 2)
    stage_output(de.folder, [], {}, is_edition=True)
    assert len(files(tmp_path)) == 4 and (en.folder / "a.pdf").is_file()


def test_a_game_is_made_whole_as_it_is_loaded(tmp_path):
    whole, half = (shutil.copytree(GAME, tmp_path / name) for name in ("whole", "half"))
    start(whole, "de")
    killed(lambda: start(half, "de"), 1)
    assert files(half) != files(whole)
    punchboard.load(half)
    assert files(half) == files(whole)


def test_what_was_edited_after_the_kill_stays(tmp_path):
    write_files({tmp_path / name: b"old" for name in "abc"})
    killed(lambda: write_files({tmp_path / name: b"new" for name in "abc"}), 1)
    (tmp_path / "b").write_bytes(b"edited")
    finish_interrupted(tmp_path)
    assert [(tmp_path / name).read_bytes() for name in "abc"] == [b"new", b"edited", b"new"]


def test_the_step_of_a_living_process_is_left_to_it(tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(os, "getpid", os.getppid)
        killed(lambda: write_files({tmp_path / name: b"new" for name in "ab"}), 1)
    finish_interrupted(tmp_path)
    assert not (tmp_path / "b").exists()


@pytest.mark.parametrize("text", ["{", "[]", '{"unmixed": 1, "files": [[1]]}', "../mine", "link/mine"])
def test_a_journal_from_a_stranger_touches_nothing_outside(tmp_path, text):
    (mine := tmp_path / "mine").write_text("mine")
    (game := tmp_path / "game").mkdir()
    (game / "link").symlink_to(tmp_path)
    if text.endswith("mine"):
        text = json.dumps({"unmixed": True, "files": [[text, [4, mine.stat().st_mtime_ns], False]]})
    (game / f".punchboard-journal.{os.getpid()}").write_text(text)
    finish_interrupted(game)
    assert mine.exists()
