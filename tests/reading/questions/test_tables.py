"""Headers, columns, keys and rows of tabular files."""

import pytest

from punchboard.core.diagnostics import Problems, UsageError
from punchboard.reading.questions.files import preview_tables
from punchboard.reading.questions.options import ReadOptions
from support.uploads import read_upload


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("Q,A\nWho?,Me", ["Who? > Me"]),
        ("Front,Back\ncat,Katze", ["cat > Katze"]),
        ("English;Deutsch\ncat;Katze", ["cat > Katze"]),
        ("题目,答案\n谁？,我", ["谁？ > 我"]),
        ("Question #,Notes,ANSWER:,question_text\n1,x,Me,Who?", ["Who? > Me"]),
        ("Question,Answer\nWho?,Me\nQuestion,Answer\nHow?,So", ["Who? > Me", "How? > So"]),
        ("Question,C,A,B,Key\nWho?,z,x,y,c)", ["Who? > z [x|y|z]"]),
        ("Question,A,B,C,Key\nWho?,x,,z,Option C\nHow?,x,y,z,A and C", ["Who? > z [x|z]", "How? > x; z [x|y|z]"]),
        ("Question,A,B,Key\nWho?,a) x,b) New York,newyork", ["Who? > New York [x|New York]"]),
        ("Question,A,B,Key\nWho?,x,y,2.0", ["Who? > y [x|y]"]),
        ("Question,A,B,Key\nWho?,x,y,B\nHow?,so,thus,So", ["Who? > y [x|y]", "How? > so [so|thus]"]),
        ("Question,A,B,Key\nWho?,*x,y,A", ["Who? > x [x|y]"]),
        ("Question,Options,Answer\nWho?,x|y|z,y", ["Who? > y [x|y|z]"]),
        ("Question,Answers,,,Correct\nWho?,x,y,z,2", ["Who? > y [x|y|z]"]),
        ("Question,Answers,,\nWho?,x,*y,z", ["Who? > y [x|y|z]"]),
        ("Вопрос;А;Б;В;Ответ\nКто?;x;y;z;В", ["Кто? > z [x|y|z]"]),
        ("Вопрос;A;B;C;Ответ\nКто?;x;y;z;В", ["Кто? > y [x|y|z]"]),
        ("Frage;Antwort\nEis ist kalt.;WAHR", ["Eis ist kalt. > WAHR [WAHR|FALSCH]"]),
        ("Word,Translation\nwahr,true", ["wahr > true"]),
        ("Question,Answer,Topic\nWho?,Me,Maths\nHow?,So,maths ", ["Who? > Me #Maths", "How? > So #Maths"]),
        ("1,Who?,Me\n2,How?,So", ["Who? > Me", "How? > So"]),
        ("Who?,Me,X\nHow?,So,X", ["Who? > Me #X", "How? > So #X"]),
        ("X,Who?,Me\nY,How?,So", ["Who? > Me #X", "How? > So #Y"]),
        ("Who?,x,y,B\nHow?,x,y,z,C", ["Who? > y [x|y]", "How? > z [x|y|z]"]),
        ("Who?,x,y,z,w,2\nHow?,x,y,z,w,4", ["Who? > y [x|y|z|w]", "How? > w [x|y|z|w]"]),
        ("```csv\nQuestion,Answer\nWho\xa0is\xa0it?,5\xa0kg\n```\n", ["Who is it? > 5\xa0kg"]),
        ("| Question | Answer |\n|---|:---:|\n| Who? | Me |", ["Who? > Me"]),
        ("Who?,y,x,y,z\nHow?,z,x,y,z", ["Who? > y [x|y|z]", "How? > z [x|y|z]"]),
        ("Which is first?,A,B,C,A\nHow?,x,y,z,B", ["Which is first? > A [A|B|C]", "How? > y [x|y|z]"]),
        ("Haus,house\nAntwort,answer\nFrage,question", ["Haus > house", "Antwort > answer", "Frage > question"]),
        ("Antwort,answer\nHaus,house", ["Antwort > answer", "Haus > house"]),
        ("Who? Me\nHow? So", ["Who? > Me", "How? > So"]),
    ],
)
def test_layouts(read, text, cards):
    result = read(text, "deck.csv")
    assert (result.cards, result.faults) == (cards, [])


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("Question,Answer\nWho?,\nHow?,So", "error no-answer 2"),
        ("Question,Answer\n,Me\nHow?,So", "error no-question 2"),
        ("Question,Answer\nWho, then?,Me\nHow?,So", "error extra-cells 2"),
        ("Who?,Me\nWell, why?,So\nHow?,So", "error extra-cells 2"),
        ("Question,A,B\nWho?,x,y", "error no-columns 1"),
        ("Question,A,B,C,Key\nWho?,x,,z,B", "error bad-key 2"),
        ("Question,A,B,Key\nWho?,x,y,0\nHow?,x,y,1", "error ambiguous-key 2"),
        ("Question,Answer,Copies\nWho?,Me,many", "error bad-copies 2"),
        ("Question,Answer,Copies\nWho?,Me,999999", "error limit 2"),
        ("Question,Answer,Copies\nWho?,Me,0\nHow?,So,", "warning no-copies 2"),
        ("Question,Type,Answer\nWho?,Poll,\nHow?,,So", "warning not-a-card 2"),
        ("Question,Answer,Image\nWho?,Me,https://example.org/a.png", "warning missing-picture 2"),
        ("Question,A,B,Answer\nWho?,x,y,Anna\nHow?,x,y,Well", "warning wrong-options 2"),
        ("Who?,x,y,z\nHow?,u,v,w", "error no-columns 1"),
        ("Question\nWho?\nHow?", "error no-columns 1"),
        ("Who?,x,y\nHow?,u,v", "warning unused-column None"),
        ("My quiz\nWho?,Me\nHow?,So", "warning row-passed-over 1"),
        ("Animal,Legs\nant,6\ncat,4\nhen,2", "warning row-passed-over 1"),
        ("Who?,Me\nQuestion,Answer\nHow?,So", "warning row-passed-over 1"),
        ("Question,Answer\nHow many?,2\nTotal,2", "warning row-passed-over 3"),
        ("Question,Answer,Notes\n,,Who?\nHow?,So,", "warning row-passed-over 2"),
        ("Küsimus,Vastus\nKuka?,Minä\nMikä?,Se", "warning row-passed-over 1"),
        ("Frage;Antwort;Question;Answer\nWer?;Ich;Who?;Me", "warning unused-column None"),
        ("Question,Answer\n", "error no-questions None"),
        ("", "error no-questions None"),
    ],
)
def test_nothing_is_dropped_silently(read, text, fault):
    assert read(text, "deck.csv").faults == [fault]


