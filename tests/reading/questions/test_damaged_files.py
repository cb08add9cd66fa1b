"""However a sample is damaged, reading it gives whole questions or a message."""

import io
import random
import zipfile
from pathlib import Path

import pytest

from punchboard.core.diagnostics import InputError, Problems, worded
from punchboard.reading.questions.formats import FORMATS
from punchboard.reading.questions.options import ReadOptions
from support.damage import damaged, fuzz, restructured, reworded, spliced
from support.uploads import read_upload

SAMPLES = Path(__file__).parents[2] / "samples"
# What the readers know and the samples lack.
WORD = b"""<sdt><sdtContent><p><r><t>a) x</t></r></p></sdtContent></sdt><r><sym char="F0B7" font="Symbol"/><br/></r>
<ins><r><rPr><position val="-4"/><sz val="16"/><vanish/></rPr><t>2</t></r></ins><del/><checkBox><checked/></checkBox>
<ruby><rt><r><t>a</t></r></rt><rubyBase><r><t>b</t></r></rubyBase></ruby><AlternateContent><Choice/></AlternateContent>
<tbl><tr><trPr><gridBefore val="1"/></trPr><tc><tcPr><gridSpan val="2"/></tcPr><p/></tc></tr></tbl><altChunk/>
<drawing><anchor><wsp><txbxContent><p><r><t>1. Who?</t></r></p></txbxContent></wsp></anchor></drawing>
<lvlOverride ilvl="0"><startOverride val="3"/></lvlOverride><numFmt val="upperRoman"/><numFmt val="chineseCounting"/>
<oMath><m><mr><e><r><t>x</t></r></e></mr></m><acc><e/></acc><func><fName/><e/></func><eqArr><e/></eqArr></oMath>"""
OPEN_DOCUMENT = b"""<section><h outline-level="2">A</h></section><s c="3"/><tab/><line-break/><note/><annotation/>
<ruby><ruby-base>b</ruby-base><ruby-text>a</ruby-text></ruby><frame><text-box><p>1. Who?</p></text-box></frame>
<list continue-numbering="true"><list-item start-value="4"><p>x</p></list-item></list>
<table><table-row><table-cell number-columns-repeated="2"><p>z</p></table-cell></table-row></table>
<custom-shape><p>y</p></custom-shape><list-level-style-number level="1" num-format="I" display-levels="2"/>
<mtable><mtr><mtd><mi>x</mi></mtd></mtr></mtable>"""
ANKI = rb"""{{c1:: {{c2:: :: }} {{ {{#Back}} {{/Back}} {{^Front}} {{FrontSide}} {{cloze:Text}} {{type:Back}} <b> </b>
{{furigana:Front}} [sound:a.mp3] [ ] <div> <br> <sup> <ruby> <rt> <table> <pre> <style> <!-- &#0; &#xd800; \( \) [$]"""
MARKDOWN = [
    *["\n", "\n\n", "\n# ", "\n## ", "\n1. ", "\n- ", "\n   - ", "\n- [x] ", "\n> ", "\n```\n", "\n---\n", "\n|-|-|\n"],
    *["<details>", "</details>", "<summary>", "</summary>", "<b>", "</b>", "<br>", "<!--", "-->", "<img src=a.png>"],
    *[
        "*",
        "**",
        "_",
        "~~",
        "`",
        "|",
        "[",
        "]",
        "![",
        "](a.png)",
        "$",
        "$$",
        r"\(",
        r"\)",
        "\\",
        "&#0;",
        "Answer: ",
        "?",
    ],
]
PACKED = {
    "word": ("*.docx", WORD),
    "odt": ("*.odt", OPEN_DOCUMENT),
    "anki": ("*.apkg", ANKI),
    "qti": ("canvas.zip", b""),
}


def check(data, name, **options):
    questions = read_upload(data, name, ReadOptions(**options), problems := Problems()).questions
    assert questions
    assert all(problem.message for problem in worded(problems))
    has_key = all(problem.code != "no-answer" for problem in problems)
    for question in questions if has_key else ():
        assert (question.question or question.picture) and (question.answer or question.answer_picture)
        assert bool(question.options) == bool(question.right)
        assert all(question.options[index] in question.answer for index in question.right)


def documents(pattern):
    return [path.read_bytes() for path in sorted((SAMPLES / "documents").glob(pattern))]


def test_damaged_decks():
    paths = sorted((SAMPLES / "decks").iterdir())

    def make(dice):
        path = dice.choice(paths)
        return f"{path.name}\n".encode() + dice.choice([damaged, damaged, reworded])(path.read_bytes(), dice)

    def use(named):
        name, _, data = named.partition(b"\n")
        dice = random.Random(data)
        kind, html = dice.choice([None, dice.choice(list(FORMATS))]), dice.choice([None, True])
        check(data, name.decode(), format=kind, html=html)

    fuzz("decks", 600, make, use)


@pytest.mark.parametrize("reader", PACKED)
def test_damaged_packages(reader):
    samples, spares = documents(PACKED[reader][0]), PACKED[reader][1]
    fuzz(reader, 25, lambda dice: restructured(dice.choice(samples), dice, spares), lambda data: check(data, "a.zip"))


def test_damaged_markdown():
    samples = documents("*.md")

    def make(dice):
        data = spliced(b"\n".join(dice.sample(samples, dice.randint(1, 2))), dice, MARKDOWN)
        return dice.choice([data, data, reworded(data, dice), damaged(data, dice)])

    fuzz("markdown", 60, make, lambda data: check(data, "a.md"))


@pytest.mark.parametrize("listing", ["7", "[1]", '{"0": []}'])
def test_an_anki_package_with_an_odd_list_of_media_is_refused(listing):
    with zipfile.ZipFile(data := io.BytesIO(), "w") as package:
        package.writestr("collection.anki2", "")
        package.writestr("media", listing)
    with pytest.raises(InputError):
        read_upload(data.getvalue(), "a.apkg", ReadOptions(), Problems())
