"""A teacher's cards, read back from the PDF."""

import json
import re
from itertools import combinations
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageStat

from punchboard.components.deck.options import DeckOptions
from punchboard.core.diagnostics import Problems
from punchboard.core.sizes import card_size
from punchboard.jobs.deck.make import make_deck
from punchboard.reading.questions.options import ReadOptions
from support.printed import Pdf, squeezed
from support.uploads import read_upload

SAMPLES = Path(__file__).parent.parent / "samples/decks"
GOOD = [path for path in sorted(SAMPLES.iterdir()) if not path.name.startswith(("broken", "ambig", "expected", "scri"))]
CHOICES = ("Question", "A", "B", "C", "D", "Correct")
LONG = " ".join(["Why does the river bend here?"] * 30)


def placed(text, **options):
    """The PDF, and where each side of each card lies in it."""
    questions = read_upload(text.encode(), "pasted text", ReadOptions(), Problems()).questions
    file = make_deck(questions, "en", DeckOptions(**options), Problems()).files[0]
    return Pdf(file.data), file.entries


@pytest.mark.parametrize("sample", GOOD, ids=lambda path: path.name)
def test_every_sample_prints_all_its_words_with_no_flags(run, sample):
    cards = json.loads(run("deck", sample, "--json").stdout)["cards"]
    assert run("deck", sample).exit_code == 0
    text = squeezed(Pdf(f"output/{sample.stem}.pdf").text())
    assert cards
    assert [part for card in cards for part in (card["question"], card["answer"]) if squeezed(part) not in text] == []


def test_school_notation_and_markup_print_as_typed(deck):
    texts = ["H₂O and x²", "¾ → ⅛ ≠ π", "α, β, Ω", "🐸 or 🚀", "<b>{{ x }}</b>", "a < b & c"]
    fronts = deck([(text, "007") for text in texts]).fronts
    assert [text for text in texts if text not in fronts] == []


@pytest.mark.parametrize(
    ("answers", "front", "back"), [("front", True, False), ("back", False, True), ("key", False, False)]
)
def test_the_answer_stands_where_it_is_asked_for(deck, answers, front, back):
    made = deck([("Capital of Peru?", "Lima")], "--answers", answers)
    assert ("Lima" in made.fronts, "Lima" in made.backs) == (front, back)
    assert Path("deck-key.pdf").exists() == (answers == "key")


def test_a_flash_cards_answer_lies_behind_its_question():
    pdf, entries = placed("\n".join(["Question\tAnswer", *(f"Q{n}?\tA{n}." for n in range(11))]), answers="back")
    for number, front in enumerate(entry for entry in entries if entry.side == "front"):
        assert f"Q{number}?" in pdf.text(front.page, front.box)
        assert f"A{number}." in pdf.text(front.page + 1, front.box.mirrored(pdf.size()[0]))


def test_twelve_categories_differ_in_colour_and_in_pattern():
    rows = (f"Same question {n}?\tYes\tTopic {n}" for n in range(12))
    pdf, entries = placed("\n".join(["Question\tAnswer\tCategory", *rows]))
    backs = [pdf.crop(e.page, (e.box.x + 1, e.box.y + 1, 61, 9)) for e in entries if e.side == "back"]
    assert len(backs) == 12

    def pattern(image):
        grey = image.convert("L")
        ground = ImageStat.Stat(grey).median[0]
        return grey.point(lambda level: 255 * (abs(level - ground) > 6))

    for one, other in combinations(backs, 2):
        assert sum(abs(a - b) for a, b in zip(*(ImageStat.Stat(b).median for b in (one, other)), strict=True)) > 60
        assert ImageStat.Stat(ImageChops.difference(pattern(one), pattern(other))).mean[0] > 0.05 * 255


def test_each_set_has_its_own_mark_on_both_sides_and_the_title_is_on_the_backs():
    pdf, entries = placed("Question\tAnswer\nWhy?\tBecause", sets=3, title="Class 4b")
    for side in ("front", "back"):
        cards = [entry for entry in entries if entry.side == side]
        assert len(cards) == 3
        for number, card in enumerate(cards, 1):
            assert str(number) in pdf.text(card.page, card.box).split()
            assert ("Class 4b" in pdf.text(card.page, card.box)) == (side == "back")


def test_copies_are_printed_and_none_leaves_a_card_out(deck):
    rows = [("Thrice?", "a", "3"), ("Once?", "b", ""), ("Never?", "c", "0")]
    made = deck(rows, header=("Question", "Answer", "Copies"))
    assert [made.fronts.count(row[0]) for row in rows] == [3, 1, 0]
    assert "4 cards" in made.summary


def test_blank_cards_have_each_categorys_name_and_the_same_backs(deck):
    rows = [("Why?", "So", "Art"), ("How?", "Thus", "Music")]
    made = deck(rows, "--blank-cards", "2", "--title", "4b", header=("Question", "Answer", "Category"))
    blanks = made.pdf("-blank-cards")
    assert [blanks.text(1).count(name) for name in ("Art", "Music", "?")] == [2, 2, 0]
    assert [blanks.text(2).count(back) for back in ("4b Art", "4b Music")] == [2, 2]
    assert "2 cards" in made.summary


def test_shuffling_follows_its_seed_and_keeps_the_right_letter(deck):
    rows = [(f"Which {n}?", f"w{n}", f"x{n}", f"y{n}", f"z{n}", "B") for n in range(9)]
    first, again, other = (deck(rows, "--seed", seed, header=CHOICES).fronts for seed in (5, 5, 6))
    assert first == again != other
    letters = re.findall(r"([A-D]) · x(\d)", first)
    assert len(letters) == 9
    assert len({letter for letter, _ in letters}) > 1
    assert all(f"{letter} x{n}" in first for letter, n in letters)


