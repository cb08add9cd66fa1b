"""Files go to a translator and come back, as their programs really save them."""

import csv
import re
import shutil

import openpyxl
import pytest
from babel.messages.pofile import read_po, write_po

from punchboard.checks.returned import has_lost_letters
from punchboard.core.diagnostics import InputError
from punchboard.jobs.load import load
from punchboard.jobs.translate.editions import start, translation_of
from punchboard.jobs.translate.exchange import export, import_file

pytestmark = pytest.mark.slow

AWKWARD = {
    "title": 'Strom "dárků" \\ <b>&amp;</b> {{x}}',
    "subtitle": "=1+1",
    "intro": "První řádek\ndruhý: v\u00a0lese, ná\u00addher\u200bný می\u200cخواهم",
    "tales-02/text": "=SUM(A1); -2, +3",
    "tales-02/answer": "007",
    "tales-01/option_b": "jen druhá",
}


def refusal(action, *arguments):
    with pytest.raises(InputError) as caught:
        action(*arguments)
    return [found for found in caught.value.diagnostics if found.severity == "error"]


def test_an_export_has_this_games_text_with_context_and_room_and_no_other(desk):
    rows = {row[0]: row for row in openpyxl.load_workbook(desk.xlsx).active.iter_rows(min_row=2, values_only=True)}
    assert {"title", "effect.ask", "sheet.front", "tuck-box.glue", "little-24/text", "count.dice [2]"} <= rows.keys()
    assert not [key for key in rows if "maze" in key or key in ("deck.worksheet", "count.dice [3]")]
    assert all(row[1] and row[5] for row in rows.values())
    assert "n = 2, 3, 4" in rows["count.dice [1]"][5]
    assert {re.sub(r" \[\d\]", "", key) for key in rows} == set(
        re.findall(r'msgctxt "(.*)"', desk.po.read_text("utf-8"))
    )
    assert all("characters" in row[4] for key, row in rows.items() if "/" in key)


def test_context_and_room_say_what_grammar_and_length_need(desk):
    rows = {row[0]: row for row in openpyxl.load_workbook(desk.xlsx).active.iter_rows(min_row=2, values_only=True)}
    assert not [key for key, row in rows.items() if row[5] == "This game's own text."]
    assert "Also printed within: Answer a question from “Fireside Tales”." in rows["deck.tales"][5]
    assert "“Open a present.”" in rows["fate-01/text"][5]
    assert all(rows[key][5].startswith("Optional") for key in ("calibrate.title", "spec.title"))
    assert all("characters" in rows[key][4] for key in ("box.contents", "safety.small-parts", "tuck-box.glue"))
    assert len("Gift Tree") < int(re.search(r"\d+", rows["title"][4])[0]) < 40


def test_a_workbook_comes_back_without_loss_and_its_formulas_stay_text(desk):
    desk.take(desk.fill_workbook(AWKWARD))
    assert {key: text.translation.forms[0] for key, text in desk.texts().items() if key in AWKWARD} == AWKWARD
    assert " =SUM(A1)" in (desk.path / "cs/cards.csv").read_text(encoding="utf-8")
    export(desk.path, "cs", desk.xlsx)
    cells = {row[0].value: row[2] for row in openpyxl.load_workbook(desk.xlsx).active.iter_rows()}
    assert {key: (cells[key].value, cells[key].data_type) for key in AWKWARD} == {
        k: (v, "s") for k, v in AWKWARD.items()
    }


@pytest.mark.parametrize("suffix", [".po", ".xlsx"])
def test_a_finished_edition_survives_the_journey_into_an_empty_one(copy_of, tmp_path, suffix):
    game = copy_of("gift-tree").path
    before = translation_of(load(game), "ru").texts
    file, _ = export(game, "ru", tmp_path / f"ru{suffix}")
    assert import_file(game, "ru", file).changed == 0
    (game / "ru").rename(tmp_path / "old")
    start(game, "ru")
    import_file(game, "ru", file)
    after = translation_of(load(game), "ru").texts
    assert [(t.translation.forms, t.state) for t in after.values()] == [
        (t.translation.forms, t.state) for t in before.values()
    ]


def test_rows_may_be_sorted_and_dropped_columns_moved_and_numbers_typed(desk):
    def rearrange(sheet):
        rows = sorted(
            (row for row in sheet.iter_rows(values_only=True) if row[2]), key=lambda row: row[0], reverse=True
        )
        sheet.delete_rows(1, sheet.max_row)
        sheet.append(["Czech, second pass"])
        for row in rows:
            sheet.append(["my note", *row[::-1]])

    typed = {"little-13/answer": 3, "tales-02/answer": 2.5, "title": " Strom "}
    typed |= {f"count.dice [{form}]": f"{{n}} {word}" for form, word in enumerate(("kostka", "kostky", "kostek"))}
    assert desk.take(desk.fill_workbook(typed, rearrange)).changed == 4
    texts = desk.texts()
    assert [texts[key].translation.forms for key in ("little-13/answer", "tales-02/answer", "title", "count.dice")] == [
        ("3",),
        ("2,5",),
        ("Strom",),
        ("{n} kostka", "{n} kostky", "{n} kostek"),
    ]


