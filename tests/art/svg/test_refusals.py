"""What cannot be printed as it was drawn is refused with its line, and no link leaves the game's folder."""

import pytest
from PIL import Image

from punchboard.core import limits
from punchboard.core.diagnostics import InputError, Problems
from punchboard.text.fonts import FontSet
from support.drawings import drawing, pdf_of, printed, read
from support.printed import Pdf
from support.type import square_font

BLUR = '<filter id="f"><feGaussianBlur stdDeviation=".1"/></filter>'
LINKS = {
    "picture": '<image href="%s" width="100" height="100"/>',
    "filtered picture": BLUR + '<g filter="url(#f)"><image xlink:href="%s" width="100" height="100"/></g>',
    "filter's picture": '<filter id="f"><feImage href="%s"/></filter><rect width="100" height="100" filter="url(#f)"/>',
}


def refusal(source, folder=None, **surroundings):
    with pytest.raises(InputError) as failure:
        read(source, folder, **surroundings)
    (found,) = failure.value.diagnostics
    return found


def doubling(first, use, times):
    return first + "".join(use.format(n=n + 1, before=n) for n in range(times))


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("<g>", "malformed"),
        ('<circle r="nan"/>', "not a length"),
        ('<circle r="1" transform="spin(3)"/>', "not a transform"),
        ('<circle r="1" clip-path="circle(50%)"/>', "cannot be printed"),
        ('<meshgradient id="m"/><circle r="1" fill="url(#m)"/>', "mesh gradient"),
        ("<flowRoot><flowPara>Hi</flowPara></flowRoot>", "text frame"),
        ('<foreignObject><div style="background:conic-gradient(red,blue)"/></foreignObject>', "web page"),
        ('<text style="text-shadow:1px 1px red">Hi</text>', "“text-shadow: 1px 1px red” cannot be printed"),
        ('<text font-family="Lobster Two">Hi</text>', "no font called “Lobster Two”"),
        ("<text>\U00013000</text>", "no font can print"),
        ('<style>@import "other.css";</style>', "@import"),
        ('<use href="other.svg#a"/>', "not an id in this file"),
        ('<circle r="1" fill="url(https://example.org/a.svg#g)"/>', "not an id in this file"),
        ('<image href="data:image/png;base64,AAAA"/>', "data:…"),
    ],
)
def test_what_cannot_be_printed_is_refused_with_its_line(body, cause):
    found = refusal(drawing(body))
    assert (cause in found.message, found.line) == (True, 2), found


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ('<circle r="1" fill="rede"/>', "not an opaque colour"),
        ('<path d="M1"/>', "malformed"),
        ('<circel r="1"/>', "not an element"),
        ('<circle r="1" fill="url(#g)"/>', "not an id"),
        ('<g id="a"><use href="#a"/></g>', "refers to itself"),
    ],
)
def test_a_slip_that_a_browser_would_pass_over_is_refused_in_a_template(body, cause):
    assert cause in refusal(drawing(body), placed={}).message
    assert read(drawing(body)).size == (100, 100)


@pytest.mark.parametrize(
    "declared",
    ['<!ENTITY a SYSTEM "secret.txt">', '<!ENTITY b "x"><!ENTITY a "&b;&b;">', f'<!ENTITY a "{"x" * 30000}">'],
)
def test_an_entity_that_reads_a_file_or_grows_is_refused(declared):
    assert "entities" in refusal(f"<!DOCTYPE svg [{declared}]>" + drawing("&a;" * 1000)).message


@pytest.fixture
def game(tmp_path):
    (tmp_path / "game/art").mkdir(parents=True)
    for name in ("outside.png", "game/red one.png"):
        Image.new("RGB", (4, 4), "red").save(tmp_path / name)
    (tmp_path / "game/art/link.png").symlink_to(tmp_path / "outside.png")
    (tmp_path / "game/art/inner.svg").write_text(drawing(LINKS["picture"] % "../../outside.png"))
    return tmp_path / "game"


@pytest.mark.parametrize("link", LINKS)
def test_a_picture_in_the_games_folder_is_printed(game, link):
    for address in ("../red%20one.png", "..\\red one.png", (game / "red one.png").as_uri()):
        assert printed(drawing(LINKS[link] % address), game).getpixel((500, 500)) == (255, 0, 0)


