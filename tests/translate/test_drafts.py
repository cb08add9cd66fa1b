"""Drafts, the pseudo-language, proofs, an edition's fonts, and many editions at once."""

import re

import openpyxl
import pypdfium2
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import ImageOps
from typer.testing import CliRunner

from punchboard.cli.main import app
from punchboard.components.style import Style
from punchboard.core.diagnostics import Problems, UsageError
from punchboard.core.plurals import plurals_of
from punchboard.jobs.calibrate import calibration_sheet
from punchboard.jobs.kit import draw_edition
from punchboard.jobs.load import load
from punchboard.jobs.translate.editions import start
from punchboard.jobs.translate.exchange import export, import_file
from punchboard.jobs.translate.review import proof
from punchboard.model.messages import placeholders
from punchboard.model.stand_ins import lengthened
from punchboard.reading.messages import read_messages
from support.printed import Pdf, PrintedKit
from support.type import square_font
from support.worker_jobs import build_badly

pytestmark = pytest.mark.slow


@pytest.fixture
def burrow(copy_of):
    return copy_of("meerkat-burrow")


def test_an_unfinished_edition_is_refused_with_one_error(desk):
    (found,) = desk.errors("cs")
    assert found.code == "unfinished-edition"
    assert "--draft" in found.hint


def test_a_draft_is_marked_on_every_piece_and_brackets_what_is_not_translated(desk):
    desk.send([("tales-02/text", "Kdo je to?"), ("tales-02/answer", "Olaf"), ("tales-04/text", "Jen otázka?")])
    kit = PrintedKit(desk.build("cs", draft=True).folder)
    assert kit.manifest["draft"] is True
    cut_out = [piece for piece in kit.manifest["pieces"] if piece["kind"] != "board"]
    assert [piece["id"] for piece in cut_out if "DRAFT" not in kit.text(piece)] == []
    for pdf in (kit.pdf(name) for name in ("board.pdf", "start-here.pdf")):
        assert all("DRAFT" in pdf.text(page) for page in pdf.pages)
    assert "Kdo je to?" in kit.text(kit.piece("card", "tales-02"))
    half_done = kit.text(kit.piece("card", "tales-04"))
    assert "?]" in half_done
    assert "otázka" not in half_done


@given(st.lists(st.sampled_from(["a", "Roll", "{n}", "{{", "12", "подарок", "Donaudampfschiff", "?"]), min_size=1))
def test_pseudo_text_is_40_percent_longer_and_keeps_its_placeholders(words):
    text = " ".join(["Go", *words])
    plain = len(text.replace("{n}", "").replace("{{", ""))
    assert 0 <= len(lengthened(text)) - len(text) - 0.4 * plain + 1e-9 < 1
    assert placeholders(lengthened(text)) == placeholders(text)


def test_the_pseudo_language_names_and_rings_the_box_that_will_overflow(copy_of):
    game = copy_of("gift-tree")
    line = game.edit("en/cards.csv", r"^tales-02,.*", "tales-02,Who?,,,," + "A snowman who likes summer " * 14)
    assert game.errors() == []
    built = game.build("pseudo")
    assert [found.line for found in built.warnings if "tales-02" in found.message] == [line]
    kit = PrintedKit(built.folder)

    def red(card):
        image = kit.image(kit.piece("card", card), 150)
        foot = image.crop((0, image.height * 0.8, image.width, image.height))
        return sum(count for count, (r, g, b) in foot.getcolors(1 << 20) if r > 200 and g < 40 and b < 40)

    assert red("tales-02") > 200 > red("tales-01")


def test_a_proof_shows_source_and_translation_side_by_side(desk, tmp_path):
    desk.send([("tales-02/text", "Kdo je to?"), ("tales-02/answer", "Sněhulák")])
    pdf = Pdf(proof(desk.path, "cs", tmp_path / "proof.pdf")[0])
    text = pdf.text()
    assert len(re.findall(r"\b(?:tales|party|world|fate|little)-\d\d(?! · back)", text)) == 136
    assert "tales-01 · missing" in text
    source, translation = (pdf.text(2, (left, 105, 63, 88)) for left in (17, 81.5))
    assert "Olaf" in source
    assert "Sněhulák" in translation