def test_a_po_file_may_be_rewrapped_and_saved_by_windows_with_a_region(desk):
    intro = "Týdny vybírání a balení, a za pár minut je po všem? " * 4 + "Letos ne."
    with desk.fill_po({"intro": intro}).open("rb") as file:
        catalogue = read_po(file)
    with desk.po.open("wb") as file:
        write_po(file, catalogue, width=40, sort_output=True)
    text = desk.po.read_text(encoding="utf-8").replace("Language: cs", "Language: cs_CZ")
    desk.po.write_text(text, encoding="utf-8-sig", newline="\r\n")
    assert desk.take(desk.po).changed == 1
    assert (desk.forms("intro"), desk.state("intro")) == ((intro,), "done")


def test_a_tool_may_add_a_plural_form_for_fractions(desk):
    rule = "nplurals=4; plural=(n==1 ? 0 : n>=2 && n<=4 ? 1 : n!=n ? 2 : 3);"
    forms = "".join(f'msgstr[{index}] "{{n}} {word}"\n' for index, word in enumerate("abcd"))
    entry = f'msgctxt "count.dice"\nmsgid "die"\nmsgid_plural "dice"\n{forms}'
    desk.po.write_text(f'msgid ""\nmsgstr "Plural-Forms: {rule}\\n"\n\n{entry}')
    desk.take(desk.po)
    assert desk.forms("count.dice") == ("{n} a", "{n} b", "{n} d")


def test_a_fuzzy_translation_is_kept_and_counts_as_stale(desk):
    desk.take(desk.fill_po({"title": "Strom"}, above="#, fuzzy\n"))
    assert (desk.forms("title"), desk.state("title")) == (("Strom",), "stale")


@pytest.mark.parametrize(
    ("rows", "code"),
    [
        ([("sheet.number", "list {number}")], "bad-placeholder"),
        ([("sheet.number", "list {number} z {celkem}")], "bad-placeholder"),
        ([("sheet.number", "list {number} z {total")], "bad-placeholder"),
        ([("count.dice [0]", "{n} kostka"), ("count.dice [2]", "{n} kostek")], "missing-plural"),
        ([(f"fact.players [{i}]", "{n}" + " {least}" * bool(i)) for i in range(3)], "bad-placeholder"),
        ([("count.dice [3]", "{n}")], "unknown-text"),
        ([("titel", "Strom")], "unknown-text"),
        ([(None, "Strom")], "unknown-text"),
        ([("title", "Jiný")], "duplicate-key"),
        ([("subtitle", "=A1")], "unreadable-cell"),
        ([("subtitle", "d\ufffdrek")], "encoding"),
        (
            [(f"tales-01/{part}", part) for part in ("answer", "text", "option_a", "option_b", "option_c")],
            "answer-not-an-option",
        ),
    ],
)
def test_a_fault_is_named_with_its_row_and_nothing_is_imported(desk, rows, code):
    before = desk.files()
    (found,) = refusal(desk.send, [("title", "Strom"), *rows])
    assert (found.code, found.line) == (code, 3)
    assert found.file.endswith("rows.xlsx")
    assert desk.files() == before


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ("Language: cs", "Language: sk", "wrong-language"),
        ("Game: gift-tree", "Game: other", "wrong-game"),
        ("Format: 1", "Format: 2", "newer-format"),
        ('msgctxt "title"', 'msgctxt "title', "po-syntax"),
        ("msg", "", "not-an-export"),
    ],
)
def test_a_file_that_is_not_for_this_edition_is_refused(desk, old, new, code):
    text = desk.po.read_text(encoding="utf-8")
    desk.po.write_text("question,answer\n" if code == "not-an-export" else text.replace(old, new), encoding="utf-8")
    assert [found.code for found in refusal(desk.take, desk.po)] == [code]


def test_a_workbook_of_another_language_is_refused(desk):
    assert [found.code for found in refusal(import_file, desk.path, "de", desk.xlsx)] == ["wrong-language"]


def test_an_old_file_does_not_undo_later_work(desk):
    desk.send([("title", "Strom")])
    export(desk.path, "cs", desk.xlsx)
    desk.send([("title", "Stromek")])
    imported = desk.take(desk.fill_workbook({"subtitle": "Hra"}))
    assert [found.code for found in imported.warnings] == ["newer-translation"]
    assert (desk.forms("title"), desk.forms("subtitle")) == (("Stromek",), ("Hra",))


