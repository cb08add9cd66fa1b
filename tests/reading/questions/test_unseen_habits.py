"""Habits that could give wrong cards without an error: own letterings, keys between sections, unknown fields."""

import json
import re

import pytest

from punchboard.core.diagnostics import Problems
from punchboard.reading.questions.options import ReadOptions
from support.uploads import read_upload

TOWNS = {"Peru": "Lima Quito Ica Cusco", "Cuba": "Miami Havana Moa Colon", "Chile": "Talca Arica Santiago Temuco"}
ROWS = [(f"What is the capital of {land}?", towns.split(), at) for at, (land, towns) in enumerate(TOWNS.items())]
CARDS = [f"{question} > {options[right]} [{'|'.join(options)}]" for question, options, right in ROWS]


def typed(letters="abcd", key=""):
    return "".join(
        f"{right + 1}. {question}\n"
        + "".join(f"{letter}. {option}\n" for letter, option in zip(letters, options, strict=True))
        + key.format(letters[right])
        for question, options, right in ROWS
    )


def test_a_list_and_a_number_under_unknown_keys_are_options_and_key(read):
    records = [{"question": q, "volby": options, "ktera": right, "answer": "It is so."} for q, options, right in ROWS]
    text = json.dumps([*records, {"question": "What is a capital?", "answer": "A seat."}])
    assert read(text, "deck.json").cards == [*CARDS, "What is a capital? > A seat."]
    assert "“answer” not used" in read_upload(text.encode(), "deck.json", ReadOptions(), Problems()).understood


def test_tags_and_a_level_are_no_options(read):
    records = [{"question": q, "answer": "So", "znacky": ["geo", "town"], "stupen": n % 2} for q, _, n in ROWS]
    assert read(json.dumps(records), "deck.json").cards == [f"{question} > So" for question, _, _ in ROWS]


def beside(last):
    left = [f"What is {n} and {n}?,{2 * n} m,{2 * n + 1} m,{2 * n + 2} m,{'ABC'[n % 3]}" for n in range(8)]
    right = {n: f"The number {n} is an even number.,{'BS'[n % 2]}" for n in range(3, last)}
    return "\n".join(f"{left[n] if n < 8 else ',,,,'},{right.get(n, ',')}" for n in range(last))


def test_a_second_table_that_starts_lower_is_read_or_asked_about(read):
    assert len(read(beside(11), "deck.csv").cards) == 16
    assert read(beside(8), "deck.csv").faults == ["error no-columns 1"]


@pytest.mark.parametrize(
    "listed", ["I.\tLima\tA.\tCuba\nII.\tMoa\tB.\tPeru", "A. Lima\tI. Cuba\nB. Moa\tII. Peru", "I. Lima\nII. Moa"]
)
def test_a_list_above_the_options_belongs_to_the_question(read, listed):
    block = f"Match these:\n{listed}\nChoose:\n(1)\tfirst\n(2)\tsecond\n(3)\tthird\nAnswer: 1\n\n"
    found = read("".join(f"{number}. {block}" for number in (1, 2, 3))).questions
    assert [(it.answer, it.options) for it in found] == [("first", ("first", "second", "third"))] * 3
    assert found[0].question.split() == f"Match these: {listed} Choose:".split()


def test_a_key_after_each_section_answers_that_section(read):
    result = read(f"{typed()}Respostas das questões:\n1. A | 2. B |3.C\n\n{typed()}1. D | 2. D | 3. D\n")
    assert [it.answer for it in result.questions] == ["Lima", "Havana", "Santiago", "Cusco", "Colon", "Temuco"]
    assert not result.faults


def test_a_section_without_a_key_does_not_take_that_of_the_next(read):
    result = read(f"{typed()}\n{typed()}1. A | 2. ? | 3. C\n\n{typed()}1. A | 2. B | 3. C\n")
    assert result.cards == [CARDS[0], CARDS[2], *CARDS]
    assert result.faults == ["error no-answer 1"]


@pytest.mark.parametrize("letters", ["ABSD", "abvg", "PQRS"])
def test_a_file_may_keep_to_its_own_letters(read, letters):
    assert read(typed(letters, "To'g'ri javob: {}\n\n")).cards == CARDS
    assert read(typed(letters) + "\nAnswers:\n1. {}\n2. {}\n3. {}\n".format(*letters)).cards == CARDS


@pytest.mark.parametrize("cells", ['"A.{} B.{}\nC.{} D.{}"', "A.{} B.{} C.{} D.{}", "a-){},b-){},c-){},d-){}"])
def test_labels_without_a_space_part_options_and_are_taken_off(read, cells):
    rows = (f"{question},{cells.format(*options)},{'ABC'[right]}" for question, options, right in ROWS)
    assert read("\n".join(rows), "deck.csv").cards == CARDS


def test_wide_and_narrow_dots_are_one_habit(read):
    rows = (f"{q},A{'.．'[n % 2]}{a} B.{b} C.{c} D.{d},{'ABC'[n]}" for q, (a, b, c, d), n in ROWS)
    assert read("\n".join(rows), "deck.csv").cards == CARDS


def test_one_of_two_closing_words_marks_the_right_option(read):
    blocks = (
        "\n".join([question, *(f"{text}, {'certo' if n == right else 'errado'}" for n, text in enumerate(options))])
        for question, options, right in ROWS
    )
    text = "\n\n".join(blocks)
    assert read(text).cards == CARDS
    bulleted = re.sub("(.*), errado", r"- \1, falso", text).replace("certo", "verdadeiro")
    assert read(bulleted, "deck.md").cards == CARDS


def test_a_stray_separator_counts_only_where_it_may_move_what_is_read(read):
    rows = (f"{question};{';'.join(options)};{'ABC'[right]};It is big" for question, options, right in ROWS)
    text = "\n".join(["Question;A;B;C;D;Correct;Explanation", *rows])
    result = read(f"{text}; it is old", "deck.csv")
    assert (result.cards, result.faults) == (CARDS, [])
    with_marks = text.replace("Explanation", "Explanation;Marks").replace("big", "big;2")
    assert read(f"{with_marks};5", "deck.csv").faults == ["warning extra-cells 4"]
    assert read(text.replace("Talca", "Tal;ca"), "deck.csv").faults == ["error extra-cells 4"]


def test_the_question_about_keys_from_0_shows_the_rows(read):
    (problem,) = read("\n".join(f"{q},{','.join(options)},{right}" for q, options, right in ROWS), "deck.csv").problems
    assert problem.code == "ambiguous-key"
    assert all(text in problem.message for text in ("F answer", "Havana"))
