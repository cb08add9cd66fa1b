"""Tables are read from their shape and content, whatever the language of their headers."""

import json

import pytest

from punchboard.core.diagnostics import Problems
from punchboard.reading.questions.options import ReadOptions
from support.uploads import read_upload

CHOICES = ["Peru? > Lima [Quito|Lima|Ica]", "Cuba? > Havana [Havana|Miami|Moa]", "Chad? > Fada [Mao|Sarh|Fada]"]
PLAIN = ["Peru? > Lima", "Cuba? > Havana", "Chad? > Fada"]
OPTIONS = ["Peru?;Quito;Lima;Ica", "Cuba?;Havana;Miami;Moa", "Chad?;Mao;Sarh;Fada"]
WORDS = ["dog > Hund", "cat > Katze", "owl > Eule", "ant > Ameise"]


def table(header, *columns):
    return "\n".join([header, *(";".join(cells) for cells in zip(*columns, strict=True))]).strip()


def errors(result):
    return [fault for fault in result.faults if fault.startswith("error")]


@pytest.mark.parametrize(
    "text",
    [
        table("Küsimus;Valik A;Valik B;Valik C;Õige", OPTIONS, "BAC"),
        table("Klausimas;pirmas;antras;trečias;Answer", OPTIONS, "213"),
        table("Question;Red;Green;Blue;Answer", OPTIONS, "bac"),
        table("题干;A项;B项;C项目;答案", OPTIONS, "BAC"),
        table("Question;Text;A;B;C;Answer", "123", OPTIONS, "BAC"),
        table("col1;col2;col3;col4;col5", OPTIONS, ["Lima", "Havana", "Fada"]),
        table("Question;A;B;C;Points;Õige", OPTIONS, "112", "BAC"),
        table("", ["q_1", "q_2", "q_3"], OPTIONS, "BAC"),
        table("", OPTIONS, "BAC", "122"),
        table("", OPTIONS, ["Everybody who has been there will remember this town well."] * 3, "BAC"),
        table("", "BAC", OPTIONS),
        table("soru;sik1;sik2;sik3;dogru", OPTIONS, ["sik2", "sik1", "sik3"]),
        table("Question;Valikud;Key", [row.replace(";", "|").replace("?|", "?;") for row in OPTIONS], "BAC"),
        "Õige;Valik C;Valik B;Valik A;Küsimus\nB;Ica;Lima;Quito;Peru?\nA;Moa;Miami;Havana;Cuba?\nC;Fada;Sarh;Mao;Chad?",
        "# Source: an atlas\n" + table("", OPTIONS, "BAC"),
        "Peru?;Quito (false);Lima (true);Ica (false)\nCuba?;Havana (true);Miami (false);Moa (false)\n"
        "Chad?;Mao (false);Sarh (false);Fada (true)",
        "q;valikud;õige\nPeru?;['Quito', 'Lima', 'Ica'];Lima\nCuba?;['Havana', 'Miami', 'Moa'];Havana\n"
        "Chad?;['Mao', 'Sarh', 'Fada'];Fada",
        table("", OPTIONS, "BAC").replace(";", "~"),
    ],
)
def test_the_key_is_the_column_that_fits_the_options(read, text):
    result = read(text, "deck.csv")
    assert (result.cards, errors(result)) == (CHOICES, [])


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("Charge;E;Q;A;b\nOxygen;O;X;G;a\nCarbon;K;C;B;b", ["Charge > Q [E|Q|A]", "Oxygen > O [O|X|G]"]),
        ("Question;A;B;C;Answer\nEven?;2;3;4;AC", ["Even? > 2; 4 [2|3|4]"]),
        ("Question;A;B;C;Answer\nRarest group?;A;B;AB;AB", ["Rarest group? > AB [A|B|AB]"]),
        ("1914;WWI;war\n1929;Crash;money\n1939;WWII;war", ["1914 > WWI #war"]),
        ("Question;Answer\n1;one\n2;two\n3;three", ["1 > one"]),
        ("Google;https://a.example\nWiki;https://b.example", ["Google > https://a.example"]),
        ("kanji;kana;meaning\n山;やま;mountain\n川;かわ;river", ["山 > mountain"]),
        ("en;de\ndog;Hund", WORDS[:1]),
        ('Question;Options;Key\nWho?;{"A": "x", "B": "y"};B', ["Who? > y [x|y]"]),
        ("dog;n.;Hund\nrun;v.;laufen\nold;adj.;alt", ["dog > Hund"]),
        ("go;go, went, gone;gehen\nsee;see, saw, seen;sehen", ["go > go, went, gone"]),
        ("dog;Hund;Der Hund bellt den ganzen Tag.\ncat;Katze;Die Katze liegt am Ofen.\nowl;Eule;Sie ruft.", WORDS[:3]),
        ("ሃገር;ከተማ\nPeru;Lima\nCuba;Havana\nChad;Fada", ["Peru > Lima"]),
        ("Q;A;B;C;Key\nWhen?;1. Mai;2. Mai;3. Mai;A", ["When? > 1. Mai [1. Mai|2. Mai|3. Mai]"]),
        ("Q;A;B;Key\nWho?;A. x;B. y;A\nHow?;A. u;B. v;B", ["Who? > x [x|y]", "How? > v [u|v]"]),
    ],
)
def test_what_only_looks_like_a_header_a_number_or_a_label_is_text(read, text, cards):
    result = read(text, "deck.csv")
    assert (result.cards[: len(cards)], errors(result)) == (cards, [])


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("English;German;English;German\ndog;Hund;owl;Eule\ncat;Katze;ant;Ameise", WORDS),
        ("dog;Hund;;owl;Eule\ncat;Katze;;ant;Ameise", WORDS),
        ("No;Question;Answer;;No;Question;Answer\n1;Peru?;Lima;;3;Chad?;Fada\n2;Cuba?;Havana", PLAIN),
        ("Peru?;Lima;Chad?;Fada\nCuba?;Havana;;", PLAIN),
        (
            "Word;Meaning\ndog;Hund\ncat;Katze\n\nNo;Question;Answer\n1;Peru?;Lima\n2;Cuba?;Havana",
            WORDS[:2] + PLAIN[:2],
        ),
        ("Question;Answer\nPeru?;Lima\nAnswer;Question\nHavana;Cuba?\nFada;Chad?", PLAIN),
        ("Question;Answer\nPeru?;Lima\n\nMore\n" + table("Question;A;B;C;Key", OPTIONS, "BAC"), PLAIN[:1] + CHOICES),
        ("Peru?;Lima\nCuba?;Havana\nChad?;Fada\n\n" + table("", OPTIONS, "BAC"), PLAIN + CHOICES),
        ("Peru?;Lima\nCuba?;Havana\nChad?;Fada\n\n" + table("Question;A;B;C;Key", OPTIONS, "BAC"), PLAIN + CHOICES),
        ("Question;Answer\nPeru?;Lima\n\nCuba?;Havana\n\nChad?;Fada", PLAIN),
        ("Name:;Mr Smith\nClass:;4b\n\nQuestion;Answer\nPeru?;Lima", PLAIN[:1]),
    ],
)
def test_each_table_of_a_file_is_read(read, text, cards):
    result = read(text, "deck.csv")
    assert (result.cards, errors(result)) == (cards, [])


