"""Prints an SVG through the reader, and draws it with resvg for comparison."""

import io
from pathlib import Path

import resvg_py
from PIL import Image, ImageChops, ImageFilter

from punchboard.art.pictures import decode_picture
from punchboard.art.svg.document import Surroundings
from punchboard.core.data import FONTS
from punchboard.core.diagnostics import Place
from punchboard.core.geometry import Size, fit
from punchboard.render.pdf.document import PdfDocument
from punchboard.scene.items import Group, Stamp
from support.printed import Pdf

PAGE = Size(100, 100)


def drawing(body, root='viewBox="0 0 100 100"'):
    """The body starts on line 2."""
    return f'<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" {root}>\n{body}</svg>'


def read(source, folder=None, **surroundings):
    place = Place(str(Path(folder or "", "art", "a.svg")))
    return decode_picture(source.encode(), Surroundings(place, folder, **{"pixels": 400, **surroundings}))


def pdf_of(source, folder=None, **surroundings):
    picture, document = read(source, folder, **surroundings), PdfDocument("", "en")
    document.add_page(
        PAGE, [Group((Stamp(picture.items, picture.size.box, precise=True),), fit(picture.size, PAGE.box))]
    )
    return document.finish()


def printed(source, folder=None):
    """Ten pixels to a unit of the usual view box."""
    return Pdf(pdf_of(source, folder)).image(1, 254)


def by_resvg(source):
    fonts = {"font_files": sorted(map(str, FONTS.glob("FiraSans-*.ttf"))), "skip_system_fonts": True}
    names = {"font_family": "Fira Sans", "sans_serif_family": "Fira Sans"}
    data = resvg_py.svg_to_bytes(source, width=500, height=500, dpi=96, background="white", **fonts, **names)
    return Image.open(io.BytesIO(bytes(data))).convert("RGB")


def share_that_differs(one, other):
    """In per cent, leaving out how edges are smoothed."""
    one, other = (image.resize((125, 125), Image.BOX).filter(ImageFilter.GaussianBlur(0.7)) for image in (one, other))
    red, green, blue = ImageChops.difference(one, other).split()
    counts = ImageChops.lighter(ImageChops.lighter(red, green), blue).histogram()
    return 100 * sum(counts[30:]) / sum(counts)
