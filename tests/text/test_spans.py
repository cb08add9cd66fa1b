"""Paragraphs of spans and inline boxes, read back from the PDF."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import ImageOps

from punchboard.art.ink.modes import Ink
from punchboard.core.geometry import PT, Size
from punchboard.core.words import Emphasis, Span, Words
from punchboard.render.pdf.document import PdfDocument
from punchboard.scene import paths
from punchboard.scene.colour import BLACK, Colour
from punchboard.scene.items import Picture, Shape
from punchboard.text.fonts import FontSet, Typeface
from punchboard.text.inline import InlineBox
from punchboard.text.style import TextStyle
from support.printed import Pdf
from support.type import Setter, square_font

BOLD, ITALIC = Emphasis(bold=True), Emphasis(italic=True)
RED, BLUE = Colour(255, 0, 0), Colour(0, 0, 255)
LARGE = TextStyle(size=30)
EM = 30 * PT


def block(fill=RED, **measures):
    return Span("#", box=InlineBox(Picture(Size(1, 1), (Shape(paths.rectangle(Size(1, 1).box), fill),)), **measures))


def printed(spans, lang="en", fonts=None, **room):
    setter = Setter(lang, fonts)
    pdf = Pdf(setter.pdf(spans, **room))
    assert list(setter.problems) == []
    return pdf


def boxes(pdf):
    return {character: box for character, _, box in pdf.characters(1)}


def area_of(pdf, colour):
    """Left, top, right and bottom of all that has the colour, in millimetres."""
    image = pdf.image(1, 254)
    mask = image.split()[0].point(lambda _: 255)
    for band, level in zip(image.split(), colour, strict=True):
        mask.paste(0, mask=band.point(lambda own, level=level: 255 * (abs(own - level) > 8)))
    return [edge / 10 for edge in mask.getbbox()]


@pytest.mark.parametrize(
    ("face", "emphasis", "font"),
    [
        ("text", BOLD, "FiraSans-Bold"),
        ("text", ITALIC, "FiraSans-Italic"),
        ("medium", ITALIC, "FiraSans-MediumItalic"),
        ("medium", Emphasis(bold=True, italic=True), "FiraSans-BoldItalic"),
        ("title", ITALIC, "FiraSans-BoldItalic"),
        ("italic", ITALIC, "FiraSans-Regular"),
        ("text", Emphasis(family="Noto Sans", bold=True), "NotoSans-Bold"),
        (Typeface("Playpen Sans"), Emphasis(underlined=True), "PlaypenSans-Bold"),
    ],
)
def test_emphasis_is_set_in_a_real_font_of_the_family(face, emphasis, font):
    assert printed([Span("Слово", emphasis)], style=TextStyle(face)).fonts(1) == [(font, "Слово")]


def test_an_editions_own_family_gives_its_bold_italic(tmp_path):
    styles = {"r": (400, False), "b": (700, False), "i": (400, True), "bi": (700, True)}
    files = {name: square_font(tmp_path / f"{name}.otf", "abcd", *style) for name, style in styles.items()}
    fonts = FontSet({"text": files["r"], "bold": files["b"], "italic": files["i"]}, [files["bi"]])
    spans = [Span("a"), Span("b", BOLD), Span("c", ITALIC), Span("d", Emphasis(bold=True, italic=True))]
    assert printed(spans, fonts=fonts).fonts(1) == [("r", "a"), ("b", "b"), ("i", "c"), ("bi", "d")]


def test_a_font_without_italics_is_slanted_so_that_the_emphasis_shows(tmp_path):
    fonts = FontSet({"text": square_font(tmp_path / "r.otf", "a")})
    upright, slanted = (
        area_of(printed([Span("a", e)], fonts=fonts, style=LARGE), BLACK) for e in (BOLD._replace(bold=False), ITALIC)
    )
    assert slanted[0] == pytest.approx(upright[0], abs=0.2)
    assert slanted[2] - upright[2] == pytest.approx(0.2 * 0.8 * EM, abs=0.2)


def test_raised_and_lowered_text_is_smaller_and_off_the_baseline():
    pdf = printed([Span("H"), Span("L", Emphasis(shift="lowered")), Span("T", Emphasis(shift="raised"))], style=LARGE)
    assert [size for _, size, _ in pdf.characters(1)] == [30, 21, 21]
    foot = {character: y + tall for character, (_, y, _, tall) in boxes(pdf).items()}
    assert foot["T"] + 3 < foot["H"] < foot["L"] - 1


@pytest.mark.parametrize(("line", "above_the_baseline"), [("underlined", -0.13), ("struck", 0.27)])
def test_a_line_runs_under_or_through_its_words_and_their_spaces(line, above_the_baseline):
    pdf = printed([Span("H "), Span("\u00a0 \u00a0", Emphasis(colour="#f00", **{line: True})), Span(" T")], style=LARGE)
    (left, top, right, bottom), letters = area_of(pdf, RED), boxes(pdf)
    assert letters["H"][0] + letters["H"][2] < left < right - EM / 2 < letters["T"][0] - EM / 2
    assert sum(letters["H"][1::2]) - (top + bottom) / 2 == pytest.approx(above_the_baseline * EM, abs=0.15)


def test_a_box_sits_in_the_line_like_a_letter():
    pdf = printed([Span("H"), block(), Span("T")], style=LARGE)
    (left, top, right, bottom), letters = area_of(pdf, RED), boxes(pdf)
    assert (right - left, bottom - top) == pytest.approx((EM, EM), abs=0.25)
    assert letters["H"][0] + letters["H"][2] < left < right <= letters["T"][0] + 0.1
    assert bottom - sum(letters["H"][1::2]) == pytest.approx(0.16 * EM, abs=0.15)


def test_a_tall_box_pushes_the_lines_round_it_apart():
    pdf = printed([Span("gy\nH"), block(height=3, depth=1), Span("\nT")], style=LARGE)
    (_, top, _, bottom), letters = area_of(pdf, RED), boxes(pdf)
    assert sum(letters["g"][1::2]) < top < bottom < letters["T"][1]


def test_a_box_keeps_its_place_among_words_from_right_to_left():
    pdf = printed([Span("א "), block(), Span(" ב "), Span("Go", BOLD), Span(" on")], "he", style=LARGE)
    left = {character: box[0] for character, box in boxes(pdf).items()} | {"#": area_of(pdf, RED)[0]}
    assert "".join(sorted("Gnב#א", key=left.get)) == "Gnב#א"


def test_a_box_that_is_too_wide_is_reported_and_a_number_stays_with_its_box():
    setter = Setter()
    setter.set([block(height=9)], width=20)
    assert [found.code for found in setter.problems] == ["text-overflow"]
    paragraph = setter.type.flow(Words("").with_spans([Span("Pay up 3"), block()]), TextStyle(), 14)
    assert [len(line.words) for line in paragraph.lines] == [2, 1]


@pytest.mark.parametrize(("ink", "colour"), [("full", BLUE), ("low", BLUE), ("mono", BLACK)])
def test_lettering_takes_the_colour_of_its_text_in_every_ink(ink, colour):
    style = TextStyle(size=30, colour=BLUE)
    document = PdfDocument("", "en")
    document.add_page(Size(60, 40), Ink(ink).apply(Setter().set([block(is_lettering=True)], style=style)))
    image = Pdf(document.finish()).image(1)
    left, top, right, bottom = ImageOps.invert(image).getbbox()
    assert image.getpixel(((left + right) // 2, (top + bottom) // 2)) == colour


def test_a_missing_glyph_in_a_span_is_reported():
    setter = Setter()
    setter.set([Span("a "), Span("\U00013000", BOLD)])
    assert [found.values["characters"] for found in setter.problems] == ["\U00013000"]


def test_changing_the_text_under_the_spans_is_not_passed_over():
    with pytest.raises(ValueError, match="with_spans"):
        Setter().type.flow(Words("").with_spans([Span("a", BOLD)])._replace(text="b"), TextStyle(), 50)


@given(
    st.lists(
        st.builds(
            Span,
            st.text("ab אב1 \n\u2068\u2069", min_size=1, max_size=30),
            st.sampled_from([BOLD, ITALIC, Emphasis()]),
            st.none(),
        ),
        min_size=1,
    ),
    st.floats(8, 80),
    st.sampled_from(["en", "he"]),
)
def test_no_letter_is_lost_or_changes_its_emphasis_wherever_lines_break(spans, width, lang):
    paragraph = Setter(lang).type.flow(Words("").with_spans([Span("x", BOLD), *spans]), TextStyle(), width)
    runs = [run for line in paragraph.lines for word in line.words for run in word.runs]
    assert [(c, run.emphasis) for run in runs for c in run.content.text if c.isalnum()] == [
        (c, span.emphasis) for span in (Span("x", BOLD), *spans) for c in span.text if c.isalnum()
    ]
    assert paragraph.width <= width + 1e-6