def test_export_does_not_replace_work_that_was_not_imported(desk):
    for file in (desk.fill_po({"title": "Strom"}), desk.path / "en/messages.po"):
        before = file.read_bytes()
        assert [found.code for found in refusal(export, desk.path, "cs", file)] == ["file-exists"]
        assert file.read_bytes() == before


@pytest.mark.parametrize("lang", ["ar", "ru"])
@pytest.mark.parametrize("into_empty", [False, True])
def test_a_table_whose_letters_became_question_marks_is_refused(copy_of, tmp_path, lang, into_empty):
    game = copy_of("meerkat-burrow").path
    rows = [(key, text.translation.forms[0]) for key, text in translation_of(load(game), lang).texts.items()]
    with (tmp_path / "saved.csv").open("w", encoding="cp1252", errors="replace", newline="") as file:
        csv.writer(file).writerows([("Key", "Translation"), *rows[:3]])
    if into_empty:
        shutil.rmtree(game / lang)
        start(game, lang)
    before = (game / lang / "messages.po").read_bytes()
    (found,) = refusal(import_file, game, lang, tmp_path / "saved.csv")
    assert (found.code, found.line, "title and 2 more" in found.message) == ("encoding", 2, True)
    assert (game / lang / "messages.po").read_bytes() == before


@pytest.mark.parametrize(
    ("text", "before", "lost"),
    [
        ("Ho? kostkou", "Hoď kostkou", True),
        ("P?íliš", "", True),
        ("??", "", True),
        ("Cože??? Kdo?", "", False),
        ("Quoi ??", "", False),
        ("?", "", False),
        ("谁?我", "", False),
    ],
)
def test_question_marks_that_are_meant_are_not_taken_for_lost_letters(text, before, lost):
    assert has_lost_letters(text, before, "What?") is lost


@pytest.mark.parametrize("kind", ["po", "xlsx"])
def test_a_no_break_space_alone_is_a_change(desk, kind):
    desk.send([("title", "V lese")])
    file = export(desk.path, "cs", getattr(desk, kind)).file
    if kind == "po":
        file.write_text(file.read_text("utf-8").replace("V lese", "V\u00a0lese"), "utf-8")
    else:
        desk.fill_workbook({"title": "V\u00a0lese"})
    imported = desk.take(file)
    assert (imported.changed, imported.warnings, desk.forms("title")) == (1, [], ("V\u00a0lese",))


def test_export_replaces_an_imported_po_file_whose_editor_dropped_the_header(desk):
    with desk.fill_po({"title": "Strom"}).open("rb") as file:
        catalogue = read_po(file)
    with desk.po.open("wb") as file:
        write_po(file, catalogue)
    assert b"X-Punchboard-Game" not in desk.po.read_bytes()
    assert "title" in refusal(export, desk.path, "cs", desk.po)[0].message
    desk.take(desk.po)
    export(desk.path, "cs", desk.po)
    assert b"X-Punchboard-Game" in desk.po.read_bytes()


def test_an_unknown_status_is_told_once(desk):
    imported = desk.send([("title", "Strom", "fatto"), ("subtitle", "Hra", "Fatto"), ("intro", "Ano", "done")])
    assert [(found.code, found.line) for found in imported.warnings] == [("unknown-status", 2)]


def test_with_nothing_to_do_no_file_is_written(run, tmp_path):
    result = run("translate", "export", "meerkat-burrow", "de", "--todo")
    assert (result.exit_code, "no file was written" in result.stdout, list(tmp_path.glob("*.xlsx"))) == (0, True, [])


@pytest.mark.parametrize("end", [b"\n", b"\r\n"])
def test_a_table_of_cards_keeps_its_line_ends(desk, end):
    table = desk.path / "cs/cards.csv"
    assert b"\r" not in table.read_bytes()
    table.write_bytes(table.read_bytes().replace(b"\n", end))
    desk.send([("tales-02/text", "Kdo?")])
    assert set(re.findall(rb"\r?\n", table.read_bytes())) == {end}


def test_the_same_texts_give_the_same_workbook(desk):
    assert export(desk.path, "cs", desk.xlsx.with_name("again.xlsx"))[0].read_bytes() == desk.xlsx.read_bytes()


def test_comments_and_notes_in_the_edition_are_kept(desk):
    desk.edit("cs/messages.po", r'^msgid "title"', '# Ask Jana\nmsgid "title"')
    desk.write("cs/cards.csv", "id;text;note\ntales-02;Kdo?;ask Jana\n")
    desk.send([("title", "Strom"), ("tales-02/answer", "Olaf")])
    assert '# Ask Jana\nmsgid "title"\nmsgstr "Strom"\n' in (desk.path / "cs/messages.po").read_text(encoding="utf-8")
    assert (desk.path / "cs/cards.csv").read_text("utf-8-sig") == "id,text,answer,note\ntales-02,Kdo?,Olaf,ask Jana\n"
