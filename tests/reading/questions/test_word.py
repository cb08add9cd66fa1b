"""Word and OpenDocument texts. LibreOffice 7.4 saved the samples; the other files are put together here."""

import zipfile
from pathlib import Path

import pytest

from punchboard.core import limits
from punchboard.reading.documents.numerals import numeral
from punchboard.reading.questions.files import preview_tables
from punchboard.reading.questions.mending import read_to_mend
from punchboard.reading.questions.options import ReadOptions
from support.printed import Pdf
from support.word_files import PNG, docx, p, r, zipped

SAMPLES = Path(__file__).parents[2] / "samples" / "documents"
BOLD, RED, UNDERLINED, YELLOW = "<b/>", '<color val="FF0000"/>', '<u val="single"/>', '<highlight val="yellow"/>'
CHOICE = ["Who? > y [x|y]", "How? > u [u|v]"]


def item(text, list_id=1, level=0):
    return p(text, said=f'<numPr><ilvl val="{level}"/><numId val="{list_id}"/></numPr>')


def table(*rows):
    cells = ("".join(f"<tc>{text if text.startswith('<') else p(text)}</tc>" for text in row) for row in rows)
    return f"<tbl>{''.join(f'<tr>{row}</tr>' for row in cells)}</tbl>"


def lists(*kinds):
    """Numbering with a list for each kind, which is the format and text of each level."""
    level = '<lvl ilvl="{}"><start val="1"/><numFmt val="{}"/><lvlText val="{}"/></lvl>'
    return "".join(
        f'<abstractNum abstractNumId="{n}">{"".join(level.format(i, *said) for i, said in enumerate(kind))}'
        f'</abstractNum><num numId="{n}"><abstractNumId val="{n}"/></num>'
        for n, kind in enumerate(kinds, 1)
    )


def picture(placed="inline"):
    return f'<r><drawing><{placed}><blip embed="image"/></{placed}></drawing></r>'


@pytest.mark.parametrize(
    ("body", "where"),
    [
        (["1. Who?", p("a) ", picture()), p("b) y ", picture()), "c) z", "Answer: b"], "Who? > y [*|y*|z]"),
        (["1. Who?", "a) x", p(picture()), "b) y", p(picture()), "Answer: b"], "Who? > y [x*|y*]"),
        (["1. Who?", "a)", p(picture()), "b)", p(picture()), "Answer: b"], "Who? >  [*|*]"),
        (["1. Who?", p("Answer: ", picture())], "Who? > * []"),
        ([table(("Kelime", "Resim"), ("at", p(picture())), ("kedi", p(picture())))], "* > at []"),
        ([table(("Question", "Answer"), ("Who?", p("Me ", picture())), ("How?", "So"))], "Who? > Me* []"),
    ],
)
def test_a_picture_belongs_to_the_option_or_answer_that_it_stands_in(read, body, where):
    result = read(docx(*body))
    assert (result.pictured[0], result.faults) == (where, [])


def test_an_odt_file_that_was_zipped_again_is_still_a_text(read):
    with zipfile.ZipFile(SAMPLES / "keyed.odt") as archive:
        again = zipped({name: archive.read(name) for name in archive.namelist()})
    assert read(again, "a.odt").cards == read((SAMPLES / "keyed.odt").read_bytes()).cards != []


@pytest.mark.parametrize("count", [11, 21])
def test_too_many_paragraphs_are_called_so(read, monkeypatch, count):
    monkeypatch.setattr(limits, "PARAGRAPHS", 10)
    (found,) = read(docx(*["Why?"] * count), "a.docx").problems
    assert "more than 10 paragraphs" in found.message


