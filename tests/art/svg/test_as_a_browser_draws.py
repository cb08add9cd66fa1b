"""Each feature of SVG prints as resvg draws it, and stays vector if PDF can hold it."""

import base64
import io

import pikepdf
import pytest
from PIL import Image

from punchboard.core.geometry import Box
from punchboard.scene.colour import Inks, gradient_of, inks_of
from punchboard.scene.items import Raster, Role, Shape, walk
from support.damage import fuzz, restructured
from support.drawings import by_resvg, drawing, pdf_of, printed, read, share_that_differs
from support.printed import Pdf

STOPS = '<stop stop-color="gold"/><stop offset="60%" stop-color="#d00"/><stop offset="1" stop-color="navy"/>'
BOX = '<rect x="10" y="20" width="80" height="60" %s/>'
DISC = '<circle cx="50" cy="50" r="30" %s/>'
ZIGZAG = '<path d="M10 80 30 20 50 70 90 30" fill="none" stroke="navy" stroke-width="4" %s/>'
ARROW = '<marker id="m" viewBox="0 0 9 9" refX="4" refY="4.5" %s><path d="M0 0 9 4.5 0 9z" fill="%s"/></marker>'
TILE = '<rect width="10" height="10" fill="teal"/><circle cx="15" cy="15" r="8" fill="red"/>'
SHADOW = '<filter id="f"><feDropShadow dx="4" dy="4" stdDeviation="3"/></filter>'

