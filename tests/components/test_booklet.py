"""A booklet's template flows onto pages."""

import pytest

from punchboard.components.booklet.booklet import Script, booklet_pages
from punchboard.components.style import Style
from punchboard.components.workshop import Workshop
from punchboard.core.diagnostics import InputError, Problems
from punchboard.reading.messages import read_messages
from punchboard.reading.palette import built_in_palette
from punchboard.render.pdf.document import PdfDocument
from support.folders import GameFolder
from support.printed import Pdf


def booklet(tmp_path, body, title="Title"):
    folder, problems = GameFolder(tmp_path), Problems()
    folder.write("templates/booklets/test.xml.j2", f"<booklet><chapter>{body}</chapter></booklet>")
    folder.write("messages.po", f'\nmsgid "title"\nmsgstr "{title}"\n')
    messages = read_messages("en", tmp_path / "messages.po", problems)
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
    ("body", "code"), [("<blink/>", "template"), ("<p>{{ 'Long text. ' * 3000 }}</p>", "text-overflow")]
)
def test_what_cannot_be_set_is_refused(tmp_path, body, code):
    with pytest.raises(InputError, match=code):
        booklet(tmp_path, body)