def test_options_that_refer_to_each_other_keep_their_order(deck):
    made = deck([("Which swim?", "Cod", "Eel", "Ray", "All of the above", "D")], "--seed", "3", header=CHOICES)
    assert "A Cod B Eel C Ray D All of the above" in made.fronts


@pytest.mark.parametrize(("lang", "labels"), [("de", "Richtig Falsch Antwort"), ("ru", "Верно Неверно Ответ")])
def test_labels_are_in_the_decks_language(deck, lang, labels):
    made = deck([("2 + 2 = 4", "True"), ("2 + 2 = 5", "False")], "--lang", lang)
    assert labels in made.fronts
    assert not re.search("True|False|Answer|sheet", made.fronts)


@pytest.mark.parametrize("size", ["poker", "bridge", "mini", "tarot", "index", "70x100", "3x5in"])
def test_every_size_is_true_and_keeps_its_text_inside(size):
    pdf, (front, *_) = placed(
        "Question\tA\tB\tC\tCorrect\nWhich gas do plants take in?\tNeon\tCO₂\tArgon\tB", size=size
    )
    assert sorted(front.box.size) == pytest.approx(sorted(card_size(size)))
    assert all(words in pdf.text(front.page, front.box.grown(-2.5)) for words in ("plants", "Argon", "B · CO₂"))


@pytest.mark.parametrize("part", ["-key", "-worksheet"])
def test_large_print_holds_on_the_papers_too(deck, part):
    pdf = deck([("x" * 70, "xx xx")], "--large-print", "--answer-key", "--worksheet", "--size", "150x200").pdf(part)
    assert min(size for character, size, _ in pdf.characters(1) if character == "x") >= 14


def test_the_summary_names_the_paper_of_a_key_that_is_not_on_the_cards(deck):
    line = "Print the key and the worksheet on"
    assert line in deck([("Why?", "So")], "--paper", "3x5", "--answer-key", "--worksheet").summary
    assert line not in deck([("Why?", "So")], "--paper", "letter", "--answer-key", "--worksheet").summary


def test_large_print_has_no_question_under_14_pt(deck):
    pdf = deck([(" ".join(["xxxx"] * 14), "xx xx")], "--large-print").pdf()
    assert min(size for character, size, _ in pdf.characters(1) if character == "x") >= 14


@pytest.mark.parametrize("answers", ["front", "back"])
def test_large_print_enlarges_the_label_and_the_number(deck, answers):
    pdf = deck([("xxxx?", "xx")], "--large-print", "--answers", answers).pdf()
    sizes = {character: round(size) for character, size, _ in pdf.characters(1) if size > 9}
    assert (sizes["1"], sizes.get("w")) == (11, 11 if answers == "front" else None)


def test_long_text_is_refused_with_a_size_that_then_holds_it_whole(deck):
    rows = [("Short?", "a"), (LONG, "b"), (LONG + " And there?", "c")]
    made = deck(rows)
    assert made.status == 1
    assert re.findall(r"deck\.csv:(\d)", made.said) == ["3", "4"]
    assert not Path("deck.pdf").exists()
    made = deck(rows, "--size", re.search(r"--size ([\w-]+)", made.said)[1])
    assert squeezed(made.fronts).count("Whydoestheriverbendhere?") == 60
    assert min(size for character, size, _ in made.pdf().characters(1) if character == "W") >= 8


@pytest.mark.parametrize(("pixels", "blurred"), [(40, True), (600, False)])
def test_a_picture_is_printed_and_a_small_one_gets_a_warning(deck, pixels, blurred):
    Image.new("RGB", (pixels, pixels), (255, 0, 255)).save("flower.png")
    made = deck([("What is this?", "A flower", "flower.png")], header=("Question", "Answer", "Picture"))
    colours = made.pdf().image(1, 50).getcolors(1 << 20)
    assert sum(count for count, colour in colours if colour == (255, 0, 255)) > 1500
    assert ("warning[low-resolution]" in made.said) == blurred


@pytest.mark.parametrize(("name", "code"), [("junk.png", "bad-picture"), ("../out.png", "outside-folder")])
def test_a_bad_picture_is_an_error_on_its_row(deck, name, code):
    Path("junk.png").write_text("not a picture")
    made = deck([("Fine?", "Yes", ""), ("This?", "No", name)], header=("Question", "Answer", "Picture"))
    assert made.status == 1
    assert f"error[{code}]" in made.said
    assert "deck.csv:3" in made.said


def test_repeated_questions_and_options_are_warnings(deck):
    rows = [("Which?", "x", "x", "y", "z", "C")] * 2
    made = deck(rows, header=CHOICES)
    assert made.fronts.count("Which?") == 2
    assert {"duplicate-card", "duplicate-option"} <= set(re.findall(r"warning\[(.*?)\]", made.said))


def test_a_language_without_labels_is_a_warning(deck):
    assert "warning[no-labels]" in deck([("Why?", "So")], "--lang", "sw").said


def test_the_question_file_is_never_overwritten(deck, run):
    deck([("Why?", "So")])
    assert run("deck", "deck.csv", "--out", "deck.csv").exit_code == 2
    assert "Why?" in Path("deck.csv").read_text(encoding="utf-8")


def test_options_that_fill_the_card_are_named_as_the_cause(run):
    row = "Largest?,Mars,Jupiter,Venus,Earth,Neptune,Mercury,B,Space"
    Path("deck.csv").write_text(f"Question,A,B,C,D,E,F,Correct,Category\n{row}\n")
    assert "with its 6 options does not fit" in run("deck", "deck.csv", "--large-print").stderr