VECTOR = {
    "id-rule": "<style>#a{fill:green} .b{fill:red}</style>" + DISC % 'id="a" class="b"',
    "rule-order": "<style>.a{fill:red}.b{fill:green}</style>" + DISC % 'class="b a"',
    "important": "<style>g > *:first-child{fill:green !important}</style><g>" + DISC % 'style="fill:red"' + "</g>",
    "comment": "<style><![CDATA[/* .a{fill:red} */ circle{fill:rgb(0,50%,0)}]]></style>" + DISC % 'class="a"',
    "current-colour": '<g color="hsl(120,100%,25%)">' + DISC % 'fill="currentColor"' + "</g>",
    "units": '<rect x="10%" y="1em" width="0.5in" height="15mm" rx="6pt" font-size="12"/>',
    "path-with-a-fault": '<path d="M10 10H90V60z q20 90 60 70 L 5 x 7 7"/>',
    "linear": f'<linearGradient id="g" x2="1" y2="1">{STOPS}</linearGradient>' + BOX % 'fill="url(#g)"',
    "linked-gradient": f'<linearGradient id="a">{STOPS}</linearGradient><radialGradient id="g" xlink:href="#a" '
    'gradientUnits="userSpaceOnUse" cx="0" cy="0" r="1" gradientTransform="translate(50 50)rotate(30)scale(50 20)"/>'
    + BOX
    % 'fill="url(#g)"',
    "focus": f'<radialGradient id="g" fx=".3" fy=".3">{STOPS}</radialGradient>' + DISC % 'fill="url(#g)"',
    "reflect": f'<linearGradient id="g" x2=".4" spreadMethod="reflect">{STOPS}</linearGradient>'
    + BOX % 'fill="url(#g)"',
    "fading-stroke": '<linearGradient id="g"><stop stop-color="red"/><stop offset="1" stop-color="red" '
    'stop-opacity="0"/></linearGradient>' + DISC % "" + BOX % 'fill="none" stroke="url(#g)" stroke-width="12"',
    "fallback": DISC % 'fill="url(#gone) green"',
    "pattern": f'<pattern id="p" width="20" height="20" patternUnits="userSpaceOnUse" patternTransform="rotate(20)">'
    f"{TILE}</pattern>" + BOX % 'fill="url(#p)"',
    "pattern-on-a-stroke": f'<pattern id="p" width=".5" height=".5" viewBox="0 0 20 20">{TILE}</pattern>'
    + DISC % 'fill="none" stroke="url(#p)" stroke-width="20"',
    "opacity": BOX % 'fill="gold"' + DISC % 'fill="#0008" stroke="blue" stroke-width="16" stroke-opacity=".4"',
    "group-opacity": '<g opacity=".5">' + BOX % 'fill="red"' + DISC % 'fill="blue"' + "</g>",
    "blend": BOX % 'fill="gold"' + DISC % 'fill="cyan" style="mix-blend-mode:multiply"',
    "clip-by-box": '<clipPath id="c" clipPathUnits="objectBoundingBox"><circle cx=".5" cy=".5" r=".5"/></clipPath>'
    + BOX % 'clip-path="url(#c)"',
    "clip-even-odd": '<clipPath id="c"><path clip-rule="evenodd" d="M0 0H100V100H0ZM30 30H70V70H30Z"/></clipPath>'
    + BOX % 'clip-path="url(#c)"',
    "clip-of-opposite-turns": '<clipPath id="c"><path d="M0 0H60V60H0Z"/><path d="M40 40V99H99V40Z"/></clipPath>'
    + BOX % 'clip-path="url(#c)"',
    "clipped-clip": '<clipPath id="a"><rect width="50" height="99"/></clipPath><clipPath id="c" clip-path="url(#a)">'
    + DISC % ""
    + "</clipPath>"
    + BOX % 'clip-path="url(#c)"',
    "mask": f'<linearGradient id="g">{STOPS}</linearGradient><mask id="m">{DISC % "fill=%r" % "url(#g)"}</mask>'
    + BOX % 'mask="url(#m)"',
    "alpha-mask": f'<mask id="m" style="mask-type:alpha">{DISC % ""}</mask>' + BOX % 'mask="url(#m)" fill="teal"',
    "markers": ARROW % ('orient="auto"', "red") + ZIGZAG % 'style="marker:url(#m)"',
    "context-marker": ARROW % ('orient="auto-start-reverse"', "context-stroke") + ZIGZAG % 'marker-start="url(#m)"',
    "dashes": DISC % 'fill="none" stroke="red" stroke-width="9" stroke-dasharray="30 10%" stroke-dashoffset="-9"',
    "miter": '<path d="M30 95 40 40 50 95" fill="none" stroke="red" stroke-width="14"/>',
    "paint-order": DISC % 'fill="red" stroke="blue" stroke-width="20" paint-order="stroke"',
    "symbol": '<symbol id="s" viewBox="0 0 10 10"><circle cx="5" cy="5" r="6"/></symbol>'
    '<use href="#s" x="20" width="60" height="100" fill="teal"/>',
    "viewport": '<svg x="20" y="20" width="50" height="40" viewBox="0 0 100 100" '
    f'preserveAspectRatio="xMinYMax slice">{DISC % ""}</svg>',
    "empty origin": BOX % 'transform="rotate(30)" transform-origin=""',
    "origin": BOX % 'transform="rotate(30)" transform-origin="center"',
    "switch": f"<switch>{BOX % 'requiredExtensions=%r' % 'x'}{DISC % ''}{BOX % ''}</switch>",
    "loop": '<g id="a"><use href="#a" x="20"/>' + DISC % 'opacity=".5"' + "</g>",
    "text": '<text x="50" y="45" font-size="24" text-anchor="middle" fill="teal">Gi<tspan font-weight="bold">ft</tspan>'
    '<tspan x="20" dy="1.2em" text-anchor="start" font-style="italic" letter-spacing="4">Tree</tspan></text>',
    "graded-text": f'<linearGradient id="g" gradientUnits="userSpaceOnUse">{STOPS}</linearGradient>'
    '<text x="5" y="70" font-size="60" font-weight="700" fill="url(#g)" stroke="navy" rotate="0 15">Ho</text>',
    "text-as-a-clip": '<clipPath id="c"><text x="9" y="75" font-size="70">Ho</text></clipPath>'
    + BOX % 'clip-path="url(#c)"',
    "text-on-a-path": '<path id="p" d="M10 80 90 30" fill="none"/><text font-size="20" text-anchor="middle">'
    '<textPath href="#p" startOffset="50%">Heron</textPath></text>',
}
PIXELS = {
    "shadow": SHADOW + '<g transform="scale(.9 1.1)" fill="gold">' + BOX % 'filter="url(#f)" opacity=".8"' + "</g>",
    "css-filter": "<style>.a{filter:blur(3px);fill:teal}</style>" + DISC % 'class="a"',
    "filtered-use": f'{SHADOW}<linearGradient id="g">{STOPS}</linearGradient><defs>{DISC % "id=%r" % "d"}</defs>'
    '<use href="#d" x="10" fill="url(#g)" filter="url(#f)"/>',
    "filtered-text": SHADOW + '<text x="9" y="70" font-size="60" fill="red" filter="url(#f)">Ho</text>',
    "vertical-text": '<text x="50" y="9" font-size="40" writing-mode="tb">Tree</text>',
}


