"""Mistakes in a game of one's own are found before printing, all in one run, each with its file and line."""

import io

import openpyxl
import pytest

from support.own_games import OwnGame, cards, faces, png, svg

TEXT = '<text x="9" y="20" font-size="5">{Name}</text>'
BOXED = '<rect name="@box Name" x="9" y="9" width="30" height="6"/>' + TEXT
TABLE = "Id,Name,Type,Cost,Up,Copies\na,Ash,Beast,3,,2\nb,Bolt,Spell,1,a,\n"


def square(name):
    return f'<rect name="{name}" x="9" y="30" width="20" height="20"/>'


def test_all_mistakes_are_told_in_one_run(tmp_path):
    body = "\n".join(
        [BOXED, square("@picture Art"), square("@fill Colur"), TEXT.replace("<text", '<text font-family="Nonesuch"')]
    )
    table = f"Name,Art,Colour\n{'long ' * 40},a.png,red\n:fier:,b.png,red\nok,gone.png,red\n"
    files = {"t.csv": table, "a.png": png("red"), "b.png": png("red", (40, 40)), "icons/fire.png": png("red")}
    files |= {"f.svg": svg(body.rpartition("\n")[0]), "b.svg": svg(body.rpartition("\n")[2])}
    game = OwnGame(
        tmp_path, "cards: {kind: cards, size: poker, table: t.csv, front: f.svg, back: b.svg, count: 4}", files
    )
    assert set(game.faults()) == {
        ("piece-count", "game.yaml", 5),
        ("unknown-column", "f.svg", 4),
        ("missing-font", "b.svg", 2),
        ("text-overflow", "t.csv", 2),
        ("unknown-icon", "t.csv", 3),
        ("low-resolution", "t.csv", 3),
        ("missing-picture", "t.csv", 4),
    }
    hints = {each.code: each.hint for each in game.diagnostics}
    assert "“Colour”" in hints["unknown-column"]
    assert "“fire”" in hints["unknown-icon"]


@pytest.mark.parametrize(
    ("body", "code"),
    [
        (TEXT.replace("Name", "Nmae"), "unknown-column"),
        (TEXT + square("@if Typ is Spell"), "unknown-column"),
        (TEXT + square("@picture art/{Nam}.png"), "unknown-column"),
        (TEXT + square("@picture"), "unknown-column"),
        (TEXT + square("@pictrue Name"), "bad-art"),
        (TEXT + square("@row"), "bad-art"),
        (TEXT + square("@box Type"), "box-without-text"),
        (TEXT + square("@if Cost &gt; much"), "bad-condition"),
        (TEXT + square("@picture art/gone.png"), "missing-picture"),
        (TEXT + square("@icon ../own.png"), "outside-folder"),
        (TEXT + '<g name="@box Name"/>', "bad-art"),
        (f'<mask id="m">{TEXT}</mask><rect width="9" height="9" mask="url(#m)"/>', "bad-art"),
        (TEXT.replace("<text", '<text writing-mode="tb"'), "bad-art"),
    ],
)
def test_a_mistake_in_a_layout_is_told_once_with_its_line(tmp_path, body, code):
    assert cards(tmp_path, body, TABLE).faults() == [(code, "card.svg", 2)]


@pytest.mark.parametrize(
    ("body", "cell", "code"),
    [
        (TEXT, "A name that runs off the card", "text-overflow"),
        (TEXT.replace('x="9"', 'x="0.5"'), "1", "text-overflow"),
        (BOXED.replace('width="30"', 'width="90"'), "A name that runs off the card", "text-overflow"),
        (square("@fill Name"), "reddish", "unknown-colour"),
        (square("@repeat Name"), "X", "bad-cell"),
        (square("@repeat Name"), "101", "bad-cell"),
        (square("@repeat Name"), "3", "off-the-piece"),
        (f'<g name="@row">{square("@repeat Name")}</g>', "3", "off-the-piece"),
        (square("@picture Name"), "https://example.org/a.png", "missing-picture"),
        (square("@picture Name"), "../../a.png", "outside-folder"),
        (square("@picture Name"), "a b", "ambiguous-file"),
        (square("@icon Name"), "i.svg#nonesuch", "bad-art"),
    ],
)
def test_a_mistake_in_a_cell_is_told_for_each_row_that_has_it(tmp_path, body, cell, code):
    files = {"a-b_png": png("red"), "a_b_png": png("red"), "i_svg": svg('<rect id="a" width="1" height="1"/>')}
    game = cards(tmp_path, body, f"Name,N\n{cell},1\n,2\n{cell},3\n", **files)
    assert game.faults() == [(code, "cards.csv", 2), (code, "cards.csv", 4)]


