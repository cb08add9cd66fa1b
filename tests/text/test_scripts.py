"""Every script reaches the PDF as HarfBuzz shapes it, in the order in which it is read."""

import re
import unicodedata
from types import SimpleNamespace

import pytest
from bidi import get_display
from hypothesis import given
from hypothesis import strategies as st

from punchboard.core.data import FONTS
from punchboard.text.direction import resolved, visual_order
from punchboard.text.style import TextStyle
from support.printed import Pdf
from support.type import Setter, printed_marks, shaped

WORDS = [
    ("en", "FiraSans", "office AVATAR fjord"),
    ("vi", "FiraSans", "Þórður Łódź İstanbul œuvre"),
    ("ru", "FiraSans", "Ёлочные игрушки ґанок"),
    ("el", "FiraSans", "Χριστουγεννιάτικο δέντρο προϊόν"),
    ("ar", "NotoSansArabic", "السَّلَامُ عَلَيْكُمْ لا إله"),
    ("fa", "NotoSansArabic", "می\u200cخواهم گل‌ها"),
    ("he", "NotoSansHebrew", "שָׁלוֹם עֲלֵיכֶם ירושלים"),
    ("hi", "NotoSans", "क्षत्रिय द्वितीय मूर्ति ढूँढ़ें किताब"),
]


@pytest.mark.parametrize(("lang", "family", "word"), [(*row[:2], word) for row in WORDS for word in row[2].split()])
def test_the_pdf_holds_the_glyphs_of_harfbuzz_in_their_places(lang, family, word):
    printed, expected = printed_marks(Setter(lang).pdf(word)), shaped(word, FONTS / f"{family}-Regular.ttf", lang)
    assert [mark.outline for mark in printed] == [mark.outline for mark in expected]
    assert [at for mark in printed for at in mark[1:]] == pytest.approx(
        [at for mark in expected for at in mark[1:]], abs=0.005
    )


@pytest.mark.parametrize(("lang", "family", "text"), WORDS)
def test_the_words_of_a_line_stand_in_the_order_of_harfbuzz(lang, family, text):
    expected = shaped(text, FONTS / f"{family}-Regular.ttf", lang)
    assert [mark.outline for mark in printed_marks(Setter(lang).pdf(text))] == [mark.outline for mark in expected]


def test_arabic_letters_are_joined():
    alone = {mark.outline for mark in printed_marks(Setter("ar").pdf("ع"))}
    assert not alone & {mark.outline for mark in printed_marks(Setter("ar").pdf("ععع"))}


@pytest.mark.parametrize(
    ("lang", "text"), [("en", "office fjord"), ("el", "δέντρο προϊόν"), ("hi", "क्षत्रिय किताब"), ("he", "שלום")]
)
def test_printed_text_can_be_copied(lang, text):
    assert Pdf(Setter(lang).pdf(text)).text() == text


def seen(line):
    """From left to right."""
    return "".join(run.text[:: -1 if run.level % 2 else 1] for run in line.runs)


@pytest.mark.parametrize(
    ("lang", "text", "left_to_right"),
    [
        ("he", "אב 123 גד", "דג 123 בא"),
        ("he", "אב Big Ben גד!", "!דג Big Ben בא"),
        ("he", "אב (PDF) גד", "דג )PDF( בא"),
        ("he", "PDF אב", "בא PDF"),
        ("he", "אב 3.5% גד", "דג 3.5% בא"),
        ("ar", "اب ١٢٣ جد", "دج ١٢٣ با"),
        ("ar", "7 − 2 = 5", "7 − 2 = 5"),
        ("ar", "Who is it?", "Who is it?"),
        ("en", "Say אב גד now", "Say דג בא now"),
        ("he", "אב: --flip long-edge", "--flip long-edge :בא"),
        ("he", "אב rules.pdf · \u20684\u2069 גד", "דג 4 · rules.pdf בא"),
        ("he", "אב \u2068-1.5\u2069 \u2068C++\u2069.", ".C++ -1.5 בא"),
        ("ar", "اب \u20682–6\u2069", "6–2 با"),
        ("he", "אב \u2068a \u2068b\u2069!\u2069 גד\u2069 \u2066e", "e דג a b! בא"),
        ("en", "Say \u2067אב!\u2069 now", "Say !בא now"),
        ("ar", "Page \u20682\u2069", "Page 2"),
    ],
)
def test_mixed_directions_are_put_in_order(lang, text, left_to_right):
    (line,) = Setter(lang).set(text)
    assert seen(line) == left_to_right


def test_brackets_are_mirrored_from_right_to_left():
    left, *_, right = printed_marks(Setter("he").pdf("(גד)"))
    opening, closing = shaped("()", FONTS / "NotoSansHebrew-Regular.ttf", "en")
    assert (left.outline, right.outline) == (opening.outline, closing.outline)


def test_right_to_left_lines_begin_with_the_first_word_and_keep_to_the_right():
    first, second = Setter("he").set("אחד שניים שלושה ארבעה", width=28)
    assert seen(first).endswith("אחד"[::-1])
    assert seen(second).startswith("ארבעה"[::-1])
    ends = [line.x + sum(run.width for run in line.runs) * line.size * 25.4 / 72 for line in (first, second)]
    assert ends == pytest.approx([38, 38])


@pytest.mark.parametrize("face", ["title", "text", "medium", "bold", "italic"])
def test_every_typeface_has_all_latin_accents_greek_and_cyrillic(face):
    blocks = [(0xC0, 0x250), (0x1E00, 0x1F00), (0x386, 0x3CF), (0x1F00, 0x1FFD), (0x400, 0x530)]
    letters = [chr(c) for start, end in blocks for c in range(start, end) if chr(c).isalpha()]
    setter = Setter()
    setter.lines(" ".join([*letters, "a\u202fb\u2011c\u200ed\u2060e\u200bf"]), 180, TextStyle(face))
    assert list(setter.problems) == []


def test_a_word_is_not_set_in_two_fonts():
    (line,) = Setter("vi").set("Nguyễn", style=TextStyle("text"))
    assert len({run.font for run in line.runs}) == 1


def test_loose_accents_print_as_composed_ones():
    assert printed_marks(Setter().pdf(unicodedata.normalize("NFD", "Åéñ"))) == printed_marks(Setter().pdf("Åéñ"))


def test_numbers_in_arabic_have_the_weight_of_the_letters():
    (line,) = Setter("ar").set("خطوات 3", style=TextStyle("medium"))
    assert {run.font.path.stem.partition("-")[2] for run in line.runs} == {"Regular"}


def test_lines_with_tall_marks_do_not_touch():
    setter = Setter("ar")
    first, second = setter.set("أَلَّإِ عَلَيْهِمٍ\nأُلَّإِ أَكُّمْ", style=TextStyle(leading=1))
    assert second.y - first.y > 1.3 * first.size * 25.4 / 72


@given(st.text('aא1١ (),.-\u200c\u0301\u2066\u2067\u2069"]:\U0001e900', max_size=30), st.booleans())
def test_the_levels_give_the_order_in_which_python_bidi_itself_shows_a_text(text, rtl):
    """The levels are read from its report, whose form a later release could change."""
    text = re.sub("([\u2066-\u2069])", r" \1 ", f"ב{text.replace('--', '-')}ג")
    plain, levels = resolved(text, rtl)
    ordered = visual_order([SimpleNamespace(level=level, text=c) for c, level in zip(plain, levels, strict=True)])
    shown = get_display(text, base_dir="R")
    assert [part.text for part in ordered if part.text.isalnum()] == [c for c in shown if c.isalnum()]
