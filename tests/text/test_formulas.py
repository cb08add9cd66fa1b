"""Formulas are found, set and refused. What is printed is read back from a PDF."""

import pytest
from PIL import ImageChops, ImageOps

from punchboard.core.diagnostics import Place, worded
from punchboard.core.words import Emphasis, Span, Words
from punchboard.scene.colour import Colour
from punchboard.text.fonts import FontSet
from punchboard.text.formulas import drawing
from punchboard.text.formulas.finding import Formula, split
from punchboard.text.formulas.spans import with_formulas
from punchboard.text.style import TextStyle
from support.damage import fuzz, restructured, spliced
from support.printed import Pdf
from support.type import Setter

FONTS = FontSet()
DPI = 200


def spans_of(text, setter):
    words = Words("", Place("deck.csv", 7)).with_spans([Span(text)] if isinstance(text, str) else text)
    words = with_formulas(words, FONTS, "en", setter.problems)
    return list(words.spans) or words.text


def printed(text, size=20, **style):
    setter = Setter(fonts=FONTS)
    pdf = Pdf(setter.pdf(spans_of(text, setter), style=TextStyle(size=size, **style)))
    assert not list(setter.problems)
    return pdf


def pixels(text, **style):
    return printed(text, **style).crop(1, (5, 5, 110, 40), DPI)


def ink(text, **style):
    """Left, top, right and bottom, in pixels."""
    return ImageOps.invert(pixels(text, **style).convert("L")).getbbox()


def told(text):
    spans_of(text, setter := Setter(fonts=FONTS))
    return worded(setter.problems)


@pytest.mark.parametrize(
    "source",
    [
        *(r"\(x\)", r"\[a \\[2pt] b\]", "$$x = 1$$", r"\ce{Ca^{2+}}", "<math><mi>x</mi></math>", "[$]x[/$]"),
        *(
            "$A B=B A$",
            "$2^{x} $",
            "$x$",
            "$5$",
            "$2x + 1$",
            "$E=mc^2$",
            "$V = lwh$",
            "$ABC$",
            r"$ \alpha $",
            "$f'(x)$",
            "$(1, 2)$",
            "$S_{总}$",
        ),
    ],
)
def test_a_formula_is_found(source):
    before, formula, after = split(f"For $5, or $6: {source}, say.")
    assert (before, formula.source, after) == ("For $5, or $6: ", source, ", say.")


@pytest.mark.parametrize(
    "text",
    [
        *("$5 and $10", "$5-$10", "$5 + $3 = $8", "5$ + 3$", "US$5 or US$6", "$5, 6$", "$5 or 6$", "$2 a day, in $"),
        *(
            "$HOME/$USER",
            "$A$1",
            "$a=$b",
            "${a}${b}",
            "$my_name$",
            "[^{}]+ in file_{n}",
            r"C:\mu\pi or \d{3}",
            "$$ or $$$",
            r"\$x\$",
            r"C:\(old",
            "<math> is a tag",
        ),
    ],
)
def test_prices_and_programs_stay_as_typed(text):
    assert split(text) == [text]
    assert not told(text)


def test_a_formula_stands_on_the_baseline_and_grows_with_the_type():
    assert ink(r"\(\mathrm{H}\)")[3] == pytest.approx(ink("H")[3], abs=1)
    small, large = (ink(r"\(\frac{3}{4}+1\)", size=size) for size in (10, 30))
    assert large[2] - large[0] == pytest.approx(3 * (small[2] - small[0]), rel=0.04)


def test_a_formula_takes_the_colour_of_its_text_unless_it_names_one():
    colours = {colour for _, colour in pixels(r"\(x + {\color{red}y}\)", colour=Colour(0, 0, 255)).getcolors(9999)}
    assert {(0, 0, 255), (255, 0, 0)} <= colours
    assert (0, 0, 0) not in colours


def test_the_source_can_be_copied_but_is_not_seen():
    text = r"Is \(\frac{1}{2}\) as much as $0.5$?"
    assert printed(text).text() == text
    assert ink(r"\(\displaystyle\mathrm{H}\)")[2] < ink("HH")[2]