@pytest.mark.parametrize(
    ("records", "cards"),
    [
        ([{"sana": "dog", "käännös": "Hund"}, {"sana": "cat", "käännös": "Katze"}], WORDS[:2]),
        ([{"nr": 1, "tekst": "Peru?", "svar": "Lima"}, {"nr": 2, "tekst": "Cuba?", "svar": "Havana"}], PLAIN[:2]),
        (
            [
                {"question": row.split(";")[0], "valikud": row.split(";")[1:], "answer": key}
                for row, key in zip(OPTIONS, (1, 0, 2), strict=True)
            ],
            CHOICES,
        ),
        ([{"question": "Peru?", "answer": "Lima", "tags": ["a", "b"]}] * 2, PLAIN[:1] * 2),
    ],
)
def test_records_are_read_by_their_values(read, records, cards):
    result = read(json.dumps(records), "deck.json")
    assert (result.cards, result.faults) == (cards, [])


TWO = ["Peru? > Lima [Quito|Lima]", "Cuba? > Havana [Havana|Miami]"]


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("What is 3 + 4? Show your work.\n7\nPeru?\nLima", ["What is 3 + 4? Show your work. > 7", PLAIN[0]]),
        ("1. What is 3 + 4? Show your work.\n7\n2. Peru?\nLima", ["What is 3 + 4? Show your work. > 7", PLAIN[0]]),
        ("What is 3 + 4? Show your work.\n7", ["What is 3 + 4? Show your work. > 7"]),
        ("Peru?\nLima\nWhy? Say it well.\nIt is hot.", [PLAIN[0], "Why? Say it well. > It is hot."]),
        ("Who? It was me.\nWhy? It was late.", ["Who? > It was me.", "Why? > It was late."]),
        ("Wann?\n24. Dezember\nPeru?\nLima", ["Wann? > 24. Dezember", PLAIN[0]]),
        ("Wann?\n24. Dezember\n\nUnd?\n1. Mai", ["Wann? > 24. Dezember", "Und? > 1. Mai"]),
        ("Wann?\n1. Mai\nUnd?\n3. Oktober", ["Wann? > 1. Mai", "Und? > 3. Oktober"]),
        (
            "1. Wann?\n2. Mai\n2. Und?\n24. Dezember\n3. Peru?\nLima",
            ["Wann? > 2. Mai", "Und? > 24. Dezember", PLAIN[0]],
        ),
        ("1. Peru?\nLima\n2. Wann?\n1. Mai", [PLAIN[0], "Wann? > 1. Mai"]),
        ("Peru?\nLima\nWer?\nA. Milne", [PLAIN[0], "Wer? > A. Milne"]),
        ("1. Wer?\nA. Milne\n2. Peru?\nLima", ["Wer? > A. Milne", PLAIN[0]]),
        ("Wer?\nA. Milne\nUnd?\nB. Potter", ["Wer? > A. Milne", "Und? > B. Potter"]),
        ("1. Wann?\na) 1. Mai\n*b) 2. Mai", ["Wann? > 2. Mai [1. Mai|2. Mai]"]),
        ("1. Peru?\n\nLima\n\n2. Cuba?\n\nHavana", PLAIN[:2]),
        ("Küsimus 1: Peru?\nA. Quito\nB. Lima\nÕige: B\nKüsimus 2: Cuba?\nA. Havana\nB. Miami\nÕige: A", TWO),
        ("第1题 Peru?\nA、Quito\nB、Lima\n【答案】B\n第2题 Cuba?\nA、Havana\nB、Miami\n【答案】A", TWO),
        ("2\nPeru?\n1.Quito\n2.Lima\n2\nCuba?\n1.Havana\n2.Miami\n1", TWO),
        ("Peru?\nQuito\nLima\nB\n\nCuba?\nHavana\nMiami\nMoa\nA", [TWO[0], CHOICES[1]]),
        ("Peru?\nA) Quito\nB) Lima\nB\nCuba?\nA) Havana\nB) Miami\nA", TWO),
        ("One and one?\n2\nTwo less one?\n1", ["One and one? > 2", "Two less one? > 1"]),
        ("1. Sum?\n\nx = 1\ny = 2\n\na) 2\n*b) 3", ["Sum?\nx = 1\ny = 2 > 3 [2|3]"]),
        ("1. Sum?\nx = 1\ny = 2\nAnswer: 3", ["Sum?\nx = 1\ny = 2 > 3"]),
        ("1. Go.\na) Far?\nb) Fast?\nAnswer:\na) 3 km\nb) No", ["Go.\na) Far?\nb) Fast? > a) 3 km b) No"]),
        ("1. Even?\na) 2\nb) 4\nc) 5\nAnswer: a) 2 b) 4", ["Even? > 2; 4 [2|4|5]"]),
        ("Lunch at 12:30:Mittag\ndog:Hund\ncat:Katze", ["Lunch at 12:30 > Mittag", *WORDS[:2]]),
        ("Q. Peru?\nA. Lima\nQ. Cuba?\nA. Havana", PLAIN[:2]),
        ("Peru?\nQuito\nLima\nLima\nCuba?\nHavana\nMiami\nHavana", TWO),
        ("1. Peru?\nA．Quito\u3000B．Lima\n答案：B", TWO[:1]),
        ("1. Ice is ( b ).\na) hot\nb) cold", ["Ice is ( ). > cold [hot|cold]"]),
        ("Peru?\nOdp: Lima\nCuba?\nOdp: Havana", PLAIN[:2]),
        ("1. Go.\n(i) Far?\n(ii) Fast?\nAnswer: Yes, no", ["Go.\n(i) Far?\n(ii) Fast? > Yes, no"]),
        ("1. Go.\na) Far?\nb) Fast?\nAnswer: 3 km; no", ["Go.\na) Far?\nb) Fast? > 3 km; no"]),
        ("1. Prints?\nfor n in x:\n    print(n)\nAnswer: 1", ["Prints?\nfor n in x:\n    print(n) > 1"]),
        ("Apollo 1: fire\nApollo 2: none", ["Apollo 1 > fire", "Apollo 2 > none"]),
    ],
)
def test_a_typed_list_is_read_by_its_habits(read, text, cards):
    result = read(text)
    assert (result.cards, result.faults) == (cards, [])


@pytest.mark.parametrize(
    "text", ["1. Peru?\n2. Name a pet", "1. Peru?\n2. Pets\n3. Cuba? Havana", "10:30\n11:45\n12:00"]
)
def test_a_missing_answer_is_not_made_up(read, text):
    assert "error no-answer 1" in read(text).faults


def test_a_title_above_options_without_labels_is_no_question(read):
    result = read("Towns\nPeru?\nQuito\nLima\nB\nCuba?\nHavana\nMiami\nA")
    assert (result.cards, result.faults) == (TWO, ["warning row-passed-over 1"])


def test_a_first_row_that_could_be_a_header_is_named():
    words = b"sana,vastine\ndog,koira\ncat,kissa"
    told, guessed = (read_upload(words, "a.csv", ReadOptions(header_row=row), Problems()) for row in (0, None))
    assert "“sana | vastine” is the first card (if it is a header, give --header-row 1)" in guessed.understood
    assert "first card" not in told.understood
