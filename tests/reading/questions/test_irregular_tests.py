"""A test's numbers, letters and habits say what its irregular lines are."""

import pytest

NEXT = "\n2. How?\n*a) u\nb) v"
HOW = "How? > u [u|v]"


@pytest.mark.parametrize(
    ("text", "card"),
    [
        ("1. Who?\nA. x\n*B y\nC - z", "Who? > y [x|y|z]"),
        ("1. Who?\na. w\tb. x\n*b. y\td. z", "Who? > y [w|x|y|z]"),
        ("1. Who?\na. w\tb. x\nc.yes\t*d. z", "Who? > z [w|x|yes|z]"),
        ("1. Who? A. x\n*B. y", "Who? > y [x|y]"),
        ("1. Who?\na) x ✅\nb) y ✅", "Who? > x; y [x|y]"),
        ("1. Who?\na) x\nb) y\nЖавоб: b) y (of course)", "Who? > y [x|y]"),
        ("1. Who?\nx\ny\n\nAns- y", "Who? > y [x|y]"),
        ("1. Who?\n1. p\n2. q\n3. r\na) 1\n*b) 3", "Who?\n1. p\n2. q\n3. r > 3 [1|3]"),
        ("1. Who?\n# sum\n[1, 2]\n* 3\na) x\n*b) y", "Who?\n# sum\n[1, 2]\n* 3 > y [x|y]"),
        ("1. Who?\na)\nf()\ng()\nb)\nh()\nk()\nAnswer: a", "Who? > f()\ng() [f()\ng()|h()\nk()]"),
        ("1. Who?\na) x\nb) y\nAnswer: b\nExplanation: see\ni) this\n$ run\n42", "Who? > y [x|y]"),
    ],
)
def test_an_irregular_question_beside_a_regular_one(read, text, card):
    result = read(text + NEXT, format="list")
    assert (result.cards, result.faults) == ([card, HOW], [])


@pytest.mark.parametrize(
    "text",
    [
        "1. Who?\nA x\n*B y\n2. How?\n*A u\nB v",
        "Task 1:\nWho?\nA. x\n*B. y Task 2:\nHow?\n*A. u\nB. v",
        "?Who?\n=\n= x\n+ y\n\n?How?\n+ u\n= v",
    ],
)
def test_habits(read, text):
    assert read(text, format="list").cards == ["Who? > y [x|y]", HOW]


def test_bullets_that_ask_are_the_questions(read):
    text = "Films\n- Who?\nx: 1\n*y\nz\n- How?\n*u\nv\nw\n- It is...\np\nq\n*r"
    assert read(text, format="list").cards == ["Who? > y [x: 1|y|z]", "How? > u [u|v|w]", "It is... > r [p|q|r]"]


def test_a_question_without_options_is_not_joined_to_the_next(read):
    text = "Why?\n\nWho?\na) x\n*b) y\n\nIt is\n*a) u\nb) v"
    assert read(text).faults == ["error no-answer 1"]


def test_an_answered_question_does_not_run_on(read):
    result = read("1. Why? So\n# Choices\nWho?\na) x\n*b) y" + NEXT)
    assert result.cards == ["Why? > So", "Who? > y [x|y] #Choices", f"{HOW} #Choices"]


def test_first_words_that_happen_to_count_are_no_labels(read):
    cards = read("A cat - Katze\nB flat - B\nA dog - Hund\nB side - Seite", format="list").cards
    assert cards == ["A cat > Katze", "B flat > B", "A dog > Hund", "B side > Seite"]
