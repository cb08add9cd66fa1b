"""Tests, quizzes and word lists with what teachers put round their questions."""

import io
import zipfile

import openpyxl
import pytest
import xlwt

TITLE = "warning row-passed-over 1"
PERU, CUBA = "Peru? > Lima", "Cuba? > Havana"
CHOICES = ["Peru? > Lima [Quito|Lima]", "Cuba? > Havana [Havana|Miami]"]
UNKEYED = "1. Peru?\na) Quito\nb) Lima\n2. Cuba?\na) Havana\nb) Miami\n\n"


def xlsx(*rows, merged=(), hidden=()):
    book, stream = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    for cells in merged:
        book.active.merge_cells(cells)
    for line in hidden:
        book.active.row_dimensions[line].hidden = True
    book.save(stream)
    return stream.getvalue()


def zipped(name, text):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        archive.writestr(name, text)
    return stream.getvalue()


@pytest.mark.parametrize(
    "head",
    [
        "Quiz\nName: ______  Date: ____",
        "Quiz\nAnswer all questions",
        "Quiz - Year 5",
        "True or false?",
        "Quiz: Capitals",
    ],
)
def test_what_stands_above_question_1_is_no_card(read, head):
    result = read(f"{head}\n\n1. Peru? Lima\n2. Cuba? Havana\n")
    assert (result.cards, result.faults) == ([PERU, CUBA], [TITLE])


@pytest.mark.parametrize(
    "key",
    ["Lösungen: 1b, 2a", "Ответы:\n1-b 2-a", "Key\n1 - B\n2 - A", "Answers\n1. b   2. a", "## Answer key\n1b\n2a"],
)
def test_a_key_of_letters(read, key):
    result = read(UNKEYED + key)
    assert (result.cards, result.faults) == (CHOICES, [])


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("Chile? Santiago\n1. Peru? Lima", ["Chile? > Santiago", PERU]),
        ("1 Peru? Lima\n2 - Cuba? Havana\n3 Peru? Lima", [PERU, CUBA, PERU]),
        (
            "2 Stunden in Minuten? 120\n3 Tage in Stunden? 72",
            ["2 Stunden in Minuten? > 120", "3 Tage in Stunden? > 72"],
        ),
        ("1. Peru? Ответ: Lima\n2. Name it. (Answer: Havana)", [PERU, "Name it. > Havana"]),
        ("1. Peru? a) Quito b) Lima Answer: b", CHOICES[:1]),
        ("1. Peru? (2 P.)\nLima\n2. Cuba? ______\nHavana", ["Peru? (2 P.) > Lima", CUBA]),
        ("1. The capital of\nold Peru? Lima", ["The capital of old Peru? > Lima"]),
        ("1. Peru?\no\tQuito\no\tLima*\n2. Cuba?\n☒ Havana\n☐ Miami", CHOICES),
        ("\uf0b7\tdog - Hund\n\uf0b7\tcat - Katze", ["dog > Hund", "cat > Katze"]),
        ("1. Peru?\nA. Ica\tC. Lima\nB. Puno\tD. Piura\nAnswer: C", ["Peru? > Lima [Ica|Puno|Lima|Piura]"]),
        (
            "Wie geht's? - How are you?\nWo? - Where?\nWer? - Who?",
            ["Wie geht's? > How are you?", "Wo? > Where?", "Wer? > Who?"],
        ),
        ("1.- Peru?\nR: Lima\n2.-Cuba?\nR: Havana", [PERU, CUBA]),
        ("1. Peru?\n2. Cuba?\n\n1. Lima\n2. Havana", [PERU, CUBA]),
        ("1. Peru?\na) Quito\nb) Lima +\n2. Cuba?\na) Havana (correcta)\nb) Miami", CHOICES),
        ("1. Rarest?\na) AB +\nb) AB -\nAnswer: b", ["Rarest? > AB - [AB +|AB -]"]),
        ("1. Порт? А. Омск Б. Сочи В. Тула\nОтвет: Б", ["Порт? > Сочи [Омск|Сочи|Тула]"]),
        ("1. Кто такой А. Б. Иванов? Поэт", ["Кто такой А. Б. Иванов? > Поэт"]),
        ("1. Зимой и летом одним цветом. (Ёлка)", ["Зимой и летом одним цветом. > Ёлка"]),
        ("dog     Hund\nguinea pig   Meerschwein", ["dog > Hund", "guinea pig > Meerschwein"]),
        (
            "1. El sol brilla. (V)\n2. La luna arde. (F)",
            ["El sol brilla. > Verdadero [Verdadero|Falso]", "La luna arde. > Falso [Verdadero|Falso]"],
        ),
        (
            "Round 1: South\n1. Peru? Lima\n\nRound 2: North\n1. Cuba? Havana",
            [f"{PERU} #Round 1: South", f"{CUBA} #Round 2: North"],
        ),
        (
            "Teil 1\n1. Peru?\nTeil 2\n1. Cuba?\n\nLösungen\nTeil 1\n1. Lima\nTeil 2\n1. Havana",
            [f"{PERU} #Teil 1", f"{CUBA} #Teil 2"],
        ),
    ],
)
def test_typed_lists(read, text, cards):
    result = read(text)
    assert (result.cards, result.faults) == (cards, [])