@pytest.mark.parametrize(
    ("expectation", "found"),
    [
        ("{where: {type: beast}, count: 3}", ("piece-count", "game.yaml", 5)),
        ("{count: [4, 9]}", ("piece-count", "game.yaml", 5)),
        ("{unique: Cost}", ("expectation", "t.csv", 4)),
        ("{filled: Up, where: {Type: [Beast]}}", ("expectation", "t.csv", 2)),
        ("{column: Cost, between: [2, 8]}", ("expectation", "t.csv", 3)),
        ("{column: Type, among: [Beast, Spell]}", ("expectation", "t.csv", 4)),
        ("{column: Up, among: cards.Id}", ("expectation", "t.csv", 4)),
        ("{column: Up, among: crads.Id}", ("unknown-column", "game.yaml", 5)),
        ("{unique: Nmae}", ("unknown-column", "game.yaml", 5)),
        ("{column: Cost}", ("bad-value", "game.yaml", 5)),
    ],
)
def test_an_expectation_that_is_not_met_stops_the_build(tmp_path, expectation, found):
    entry = f"cards: {{kind: cards, table: t.csv, front: c.svg, expect: [{expectation}]}}"
    table = TABLE + "c,Cog,Spel,3,d,\n" * (found[2] == 4)
    assert OwnGame(tmp_path, entry, {"t.csv": table, "c.svg": svg(TEXT)}).faults() == [found]


def test_expectations_that_are_met_count_copies_and_pass_over_empty_cells(tmp_path):
    met = "{where: {Type: Beast}, count: 2}, {unique: [Name, Type]}, {filled: Name}, {column: Up, among: cards.Id}"
    entry = f"cards: {{kind: cards, table: t.csv, front: c.svg, count: 3, expect: [{met}]}}"
    game = OwnGame(tmp_path, entry, {"t.csv": TABLE, "c.svg": svg(TEXT)})
    assert ([face.text for face in faces(game)], game.warnings) == (["Ash", "Ash", "Bolt"], ())


@pytest.mark.parametrize(
    ("table", "found"),
    [
        ("Name\n", ("empty-table", 1)),
        ("Name,name\na,b\n", ("bad-header", 1)),
        ("Name,Cost\nAsh,1\nDeal 1, then 2,3\nb,2\n", ("bad-header", 3)),
        ("Id,Name\na,x\nA,y\n", ("duplicate-id", 3)),
        ("Id,Name\na,x\n,y\n", ("bad-cell", 3)),
        ("Name,Copies\nx,two\n", ("bad-cell", 2)),
        ("Name,Copies\nx,50001\n", ("limit", None)),
    ],
)
def test_a_faulty_table_is_refused(tmp_path, table, found):
    assert cards(tmp_path, TEXT, table).faults() == [(found[0], "cards.csv", found[1])]


@pytest.mark.parametrize(
    ("entry", "code"),
    [
        ("{kind: cards, table: card.csv, front: c.svg}", "missing-file"),
        ("{kind: cards, table: cards.csv, front: d.svg}", "missing-picture"),
        ("{kind: cards, table: cards.csv}", "missing-key"),
        ("{kind: cards, front: a.png}", "missing-key"),
        ("{kind: cards, size: poker, front: a.png, translate: [Name]}", "bad-value"),
        ("{kind: cards, table: cards.csv, front: c.svg, translate: [Nom]}", "unknown-column"),
        ("{kind: card, front: c.svg}", "bad-value"),
        ("{kind: cards, size: pocker, front: c.svg}", "bad-value"),
        ("{kind: tiles, shape: blob, front: c.svg}", "bad-value"),
        ("{kind: tiles, shape: c.svg, front: a.png}", "bad-art"),
    ],
)
def test_a_faulty_entry_is_refused_on_its_line(tmp_path, entry, code):
    files = {"cards.csv": TABLE, "c.svg": svg(TEXT), "a.png": png("red", (744, 1039))}
    assert OwnGame(tmp_path, f"cards: {entry}", files).faults() == [(code, "game.yaml", 5)]