def test_empty_cells_that_multiply_are_refused(read, monkeypatch):
    monkeypatch.setattr(limits, "CELLS", 10_000)
    nested = '<table><table-row><table-cell number-columns-repeated="64">' * 3 + "</table-cell></table-row></table>" * 3
    wide = '<tr><trPr><gridBefore val="1000"/></trPr></tr>' * 11
    for data, name in ((zipped({"content.xml": f"<a>{nested}</a>"}), "a.odt"), (docx(f"<tbl>{wide}</tbl>"), "a.docx")):
        assert [problem.code for problem in read(data, name).problems] == ["limit"]


def shifted(text, by, size=22):
    return r(text, f'<position val="{by}"/><sz val="{size}"/>')


@pytest.mark.parametrize(
    ("runs", "answer"),
    [
        (["H", shifted("2", -2, 19), "O"], "H₂O"),
        (["cm", shifted("2", "4pt")], "cm²"),
        (["x", r("12", '<rStyle val="up"/>')], "x¹²"),
        ([shifted("H", 8), shifted("2", 4, 16), shifted("O", 8)], "H₂O"),
        (["1", shifted("2", 1), shifted("3", -2)], "123"),
        ([shifted("12", 10)], "12"),
    ],
)
def test_a_run_that_stands_off_its_line_is_a_script(read, runs, answer):
    styles = '<style styleId="up"><rPr><position val="6"/></rPr></style>'
    body = table(("Question", "Answer"), ("What?", p(*runs)))
    assert read(docx(body, styles=styles)).cards == [f"What? > {answer}"]


@pytest.mark.parametrize("suffix", ["docx", "odt"])
def test_a_test_with_its_right_options_in_bold(read, suffix):
    result = read((SAMPLES / f"marked.{suffix}").read_bytes(), "misnamed.xlsx")
    assert result.cards == [
        r"What is \(\frac{1}{2}+\sqrt{9}\)? > 3.5 [2|3.5|12] #Maths",
        r"Which is \(\sum_{i=1}^{3}i^{2}\)? > 14 [14|\({\left(\frac{a}{b}\right)}^{2}\)] #Maths",
        "What does this print?\nfor n in [7]:\n    print(n) > 7 [n|7|77] #Maths",
        "Which is water? > H₂O [CO|NaCl|H₂O|He] #Nature",
        "Which colour is this? > blue [blue|red] #Nature",
        "Which planet is the largest? > Jupiter [Mercury|Jupiter] #Nature",
        "Who wins in this fable?\nSlow and steady wins the race. > the tortoise [the hare|the tortoise] #Nature",
    ]
    assert [bool(question.picture) for question in result.questions] == [False] * 4 + [True] + [False] * 2
    assert [problem.code for problem in result.problems] == ["document-remark"]


@pytest.mark.parametrize("suffix", ["docx", "odt"])
def test_a_test_with_its_key_in_a_table(read, suffix):
    result = read((SAMPLES / f"keyed.{suffix}").read_bytes())
    assert result.cards == [
        "Which is a metal? > iron [wood|iron]",
        "Which town is larger?\nTown | People\nEly | 20,000\nYork | 200,000 > York [Ely|York]",
        "What is a young goat called? > a kid",
    ]
    assert result.faults == ["warning row-passed-over 1"]


def test_a_word_test_is_printed(run):
    assert run("deck", SAMPLES / "word-test.docx", "--out", "deck.pdf").exit_code == 0
    pdf = Pdf("deck.pdf")
    text = " ".join(pdf.text(page) for page in pdf.pages)
    assert text.count("Solve") == 12 and "print(total)" in text and "H₂SO₄" in text


NUMBERS, LETTERS = ("decimal", "%1."), ("lowerLetter", "%2)")
AGAIN = '<num numId="9"><abstractNumId val="2"/><lvlOverride ilvl="0"><startOverride val="1"/></lvlOverride></num>'
BY_STYLE = (
    '<style styleId="Q"><pPr><numPr><numId val="1"/></numPr></pPr></style>'
    '<style styleId="O"><basedOn val="Q"/><pPr><numPr><ilvl val="1"/></numPr></pPr></style>'
)
TEXTS = list(zip(("Who?", "x", "y", "How?", "u", "v"), (0, 1, 1) * 2, strict=True))


