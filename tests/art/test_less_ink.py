"""A user's art in low ink and in mono, judged by its pixels."""

import io
from functools import cache
from pathlib import Path

import pytest
import zxingcpp
from PIL import Image, ImageChops, ImageStat

import punchboard
from punchboard.art.ink.modes import Ink
from punchboard.art.pictures import cut_to_page, decode_picture
from punchboard.art.svg.document import Surroundings
from punchboard.core.diagnostics import Place
from punchboard.core.geometry import Size
from punchboard.render.pdf.document import PdfDocument
from punchboard.scene.items import Raster, walk
from support.printed import Pdf, PrintedKit

PAGE, DENSITY = Size(40, 30), 10  # millimetres, and pixels to each
MODES = pytest.mark.parametrize("mode", ["low", "mono"])
NAVY = '<rect width="40" height="30" fill="#123a6b"/>'
WORDS = '<text x="4" y="26" font-size="3.5" font-family="sans-serif" {}>Gift Tree, для семьи</text>'
NIGHT = f"""<linearGradient id="sky"><stop stop-color="#123a6b"/><stop offset="1" stop-color="#401050"/>
</linearGradient><mask id="half"><rect width="30" height="30" fill="#fff"/></mask>
<rect width="40" height="30" fill="url(#sky)"/><circle cx="10" cy="10" r="6" fill="#f2c14e"/>
<g mask="url(#half)" opacity=".6"><circle cx="30" cy="10" r="6" fill="#8ef"/></g>
<g opacity=".8">{WORDS.format('fill="#fff"')}</g>"""


def svg(body):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 30">{body}</svg>'.encode()


def converted(data, mode):
    return Ink(mode).apply([cut_to_page(decode_picture(data, Surroundings(Place("art")))).fitted(PAGE.box)])


@cache
def pdf_of(data, mode="full"):
    document = PdfDocument("", "en")
    document.add_page(PAGE, converted(data, mode))
    return document.finish()


def seen(data, mode="full"):
    return Pdf(pdf_of(data, mode)).image(1, 25.4 * DENSITY).crop((0, 0, 400, 300))


def saved(image, kind):
    image.save(stream := io.BytesIO(), kind, quality=92)
    return stream.getvalue()


def night(kind):
    return svg(NIGHT) if kind == "SVG" else pdf_of(svg(NIGHT)) if kind == "PDF" else saved(seen(svg(NIGHT)), kind)


def ink(image):
    return 1 - ImageStat.Stat(image.convert("L")).mean[0] / 255


def tones(image, *box):
    return image.crop([at * DENSITY for at in box]).convert("L").getextrema()


def has_colour(image):
    return bool(ImageChops.difference(image, image.convert("L").convert("RGB")).getbbox())


@MODES
@pytest.mark.parametrize("kind", ["SVG", "PDF", "PNG", "JPEG"])
def test_dark_art_saves_ink_and_keeps_its_shapes_and_its_light_text(kind, mode):
    image = seen(night(kind), mode)
    assert ink(image) < {"low": 0.35, "mono": 0.15}[mode] * ink(seen(night(kind)))
    assert has_colour(image) == (mode == "low")
    assert tones(image, 3, 9, 5, 11)[0] < 100 and tones(image, 29, 9, 31, 11)[0] < 100, "the moon's and the mask's edge"
    assert tones(image, 32, 3, 38, 17)[0] > (190 if mode == "low" else 254), "nothing of what the mask hides"
    letters = seen(svg(WORDS.format(""))).convert("L").crop((30, 220, 370, 280))
    strokes, between = (letters.point(lambda level, on=on: 255 * (level in on)) for on in (range(40), [255]))
    found = image.convert("L").crop((30, 220, 370, 280))
    assert ImageStat.Stat(found, strokes).mean[0] < 80 and ImageStat.Stat(found, between).mean[0] > 195
    assert ("для семьи" in Pdf(pdf_of(night(kind), mode)).text(1)) == (kind in ("SVG", "PDF"))


@MODES
@pytest.mark.parametrize(
    "hidden", [WORDS.format('fill="#123a6b"'), WORDS.format('fill="#fff"') + NAVY, WORDS.format('opacity=".05"')]
)
def test_text_that_did_not_show_is_not_brought_out(hidden, mode):
    darkest, lightest = tones(seen(svg(NAVY + hidden), mode), 3, 22, 37, 28)
    assert lightest - darkest < 10


