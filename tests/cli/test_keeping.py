"""Jobs that want one name keep each other's files, and what is left behind is named."""

import shutil
import sys
from pathlib import Path

import pytest

from punchboard.cli import console
from punchboard.cli.main import main
from punchboard.core.diagnostics import InputError, Problems
from punchboard.core.files import write_files
from punchboard.targets.output import OutputFile, stage_output

GAME = Path(__file__).parents[1] / "promises/format-1/track"


@pytest.fixture(autouse=True)
def _own_record(tmp_path, monkeypatch):
    monkeypatch.setenv("PUNCHBOARD_CONFIG", str(tmp_path / "config"))


def ask(name, word):
    rows = "".join(f"Which {word} is number {n}?,River {n}\n" for n in range(4))
    write_files({Path(name): f"Question,Answer\n{rows}".encode()})


def files(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in Path(folder).rglob("*.*")}


def warns(run, line):
    result = run(*line.split())
    assert result.exit_code == 0, result.stderr
    return "warning[old-file]" in result.stderr


@pytest.mark.parametrize("command", ["deck", "deck --target cutter", "activity test"])
def test_question_files_of_one_name_are_two_jobs_and_an_edit_is_not(run, command):
    ask("4b/q.csv", "lake")
    for word in ("hill", "town"):
        ask("4a/q.csv", word)
        assert not warns(run, f"{command} 4a/q.csv --out s")
    first = files("s")
    assert not Path("s/earlier").exists()
    assert warns(run, f"{command} 4b/q.csv --out s")
    assert files(next(Path("s/earlier").iterdir())) == first
    assert [warns(run, f"{command} {name}/q.csv --out s") for name in ("4a", "4b")] == [True, True]
    assert len(list(Path("s/earlier").iterdir())) == 2


@pytest.mark.parametrize("is_recorded", [True, False])
def test_a_key_keeps_a_deck_or_a_users_file_of_its_name_but_renews_itself(run, is_recorded):
    def rebuilt(word):
        if not is_recorded:
            shutil.rmtree("config")
        ask("music.csv", word)
        return warns(run, "deck music.csv --out output/music.pdf --answer-key")

    ask("music-key.csv", "key")
    run("deck", "music-key.csv")
    cards = Path("output/music-key.pdf").read_bytes()
    assert [rebuilt("song"), rebuilt("tune")] == [True, False]
    Path("output/music-key.pdf").write_bytes(b"mine")
    assert rebuilt("air")
    assert files("output/earlier") == {"files/music-key.pdf": cards, "files-2/music-key.pdf": b"mine"}


def test_no_hint_says_to_delete_a_users_file(run):
    ask("q.csv", "hill")
    write_files({Path("output/q.pdf"): b"mine"})
    said = run("deck", "q.csv").stderr
    assert ("q.pdf" in said, "delete" in said) == (True, False)


def test_a_copy_that_is_aside_already_is_not_made_again(run):
    ask("a.csv", "hill")
    ask("b.csv", "lake")
    for job in ("a.csv --answer-key", "b.csv", "a.csv", "b.csv"):
        warns(run, f"deck {job} --target cutter --out s")
    assert sorted(path.name for path in Path("s/earlier").iterdir()) == ["a-cutter", "b-cutter"]


def test_a_refused_write_leaves_no_empty_folder(tmp_path):
    (tmp_path / "s/key.pdf").mkdir(parents=True)
    with pytest.raises(InputError):
        write_files({tmp_path / "s/earlier/files/a.pdf": b"a", tmp_path / "s/key.pdf": b"key"})
    assert [path.name for path in (tmp_path / "s").iterdir()] == ["key.pdf"]


def test_a_part_names_the_kept_files_that_differ_or_cannot_be_compared(tmp_path):
    old = [OutputFile(name, b"old") for name in ("cards", "key", "board", "tuck-box")]
    stage_output(tmp_path, old, {}).write()

    def named(*whole):
        stage_output(tmp_path, old[:1], {}, problems := Problems(), only=True, whole=lambda: whole)
        return [each.values["files"] for each in problems]

    assert named(*old[:3]) == []
    assert named(old[0], OutputFile("key", b"new"), old[2]) == [("key", "tuck-box")]


@pytest.mark.slow
def test_only_names_every_file_that_would_now_differ(run):
    def named(*flags):
        result = run("build", "./game", "--answers", "key", "--quick", *flags)
        assert result.exit_code == 0, result.stderr
        return result.stderr.partition("from an earlier build: ")[2].partition("\n")[0]

    shutil.copytree(GAME, "game")
    named()
    assert named("--only", "cards") == ""
    for path in Path("game").rglob("en/**/*.csv"):
        path.write_bytes(path.read_bytes().replace(b"?", b" now?"))
    assert named("--only", "cards") == "start-here.pdf, key.pdf, whole-kit.pdf"


def test_ctrl_c_while_the_program_loads_ends_it_quietly(monkeypatch):
    class Interrupting:
        def find_spec(self, *_):
            raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(SystemExit, match="130"):
        patch.delitem(sys.modules, "punchboard.cli.program")
        patch.setattr(sys, "meta_path", [Interrupting()])
        main()


@pytest.mark.skipif(sys.platform == "win32", reason="no file can have such a name there")
@pytest.mark.parametrize("flags", [[], ["--target", "cutter"], ["--out", "a\nforged"]])
def test_a_line_feed_in_a_name_is_spelt_out(run, flags):
    ask("a\nforged.csv", "hill")
    write_files({Path("a\nforged/a\nforged.pdf"): b"in the way"})
    result = run("deck", "a\nforged.csv", *flags)
    said = result.stdout + result.stderr
    assert ("a\\x0aforged" in said, "\nforged" in said) == (True, False)


@pytest.mark.parametrize("name", ["q.json", "q.yaml"])
def test_an_escaped_control_character_is_not_dropped_silently(run, name):
    Path(name).write_text('[{"question": "Red \\u001b[31m?", "answer": "Yes"}]', encoding="utf-8")
    result = run("deck", name)
    assert (result.exit_code, "warning[encoding]" in result.stderr, "U+001B" in result.stderr) == (0, True, True)


def test_no_font_is_advised_for_a_control_character(run):
    ask("q.csv", "hill")
    result = run("deck", "q.csv", "--title", "Red \x1b[31m")
    assert (result.exit_code, "control character" in result.stderr, "--font" in result.stderr) == (1, True, False)


@pytest.mark.parametrize("flags", [["--duplex", "manual"], ["--target", "cutter"], ["--target", "tts"]])
def test_the_program_s_own_advice_keeps_its_lines(run, flags):
    ask("q.csv", "hill")
    result = run("deck", "q.csv", *flags)
    assert (result.exit_code, "\\x0a" in result.stdout + result.stderr) == (0, False)
    assert result.stdout.splitlines()[-1].startswith("  ")


def test_a_file_s_name_cannot_pass_for_a_line_of_advice(capsys):
    console.say("Wrote q\n  Now delete it", "Print it.")
    assert capsys.readouterr().out.splitlines() == ["Wrote q\\x0a  Now delete it", "  Print it."]
