"""Files as Windows and macOS have them: names that are refused, files held open, and hidden companions."""

import errno
import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest

from punchboard.authoring.folder import write_new_folder
from punchboard.core import files, journal, write_refusals
from punchboard.core.data import FONTS
from punchboard.core.diagnostics import InputError
from punchboard.core.files import inside, write_files
from punchboard.core.write_refusals import cannot_write
from punchboard.jobs.new import new
from punchboard.reading.font_folders import fonts_beside
from punchboard.targets.output import OutputFile, stage_output


@pytest.fixture
def hold(monkeypatch):
    """Makes writing behave as on Windows. `hold(name, times)` has a program hold that file for so many renames."""
    for module in (files, journal, write_refusals):
        monkeypatch.setattr(module, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(journal, "time", SimpleNamespace(sleep=lambda _: None))
    held, replace = {}, Path.replace

    def unless_held(source, target):
        if held.get(target.name):
            held[target.name] -= 1
            raise PermissionError(errno.EACCES, "Access is denied")
        return replace(source, target)

    for name in ("replace", "rename"):
        monkeypatch.setattr(Path, name, unless_held)
    return held.__setitem__


def build(folder, data, *names):
    stage_output(folder, [OutputFile(name, data) for name in names], {}, is_edition=True).write()


@pytest.mark.parametrize("name", ["Test: 1.pdf", "why?.pdf", "AUX.pdf", "com1", "nul/a.pdf", "Class 4b./a.pdf"])
def test_a_name_that_windows_does_not_allow_is_refused(hold, tmp_path, name):
    for write in (lambda path: write_files({path: b""}), lambda path: write_new_folder(path, {"a": b""})):
        with pytest.raises(InputError, match="Windows does not allow"):
            write(tmp_path / name)
    assert not list(tmp_path.iterdir())


def test_a_new_game_s_name_is_refused_before_any_work(hold, tmp_path):
    with pytest.raises(InputError, match="Windows does not allow"):
        new(tmp_path / "con", "no-such-game")


def test_names_that_are_only_like_those_are_written(hold, tmp_path):
    write_files({tmp_path / name: b"" for name in ("console.pdf", "com10.pdf", "a/../b.con.pdf")})
    assert len(list(tmp_path.glob("*.pdf"))) == 3


def test_too_long_a_path_is_named_as_the_cause(hold):
    missing = FileNotFoundError(errno.ENOENT, "No such file")
    assert "too long" in str(cannot_write(Path("/folder" * 40), missing))
    assert "too long" not in str(cannot_write(Path("/folder"), missing))


@pytest.mark.parametrize("held", ["replaced.pdf", "outdated.pdf"])
def test_a_viewer_stops_a_build_before_anything_changes(hold, tmp_path, held):
    build(tmp_path, b"old", "first.pdf", "replaced.pdf", "outdated.pdf")
    hold(held, 99)
    with pytest.raises(InputError, match=f"(?s){held}.*viewer"):
        build(tmp_path, b"new", "first.pdf", "replaced.pdf")
    assert [path.read_bytes() for path in tmp_path.glob("*.pdf")] == [b"old"] * 3


def test_a_virus_scanner_is_waited_for(hold, tmp_path):
    hold("game", 2)
    hold("a.pdf", 2)
    write_new_folder(tmp_path / "game", {"a.pdf": b"new"})
    assert (tmp_path / "game/a.pdf").read_bytes() == b"new"


def test_a_path_on_another_computer_is_refused_without_being_resolved(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "os", None)
    with pytest.raises(InputError) as refusal:
        inside(tmp_path, "//computer/share/a.png")
    assert refusal.value.diagnostics[0].code == "outside-folder"


@pytest.mark.parametrize("saved", ["Вои\u0306на/Ba\u0308r.png", "Война/Ba\u0308r.png", "Война/Bär.png"])
def test_a_name_that_a_mac_decomposed_is_found(tmp_path, saved):
    write_files({tmp_path / saved: b"picture"})
    assert inside(tmp_path, "Война/Bär.png").read_bytes() == b"picture"


def test_a_macs_companion_file_is_no_font(tmp_path):
    font = Path(shutil.copy(min(FONTS.glob("*.ttf")), tmp_path / "Own.ttf"))
    (tmp_path / "._Own.ttf").write_bytes(b"\0\5\x16\7")
    assert fonts_beside(tmp_path) == [font]
