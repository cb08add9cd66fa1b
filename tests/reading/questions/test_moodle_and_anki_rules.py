"""Moodle's and Anki's text formats are read by those programs' own rules."""

import pytest


def moodle(kind, text, rest="", style="html"):
    body = f'<questiontext format="{style}"><text><![CDATA[{text}]]></text></questiontext>'
    return f'<quiz>\n<question type="{kind}">{body}{rest}</question></quiz>'


def answer(text, mark=100):
    return f'<answer fraction="{mark}"><text><![CDATA[{text}]]></text></answer>'


def span(lang, text):
    return f'<span lang="{lang}" class="multilang">{text}</span>'


PICK = "".join(
    f"<selectoption><text>{word}</text><group>{group}</group></selectoption>"
    for word, group in (("six", 1), ("red", 2), ("four", 1))
)
DOLLARS = "<units><unit><unit_name>$</unit_name></unit></units><unitsleft>1</unitsleft>"


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("River?\nA.Nile\nB.Congo\nANSWER: A", ["River? > Nile [Nile|Congo]"]),
        ("#html:true\nRome\t{{c1::Rome}} is in Italy", ["[...] is in Italy > Rome"]),
        ("#separator:Semicolon\n#columns:Tags;Back;Front\nzoo;dog;chien", ["chien > dog"]),
        ("#separator:Pipe\n#columns:Deck|Word|Meaning\nA::Zoo|chien|dog", ["chien > dog #Zoo"]),
        ("# my words\n#separator:Semicolon\n#html:true\nchien;<b>dog</b>", ["chien > dog"]),
        ('#separator:Semicolon\na;b\n# a comment\n"#c";"d\n# e"', ["a > b", "#c > d\n# e"]),
        ("#tags:geo\n#separator:Pipe\nx|y", ["x > y"]),
        ("#html:true\nHalf?\t[$]\\frac{1}{2}[/$]", ["Half? > \\(\\frac{1}{2}\\)"]),
        ("::t::[html]<p>Bold?</p>{\n\t=%100%<strong>#\n}", ["Bold? > <strong>"]),
        ("Thrice?{=3\\\\*x}\n\nTwice?{=2*x}", ["Thrice? > 3*x", "Twice? > 2*x"]),
        ("Croaks?{=*frog*}\n\nWho?{=*Twain =Mark*Twain =Mark Twain}", ["Croaks? > frog", "Who? > Mark Twain"]),
        ("[plain]Prints?\nfor n in x\\:\n    print(n)\n{=0}", ["Prints?\nfor n in x:\n    print(n) > 0"]),
        ("Prints?\nif x\\:\n\tprint(n)\n{=0}", ["Prints?\nif x:\n    print(n) > 0"]),
        ("Two\n    lines?{=0}", ["Two\nlines? > 0"]),
        ("Capital?{=Canberra ~%50%Sydney ~Perth}", ["Capital? > Canberra [Canberra|Sydney|Perth]"]),
        ("Year?{#\n=1989:0\n=%50%1989:2\n}", ["Year? > 1989"]),
        (moodle("cloze", "In {1:MW:=Oslo~%50%Christiania~Bergen#No}."), ["In _____. > Oslo"]),
        (moodle("cloze", "A {1:SHORTANSWER:=caf&#233;#Yes}"), ["A _____ > café"]),
        (moodle("cloze", "In {1:SA:=C:\\Windows}"), ["In _____ > C:\\Windows"]),
        (moodle("cloze", "Primes: {1:MR:%33,3%2~%33,3%3~4}"), ["Primes: _____ > 2; 3 [2|3|4]"]),
        (moodle("cloze", "A {1:MC:=\\(x^{2\\}\\)~y}"), ["A _____ > \\(x^{2}\\) [\\(x^{2}\\)|y]"]),
        (moodle("multichoice", "(a) or (b)?", answer(" ", 0) + answer(" ")), ["(a) or (b)? > b"]),
        (moodle("multichoice", "Tag?", answer("<br>") + answer("<p>", 0), "plain_text"), ["Tag? > <br> [<br>|<p>]"]),
        (moodle("numerical", "Price?", answer("*") + answer("5") + DOLLARS), ["Price? > $5"]),
        (moodle("shortanswer", "Thrice?", answer("3\\*x")), ["Thrice? > 3*x"]),
        (moodle("gapselect", "It has [[3]] legs.", PICK), ["It has _____ legs. > four [six|four]"]),
        (moodle("shortanswer", "Prints?<pre>if x:\n    y()</pre>", answer("0")), ["Prints?\nif x:\n    y() > 0"]),
    ],
    ids=lambda value: value[-30:] if isinstance(value, str) else "",
)
def test_rules(read, text, cards):
    result = read(text)
    assert (result.cards, result.faults) == (cards, [])


@pytest.mark.parametrize(("lang", "card"), [(None, "Who? > Hen"), ("de", "Wer? > Huhn"), ("fr", "Who? > Hen")])
def test_a_text_in_several_languages_is_printed_in_one(read, lang, card):
    question = span("en", "<span>Who</span>?") + " " + span("de", "Wer?")
    text = moodle("shortanswer", question, answer("{mlang en}Hen{mlang}{mlang de}Huhn{mlang}"))
    assert read(text, lang=lang).cards == [card]


def test_a_comment_that_looks_like_a_note_is_named(read):
    assert read("#separator:tab\na\tb\n#include\tC").faults == ["warning row-passed-over 3"]


def test_an_empty_right_option_is_named(read):
    (fault,) = read(moodle("multichoice", "Which?", answer("x", 0) + answer(" "))).problems
    assert "is empty" in fault.message


def test_fields_can_be_chosen(read):
    text = "#separator:tab\n#columns:Word\tSound\tMeaning\nchien\tSHYAN\tdog"
    assert read(text, question_column="meaning", answer_column="1").cards == ["dog > chien"]
