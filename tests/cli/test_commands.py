"""`build`, `check` and `new` as a user calls them: output, streams and exit statuses."""

import json
import os
import subprocess
import sys

import pytest


def test_build_follows_the_system_language_and_ends_with_a_summary(run, tmp_path, monkeypatch):
    monkeypatch.setenv("LANG", "de_AT.UTF-8")
    result = run("build", "gift-tree")
    assert result.exit_code == 0
    manifest = json.loads((tmp_path / "output/gift-tree/de/home/manifest.json").read_bytes())
    assert [manifest[key] for key in ("format", "game", "lang", "target")] == [1, "gift-tree", "de", "home"]
    lines = [" ".join(line.split()) for line in result.stdout.splitlines()]
    assert {"cards.pdf 13 sheets card two-sided", "board.pdf 4 sheets card one-sided"} <= set(lines)
    assert "Building" in result.stderr


def test_one_run_shows_every_error_and_writes_nothing(run, copy_of, tmp_path):
    game = copy_of("gift-tree")
    game.edit("game.yaml", "kind: red", "kind: green")
    game.edit("game.yaml", "pattern: stripes", "pattern: dots")
    long = game.edit("de/cards.csv", "^tales-02,.*", "tales-02," + "Wer kommt heute? " * 60 + ",,,,Niemand")
    unanswered = game.edit("de/cards.csv", "^party-02,.*", "party-02,Wer kommt morgen?,,,,")
    unprintable = game.edit("de/cards.csv", "^world-02,.*", "world-02,Was heißt \U00013000?,,,,Mann")
    game.edit("de/messages.po", 'msgid "subtitle"\nmsgstr .*', "")
    built = run("build", game.path, "--lang", "de")
    assert built.exit_code == 1
    assert not (tmp_path / "output").exists()
    checked = run("check", game.path, "--lang", "de", "--json")
    assert checked.exit_code == 1
    found = {each["code"]: each for each in json.loads(checked.stdout)["diagnostics"]}
    expected = {
        "ornament-count",
        "shared-pattern",
        "text-overflow",
        "missing-answer",
        "missing-glyph",
        "missing-message",
    }
    assert expected <= found.keys()
    assert all(f"error[{code}]" in built.stderr and found[code]["hint"] and found[code]["line"] for code in expected)
    lines = [found[code]["line"] for code in ("text-overflow", "missing-answer", "missing-glyph")]
    assert lines == [long, unanswered, unprintable]
    assert found["text-overflow"]["file"] == str(game.path / "de/cards.csv")


@pytest.mark.parametrize(
    "arguments",
    [
        ("build", "no-such-game"),
        ("build", "gift-tree", "--lang", "xx"),
        ("build", "gift-tree", "--paper", "b9"),
        ("build", "gift-tree", "--target", "moon"),
        ("check", "no-such-game"),
        ("new", "mine", "--from", "no-such-game"),
    ],
)
def test_a_wrong_call_exits_with_2(run, arguments, tmp_path):
    result = run(*arguments)
    assert result.exit_code == 2
    assert arguments[-1] in result.stderr
    assert list(tmp_path.iterdir()) == []


def test_a_new_folder_builds_as_it_is_and_is_never_overwritten(run, tmp_path):
    assert run("new", "Our Game", "--from", "gift-tree").exit_code == 0
    assert run("build", "Our Game", "--lang", "en").exit_code == 0
    assert (tmp_path / "output/our-game/en/home/cards.pdf").is_file()
    (tmp_path / "Our Game/game.yaml").write_text("mine")
    again = run("new", "Our Game", "--from", "gift-tree")
    assert (again.exit_code, "folder-exists" in again.stderr) == (1, True)
    assert (tmp_path / "Our Game/game.yaml").read_text() == "mine"


@pytest.mark.slow
def test_cyrillic_paths_work_on_a_console_that_is_not_utf8(tmp_path):
    command = [sys.executable, "-m", "punchboard", "build", "gift-tree", "--lang", "ru", "--out", "мои игры"]
    done = subprocess.run(command, cwd=tmp_path, env=os.environ | {"PYTHONIOENCODING": "cp437"}, capture_output=True)
    assert done.returncode == 0, done.stderr
    assert (tmp_path / "мои игры/gift-tree/ru/home/board.pdf").is_file()
