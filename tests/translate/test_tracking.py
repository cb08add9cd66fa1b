"""What is missing, stale, adapted or too long."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import openpyxl
import pytest

import punchboard
from punchboard.checks.messages import check_stale
from punchboard.core.data import CONTENT, FONTS, TEMPLATES
from punchboard.core.diagnostics import UsageError
from punchboard.jobs.translate.editions import mark, start, translation_of
from punchboard.jobs.translate.exchange import export
from punchboard.jobs.translate.review import status

CARD = [("tales-02/text", "Kdo?"), ("tales-02/answer", "Olaf")]


def reword_source(desk):
    desk.edit("en/messages.po", r'msgstr "Gift Tree"', 'msgstr "Present Tree"')
    desk.edit("en/cards.csv", r"^tales-02,(\"?)", r"tales-02,\1Well: ")


def test_a_changed_source_makes_a_text_stale_until_it_is_marked_done(desk):
    desk.send([("title", "Strom"), ("subtitle", "Hra"), *CARD])
    reword_source(desk)
    translation = translation_of(punchboard.load(desk.path), "cs")
    assert [text.key for text in translation.having("stale")] == ["title", "tales-02/text"]
    assert [found.code for found in check_stale(translation)] == ["stale-translation"]
    mark(desk.path, "cs", "done", ["title"])
    assert (desk.state("title"), desk.state("tales-02/text")) == ("done", "stale")


def test_a_source_that_changed_while_the_file_was_away_leaves_its_text_stale(desk):
    reword_source(desk)
    desk.take(desk.fill_po({"title": "Strom", "subtitle": "Hra"}))
    assert (desk.state("title"), desk.state("subtitle")) == ("stale", "done")


@pytest.mark.slow
def test_a_stale_row_stays_stale_unless_its_translator_deals_with_it(desk):
    desk.send([("title", "Strom"), *CARD])
    reword_source(desk)
    desk.xlsx.unlink()
    export(desk.path, "cs", desk.xlsx, todo=True)
    desk.take(desk.fill_workbook({"tales-02/text": "Tak kdo?"}))
    assert (desk.state("title"), desk.state("tales-02/text")) == ("stale", "done")
    desk.take(desk.fill_workbook({}, lambda sheet: sheet.cell(2, 4, "done")))
    assert desk.state("title") == "done"


@pytest.mark.parametrize("way", ["command", "workbook", "po"])
def test_an_adapted_card_is_never_stale(desk, way):
    if way == "po":
        desk.take(desk.fill_po(dict(CARD), above="# Adapted\n"))
    else:
        desk.send([(*row, "adapted" if way == "workbook" else "") for row in CARD])
    if way == "command":
        mark(desk.path, "cs", "adapted", ["tales-02"])
    reword_source(desk)
    assert desk.state("tales-02/text") == "adapted"


def test_a_text_within_its_stated_room_fits_and_one_far_past_it_is_too_long(desk):
    rooms = {row[0]: row[4] for row in openpyxl.load_workbook(desk.xlsx).active.iter_rows(values_only=True)}

    def prose(key, share):
        return ("Hoď kostkou a jdi po cestě dál, než všichni otevřou dárek. " * 30)[
            : int(share * max(map(int, re.findall(r"\d+", rooms[key]))))
        ]

    shares = {"tales-02/text": 0.8, "tales-02/answer": 0.8, "tales-04/text": 1.5, "tales-04/answer": 0.8}
    shares |= {"tales-06/text": 0.1, "tales-06/answer": 6, "deck.tales": 1.5, "deck.party": 0.7}
    desk.send([(key, prose(key, share)) for key, share in shares.items()])
    (edition,) = status(desk.path, "cs")
    assert set(edition.too_long) == {key for key, share in shares.items() if share > 1}
    assert set(edition.done) == shares.keys()
    assert "title" in edition.missing


@pytest.mark.parametrize("lang", ["french", "../fr", "all", "de", "DE"])
def test_only_a_new_language_code_can_be_started(desk, lang):
    with pytest.raises(UsageError):
        start(desk.path, lang)


def test_status_counts_adapted_cards_and_keeps_optional_text_apart(desk, run):
    desk.send([(*CARD[0], "adapted"), CARD[1]])
    (edition,) = status(desk.path, "cs")
    assert {"calibrate.title", "spec.title"} <= set(edition.optional) - set(edition.missing)
    assert re.search(r"\ncs +0 +1 card ", run("translate", "status", desk.path, "cs").stdout)


def copied_program(root, data):
    """Runs the program from a copy of its package, whose data lies in `data`."""
    shutil.copytree(Path(punchboard.__file__).parent, root / "generator/punchboard")
    for folder in (CONTENT, FONTS, TEMPLATES):
        shutil.copytree(folder, root / data / folder.name)
    environment = os.environ | {"PYTHONPATH": str(root / "generator")}

    def run(*arguments):
        command = [sys.executable, "-m", "punchboard", "translate", *arguments]
        return subprocess.run(command, env=environment, cwd=root, capture_output=True, text=True, check=False)

    return run


@pytest.mark.slow
def test_in_a_checkout_the_built_in_games_share_their_common_messages(tmp_path):
    translate = copied_program(tmp_path, ".")
    (tmp_path / "cs.csv").write_text("Key,Translation\ntitle,Nora\nsheet.front,líc\n", encoding="utf-8")
    translate("start", "meerkat-burrow", "cs")
    assert translate("import", "meerkat-burrow", "cs", "cs.csv").returncode == 0
    own, common = (
        (tmp_path / "content" / name).read_text("utf-8")
        for name in ("meerkat-burrow/cs/messages.po", "common/cs/sheets.po")
    )
    assert ("Nora" in own, "líc" in own, "líc" in common) == (True, False, True)
    source = tmp_path / "content/common/en/sheets.po"
    source.write_text(source.read_text("utf-8").replace('msgstr "front"', 'msgstr "face"'), "utf-8")
    assert "Stale: sheet.front\n" in translate("status", "meerkat-burrow", "cs").stdout


def test_an_installed_program_writes_only_into_the_users_folder(tmp_path):
    translate, data = copied_program(tmp_path, "generator/punchboard/_data"), tmp_path / "generator/punchboard/_data"
    shutil.copytree(CONTENT / "meerkat-burrow", tmp_path / "mine")
    (tmp_path / "cs.csv").write_text("Key,Translation\nsheet.front,líc\n", encoding="utf-8")
    refused = translate("start", "meerkat-burrow", "cs")
    assert (refused.returncode, "punchboard new" in refused.stderr) == (2, True)
    translate("start", "mine", "cs")
    translate("import", "mine", "cs", "cs.csv")
    assert "líc" in (tmp_path / "mine/cs/messages.po").read_text("utf-8")
    assert not list(data.glob("content/*/cs"))