def has_pixels(body):
    with pikepdf.open(io.BytesIO(pdf_of(drawing(body)))) as pdf:
        return any(isinstance(part, pikepdf.Stream) and part.get("/Subtype") == "/Image" for part in pdf.objects)


@pytest.mark.parametrize("name", VECTOR | PIXELS)
def test_it_prints_as_resvg_draws_it(name):
    body = (VECTOR | PIXELS)[name]
    expected = by_resvg(drawing(body))
    assert share_that_differs(expected, Image.new("RGB", (9, 9), "white")) > 2
    assert share_that_differs(printed(drawing(body)), expected) < 0.4
    assert has_pixels(body) == (name in PIXELS)


@pytest.mark.parametrize(
    ("body", "same_as"),
    [
        ('<g style="--ink:green">' + DISC % 'style="fill:var(--ink, red)"' + "</g>", DISC % 'fill="green"'),
        (
            BOX % 'style="transform:rotate(.25turn);transform-box:fill-box;transform-origin:center"',
            BOX % 'transform="rotate(90 50 50)"',
        ),
        ("<style>@media (prefers-color-scheme: dark){circle{fill:red}}</style>" + DISC % "", DISC % ""),
        ('<g fill="green">' + DISC % 'fill="rede"' + "</g>", DISC % 'fill="green"'),
        ('<circle style="cx:50px;cy:50%;r:30px"/>', DISC % ""),
        (DISC % 'fill="oklch(62.8% 0.258 29.2)"', DISC % 'fill="red"'),
        (
            '<path d="M1 5H9" transform="scale(10)" stroke="red" stroke-width="8" vector-effect="non-scaling-stroke"/>',
            '<path d="M10 50H90" stroke="red" stroke-width="8"/>',
        ),
        ("<switch><foreignObject><p>Hi</p></foreignObject>" + DISC % "" + "</switch><text><tspan/></text>", DISC % ""),
    ],
)
def test_what_resvg_lacks_prints_as_its_plain_equal(body, same_as):
    assert share_that_differs(printed(drawing(body)), by_resvg(drawing(same_as))) < 0.4


def test_a_drawing_of_one_unit_keeps_its_detail():
    source = drawing('<circle cx=".355" cy=".4" r=".024"/><path d="M.3 .6H.7V.604H.3Z"/>', 'viewBox="0 0 1 1"')
    assert share_that_differs(printed(source), by_resvg(source)) < 0.1


def test_only_the_filtered_object_becomes_pixels_and_text_above_it_stays_text():
    body = SHADOW + '<circle cx="30" cy="30" r="20" filter="url(#f)"/><text y="90" font-size="20">Noël ёж</text>'
    (raster,) = (item for item, _ in walk(read(drawing(body), pixels=1000).items) if isinstance(item, Raster))
    assert Box(5, 5, 50, 50).contains(raster.box)
    assert Image.open(io.BytesIO(raster.data)).width / raster.box.width == pytest.approx(10, abs=0.1)
    assert Pdf(pdf_of(drawing(body))).text() == "Noël ёж"