@pytest.mark.parametrize(
    ("text", "options", "cards"),
    [
        ("Question,Answer\nWho?,Me", {"header_row": 0}, ["Question > Answer", "Who? > Me"]),
        ("x,y\nWho?,Me", {"header_row": 1}, ["Who? > Me"]),
        ("cat,Katze", {"question_column": "B"}, ["Katze > cat"]),
        (
            "Tier,Laut,Ort\ncat,miau,X",
            {"question_column": "Tier", "answer_column": "laut", "category_column": "3"},
            ["cat > miau #X"],
        ),
        ("Who?,x,y,z,2", {"option_columns": "B-C", "answer_column": "E"}, ["Who? > y [x|y]"]),
        ("Question,A,B,Key\nWho?,x,y,0", {"key": "index"}, ["Who? > x [x|y]"]),
        ("Question,Answer\nH<sub>2</sub>O?,a&amp;b", {"html": True}, ["H₂O? > a&b"]),
        ("Question\nWho?", {"answer_column": "none"}, ["Who? > "]),
        ("Who?#a,b", {"separator": "#"}, ["Who? > a,b"]),
        ("cat,small, furry", {"format": "quizlet"}, ["cat > small, furry"]),
    ],
)
def test_options_override_guesses(read, text, options, cards):
    result = read(text, "deck.csv", **options)
    assert (result.cards, result.faults) == (cards, [])


@pytest.mark.parametrize("options", [{"question_column": "Z"}, {"format": "pages"}, {"key": "x"}, {"separator": ""}])
def test_a_wrong_option_is_a_usage_error(read, options):
    with pytest.raises(UsageError, match="--" + next(iter(options)).replace("_", "-")):
        read("Who?,Me", "deck.csv", **options)


def test_the_right_answer_is_not_always_first(read):
    text = "Question,Right,Wrong 1,Wrong 2\n" + "".join(f"Who is {n}?,x,y,z\n" for n in range(30))
    assert {question.right for question in read(text).questions} == {(0,), (1,), (2,)}


def test_pictures_stay_in_the_folder_and_copies_are_read(read, tmp_path):
    (tmp_path / "a b.png").write_bytes(b"png")
    result = read("Question,Answer,Picture,Copies\n,Me,a b.png,3\nHow?,So,../x.png,")
    assert (result.questions[0].picture.source, result.questions[0].copies) == (tmp_path / "a b.png", 3)
    assert "error outside-folder 3" in result.faults


def test_pasted_cells_and_their_preview():
    text = 'No.\tFrage\tAntwort\n1\t"Wer\nda?"\tIch\n'
    assert [
        (q.question, q.answer) for q in read_upload(text.encode(), "pasted text", ReadOptions(), Problems()).questions
    ] == [("Wer\nda?", "Ich")]
    ((table, columns, chosen),) = preview_tables(text.encode(), "x.txt", ReadOptions())
    assert (table.rows[1].cells[2], columns.header_row, columns.question, columns.answer, chosen) == (
        "Ich",
        1,
        1,
        2,
        True,
    )


def test_the_plain_words_of_a_file_help_to_tell_its_encoding(read):
    assert read("What is the price?;£5\n".encode("cp1252"), "deck.csv").cards == ["What is the price? > £5"]