@pytest.mark.parametrize(
    ("body", "numbering", "styles"),
    [
        ([item(text, 1, level) for text, level in TEXTS], lists([NUMBERS, LETTERS]), ""),
        ([item(text, 1, level) for text, level in TEXTS], lists([("decimal", "Câu %1:"), ("upperLetter", "%2")]), ""),
        ([item(text, 1, level) for text, level in TEXTS], lists([NUMBERS, ("decimal", "%1.%2")]), ""),
        ([item(text, 1, level) for text, level in TEXTS], lists([NUMBERS, ("lowerRoman", "(%2)")]), ""),
        (
            [p(text, said=f'<pStyle val="{"QO"[level]}"/>') for text, level in TEXTS],
            lists([NUMBERS, LETTERS]),
            BY_STYLE,
        ),
        (
            [item(text, list_id) for (text, _), list_id in zip(TEXTS, (1, 2, 2, 1, 9, 9), strict=True)],
            lists([NUMBERS], [("upperLetter", "%1.")]) + AGAIN,
            "",
        ),
    ],
    ids=["levels", "words", "outline", "roman", "styles", "restart"],
)
def test_automatic_numbers_are_those_that_the_key_names(read, body, numbering, styles):
    result = read(docx(*body, "Answers: 1b, 2a", numbering=numbering, styles=styles))
    assert (result.cards, result.faults) == (CHOICE, [])


def test_options_in_a_list_of_their_own_with_roman_numbers(read):
    body = [item(text, list_id) for (text, _), list_id in zip(TEXTS, (1, 2, 2, 1, 9, 9), strict=True)]
    numbering = lists([NUMBERS], [("lowerRoman", "%1.")]) + AGAIN
    assert read(docx(*body, "Answers: 1b, 2a", numbering=numbering)).cards == CHOICE


def test_a_table_with_the_teacher_s_name_is_no_card(read):
    result = read(docx(table(["Teacher", "Ms Lee"], ["Unit", "Birds"]), table(["Question", "Answer"], ["Who?", "Me"])))
    assert (result.cards, result.faults) == (["Who? > Me"], ["warning row-passed-over 1"])


def test_numerals():
    assert [numeral(4, first) for first in "1aАI①"] == ["4", "d", "Г", "IV", "④"]


@pytest.mark.parametrize("style", [BOLD, RED, UNDERLINED, YELLOW, '<rStyle val="Right"/>'])
@pytest.mark.parametrize("part", ["text", "label"])
def test_options_side_by_side_with_one_marked(read, style, part):
    def option(label, text, right=False):
        return r(label, style * (right and part == "label")) + r(f". {text}", style * (right and part == "text"))

    tab, styles = "<r><tab/></r>", f'<style styleId="Right"><rPr>{BOLD}</rPr></style>'
    first = p(option("A", "12"), tab, option("B", "1", True), tab, option("C", "2"))
    second = p(option("A", "up"), tab, option("C", "out", True)) + p(option("B", "in"), tab, option("D", "down"))
    result = read(docx(p(r("1. One of 12?", BOLD)), first, p(r("2. Not in?", BOLD)), second, styles=styles))
    assert result.cards == ["One of 12? > 1 [12|1|2]", "Not in? > out [up|in|out|down]"]


def test_options_with_no_labels(read):
    body = ["Who?", "x", p(r("y", BOLD)), "z", "How?", p(r("u", BOLD)), "v", "w"]
    assert read(docx(*body)).cards == ["Who? > y [x|y|z]", "How? > u [u|v|w]"]


def test_a_bold_heading_over_each_list_is_no_key(read):
    body = [line for number in range(1, 5) for line in (f"{number}. Who?", p(r("True/False", BOLD)), "x", "y")]
    assert read(docx(*body)).cards == []