def test_a_formula_is_not_broken_and_one_that_is_too_wide_is_reported():
    setter = Setter(fonts=FONTS)
    setter.set(spans_of(r"\(a + b + c + d + e + f\)", setter), width=15)
    (found,) = worded(setter.problems)
    assert (found.code, found.line) == ("text-overflow", 7)
    assert "never broken" in found.hint


def test_a_display_has_a_line_of_its_own_with_its_punctuation():
    spans = spans_of(r"Solve \[x = 1\], please", Setter())
    assert "".join(span.text for span in spans) == "Solve \n\\[x = 1\\], \nplease"


def test_emphasis_and_code_round_a_formula_are_kept():
    bold, code = Emphasis(bold=True), Emphasis(family="Fira Sans")
    spans = spans_of([Span("a $x", bold), Span("$ b "), Span("$y$", code)], Setter())
    assert [(span.text, span.emphasis, bool(span.box)) for span in spans] == [
        ("a ", bold, False),
        ("$x$", bold, True),
        (" b ", Emphasis(), False),
        ("$y$", code, False),
    ]


@pytest.mark.parametrize(
    ("source", "same"),
    [
        ("3,5", "3{,}5"),
        ("50% + 1", r"50\% + 1"),
        (r"\text{a<b}", r"\text{a}\text{<}\text{b}"),
        ("f’(x) – 1", "f'(x) - 1"),
        ("x = -3", "x = {-}3"),
        ("a-3ex", "a - 3 {e} {x}"),
        (r"a \not= b", r"a \ne b"),
        (r"90^\circ", "90°"),
        (r"\ce{2H2O}", r"2\,\text{H}{}_2\text{O}"),
        (r"\ce{SO4^2-}", r"\text{SO}{}_4{}^{2-}"),
        (r"\ce{Na+ + Cl- -> NaCl(s)}", r"\text{Na}{}^+ + \text{Cl}{}^- \to \text{NaCl}(\text{s})"),
        (r"\ce{^{14}_{6}C}", r"{}^{14}_{\phantom{4}6}\text{C}"),
        (
            r"\frac{x}{2} < (y)",
            '<m:math xmlns:m="x"><m:semantics><m:mrow><m:mfrac><m:mi>x</m:mi><m:mn>2</m:mn></m:mfrac><m:mo>&lt;</m:mo>'
            '<m:mo stretchy="false">&lpar;</m:mo><m:mi>y</m:mi><m:mo stretchy="false">)</m:mo></m:mrow>'
            "<m:annotation>unseen</m:annotation></m:semantics></m:math>",
        ),
    ],
)
def test_two_spellings_print_alike(source, same):
    one, other = pixels(rf"\({source}\)"), pixels(same if same[0] == "<" else rf"\({same}\)")
    assert ImageChops.difference(one, other).convert("L").getextrema()[1] < 100


def test_an_array_has_its_lines():
    image = pixels(r"\(\begin{array}{|c|c|}\hline 1&2\\\hline 3&4\\\hline\end{array}\)").convert("L")
    image = image.crop(ImageOps.invert(image).getbbox())
    for size in ((image.width, 1), (1, image.height)):
        dark = "".join("x" if mean < 60 else " " for mean in image.resize(size, 4).tobytes())
        assert len(dark.split()) == 3