@pytest.mark.parametrize(
    "line",
    [
        "She ___ home. (go)",
        "Who? (2 points)",
        "Explain rain. (3 marks)",
        "Who? ______",
        "Who? Why?",
        "Is it? Yes / No",
        "Wer? Begründe deine Antwort.",
    ],
)
def test_the_rest_of_a_task_is_not_taken_for_its_answer(read, line):
    assert read(f"1. {line}").faults == ["error no-answer 1"]


def test_a_title_of_two_lines_above_questions_without_numbers(read):
    result = read("Capitals Quiz\nMr Smith\n\nPeru? Lima\nCuba? Havana")
    assert (result.cards, result.faults) == ([PERU, CUBA], [TITLE])


def test_capitals_above_small_letters_are_a_header(read):
    result = read("Animal,Baby\ndog,puppy\ncat,kitten\ncow,calf", "deck.csv")
    assert (result.cards, result.faults) == (["dog > puppy", "cat > kitten", "cow > calf"], [TITLE])


def test_prompts_without_answers_name_the_flag_and_each_is_a_card_with_it(read):
    text = "Your favourite food?\nWhere would you travel?\nDescribe a friend\n"
    assert "--answer-column none" in read(text).problems[0].worded().hint
    assert [q.question for q in read(text, answer_column="none").questions] == text.splitlines()


TRUTHS = ["Eis schwimmt. > {0} [{0}|{1}]", "Wale sind Fische. > {1} [{0}|{1}]"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Aussage;richtig;falsch\nEis schwimmt.;x;\nWale sind Fische.;;X", ("richtig", "falsch")),
        ("Aussage;Lösung\nEis schwimmt.;richtig\nWale sind Fische.;falsch", ("richtig", "falsch")),
        ("Aussage;Lösung\nEis schwimmt.;w\nWale sind Fische.;f", ("Wahr", "Falsch")),
        ("Statement;True/False\nEis schwimmt.;T\nWale sind Fische.;F", ("True", "False")),
    ],
)
def test_statements_share_one_pair_of_words(read, text, words):
    result = read(text, "deck.csv")
    assert (result.cards, result.faults) == ([card.format(*words) for card in TRUTHS], [])
    assert [question.truth for question in result.questions] == [True, False]


