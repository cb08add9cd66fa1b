"""What is worked out when the package is built, and what a plain deck then does without."""

import ast
import re
import shutil
import subprocess
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest
from typer.testing import CliRunner

import punchboard
from punchboard.art import library, templates
from punchboard.art.reader import ArtReader
from punchboard.cli.main import app
from punchboard.core import ready, wording
from punchboard.core.data import COMMON_MESSAGES, TEMPLATES
from punchboard.core.diagnostics import Problems
from punchboard.jobs.kit import draw_kit
from punchboard.reading import messages
from punchboard.targets.press.layout import Factory

ROOT = Path(__file__).parents[2]
DECK = "Category,Question,Answer\nRivers,Which river runs through Cairo?,The Nile\nRivers,And through Rome?,The Tiber\n"
PREPARE = """
import pathlib, sys
sys.modules["lxml"] = sys.modules["pytz"] = None  # fontTools and Babel take them only if they are there
from punchboard.art.precompiled import compile_all
from punchboard.components.deck.looks import LOOKS
from punchboard.components.deck.usual_art import usual_art
from punchboard.jobs.built_in_art import games_art
from punchboard.reading.messages import built_in_catalogues
pathlib.Path(sys.argv[1], "messages").write_bytes(built_in_catalogues("common/en/*.po"))
pathlib.Path(sys.argv[1], "art-classroom").write_bytes(usual_art(LOOKS[:1]))
pathlib.Path(sys.argv[1], "art-winter").write_bytes(games_art(["gift-tree"])["art-winter"])
print([name for name, module in sys.modules.items() if module])
"""
RUN = """
import pathlib, sys
from punchboard.core import ready, wording
ready.FOLDER = pathlib.Path(sys.argv.pop(1))
from punchboard.cli.main import main
try:
    main()
finally:
    print(list(sys.modules))
"""
HEAVY = (
    *("babel", "fontTools", "jinja2", "markupsafe", "pydantic", "rich", "yaml", "openpyxl", "pypdfium2", "ziamath"),
    *("bidi", "pyphen", "flask", "tomllib", "reportlab.pdfgen", "reportlab.platypus", "reportlab.graphics"),
    *("PIL.Image", "chardet", "punchboard.reading.questions.moodle"),
    *("punchboard.art.svg", "punchboard.art.templates", "punchboard.cli.build", "punchboard.families"),
    *("punchboard.reading.documents", "punchboard.studio", "punchboard.targets.press"),
    *("difflib", "reportlab.pdfbase.pdfmetrics", "reportlab.lib.rl_safe_eval", "punchboard.targets.home.whole_kit"),
)


