import pytest

from punchboard.core.diagnostics import InputError, Problems
from punchboard.reading.card_words import read_card_words

CLEAN = (
    'id,text,option_a,option_b,answer\na-1,"Кто пришёл, дети?",Дед Мороз,Волк,Дед Мороз\na-2,Сколько будет?,,,"3,5"\n'
)


def read(tmp_path, data):
    problems = Problems()
    (tmp_path / "cards.csv").write_bytes(data)
    cards = read_card_words(tmp_path / "cards.csv", "ru", problems)
    return {key: (c.text, c.options, c.answer) for key, c in cards.items()}, [(p.code, p.line) for p in problems]


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace("\n", "\r\n").encode(),
        "id;text;option_a;option_b;answer\na-1;Кто пришёл, дети?;Дед Мороз;Волк;A\na-2;Сколько будет?;;;3,5\n".encode(
            "utf-16"
        ),
        ("My cards\n\n" + CLEAN.replace("id,text,option_a", "ID , Text,Option A") + ",,,,\n\n").encode(),
    ],
    ids=["bom", "windows", "semicolons-and-a-letter", "title-and-empty-rows"],
)
def test_ordinary_ways_of_saving_give_the_same_cards(tmp_path, data):
    cards = {"a-1": ("Кто пришёл, дети?", ("Дед Мороз", "Волк"), "Дед Мороз"), "a-2": ("Сколько будет?", (), "3,5")}
    assert read(tmp_path, data) == (cards, [])


def test_a_guessed_encoding_gives_the_same_cards_and_a_warning(tmp_path):
    assert read(tmp_path, CLEAN.encode("cp1251")) == (read(tmp_path, CLEAN.encode())[0], [("guessed-encoding", None)])


def test_a_letter_names_its_column_even_after_an_empty_one(tmp_path):
    cards, _ = read(tmp_path, b"id,text,option_a,option_b,option_c,answer\na-1,Which?,,one,two,B\n")
    assert cards["a-1"] == ("Which?", ("one", "two"), "one")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (CLEAN + "a-1,Again?,,,Yes\n", ("duplicate-id", 4)),
        (CLEAN + ",No id?,,,Yes\n", ("unknown-card", 4)),
        (CLEAN + "a-3,Who, me?,,,Yes\n", ("extra-cells", 4)),
        (CLEAN.replace("answer", "answer,hint"), ("unused-column", 1)),
        (CLEAN.replace("option_b", "option_a"), ("bad-header", 1)),
    ],
)
def test_nothing_is_dropped_in_silence(tmp_path, text, expected):
    assert read(tmp_path, text.encode())[1] == [expected]


def test_a_file_without_its_header_is_refused(tmp_path):
    with pytest.raises(InputError, match="bad-header"):
        read(tmp_path, b"a-1,Who?,,,Me\n")