def test_a_die_needs_six_faces_and_a_row_its_layout(tmp_path):
    entries = 'd: {kind: dice, size: 63, table: t.csv, front: c.svg}\ne: {kind: cards, table: t.csv, front: "{Up}.svg"}'
    game = OwnGame(tmp_path, entries, {"t.csv": TABLE, "c.svg": svg(TEXT, 63, 63), "a.svg": svg(TEXT)})
    assert game.faults() == [("piece-count", "t.csv", 1), ("bad-cell", "t.csv", 2)]


def test_pieces_need_format_two(tmp_path):
    game = cards(tmp_path, TEXT, TABLE)
    game.write("game.yaml", (game.path / "game.yaml").read_text().replace("format: 2", "format: 1"))
    assert game.faults() == [("bad-value", "game.yaml", 3)]


def test_a_workbook_with_several_sheets_needs_one_named(tmp_path):
    book = openpyxl.Workbook()
    for title in ("Old", "Battle"):
        sheet = book.create_sheet(title)
        for row in (["My cards"], ["Name", "Cost"], [title, 1]):
            sheet.append(row)
    book.save(stream := io.BytesIO())
    files = {"all.xlsx": stream.getvalue(), "c.svg": svg(TEXT)}
    for table in ("all.xlsx", "{file: all.xlsx, sheet: Batle}"):
        game = OwnGame(tmp_path, f"cards: {{kind: cards, table: {table}, front: c.svg}}", files)
        assert game.faults() == [("which-sheet", "all.xlsx", None)]
    game = OwnGame(tmp_path, "cards: {kind: cards, table: {file: all.xlsx, sheet: battle}, front: c.svg}", files)
    assert [face.text for face in faces(game)] == ["Battle"]


PLAIN = '<svg width="63mm" height="88mm" viewBox="0 0 63 88" id="svg5" xmlns="http://www.w3.org/2000/svg" '
PLAIN += 'xmlns:svg="http://www.w3.org/2000/svg"><defs id="defs2"/>{}</svg>'
FIGMA = '<svg width="63" height="88" viewBox="0 0 63 88" fill="none" xmlns="http://www.w3.org/2000/svg">{}</svg>'
ADOBE = '<?xml version="1.0"?><!-- Generator: Adobe Illustrator --><svg width="63mm" height="88mm">{}</svg>'
SHAPE = '<path d="M9 9h9v9z" fill="black"/>'


@pytest.mark.parametrize(
    ("layout", "advice"),
    [
        (PLAIN.format(TEXT), "Inkscape SVG"),
        (FIGMA.format(SHAPE), 'Include "id"'),
        (svg(SHAPE), "Outline text"),
        (ADOBE.format(TEXT), "Object IDs"),
    ],
)
def test_a_layout_whose_names_were_lost_on_export_says_which_setting_did_it(tmp_path, layout, advice):
    game = cards(tmp_path, layout, TABLE)
    assert game.faults() == [("names-lost", "card.svg", None)]
    assert advice in game.diagnostics[0].hint


def test_what_is_probably_a_slip_is_a_warning(tmp_path):
    game = cards(tmp_path, TEXT + square("@if Type is Spel"), "Name,Type,\nAsh,Spell,note\n")
    game.build(only="cards")
    assert [(each.code, each.line) for each in game.warnings] == [("bad-header", 2), ("bad-condition", 2)]


def test_one_faulty_object_does_not_hide_the_faults_of_the_others(tmp_path):
    body = "\n".join(
        [square("@pictrue Name"), TEXT.replace("<text", '<text font-family="Nonesuch"'), square("@if Tpye")]
    )
    found = [("bad-art", "card.svg", 2), ("missing-font", "card.svg", 3), ("unknown-column", "card.svg", 4)]
    assert cards(tmp_path, body, TABLE).faults() == found


def test_a_lost_brace_or_at_sign_is_a_warning(tmp_path):
    texts = (TEXT.replace("{Name}", typed) for typed in ("{Name}", "{Name", "{{Name}}"))
    game = cards(tmp_path, "\n".join([*texts, square("picture Name"), square("box background")]), "Name\nAsh\n")
    assert "{{" not in faces(game)[0].text
    assert [(each.code, each.line) for each in game.warnings] == [("layout-slip", line) for line in (3, 4, 5)]