def modules_of(script: str, *arguments: object) -> list[str]:
    done = subprocess.run([sys.executable, "-c", script, *map(str, arguments)], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return ast.literal_eval(done.stdout.splitlines()[-1])


@pytest.fixture(scope="module")
def prepared(tmp_path_factory):
    folder = tmp_path_factory.mktemp("ready")
    (folder / "deck.csv").write_text(DECK)
    return folder, modules_of(PREPARE, folder)


@pytest.fixture
def folder(prepared, tmp_path, monkeypatch):
    """A copy of the results, which this process then uses."""
    monkeypatch.setattr(ready, "FOLDER", shutil.copytree(prepared[0], tmp_path / "ready"))
    forget()
    yield ready.FOLDER
    forget()


def forget():
    for remembering in (ready.ready, library._built_in, templates._built_in, messages._catalogue):
        remembering.cache_clear()


def cards(folder: Path, *flags: str) -> bytes:
    forget()
    arguments = ["deck", str(folder / "deck.csv"), "--lang", "en", "--paper", "a4", "--out", str(folder / "a.pdf")]
    assert CliRunner().invoke(app, [*arguments, *flags]).exit_code == 0
    return (folder / "a.pdf").read_bytes()


def test_a_plain_deck_loads_nothing_heavy(folder):
    loaded = modules_of(RUN, folder, "deck", folder / "deck.csv", "--paper", "a4", "--out", folder / "a.pdf")
    assert [name for name in loaded if name.startswith(tuple(f"{heavy}." for heavy in HEAVY)) or name in HEAVY] == []


def command(*arguments: object) -> subprocess.CompletedProcess[str]:
    return subprocess.run([sys.executable, "-m", "punchboard", *map(str, arguments)], capture_output=True, text=True)


@pytest.mark.parametrize(
    "flags",
    [
        ("--title=Rivers --paper", "--no-shuffle"),
        ("--title", "--ink", "--answers", "back"),
        ("--target", "press", "--bleed", "99"),
        ("--papr", "a4"),
        ("--help",),
    ],
    ids=" ".join,
)
def test_making_only_the_typed_flags_changes_nothing(tmp_path, flags):
    (tmp_path / "deck.csv").write_text(DECK)
    arguments = ["deck", str(tmp_path / "deck.csv"), "--lang", "en", "--paper", "a4", *flags, "--out"]
    quick, whole = command(*arguments, tmp_path / "a"), CliRunner().invoke(app, [*arguments, str(tmp_path / "b")])
    assert quick.returncode == whole.exit_code
    assert quick.stderr.split() == whole.stderr.split()
    assert set(re.findall(r"--\w+", quick.stdout)) == set(re.findall(r"--\w+", whole.stdout))
    written = [[path.read_bytes() for path in tmp_path.glob(f"{folder}/*")] for folder in "ab"]
    assert written[0] == written[1] and bool(written[0]) == ("--title" in flags[0])


def test_the_quick_end_waits_for_threads_and_for_what_is_to_be_done_at_exit():
    script = """
import atexit, sys, threading
from punchboard.cli import main
def command():
    atexit.register(print, "closed", end="")
    threading.Timer(0.05, print, ["late"]).start()
    sys.exit(3)
class Kept:
    def __del__(self, write=sys.stderr.write): write("freed")
main.main, kept = command, Kept()
main.start()
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (done.returncode, done.stdout, done.stderr) == (3, "late\nclosed", "")


def test_the_build_requires_what_its_hook_loads(prepared):
    required = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["build-system"]["requires"]
    owners = packages_distributions()
    loaded = {each.lower().replace("_", "-") for name in prepared[1] for each in owners.get(name, ())}
    with_pydantic = {"annotated-types", "pydantic-core", "typing-extensions", "typing-inspection"}
    assert loaded - {"punchboard", "setuptools", *with_pydantic} <= {line.partition(">")[0] for line in required}


@pytest.mark.parametrize("flags", [(), ("--answers", "back")])
def test_ready_art_needs_no_template_and_gives_the_same_bytes(folder, monkeypatch, flags):
    with monkeypatch.context() as patch:
        patch.delattr(ArtReader, "from_template")
        quick = cards(folder, *flags)
    (folder / "art-classroom").unlink()
    assert cards(folder, *flags) == quick


def test_so_does_a_built_in_games_in_another_language(folder, tmp_path, monkeypatch):
    def whole_kit(out: str) -> bytes:
        forget()
        return (
            punchboard.build("gift-tree", lang="ru", paper="a4", out=tmp_path / out).folder / "whole-kit.pdf"
        ).read_bytes()

    with monkeypatch.context() as patch:
        patch.delattr(ArtReader, "from_template")
        quick = whole_kit("quick")
    (folder / "art-winter").unlink()
    assert whole_kit("slow") == quick


def test_so_does_its_art_for_a_press_with_the_box(folder, monkeypatch):
    monkeypatch.delattr(ArtReader, "from_template")
    kit = draw_kit(punchboard.load("gift-tree"), "ru", Factory().style(), Problems())
    assert Factory().lay_out(kit).parts[-1].name == "box"


@pytest.mark.parametrize("change", ["art/classroom/card-back.svg.j2", "art/_card.svg.j2", "new", "code"])
def test_art_is_not_ready_once_what_it_was_made_from_has_changed(folder, tmp_path, monkeypatch, change):
    for name, source in {"templates": TEMPLATES, "code": ready._ROOTS["code"]}.items():
        for part in ("art",) if name == "templates" else ("art", "scene", "core"):
            shutil.copytree(source / part, tmp_path / name / part, ignore=shutil.ignore_patterns("__pycache__"))
        monkeypatch.setitem(ready._ROOTS, name, tmp_path / name)
    assert ready.ready("art-classroom")
    # The common template of that name was looked for too, and was not there.
    file = {"new": "templates/art/card-back.svg.j2", "code": "code/art/svg/paint.py"}.get(change)
    with (tmp_path / (file or f"templates/{change}")).open("a") as stream:
        stream.write(" ")
    forget()
    assert not ready.ready("art-classroom")


@pytest.mark.parametrize("damage", [lambda data: b"", lambda data: data[:-9], lambda data: data[:-9] + b"x" * 9])
def test_a_damaged_file_has_no_results(folder, damage):
    (folder / "art-classroom").write_bytes(damage((folder / "art-classroom").read_bytes()))
    assert ready.ready("art-classroom") == {}


def test_ready_messages_are_those_that_their_file_holds(folder, monkeypatch):
    path = COMMON_MESSAGES / "en/deck.po"
    parsed, _ = messages._parsed(path.read_bytes(), str(path), "en")
    edited, _ = messages._catalogue(path.read_bytes().replace(b'"True"', b'"Yes!"'), str(path), "en")
    assert edited["deck.true"].forms == ("Yes!",)
    monkeypatch.delattr(messages, "_parsed")
    assert messages.read_catalogue(path, "en", Problems()) == parsed


def test_ready_wording_is_that_of_its_file(folder, tmp_path, monkeypatch):
    monkeypatch.setattr(wording, "catalogues", lambda: [path])
    (path := tmp_path / "wording.toml").write_text('[phrases]\ntea = "green"\n[cold]\nmessage = "it is cold"')
    (folder / "wording").write_bytes(wording.built_in_wording())
    with monkeypatch.context() as patch:
        patch.delattr(wording, "_parsed")
        assert dict(wording.entries(path)) == {"tea": "green", "cold": "it is cold"}
    path.write_text('[phrases]\ntea = "black"')
    assert dict(wording.entries(path)) == {"tea": "black"}