def test_a_picture_as_figma_saves_it_fills_its_shape():
    halves = Image.new("RGB", (64, 32), "red")
    halves.paste("blue", (32, 0, 64, 32))
    halves.save(png := io.BytesIO(), "PNG")
    source = drawing(
        DISC % 'fill="url(#p)"' + '<defs><pattern id="p" patternContentUnits="objectBoundingBox" width="1" height="1">'
        '<use xlink:href="#i" transform="matrix(.03125 0 0 .03125 -.5 0)"/></pattern><image id="i" width="64" '
        f'height="32" xlink:href="data:image/png;base64,{base64.b64encode(png.getvalue()).decode()}"/></defs>'
    )
    assert share_that_differs(printed(source), by_resvg(source)) < 0.4


def test_a_file_as_illustrator_saves_it_is_read_with_its_entities():
    source = (
        '<!DOCTYPE svg [<!ENTITY ns "http://www.w3.org/2000/svg"><!ENTITY st0 "fill:#008000">]>'
        '<svg xmlns="&ns;" xmlns:i="urn:i" viewBox="0 0 100 100"><switch><foreignObject requiredExtensions="urn:i">'
        "<i:pgfRef/></foreignObject><g>" + DISC % 'style="&st0;"' + "</g></switch><i:pgf>data</i:pgf></svg>"
    )
    assert printed(source).getpixel((500, 500)) == (0, 128, 0)


def test_the_page_is_the_stated_size_with_the_view_box_in_its_middle():
    picture = read(
        drawing('<rect data-slot="all" width="10" height="10"/>', 'width="60mm" height="3cm" viewBox="0 0 10 10"')
    )
    assert picture.stated_size == pytest.approx((60, 30))
    assert (picture.size, picture.slots) == ((10, 5), {"all": Box(2.5, 0, 5, 5)})


def test_the_view_box_may_start_anywhere_and_slots_follow_it():
    body = '<g transform="scale(2)"><rect data-slot="name" width="2" height="1"/></g>'
    assert read(drawing(body, 'viewBox="-10 -5 20 10"')).slots == {"name": Box(10, 5, 4, 2)}


def shapes(body):
    return [item for item, _ in walk(read(drawing(body)).items) if isinstance(item, Shape)]


def test_roles_are_inherited():
    body = '<g class="decor"><circle r="1"/><circle r="1" class="mark"/></g><circle r="1" role="img"/>'
    assert [shape.role for shape in shapes(body)] == [Role.DECOR, Role.MARK, Role.FIGURE]


@pytest.mark.parametrize(
    "written", ["cmyk(100, 60, 0, 10)", "device-cmyk(1 60% 0 .1)", "#0050a0 icc-color(Coated, 1.0, 0.6, 0, 0.1)"]
)
def test_a_colour_keeps_its_inks_also_in_a_gradient(written):
    gradient = f'<linearGradient id="g"><stop stop-color="{written}"/><stop offset="1"/></linearGradient>'
    flat, graded = shapes(gradient + DISC % f'style="fill:{written}"' + DISC % 'fill="url(#g)"')
    assert inks_of(flat.fill) == inks_of(gradient_of(graded.fill).stops[0][1]) == Inks(1, 0.6, 0, 0.1)


def test_damaged_drawings_are_printed_or_refused():
    bodies = [*VECTOR.values(), *PIXELS.values()]

    def make(dice):
        return restructured(drawing("".join(dice.sample(bodies, 2))).encode(), dice, "".join(bodies).encode())

    fuzz("svg", 60, make, lambda data: pdf_of(data.decode(errors="replace"), pixels=100))