@pytest.mark.parametrize("link", LINKS)
def test_no_link_leads_out_of_the_games_folder(game, link):
    outside = game.parent / "outside.png"
    remote = ("https://example.org/a.png", "//example.org/a.png", "file://example.org/a.png")
    for address in (
        "../../outside.png",
        "%2e%2e/%2e%2e/outside.png",
        outside,
        outside.as_uri(),
        "link.png",
        "inner.svg",
        *remote,
    ):
        found = refusal(drawing(LINKS[link] % address), game)
        assert (found.code in ("outside-folder", "bad-art"), found.file, found.line) == (
            True,
            str(game / "art/a.svg"),
            2,
        )


def test_a_missing_picture_is_named(game):
    found = refusal(drawing(LINKS["picture"] % "gone.png"), game)
    assert (found.code, found.line, "gone.png" in found.message) == ("missing-file", 2, True)


def test_text_is_set_in_the_games_font_and_a_stand_in_is_a_warning(tmp_path):
    fonts, problems = FontSet({}, [square_font(tmp_path / "own.otf", "Hi")]), Problems()
    body = """<text y="30" font-family="'Square-Regular', 'Square'">Hi</text>
    <text y="70" font-family="Gone, sans-serif">Ho</text>"""
    assert Pdf(pdf_of(drawing(body), fonts=fonts, problems=problems)).fonts(1) == [
        ("own", "Hi"),
        ("FiraSans-Regular", "Ho"),
    ]
    assert [(found.severity, found.code, found.line) for found in problems] == [("warning", "missing-font", 3)]


COSTLY = {
    "uses": doubling(
        '<defs><path id="0" d="M0 0H1V1z"/>', '<g id="{n}"><use href="#{before}"/><use href="#{before}"/></g>', 30
    )
    + '</defs><use href="#30"/>',
    "masks": doubling(
        '<mask id="0"><circle r="9" fill="#fff"/></mask>',
        '<mask id="{n}"><circle r="9" mask="url(#{before})"/><circle r="8" mask="url(#{before})"/></mask>',
        30,
    )
    + '<circle r="9" mask="url(#30)"/>',
    "nesting": "<g>" * 200 + "</g>" * 200,
    "path": f'<path d="M0 0{"h1" * 5_100_000}"/>',
    "dashes": '<path d="M0 0H99" stroke="red" stroke-dasharray=".00001"/>',
    "octaves": '<filter id="f"><feTurbulence numOctaves="99999"/></filter><circle r="99" filter="url(#f)"/>',
    "filters": BLUR + '<circle r="99" filter="url(#f)"/>' * 2000,
    "rules": "<style>" + "g *{fill:red}" * 1100 + "</style>" + "<g/>" * 1000,
}


@pytest.mark.parametrize("name", COSTLY)
def test_a_costly_drawing_is_refused_by_a_limit(name):
    assert "limit" in refusal(drawing(COSTLY[name])).message


ITSELF = (
    '<g stroke="url(#p)"><pattern id="p" width=".5" height=".5"><rect width="10" height="10"/></pattern>\n'
    '<circle r="30" filter="blur(1)"/></g>'
)


def test_a_drawing_that_crashes_resvg_is_refused_with_its_line_and_the_next_is_drawn(capfd):
    found = refusal(drawing(ITSELF))
    assert "uses itself" in found.message and found.line
    assert read(drawing(BLUR + '<circle r="99" filter="url(#f)"/>')).items
    assert capfd.readouterr() == ("", "")


def test_the_objects_of_a_drawing_share_their_time_in_resvg(monkeypatch):
    monkeypatch.setattr(limits, "FILTER_SECONDS", 0.05)
    body = BLUR + '<circle cx="50" cy="50" r="9" filter="url(#f)"/>' * 100
    assert "0.05 s of processor time" in refusal(drawing(body)).message


def test_a_pattern_whose_tile_is_too_low_to_measure_paints_nothing():
    body = '<pattern id="p" width=".5" height="1e-30"><rect width="9" height="9"/></pattern>'
    assert not read(drawing(body + '<circle cx="50" cy="50" r="30" fill="url(#p)"/>')).items


def test_a_pattern_with_more_tiles_than_can_be_counted_is_drawn():
    body = '<pattern id="p" width="1e-30" height="9" patternUnits="userSpaceOnUse"><circle r="1"/></pattern>'
    assert pdf_of(drawing(body + '<circle cx="50" cy="50" r="50" fill="url(#p)"/>'), pixels=100)


def test_a_pattern_of_countless_tiles_becomes_pixels():
    body = '<pattern id="p" width=".2" height=".2" patternUnits="userSpaceOnUse"><circle r="1"/></pattern>'
    assert len(pdf_of(drawing(body + '<circle cx="50" cy="50" r="50" fill="url(#p)"/>'))) < 200_000