def test_a_statement_with_two_crosses_has_no_answer(read):
    assert read("Statement,True,False\nIce floats.,x,\nBats fly.,x,x", "deck.csv").faults == ["error no-answer 3"]


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("Q;A\nSymbol of tesla?;T\nSymbol of farad?;F", ["Symbol of tesla? > T", "Symbol of farad? > F"]),
        ("Timestamp;Your name;Your question;The answer\n2024-03-01;Tom;Peru?;Lima", [PERU]),
        ("Страна;Столица\nПеру;Лима", ["Перу > Лима"]),
        ("B;Quito;Lima;Peru?\nA;Havana;Miami;Cuba?", CHOICES),
        ("Element;Symbol\nIron;Fe", ["Iron > Fe"]),
        ("Verb;English\ngehen;go", ["gehen > go"]),
        ("Deutsch;Plural;Englisch\nHund;Hunde;dog", ["Hund > dog"]),
        ("Word;Synonym;Definition\nbig;large;of great size", ["big > of great size"]),
        ("Question;Options;Answer\nPeru?;1) Quito, 2) Lima;2\nCuba?;a) Havana b) Miami;1", CHOICES),
        ("Question;Answer\nUnit 1;\nPeru?;Lima\nUnit 2;\nCuba?;Havana", [f"{PERU} #Unit 1", f"{CUBA} #Unit 2"]),
        ("Topic;Q;A\nS;Peru?;Lima\nS;Peru?;Lima\n;Cuba?;Havana", [f"{PERU} #S"] * 2 + [CUBA]),
    ],
)
def test_tables(read, text, cards):
    result = read(text, "deck.csv")
    assert (result.cards, result.faults) == (cards, [])


def test_a_task_that_starts_like_a_heading_is_a_question(read):
    assert read("Question;Answer\nRound 47 to tens;\nPeru?;Lima", "deck.csv").faults == ["error no-answer 2"]


def test_a_transcription_is_not_the_answer(read):
    assert read("cat;[kæt];кошка\ndog;[dɒg];собака", "deck.csv").cards == ["cat > кошка", "dog > собака"]


@pytest.mark.parametrize("total", ["Total;;3", "Gesamt: 2 Fragen;;", "Итого баллов:;;3"])
def test_a_sum_is_passed_over_wherever_it_stands(read, total):
    result = read(f"Question;Answer;Points\nPeru?;Lima;3\n{total}\nCuba?;Havana;1", "deck.csv")
    assert (result.cards, result.faults) == ([PERU, CUBA], ["warning row-passed-over 3"])


def test_a_failed_formula_in_a_csv_file_is_reported(read):
    assert read("Frage;Antwort\n1+1?;#WERT!", "deck.csv").faults == ["warning bad-cell 2"]


def test_a_header_of_two_rows(read):
    head = ["Frage", "Antworten", None, "Lösung"], [None, "A", "B"]
    rows = ["Peru?", "Quito", "Lima", "B"], ["Cuba?", "Havana", "Miami", "A"]
    result = read(xlsx(*head, *rows, merged=("A1:A2", "B1:C1", "D1:D2")), "deck.xlsx")
    assert (result.cards, result.faults) == (CHOICES, [])


def test_a_numbered_list_in_one_column_of_a_sheet(read):
    lines = (UNKEYED + "Key: 1b 2a").splitlines()
    assert read(xlsx(*([line] for line in lines)), "deck.xlsx").cards == CHOICES


def test_hidden_rows_are_read_and_reported(read):
    rows = [("Question", "Answer"), ("Peru?", "Lima"), ("Cuba?", "Havana")]
    book, xls = xlwt.Workbook(), io.BytesIO()
    sheet, xml = book.add_sheet("S"), ""
    for line, row in enumerate(rows):
        for column, text in enumerate(row):
            sheet.write(line, column, text)
        cells = "".join(f"<table-cell><p>{text}</p></table-cell>" for text in row)
        xml += f'<table-row visibility="{"filter" if line == 2 else "visible"}">{cells}</table-row>'
    sheet.row(2).hidden = True
    book.save(xls)
    for data in (xlsx(*rows, hidden=[3]), xls.getvalue(), zipped("content.xml", f"<d><table>{xml}</table></d>")):
        result = read(data)
        assert (result.cards, result.faults) == ([PERU, CUBA], ["warning hidden-row 3"])


def test_a_file_of_numbers_gets_its_own_advice(read):
    assert "Export To" in read(zipped("Index/Document.iwa", "x")).problems[0].hint
