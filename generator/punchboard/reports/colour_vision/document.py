"""A PDF that shows a game as colour-blind players and a greyscale printer see it, with the distances measured."""

import io
from collections.abc import Iterator, Sequence

from PIL.Image import Image

from punchboard.checks.sight.vision import VISIONS, seen_image
from punchboard.components.lineup import Display
from punchboard.components.miniature import cut_out, fan
from punchboard.components.piece import Form
from punchboard.components.workshop import Kit
from punchboard.core.geometry import Box
from punchboard.render.pdf.document import PdfDocument
from punchboard.render.pixels import render
from punchboard.reports.colour_vision.table import BODY, NOTE, PAGE, TITLE, Writer, column, distance_pages
from punchboard.scene.items import Item, Picture, Raster

_DPI = 200
_GAP = 4.0
_STAGE = Box.between(BODY.x, BODY.y + 19, BODY.right, BODY.bottom)
_THUMBNAILS = Box(BODY.x, BODY.y + 26, BODY.width, 36)
_ABOUT = {
    "typical": "The colours as they are printed.",
    "protan": "No red-sensitive cones: reds look dark, and are mistaken for greens and browns.",
    "deutan": "No green-sensitive cones. Its milder form is the commonest kind of colour blindness.",
    "tritan": "No blue-sensitive cones, which is rare: blues are mistaken for greens, and yellows for pinks.",
    "greyscale": "As a black-and-white printer gives it. Only lightness, patterns and shapes are left.",
}
_METHOD = (
    "Each number is the distance (CIEDE2000) between two colours, taken from the rendered pieces, as that viewer sees "
    "them. A framed one is under the least for its column. The pages after the table show each view large."
)


def colour_vision_report(kit: Kit, display: Display) -> bytes:
    write = Writer()
    title = f"{kit.title.text if write.can_print(kit.title.text) else kit.game}: colour vision"
    boards = [piece for component in kit.components if component.form is Form.BOARD for piece in component.pieces]
    sides = [cut_out(board) for board in boards] + [cut_out(board, "back") for board in boards if board.back]
    rows = [(sides, 5.0), *((faces, 2.0) for faces in display.faces)]
    rows += [([sample.picture for sample in lineup.samples], 1.0) for lineup in display.lineups]
    stage = render(_STAGE.size, _arranged(rows), _DPI)

    head = [*write(title, TITLE, BODY._replace(height=11)), *write(_METHOD, NOTE, Box(BODY.x, BODY.y + 12, 180, 11))]
    for index, vision in enumerate(VISIONS if sides else ()):
        box = column(index, _THUMBNAILS).grown(-0.6)
        small = render(box.size, [sides[0].fitted(box.size.box)], _DPI)
        head.append(_raster(seen_image(small, vision.name), box))
    pages = list(distance_pages(display.lineups, write, head, _THUMBNAILS.bottom))
    for vision in VISIONS:
        viewer = str(vision.viewer)
        heading = write(viewer[0].upper() + viewer[1:], TITLE, BODY._replace(height=11))
        about = write(_ABOUT[vision.name], NOTE, Box(BODY.x, BODY.y + 11, BODY.width, 6))
        pages.append([*heading, *about, _raster(seen_image(stage, vision.name), _STAGE)])

    document = PdfDocument(title, "en")
    for items in pages:
        document.add_page(PAGE, items)
    return document.finish()


def _arranged(rows: Sequence[tuple[Sequence[Picture], float]]) -> Iterator[Item]:
    """Stacks the rows. Each gets its share of the height, or less if it is too wide for that."""
    strips = [(fan(pictures, 1.08), share) for pictures, share in rows if pictures]
    top, room, shares = 0.0, _STAGE.height - _GAP * len(strips), sum(share for _, share in strips)
    for strip, share in strips:
        height = min(room * share / shares, _STAGE.width * strip.size.height / strip.size.width)
        yield strip.fitted(Box(0.5, top + _GAP / 2, _STAGE.width - 1, height))
        top, room, shares = top + height + _GAP, room - height, shares - share


def _raster(image: Image, box: Box) -> Raster:
    data = io.BytesIO()
    image.save(data, "JPEG", quality=88, subsampling=0)
    return Raster(data.getvalue(), box)