def test_words_in_a_script_that_the_formulas_font_lacks_are_set_in_the_texts_font():
    own, plain = ink(r"\(\text{שלום}\)"), ink("שלום")
    assert (own[2] - own[0], own[3]) == pytest.approx((plain[2] - plain[0], plain[3]), abs=2)


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (r"\(\fraq{1}{2}\)", r"\fraq is not a command"),
        (r"\(\newcommand{\a}{b}\a\)", r"\newcommand is not a command"),
        (r"\(\begin{tikzcd}a\end{tikzcd}\)", "tikzcd} is not a command"),
        (r"\(\text{a \beta}\)", r"\beta stands among words"),
        (r"\(\sqrt{2\)", "{ is never closed"),
        (r"\(\left(x\)", r"\left is never closed"),
        (r"\(x}\)", "} has nothing"),
        (r"\(a & b\)", "& has nothing"),
        (r"\(\frac{1}\)", "a part of it is missing"),
        (r"\(x^2^3\)", "stands twice"),
        (r"\(\,\)", "a part of it is missing"),
        ("\\(\\text{\U00013000}\\)", "U+13000"),
        (r"\(\color{sunny}x\)", "“sunny” is not a colour"),
        (r"\(\colorbox{red}{x}\)", "background"),
        (r"\ce{A~B}", "not simple chemistry"),
        ("<math><mi>x</mo></math>", "malformed"),
        ("<math><mi>x</mi>lost</math>", "malformed"),
        ("<math><apply><ci>x</ci></apply></math>", "<apply> cannot be printed"),
        (r"\(" + r"\sqrt{1+" * 30 + "1" + "}" * 30 + r"\)", "too deeply nested"),
        ('<math><mfenced><mn mathsize="999999999">1</mn></mfenced></math>', "too long"),
        ('<math><mfenced><mn mathsize="nan">1</mn></mfenced></math>', "cannot be set"),
        (r"\(\begin{array}{cc}1&\binom{n}{k&&}\end{array}\)", "& has nothing that it belongs to"),
        (r"\(\text{" + "g" * 1000 + r"}\)", "too long"),
        (r"\(" + r"\frac{1}{" * 400 + "2" + "}" * 400 + r"\)", "too long"),
        (r"\(" + "x" * 5001 + r"\)", "too long"),
    ],
    ids=lambda value: value[:20],
)
def test_what_cannot_be_set_is_an_error_with_its_row(source, cause):
    (found,) = told(source)
    assert (found.severity, found.code, found.line) == ("error", "bad-formula", 7)
    assert cause in found.message


def test_a_level_of_a_formula_does_not_double_the_work(monkeypatch):
    measured, measure = [], drawing._height
    monkeypatch.setattr(drawing, "_height", lambda *row, **more: measured.append(1) or measure(*row, **more))
    assert not told(r"\(" + r"\sqrt{7+" * 14 + "1" + "}" * 14 + r"\)")
    assert 14 <= len(measured) < 60


SOUND = [
    rb"\(\frac{-b \pm \sqrt[3]{b^2 - 4ac}}{2a} + \sum_{i=1}^{n} \left( \vec{x}_i' \right)^2 \text{ if } 3,5\)",
    rb"\[\begin{array}{c|c} 1 & \overline{x} \\ \hline \color{red}{2} & \binom{n}{k} \end{array} \lim_{x \to 0}\]",
    rb"\(\ce{2H2 + O2 ->[heat] 2H2O(l) + ^{14}_{6}C + SO4^2-}\) and $\mathbb{R} \underbrace{x}_{y}$, x^{2} \times 3",
]
MATHML = b"""<math><mfrac><msup><mi>x</mi><mn>2</mn></msup><mroot><mi mathvariant="bold">y</mi><mn>3</mn></mroot>
</mfrac><mfenced open="["><mtable columnalign="left"><mtr><mtd><mo stretchy="true">(</mo></mtd></mtr></mtable></mfenced>
<munderover><mo>+</mo><mtext>a</mtext><mspace width="1em"/></munderover><menclose notation="box"><mn>1</mn></menclose>
<mstyle mathsize="2em" scriptlevel="1"><mpadded width="2em"><mmultiscripts><mi>C</mi><none/></mmultiscripts></mpadded>
</mstyle></math>"""
SIGNS = r"""x 2 3,5 + - ^ _ { } & \\ \frac \sqrt [ ] \left( \right) \middle| \text{a} \ce{ -> \hline \not \vec \sum ' %
\color \begin{array}{c|c} \end{array} \begin{cases} \end{cases} \over \choose \limits \big \hspace{9em} \hspace{-9em} $
\mathbf \operatorname \overset \boxed \cancel \displaystyle \Huge \phantom \xrightarrow \substack
\pu{ \, # ~ \( \) я 山"""


def test_damaged_formulas_are_set_or_refused():
    def make(dice):
        made_up = rf"\(1{''.join(dice.choices(SIGNS.split(), k=dice.randint(1, 7)))} \)".encode()
        return dice.choice([made_up, spliced(dice.choice(SOUND), dice, SIGNS.split()), restructured(MATHML, dice)])

    def use(data):
        spans = spans_of(text := data.decode(errors="replace"), setter := Setter(fonts=FONTS))
        setter.problems.raise_errors()
        assert spans != text or not any(isinstance(part, Formula) for part in split(text))
        setter.pdf(spans, style=TextStyle(size=10))

    fuzz("formula", 80, make, use)