@MODES
def test_a_texts_shadow_does_not_double_it(mode):
    shadow, words = WORDS.format('transform="translate(.4 .4)"'), WORDS.format('fill="#fff"')
    assert ink(seen(svg(NAVY + shadow + words), mode)) < ink(seen(svg(NAVY + words), mode)) + 0.003


@MODES
def test_a_white_logo_for_a_dark_ground_shows_on_paper(mode):
    image = seen(svg('<path d="M5 5h30v8h-22v8h-8z" fill="#fff"/>' + WORDS.format('fill="#fff"')), mode)
    assert tones(image, 15, 12, 25, 14)[0] < 100 and tones(image, 3, 22, 37, 28)[0] < 100


def test_colours_of_one_tone_are_kept_apart_in_mono():
    image = seen(svg('<rect width="40" height="30" fill="#f33"/><rect width="20" height="30" fill="#0a5"/>'), "mono")
    assert tones(image, 19, 10, 21, 20)[0] < 50 and tones(image, 5, 10, 15, 20)[0] == 255


@MODES
def test_a_diagram_in_black_lines_is_left_as_it_is(mode):
    diagram = svg('<path d="M5 20h30l-9-15z" fill="none" stroke="#000" stroke-width=".3"/>' + WORDS.format(""))
    assert not ImageChops.difference(seen(diagram, mode), seen(diagram)).getbbox()
    assert not any(isinstance(item, Raster) for item, _ in walk(converted(diagram, mode)))


@MODES
def test_art_with_roles_keeps_a_see_through_shadow_see_through(mode):
    art = '<circle class="mark" cx="20" cy="15" r="2"/><rect class="shade" width="40" height="30" opacity=".1"/>'
    image = seen(svg('<rect width="40" height="30" fill="#fd6"/>' + art), mode)
    assert tones(image, 17, 12, 23, 18)[0] < 100 and tones(image, 5, 5, 10, 10)[0] > 220


@MODES
@pytest.mark.parametrize("on_a_face", [False, True])
def test_a_qr_code_still_scans(on_a_face, mode):
    code = Image.fromarray(zxingcpp.create_barcode("gift tree", zxingcpp.BarcodeFormat.QRCode).to_image())
    image = Image.new("RGB", (400, 300), "navy" if on_a_face else "white")
    side = code.width * (6 if on_a_face else 10)
    image.paste(code.resize((side, side), Image.Resampling.NEAREST), (60, 5))
    assert [found.text for found in zxingcpp.read_barcodes(seen(saved(image, "PNG"), mode))] == ["gift tree"]


@pytest.mark.slow
def test_a_finished_card_back_takes_less_ink(run):
    assert run("new", "mine", "--from", "gift-tree").exit_code == 0
    (folder := Path("mine/art")).mkdir(exist_ok=True)
    (folder / "card-back.svg").write_bytes(svg(NIGHT).replace(b'"0 0 40 30"', b'"0 0 21.477 30"'))
    backs = {}
    for mode in ("full", "low", "mono"):
        kit = PrintedKit(punchboard.build("mine", lang="en", out=mode, only="tales-01", ink=mode).folder)
        backs[mode] = kit.image(back := kit.piece("card", "tales-01", "back"), 60)
        assert "Gift Tree" in kit.text(back)
    assert ink(backs["mono"]) < ink(backs["low"]) < 0.35 * ink(backs["full"])
    assert not has_colour(backs["mono"])


def test_a_faint_texture_gets_no_outlines():
    dots = '<pattern id="p" width="3" height="3" patternUnits="userSpaceOnUse">'
    dots += '<circle cx="1.5" cy="1.5" r="1" fill="#fff"/>'
    textured = svg(NAVY + dots + '</pattern><rect width="40" height="30" fill="url(#p)" opacity=".3"/>')
    assert seen(textured, "mono").crop((30, 30, 370, 270)).convert("L").getextrema()[0] > 240


def test_a_ground_gets_no_line_along_its_edge_in_low_ink():
    assert seen(svg(NAVY), "low").convert("L").getextrema()[0] > 180