def test_a_question_without_its_mark_is_an_error(read):
    marked = ["1. Who?", "a) x", p(r("b) y", BOLD)), "2. How?", p(r("a) u", BOLD)), "b) v"]
    result = read(docx(*marked, "3. Why?", "a) s", "b) t"))
    assert (result.cards, result.faults) == (CHOICE, ["error no-answer 7"])


@pytest.mark.parametrize(
    "body",
    [
        [table(["Question", "A", "B", "Correct"], ["Who?", "x", "y", "B"], ["How?", "u", "v", "A"])],
        [table(["Question", "A", "B"], ["Who?", "x", p(r("y", RED))], ["How?", p(r("u", RED)), "v"])],
        [table(["1", "Who?"], ["a", "x"], ["b", p(r("y", BOLD))], ["2", "How?"], ["a", p(r("u", BOLD))], ["b", "v"])],
        [
            table(
                ["No.", "Question", "Answer"],
                ["1", p("Who?") + p("a) x") + p("b) y"), "b"],
                ["2", p("How?") + p("a) u") + p("b) v"), "a"],
            )
        ],
        ["1. Who?", table(["a) x", "b) y"]), "2. How?", table(["a) u", "b) v"]), table(["1", "b"], ["2", "a"])],
        ["1. Who?", "a) x", "b) y", "2. How?", "a) u", "b) v", "Đáp án", table(["1.B", "2.A"])],
        ["Who? {~x =y}", "", "How? {=u ~v}"],
    ],
    ids=["rows", "rows-in-red", "layout", "whole-in-a-cell", "key-down", "key-in-cells", "gift"],
)
def test_tables(read, body):
    result = read(docx(*(text or p() for text in body)))
    assert (result.cards, result.faults) == (CHOICE, [])


def test_text_beside_a_table_of_questions_is_named(read):
    header = [p(r(text, BOLD)) for text in ("Tier", "Állat")]
    result = read(docx("Learn these.", table(header, ["Hund", "kutya"], ["Katze", "macska"])))
    assert (result.cards, result.faults) == (["Hund > kutya", "Katze > macska"], ["warning row-passed-over 1"])


def m(text):
    return f"<r><t>{text}</t></r>"


@pytest.mark.parametrize(
    ("omml", "latex"),
    [
        (f"<rad><deg>{m(3)}</deg><e>{m('x−1')}</e></rad>", r"\sqrt[3]{x-1}"),
        (f"<sSubSup><e>{m('𝑥')}</e><sub>{m(1)}</sub><sup>{m(2)}</sup></sSubSup>{m('≤5%')}", r"x_{1}^{2}\le 5\%"),
        (f"<func><fName>{m('sin')}</fName><e>{m('x')}</e></func>", r"\sin x"),
        (f"<nary><sub>{m(0)}</sub><sup>{m(1)}</sup><e>{m('x')}</e></nary>", r"\int_{0}^{1}x"),
        (f"<limLow><e>{m('lim')}</e><lim>{m('n→∞')}</lim></limLow>", r"\lim_{n\to\infty}"),
        (f'<acc><accPr><chr val="\u20d7"/></accPr><e>{m("v")}</e></acc>', r"\vec{v}"),
        (
            f'<d><dPr><begChr val="{{"/><endChr val=""/></dPr><e><eqArr><e>{m(1)}</e><e>{m(2)}</e></eqArr></e></d>',
            r"\left\{\begin{matrix}1\\2\end{matrix}\right.",
        ),
    ],
)
def test_equations_become_latex(read, omml, latex):
    assert read(docx(p("What is ", f"<oMath>{omml}</oMath>", "?"), "Answer: so")).cards == [
        rf"What is \({latex}\)? > so"
    ]


def test_signs_in_the_font_symbol(read):
    sign = '<r><sym font="Symbol" char="F0B3"/></r>'
    assert read(docx(p("Is ", r("a", '<rFonts ascii="Symbol"/>'), sign, "2?"), "Answer: no")).cards == ["Is α≥2? > no"]