def test_a_proof_is_centred_and_has_both_sides_of_the_board_the_start_page_and_the_box(tmp_path):
    file, _ = proof("meerkat-burrow", "fr", tmp_path / "proof.pdf")
    pdf = Pdf(file)
    for caption in ("board · second side", "rules · page 1", "start-here", "box · lid", "box · base"):
        assert caption in pdf.text()
    page = pypdfium2.PdfDocument(file)[2].render(scale=1).to_pil().convert("L")
    left, _, right, _ = ImageOps.invert(page.crop((0, 100, page.width, 400))).getbbox()
    assert abs(left - (page.width - right)) <= 2


@pytest.mark.parametrize(
    ("lang", "counts"), [("fr", 2), ("es", 2), ("pt-BR", 2), ("ja", 1), ("ru", 3), ("pl", 3), ("he", 3), ("ar", 6)]
)
def test_a_language_has_the_plural_forms_that_small_numbers_take(lang, counts):
    assert plurals_of(lang).count == counts


def test_a_missing_plural_form_is_an_error_on_its_line(burrow):
    line = burrow.edit("ru/messages.po", r'(?s)^(msgid "count.figures".*?)msgstr\[2\].*?\n', r"\1")
    assert [(found.code, found.line) for found in burrow.errors("ru")] == [("missing-plural", line)]


@pytest.mark.parametrize(
    ("lang", "form", "text", "told"),
    [
        ("ar", 4, "قرص", "form [4] of message count.figures lacks {n}"),
        ("ru", 0, "один сурикат", "form [0] of message count.figures lacks {n}"),
        ("ar", 2, "سرقاطان", None),
        ("fr", 0, "un suricate", None),
        ("ru", 0, "{n} {animal}", "message count.figures has an unknown {animal}"),
        ("en", 0, "{n} {animal}", "message count.figures has an unknown {animal}"),
    ],
)
def test_every_plural_form_is_checked_though_another_is_printed(burrow, lang, form, text, told):
    line = burrow.edit(
        f"{lang}/messages.po", rf'(?s)^(msgid "count.figures".*?msgstr\[{form}\] ).*?\n', rf'\1"{text}"\n'
    )
    problems = Problems()
    draw_edition(load(burrow.path), lang, Style(), problems)
    found = [(fault.worded().message, fault.line) for fault in problems if fault.code == "bad-placeholder"]
    assert found == ([(told, line)] if told else [])


def test_from_right_to_left_a_value_is_isolated_unless_it_is_in_that_script(tmp_path):
    (tmp_path / "messages.po").write_text('msgid "a"\nmsgstr "{x}"\n')

    def said(lang, value):
        return read_messages(lang, tmp_path / "messages.po", Problems()).say("a", Problems(), x=value).text

    assert [said("ar", 4), said("ar", "قرص"), said("en", 4)] == ["\u20684\u2069", "قرص", "4"]


def test_a_doubled_brace_prints_as_one(tmp_path):
    (tmp_path / "messages.po").write_text('msgid "a"\nmsgstr "{{n}} is {{{n}}}"\n')
    assert read_messages("en", tmp_path / "messages.po", Problems()).say("a", Problems(), n=3).text == "{n} is {3}"


