"""A booklet's template flows onto pages."""

import re

import pytest

from punchboard.components.booklet.booklet import booklet_pages
from punchboard.components.booklet.script import Script
from punchboard.components.style import Style
from punchboard.components.workshop import Workshop
from punchboard.core.diagnostics import InputError, Problems
from punchboard.reading.messages import read_messages
from punchboard.reading.palette import built_in_palette
from punchboard.render.pdf.document import PdfDocument
from support.folders import GameFolder
from support.printed import Pdf


def booklet(tmp_path, body, title="Title", lang="en"):
    folder, problems = GameFolder(tmp_path), Problems()
    folder.write("templates/booklets/test.xml.j2", f"<booklet><chapter>{body}</chapter></booklet>")
    folder.write("messages.po", f'\nmsgid "title"\nmsgstr "{title}"\n')
    messages = read_messages(lang, tmp_path / "messages.po", problems)
    workshop = Workshop("winter", built_in_palette(), messages, Style(), problems, tmp_path)
    document = PdfDocument("", "en")
    for page in booklet_pages(workshop, "test", Script(workshop), {}, {}):
        document.add_page(page.size, page.front)
    problems.raise_errors()
    return Pdf(document.finish())


def test_a_long_group_runs_on_and_no_heading_is_left_behind(tmp_path):
    pdf = booklet(
        tmp_path, "<group>{% for n in range(50) %}<h2>Head {{ n }}</h2><p>Text {{ n }}.</p>{% endfor %}</group>"
    )
    pages = [pdf.text(page) for page in pdf.pages]
    assert len(pages) > 2
    assert all(sum(f"Head {n} Text {n}." in page for page in pages) == 1 for n in range(50))


def test_a_message_stays_text(tmp_path):
    text = "<h1>a</h1> & 100%s"
    assert booklet(tmp_path, '<p>{{ say("title") }}</p>', text).text().startswith(text)


def test_a_fault_in_a_message_names_the_message(tmp_path):
    with pytest.raises(InputError) as failure:
        booklet(tmp_path, '<p>One: {{ say("title") }}</p>', "\U00013000")
    assert {(found.code, found.line) for found in failure.value.diagnostics} == {("missing-glyph", 2)}


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ("<blink/>", "template"),
        ("<table><p/></table>", "template"),
        ('<figure picture="pictures/star" height="400"/>', "text-overflow"),
    ],
)
def test_what_cannot_be_set_is_refused(tmp_path, body, code):
    with pytest.raises(InputError, match=code):
        booklet(tmp_path, body)


WORDS = "{% for n in range(1500) %}w{{ n }} {% endfor %}"


@pytest.mark.parametrize(
    "body",
    [
        "<p>%s</p>",
        "<li n='1'>%s</li>",
        "<panel><item picture='pictures/star'><h2>Head</h2><p>%s</p></item></panel>",
        "<row><figure picture='pictures/star'/><group><p><b>Bold</b> %s</p></group></row>",
        "<table><tr><th>Head</th></tr><tr><td>%s</td></tr></table>",
    ],
)
def test_text_that_is_longer_than_a_page_runs_on_with_every_word_once(tmp_path, body):
    pdf = booklet(tmp_path, "<p>First</p><h1>Heading</h1>" + body % WORDS)
    assert len(pdf.pages) > 1
    assert re.findall(r"w(\d+)", pdf.text()) == [str(n) for n in range(1500)]
    assert "w0" in pdf.text(1)
    assert max(y + tall for page in pdf.pages for _, _, (_, y, _, tall) in pdf.characters(page)) < 297 - 12


def test_a_table_fills_its_page_and_repeats_its_head_on_the_next(tmp_path):
    rows = "{% for n in range(25) %}<tr><td>r{{ n }}</td><td>Text</td></tr>{% endfor %}"
    above = "<figure picture='pictures/star' height='150'/>"
    pdf = booklet(tmp_path, f"{above}<table><tr><th>Card</th><th weight='3'>Effect</th></tr>{rows}</table><p>End</p>")
    assert [pdf.text(page).startswith("Card Effect r") for page in pdf.pages] == [True, True]
    assert re.findall(r"r(\d+)", pdf.text()) == [str(n) for n in range(25)]


def test_a_head_is_not_left_without_a_row(tmp_path):
    table = "<table><tr><th>Head</th></tr><tr><td>Row</td></tr></table>"
    for height in range(236, 270, 3):
        pdf = booklet(tmp_path, f"<figure picture='pictures/star' height='{min(height, 264)}'/>{table}")
        assert sum("Head" in pdf.text(page) for page in pdf.pages) == 1
        assert "Head Row" in pdf.text()


def test_emphasis_and_icons_keep_their_place_in_a_sentence(tmp_path):
    pdf = booklet(
        tmp_path, "<p>\n  Roll <b>two <i>red</i></b>\n  <icon picture='pictures/star'/> <odd>dice</odd>.\n</p>"
    )
    assert pdf.text().startswith("Roll two red dice.")
    assert pdf.fonts(1)[:4] == [
        ("FiraSans-Regular", "Roll"),
        ("FiraSans-Bold", "two"),
        ("FiraSans-BoldItalic", "red"),
        ("FiraSans-Regular", "dice."),
    ]