@pytest.mark.parametrize(
    ("run", "fault", "kept"),
    [
        ('<r><object><OLEObject ProgID="Equation.DSMT4"/></object></r>', "error unread-object 1", False),
        (r"<r><instrText>eq \f(1,2)</instrText></r>", "error unread-object 1", False),
        ("<oMath><novelty/></oMath>", "error unread-object 1", False),
        ('<r><object><OLEObject ProgID="Excel.Sheet"/></object></r>', "warning unread-object 3", True),
        ("<r><drawing><chart/></drawing></r>", "warning unread-object 3", True),
        ('<r><drawing><blip link="web"/></drawing></r>', "warning unread-object 3", True),
        ("<r><footnoteReference/></r>", "warning unread-object 3", True),
        ("<r><commentReference/></r>", "warning document-remark 3", True),
        ("<del><r><delText>z</delText></r></del>", "warning document-remark 3", True),
    ],
)
def test_nothing_in_an_option_is_dropped_in_silence(read, run, fault, kept):
    result = read(docx("1. Who?", "a) x", p("b) y", run), "2. How?", "a) u", "b) v", "Answers: 1b, 2a"))
    assert (result.cards, result.faults) == (CHOICE[not kept :], [fault])


def test_a_paragraph_whose_end_is_deleted_runs_on(read):
    assert read(docx(p("Wh", said="<rPr><del/></rPr>"), "o?", "Answer: Me")).cards == ["Who? > Me"]


def test_hidden_text_is_read_with_a_warning(read):
    result = read(docx("Who?", p(r("Answer: Me", "<vanish/>"))))
    assert (result.cards, result.faults) == (["Who? > Me"], ["warning document-remark 2"])


@pytest.mark.parametrize(
    ("first", "faults"),
    [
        (["1. Who?", p(), p(picture()), p(), "a) x", "b) y"], []),
        (["1. Who?", p("a) x", picture("anchor")), "b) y"], []),
        (["1. Who?", "a) x", "b) y", p(picture())], ["warning picture-placed 4"]),
        ([p("1. Wh", picture(), "o?"), "a) x", "b) y"], ["warning picture-placed 1"]),
        (["1. Who?", p(picture(), picture()), "a) x", "b) y"], ["warning extra-picture 1"]),
    ],
)
def test_a_picture_goes_with_its_question(read, first, faults):
    result = read(docx(*first, "2. How?", "a) u", "b) v", "Answers: 1b, 2a"))
    assert (result.cards, result.faults) == (CHOICE, faults)
    assert (result.questions[0].picture.source, result.questions[1].picture) == (PNG, None)


def test_a_picture_after_the_answer_is_not_put_on_the_front(read):
    result = read(docx("1. Who?", "Answer: Me", p(picture())))
    assert (result.questions[0].picture, result.faults) == (None, ["warning extra-picture 3"])


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"\xd0\xcf\x11\xe0" + "WordDocument".encode("utf-16-le"), "save it as .docx"),
        (b"{\\rtf1 x}", "save it as .docx"),
        (b"%PDF-1.7", "the file that it was made from"),
        (zipped({"word/document.xml": "x"}), "save it again"),
    ],
    ids=["doc", "rtf", "pdf", "damaged"],
)
def test_what_cannot_be_read_is_named_with_what_to_do(read, data, words):
    assert words in read(data).problems[0].hint


@pytest.mark.parametrize(
    "body", ["<p>" + "<r>" * 50, "<w:p/>" * 200_001, p("x" * 5_001), p("<r>" + "<br/>" * 100_001 + "</r>")], ids="abcd"
)
def test_the_limits_hold(read, body):
    assert [problem.code for problem in read(docx(body)).problems] == ["limit"]


