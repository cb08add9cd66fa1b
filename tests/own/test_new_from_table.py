"""`new --table`: a folder that builds at once."""

import io
import shutil
from pathlib import Path

import pytest
from openpyxl import Workbook
from openpyxl.drawing.image import Image
from typer.testing import CliRunner

import punchboard
from punchboard.cli.main import app
from support.own_games import Face, png
from support.printed import PrintedKit, squeezed

SAMPLE = Path(__file__).parents[1] / "samples" / "first-game"


def new(table, *flags):
    return CliRunner().invoke(app, ["new", str(table.parent / "game"), "--table", str(table), *flags])


def made(table, *flags, only="cards"):
    """What was said, and the faces of one entry."""
    result = new(table, *flags)
    assert (result.exit_code, result.stderr) == (0, ""), result.output
    return result.stdout, printed(table.parent / "game", only)


def printed(game, only="cards"):
    built = punchboard.build(game, out=game.parent / "out", paper="a4", only=only)
    assert not built.warnings
    kit = PrintedKit(built.folder)
    return [Face(kit, only, piece["id"]) for piece in kit.pieces(only)]


def written(folder, text, encoding="utf-8"):
    (table := folder / "cards.csv").write_bytes(text.encode(encoding))
    return table


def test_every_column_is_printed_and_inkscape_keeps_the_cards(tmp_path):
    said, (drake, bolt) = made(Path(shutil.copy(SAMPLE / "cards.csv", tmp_path)))
    game = tmp_path / "game"
    assert (game / "cards.csv").read_bytes() == (SAMPLE / "cards.csv").read_bytes()
    assert "placeholders: :fire: :zap:" in said
    for words in ("Ash Drake", "Creature", "Cost", "5", "Flying", "When it lands", "It sleeps", "k1"):
        assert squeezed(words) in squeezed(drake.text)
    assert "Cost" not in bolt.text
    assert "Flying" not in bolt.text
    assert drake.colour(1.5, 40) != bolt.colour(1.5, 40)
    assert not punchboard.check(game)
    before = [squeezed(face.text) for face in (drake, bolt)]
    shutil.copy(SAMPLE / "saved-by-inkscape.svg", game / "layouts" / "cards.svg")
    assert [squeezed(face.text) for face in printed(game)] == before


def test_a_long_row_gets_a_larger_card_and_odd_words_stay_text(tmp_path):
    long = "Возьмите карту и положите её под низ колоды. " * 34
    text = f'Название;Вид;Эффект;Notes\n<b>Волк</b>;"a: #1 & ""b""";{long}Конец.;x y z\nЛиса;null;Ходите снова.;\n'
    said, (wolf, _) = made(written(tmp_path, text, "cp1251"), "--title", "{A} <&> *b*")
    assert ", in ru." in said
    assert "left out: Notes" in said
    assert "its copy is UTF-8" in said
    assert wolf.size[1] > 100
    for words in ("<b>Волк</b>", 'a:#1&"b"', "Конец."):
        assert words in squeezed(wolf.text)


def test_pictures_are_copied_and_a_missing_one_gets_a_placeholder(tmp_path):
    (tmp_path / "img").mkdir()
    (tmp_path / "img" / "Fox.png").write_bytes(png("red"))
    (tmp_path / "img" / "owl.png").write_bytes(png("blue", (200, 200)))  # too coarse to fill the window
    table = written(tmp_path, "Name,Art,Cost\nRed,fox.png,1\nBlue,img/owl.png,2\nNone yet,later.jpg,3\n")
    said, (fox, owl, _) = made(table)
    assert "placeholders: art/later.jpg" in said
    assert (fox.colour(31, 35), owl.colour(31, 35)) == ((255, 0, 0), (0, 0, 255))


def test_each_sheet_is_an_entry_with_the_pictures_that_lie_on_it(tmp_path):
    book = Workbook()
    book.active.title = "Rules"
    book.active.append(["Text"])
    book.active.append(["Everyone passes a card to the left."])
    heroes = book.create_sheet("Héros")
    heroes.append(["Nom", "Force", "Image"])
    heroes.append(["Renard", 3])
    heroes.add_image(Image(io.BytesIO(png("red"))), "C2")
    book.create_sheet("Ideas").append(["Nothing yet"])
    book.save(table := tmp_path / "all.xlsx")
    said, (fox,) = made(table, only="heros")
    assert "rules-2: 1 card " in said
    assert "The sheet “Ideas” is left out" in said
    assert fox.colour(31, 30) == (255, 0, 0)


@pytest.mark.parametrize("flags", ["--from gift-tree", "--theme classroom", "--maze-seed 0", "--key text", "--sheet 2"])
def test_a_flag_that_contradicts_the_table_is_a_wrong_call(tmp_path, flags):
    result = new(written(tmp_path, "Name\nFox\n"), *flags.split())
    assert result.exit_code == 2
    assert flags.split()[0] in result.stderr


@pytest.mark.parametrize(
    ("text", "code", "place"),
    [
        ("Id,Name\na,Fox\na,Owl\n", "duplicate-id", "cards.csv:3"),
        ("Name\nFox\nOwl \U0010fffd\n", "missing-glyph", "cards.csv:3"),
        ("Link\nhttps://example.org/a\n", "empty-table", "cards.csv"),
        ("<quiz></quiz>", "unknown-format", "cards.csv"),
    ],
)
def test_a_fault_is_named_in_the_users_table_and_nothing_is_written(tmp_path, text, code, place):
    result = new(table := written(tmp_path, text))
    assert result.exit_code == 1
    assert code in result.stderr
    assert str(tmp_path / place) in result.stderr
    assert list(tmp_path.iterdir()) == [table]


def test_a_sheet_whose_name_no_entry_may_have_gets_a_number(tmp_path):
    book = Workbook()
    for title in ("Info", "Aux"):
        sheet = book.create_sheet(title)
        sheet.append(["Name", "Text"])
        sheet.append(["Fox", "Everyone passes a card to the left."])
    book.save(table := tmp_path / "all.xlsx")
    said, _ = made(table, only="info-2")
    assert "info-2: 1 card " in said and "aux-2: 1 card " in said


def test_an_answer_does_not_become_the_title(tmp_path):
    rows = "Question,Answer\nWhich planet is nearest to the Sun?,Mercury\nWhich ocean is the largest?,Pacific\n"
    assert "lines: Answer" in made(written(tmp_path, rows))[0]