def test_an_edition_names_its_own_font_and_a_build_can_name_another(burrow, monkeypatch):
    monkeypatch.setenv("PUNCHBOARD_FONT_PATH", "")
    burrow.edit("en/messages.po", 'msgstr "Meerkat Burrow"', 'msgstr "狐獴"')
    burrow.edit("en/messages.po", 'msgstr "Mouse"', 'msgstr "鼠"')
    assert {found.code for found in burrow.errors()} == {"missing-glyph"}
    square_font(burrow.path / "fonts/Own.otf", "狐獴")
    burrow.write("en/edition.yaml", "format: 1\nfonts:\n  title: fonts/Own.otf\n")
    rules = burrow.build(font=[square_font(burrow.path.parent / "Spare.otf", "鼠")]).folder / "rules.pdf"
    assert {"狐", "鼠"} <= set(Pdf(rules).text(1))
    assert b"+Own" in rules.read_bytes()


@pytest.mark.parametrize(
    ("name", "code"), [("../Spare.otf", "outside-folder"), ("link.otf", "outside-folder"), ("no.otf", "missing-file")]
)
def test_an_editions_font_must_lie_in_the_games_folder(burrow, name, code):
    (burrow.path / "link.otf").symlink_to(square_font(burrow.path.parent / "Spare.otf", "a"))
    burrow.write("en/edition.yaml", f"format: 1\nfonts:\n  text: {name}\n")
    assert [(found.code, found.line) for found in burrow.errors()] == [(code, 3)]


def test_building_all_goes_on_past_a_broken_edition_and_ends_with_a_table(burrow, tmp_path, printed):
    for lang in {path.parent.name for path in burrow.path.glob("*/messages.po")} - {"en"}:
        (burrow.path / lang).rename(tmp_path / lang)
    start(burrow.path, "cs")
    result = CliRunner().invoke(app, ["build", str(burrow.path), "--lang", "all", "--out", str(tmp_path / "out")])
    assert result.exit_code == 1
    assert [line.split()[1:3] for line in result.stdout.splitlines()[-2:]] == [["cs", "failed:"], ["en", "built"]]
    assert [path.name for path in (tmp_path / "out/meerkat-burrow").iterdir()] == ["en"]
    alone = printed("meerkat-burrow", "en").folder / "rules.pdf"
    assert (tmp_path / "out/meerkat-burrow/en/home/rules.pdf").read_bytes() == alone.read_bytes()


def test_a_crash_or_a_dead_process_costs_only_its_own_edition(run, monkeypatch):
    monkeypatch.setattr("punchboard.jobs.build.build_one", build_badly)
    result = run("build", "meerkat-burrow", "--lang", "all")
    table = dict(re.findall(r"(?m)^meerkat-burrow +(\w+) +(\w+)", result.stdout))
    assert table == dict.fromkeys(load("meerkat-burrow").languages, "built") | {"ar": "failed", "en": "failed"}
    assert (result.exit_code, "KeyError: 'odd'" in result.stderr) == (1, True)


def test_an_unfinished_game_without_cards_is_not_told_of_cards(burrow):
    start(burrow.path, "cs")
    (found,) = burrow.errors("cs")
    assert (found.code, "cards" in found.message) == ("unfinished-edition", False)
    with pytest.raises(UsageError, match="no test sheet yet"):
        calibration_sheet("a4", "cs", game=str(burrow.path))


def test_an_export_holds_all_that_a_build_prints(burrow, tmp_path):
    start(burrow.path, "cs")
    file, _ = export(burrow.path, "cs", tmp_path / "cs.xlsx")
    book = openpyxl.load_workbook(file)
    for _, source, translation, *_ in book.active.iter_rows(min_row=2):
        translation.value = re.sub(r"\{\w+\}|([A-Za-z]+)", lambda found: "ж" if found[1] else found[0], source.value)
    book.save(file)
    import_file(burrow.path, "cs", file)
    text = PrintedKit(burrow.build("cs").folder).pdf("whole-kit.pdf").text()
    assert text.count("ж") > 1000
    assert not {"the", "and", "sheet", "DRAFT"} & set(text.split())
    (tmp_path / "sheet.pdf").write_bytes(calibration_sheet("a4", "cs", game=str(burrow.path)))
    assert Pdf(tmp_path / "sheet.pdf").text().count("ж") > 100
