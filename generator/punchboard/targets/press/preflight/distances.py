"""The rules on sizes and distances. Each yields its faults."""

import math
from collections.abc import Iterable, Iterator
from ctypes import addressof, c_float
from itertools import combinations, pairwise
from typing import Any

import pypdfium2.raw as pdfium

from punchboard.core.geometry import PT, Box, Matrix, Point, scale
from punchboard.core.wording import phrase
from punchboard.scene import paths
from punchboard.targets.press.preflight.structure import Faults
from punchboard.targets.press.preflight.survey import Survey

_Clips = dict[int, tuple[Box, ...]]
"""By the address of PDFium's object for the text."""

_ROUNDING = 0.02
_MOST_BARE = 0.15  # of a cut's length: less than the short side of a card, and more than a figure that touches it
_GLYPH_CORNER = 0.25  # a letter does not fill the corners of its box


def page_boxes(file: Survey) -> Faults:
    for page in range(1, len(file.pages) + 1):
        media, bleed, trim, art = (file.box(page, f"{name}Box") for name in ("Media", "Bleed", "Trim", "Art"))
        if not (media and bleed and trim) or art:
            yield phrase("fault.wrong-boxes", page=page)
        elif not (media.contains(bleed) and bleed.contains(trim)):
            yield phrase("fault.boxes-cross", page=page)


def bleed(file: Survey) -> Faults:
    for page in range(1, len(file.pages) + 1):
        outer, trim = file.box(page, "BleedBox"), file.box(page, "TrimBox")
        if not (outer and trim and outer.contains(trim.grown(file.demands.bleed - _ROUNDING))):
            yield phrase("fault.little-bleed", page=page, bleed=file.demands.bleed)


def filled_bleed(file: Survey) -> Faults:
    for page, proof in file.proofs.items():
        if proof.bare_share > _MOST_BARE:
            yield phrase("fault.white-bleed", page=page)


def die_lines(file: Survey) -> Faults:
    gap = file.demands.die_gap - _ROUNDING
    for page in range(1, len(file.pages) + 1):
        pieces = [Box.around(point for ring in paths.flattened(cut) for point in ring) for cut in file.cuts(page)]
        if file.demands.cut_plate and not pieces and page == 1:
            yield phrase("fault.no-die-line")
        if any(min(piece.size) < file.demands.smallest_piece - _ROUNDING for piece in pieces):
            yield phrase("fault.small-piece", page=page, smallest=file.demands.smallest_piece)
        trim = file.box(page, "TrimBox")
        if trim and not all(trim.contains(piece.grown(gap)) for piece in pieces):
            yield phrase("fault.die-near-edge", page=page, gap=file.demands.die_gap)
        if gap > 0 and any(one.grown(gap).overlaps(other) for one, other in combinations(pieces, 2)):
            yield phrase("fault.dies-too-close", page=page, gap=file.demands.die_gap)


def resolution(file: Survey) -> Faults:
    for page, painted in enumerate(file.pages, 1):
        if (dpi := round(min(painted.resolutions(), default=file.demands.image_dpi))) < file.demands.image_dpi:
            yield phrase("fault.coarse-picture", page=page, dpi=dpi, least=file.demands.image_dpi)


def safe_margin(file: Survey) -> Faults:
    margin = file.demands.safe_margin - _GLYPH_CORNER
    for page in file.distinct_pages:
        if not (trim := file.box(page, "TrimBox")):
            continue
        rings = [_Ring([*ring, ring[0]], margin) for cut in file.cuts(page) for ring in paths.flattened(cut, 6)]
        lettering, clips = file.press.lettering(page), _Clips()
        safe, text = trim.grown(-margin), lettering.get_textpage()
        lines = (Box.between(*(length * PT for length in text.get_rect(i))) for i in range(text.count_rects()))
        printed = file.box(page, "BleedBox") or trim  # a slug is cut off
        if all(
            safe.contains(line) and not any(ring.near(line) for ring in rings)
            for line in filter(printed.overlaps, lines)
        ):
            continue
        for index in range(text.count_chars()):
            box = Box.between(*(length * PT for length in text.get_charbox(index)))
            near = (segment for ring in rings for segment in ring.near(box))
            at_risk = not safe.contains(box) or any(_distance(box, segment) < margin for segment in near)
            if not (at_risk and printed.overlaps(box) and text.get_text_range(index, 1).strip()):
                continue
            clips = clips or _clips_of_text((each.raw for each in lettering.get_objects(max_depth=1)), scale(PT))
            if all(map(box.overlaps, clips[addressof(pdfium.FPDFText_GetTextObject(text, index).contents)])):
                start = " ".join(text.get_text_range(index, min(20, text.count_chars() - index)).split())
                yield phrase("fault.text-near-cut", page=page, quote=start, margin=file.demands.safe_margin)
                break


class _Ring:
    """A closed cut, with the margin that text must keep from it."""

    def __init__(self, points: list[Point], margin: float) -> None:
        self._reach = Box.around(points).grown(margin)
        self._sides = [(Box.around(segment).grown(margin), segment) for segment in pairwise(points)]

    def near(self, box: Box) -> list[tuple[Point, Point]]:
        """Lists the segments that may be too near to a box."""
        return [segment for reach, segment in self._sides if reach.overlaps(box)] if self._reach.overlaps(box) else []


def _distance(box: Box, segment: tuple[Point, Point]) -> float:
    return min(_to_segment(corner, *segment) for corner in box.corners)


def _to_segment(point: Point, start: Point, end: Point) -> float:
    dx, dy = end[0] - start[0], end[1] - start[1]
    along = ((point[0] - start[0]) * dx + (point[1] - start[1]) * dy) / (dx * dx + dy * dy or 1)
    along = min(1, max(0, along))
    return math.dist(point, (start[0] + along * dx, start[1] + along * dy))


def _clips_of_text(objects: Iterable[Any], matrix: Matrix, outer: tuple[Box, ...] = ()) -> _Clips:
    """Finds the bounds of the paths that crop each text. A detail of the board in a booklet hides text so."""
    found: _Clips = {}
    for item in objects:
        if (kind := pdfium.FPDFPageObj_GetType(item)) == pdfium.FPDF_PAGEOBJ_TEXT:
            found[addressof(item.contents)] = (*outer, *map(matrix.box, _clips(item)))
        elif kind == pdfium.FPDF_PAGEOBJ_FORM:
            pdfium.FPDFPageObj_GetMatrix(item, own := pdfium.FS_MATRIX())
            inner = (pdfium.FPDFFormObj_GetObject(item, at) for at in range(pdfium.FPDFFormObj_CountObjects(item)))
            placed = matrix @ Matrix(own.a, own.b, own.c, own.d, own.e, own.f)
            found |= _clips_of_text(inner, placed, (*outer, *map(matrix.box, _clips(item))))
    return found


def _clips(item: Any) -> Iterator[Box]:
    """Yields the bounds of the paths that crop an object, in the coordinates of the page or form that holds it."""
    clip, x, y = pdfium.FPDFPageObj_GetClipPath(item), c_float(), c_float()
    for path in range(pdfium.FPDFClipPath_CountPaths(clip)):
        points = []
        for segment in range(pdfium.FPDFClipPath_CountPathSegments(clip, path)):
            pdfium.FPDFPathSegment_GetPoint(pdfium.FPDFClipPath_GetPathSegment(clip, path, segment), x, y)
            points.append((x.value, y.value))
        if points:
            yield Box.around(points)
