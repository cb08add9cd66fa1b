"""What an object's name makes it do."""

import io

import openpyxl
import pytest
from openpyxl.drawing.image import Image as SheetImage

from support.own_games import OwnGame, cards, faces, png, svg

RED, GREEN, BLUE, BLACK, WHITE = (255, 0, 0), (0, 128, 0), (0, 0, 255), (0, 0, 0), (255, 255, 255)
HALVES = png("red", (1600, 800), "blue")


def test_a_picture_covers_its_shape_undistorted_and_an_icon_fits_inside(tmp_path):
    body = '<g transform="scale(2 1)"><ellipse name="@picture art/{Name}.png" cx="15" cy="25" rx="10" ry="20"/></g>'
    body += '<rect name="@icon Art" x="10" y="50" width="30" height="30"/>'
    table = "Name,Art\nAsh Drake!,ash-drake\n,\nx,\n"
    first, last = faces(cards(tmp_path, body, table, art__ash_drake_PNG=HALVES, art__x_png=png("green")))
    assert [first.colour(*at) for at in ((12, 25), (29, 6), (31, 44), (12, 7))] == [RED, RED, BLUE, WHITE]
    assert [first.colour(*at) for at in ((11, 58), (39, 72), (25, 56), (25, 74))] == [RED, BLUE, WHITE, WHITE]
    assert (last.colour(30, 25), last.colour(25, 65)) == (GREEN, WHITE)


def test_one_object_of_a_file_is_an_icon_and_a_black_one_can_be_coloured(tmp_path):
    sheet = '<g transform="translate(50)"><rect id="wood" width="4" height="4" fill="green"/></g>'
    sheet += '<symbol id="ore" viewBox="0 0 2 2"><rect width="2" height="2"/></symbol><rect width="99" height="9"/>'
    body = '<rect name="@icon Art @fill Ink" x="10" y="10" width="20" height="20"/>'
    wood, ore = faces(cards(tmp_path, body, "Art,Ink\nicons.svg#wood,red\nore,red\n", icons_svg=svg(sheet, 99, 9)))
    assert [face.colour(x, 11) for face in (wood, ore) for x in (11, 29, 31)] == [GREEN, GREEN, WHITE, RED, RED, WHITE]


def test_a_picture_that_lies_on_a_sheets_row_fills_its_empty_cell(tmp_path):
    book = openpyxl.Workbook()
    for row in (["Name", "Art"], ["a"], ["b"]):
        book.active.append(row)
    book.active.add_image(SheetImage(io.BytesIO(png("blue"))), "B3")
    book.save(stream := io.BytesIO())
    files = {"all.xlsx": stream.getvalue(), "card.svg": svg('<rect name="@picture Art" width="40" height="40"/>')}
    game = OwnGame(tmp_path, "cards: {kind: cards, table: all.xlsx, front: card.svg}", files)
    assert [face.colour(20, 20) for face in faces(game)] == [WHITE, BLUE]


def test_conditions_choose_what_is_drawn(tmp_path):
    conditions = {
        "Attack": "110",
        "no Attack": "001",
        "Type is spell": "100",
        "Type is not Spell": "011",
        "Type is Spell or Trap": "110",
        "Attack is 2.0": "010",
        "Attack >= 1": "010",
        "Tags has fly": "100",
        "No of legs": "010",
    }
    body = "".join(
        f'<rect name="@if {name.replace(">", "&gt;")}" x="{5 + 6 * index}" y="9" width="4" height="4"/>'
        for index, name in enumerate(conditions)
    )
    table = 'Attack,Type,Tags,No of legs\n0,Spell,"Fly, swim",no\n2,Trap,butterfly,yes\n,Beast,,FALSE\n'
    drawn = faces(cards(tmp_path, body, table))
    shown = ["".join(str(int(f.colour(7 + 6 * index, 11) == BLACK)) for f in drawn) for index in range(len(conditions))]
    assert dict(zip(conditions, shown, strict=True)) == conditions


def test_fill_and_stroke_come_from_the_palette_or_the_cell(tmp_path):
    body = '<g name="@fill Type"><rect x="5" y="5" width="9" height="9"/><text x="20" y="20" font-size="20">I</text>'
    body += '<rect name="@fill Edge" x="40" y="5" width="9" height="9"/></g>'
    body += '<rect name="@stroke Edge" x="5" y="30" width="20" height="20" fill="green" stroke-width="2"/>'
    spell, other = faces(cards(tmp_path, body, "Type,Edge\nspell,#00f\n,008000\n", 'palette: {Spell: "#ff0000"}'))
    spots = (9, 9), (23, 15), (44, 9), (5, 40), (15, 40)
    assert [spell.colour(*at) for at in spots] == [RED, RED, BLUE, BLUE, GREEN]
    assert [other.colour(*at) for at in spots] == [BLACK, BLACK, GREEN, GREEN, GREEN]


def runs(face, y=None, x=None):
    """The start and the end of each dark stretch along a line, in whole millimetres."""
    dark = [face.colour(*((at / 5, y) if y else (x, at / 5)))[0] < 128 for at in range(315 if y else 440)]
    return [round(at / 5) for at in range(1, len(dark)) if dark[at] != dark[at - 1]]


def test_an_object_is_repeated_in_the_direction_that_its_name_gives(tmp_path):
    body = '<rect name="@repeat Cost" x="5" y="5" width="10" height="4"/>'
    body += '<rect name="@repeat Cost up" x="50" y="70" width="4" height="10"/>'
    none, three = faces(cards(tmp_path, body, "Cost,N\n,a\n3,b\n"))
    assert (runs(none, y=7), runs(none, x=52)) == ([], [])
    assert runs(three, y=7) == pytest.approx([5, 15, 16.5, 26.5, 28, 38], abs=0.5)
    assert runs(three, x=52) == pytest.approx([47, 57, 58.5, 68.5, 70, 80], abs=0.5)


def test_a_turned_object_is_repeated_at_its_own_width(tmp_path):
    body = '<g name="@repeat Cost"><circle cx="10" cy="10" r="5" transform="rotate(45 10 10)"/></g>'
    (face,) = faces(cards(tmp_path, body, "Cost\n2\n"))
    assert runs(face, y=10) == pytest.approx([5, 15, 16.5, 26.5], abs=0.5)


def test_a_row_closes_up_and_stays_centred(tmp_path):
    boxes = "".join(
        f'<rect name="@if {n}" x="{x}" y="9" width="10" height="4"/>' for n, x in zip("CAB", (38, 10, 24), strict=True)
    )
    drawn = faces(cards(tmp_path, f'<g name="@row">{boxes}</g>', "A,B,C\n1,1,1\n1,,1\n,,1\n"))
    assert [runs(face, y=11) for face in drawn] == [[10, 20, 24, 34, 38, 48], [17, 27, 31, 41], [24, 34]]


def test_what_changes_keeps_the_clip_and_opacity_round_it(tmp_path):
    body = '<clipPath id="c"><rect width="10" height="40"/></clipPath>'
    body += '<g transform="scale(2)" clip-path="url(#c)" opacity=".5">'
    (face,) = faces(cards(tmp_path, body + '<rect name="@fill C" width="30" height="10"/></g>', "C\nred\n"))
    assert face.colour(19, 10) == pytest.approx((255, 127, 127), abs=1)
    assert face.colour(21, 10) == WHITE