@pytest.mark.parametrize("name", ["keyed.odt", "anki-new.apkg", "canvas.zip", "md-cards.md"])
def test_the_studio_s_reader_takes_each_format(name):
    found = read_to_mend((SAMPLES / name).read_bytes(), name, ReadOptions()).found
    assert found[0].question.answer
    assert preview_tables((SAMPLES / name).read_bytes(), name, ReadOptions()) == []


def test_a_bold_item_in_a_row_of_options_is_the_right_one(read):
    rows = [("x, ", r("y", BOLD), ", z"), (r("u", BOLD), ", v, w"), ("p, q, ", r("r", BOLD))]
    body = [part for asked, row in zip(("Who?", "How?", "Why?"), rows, strict=True) for part in (asked, p(*row))]
    assert read(docx(*body), "t.docx").cards == ["Who? > y [x|y|z]", "How? > u [u|v|w]", "Why? > r [p|q|r]"]


def test_what_stands_below_each_numbered_task_is_its_answer(read):
    body = (item("Name two"), "One.", "Two.", item("Define it"), "So.", item("Say why"), "Thus.")
    result = read(docx(*body, numbering=lists([("decimal", "%1.")])), "t.docx")
    assert result.cards == ["Name two > One.\nTwo.", "Define it > So.", "Say why > Thus."]


def test_a_program_with_line_numbers_is_no_list_of_options(read):
    program = ["int main()", "{", "int a;", "return 0;", "}"]
    body = ("1. Who?", *map(item, program), "a) x", "*b) y", "2. How?", "*a) u", "b) v")
    result = read(docx(*body, numbering=lists([("decimal", "%1.")])), "t.docx")
    assert result.cards == ["\n".join(["Who?", *program]) + " > y [x|y]", CHOICE[1]]


def test_a_key_that_is_marked_with_several_styles_in_turn(read):
    marks = enumerate((BOLD, BOLD, YELLOW, YELLOW, UNDERLINED, UNDERLINED), 1)
    body = [
        line
        for n, mark in marks
        for line in (f"{n}. Who?", p(r(f"a) {n}", mark * (n % 2))), p(r("b) y", mark * (1 - n % 2))))
    ]
    assert [question.answer for question in read(docx(*body)).questions] == ["1", "y", "3", "y", "5", "y"]


def test_lists_with_a_bold_item_are_options_even_below_a_program(read):
    body = []
    for n in (1, 2, 3):
        body += [f"{n}    What is printed?", "try {", "e.print();", "}", item("0", n), item(r(f"{n}", BOLD), n)]
    result = read(docx(*body, numbering=lists(*[[("decimal", "%1)")]] * 3)))
    assert result.cards == [f"What is printed?\ntry {{\ne.print();\n}} > {n} [0|{n}]" for n in (1, 2, 3)]


def test_pictures_that_are_not_wanted_get_no_warning(read):
    file = docx(p("1. Is this ", picture(), " a cat?"), "a) x", "*b) y", p(picture()), "2. How?", "*a) u", "b) v")
    assert "warning picture-placed 1" in read(file).faults
    assert read(file, picture_column="none").faults == []


@pytest.mark.parametrize(
    "key", [["Answer key", "10. b", "11. a"], ["Answer:", "10. b", "11. a"], ["Answers: 10b, 11a"], ["", "10b, 11a"]]
)
def test_a_test_that_is_numbered_from_ten_finds_its_key(read, key):
    result = read(docx("Unit 4", "Second half", "10. Who?", "a) x", "b) y", "11. How?", "a) u", "b) v", *key))
    assert result.cards == CHOICE
    assert all(fault.startswith("warning row-passed-over") for fault in result.faults)


def test_an_answer_that_begins_with_its_question_s_number_is_no_key(read):
    result = read(docx("10. When?", "Answer:", "10. Dezember", "11. Who?", "Answer: Nobel"))
    assert result.cards[-1] == "Who? > Nobel"
