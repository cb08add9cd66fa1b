"""Reads finished PDFs back: their text, type sizes and pixels. Lengths are millimetres from the top left."""

import ctypes
import json
import math
import re
from collections import Counter
from functools import cache
from itertools import groupby
from pathlib import Path

import pypdfium2
import pypdfium2.raw as pdfium
from PIL import ImageChops, ImageStat

POINTS = 72 / 25.4
PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}


def plain(text):
    """Without line ends, no-break spaces and the hyphens that the line setter adds."""
    return " ".join(text.replace("\ufffe", "").replace("\x02", "").replace("\u00ad", "").split())


def squeezed(text):
    """Lines break at spaces and hyphens, so neither counts."""
    return re.sub(r"[\s-]", "", plain(text))


def difference(one, other):
    """Of two images: the mean for the channel in which they differ most, from 0 to 255."""
    return max(ImageStat.Stat(ImageChops.difference(one, other.resize(one.size))).mean)


class Pdf:
    def __init__(self, source):
        self.document = pypdfium2.PdfDocument(source if isinstance(source, bytes) else Path(source).read_bytes())
        self.pages = range(1, len(self.document) + 1)
        self.image = cache(self._image)
        self._text_page = cache(self._upright_text_page)

    def _upright_text_page(self, number):
        """PDFium puts lines in order only if most of them run across the page."""
        page, matrix = self.document[number - 1], pdfium.FS_MATRIX()
        text, turns = page.get_textpage(), Counter()
        for index in range(0, text.count_chars(), 5):
            pdfium.FPDFText_GetMatrix(text, index, matrix)
            turns[round(math.degrees(math.atan2(matrix.b, matrix.a)) / 90) * 90 % 360] += 1
        turn = max(turns, key=turns.get, default=0)
        if turn:
            page.set_rotation(turn)
            text = self.document[number - 1].get_textpage()
            page.set_rotation(0)
        return text

    def size(self, page=1):
        return tuple(round(length / POINTS, 2) for length in self.document[page - 1].get_size())

    def text(self, page=None, box=None):
        if page is None:
            return " ".join(self.text(number) for number in self.pages)
        if box is None:
            return plain(self._text_page(page).get_text_range())
        (x, y, width, height), tall = box, self.size(page)[1]
        bounds = (x, tall - y - height, x + width, tall - y)
        return plain(self._text_page(page).get_text_bounded(*(length * POINTS for length in bounds)))

    def characters(self, page):
        """Each visible character with its printed size in points and its box."""
        text, tall, matrix = self._text_page(page), self.size(page)[1], pdfium.FS_MATRIX()
        for index in range(text.count_chars()):
            character = chr(pdfium.FPDFText_GetUnicode(text, index))
            if not character.isspace():
                pdfium.FPDFText_GetMatrix(text, index, matrix)
                size = pdfium.FPDFText_GetFontSize(text, index) * math.hypot(matrix.a, matrix.b)
                left, bottom, right, top = (length / POINTS for length in text.get_charbox(index))
                yield character, round(size, 2), (left, tall - top, right - left, top - bottom)

    def fonts(self, page):
        """Each stretch of characters in one font: the font's name, and the characters without spaces."""
        text, name, lettered = self._text_page(page), ctypes.create_string_buffer(100), []
        for index in range(text.count_chars()):
            if not (character := chr(pdfium.FPDFText_GetUnicode(text, index))).isspace():
                pdfium.FPDFText_GetFontInfo(text, index, name, len(name), None)
                lettered.append((name.value.decode().rpartition("+")[2], character))
        return [(font, "".join(c for _, c in run)) for font, run in groupby(lettered, lambda pair: pair[0])]

    def _image(self, page, dpi=100):
        return self.document[page - 1].render(scale=dpi / 72).to_pil().convert("RGB")

    def crop(self, page, box, dpi=100):
        x, y, width, height = (round(length * dpi / 25.4) for length in box)
        return self.image(page, dpi).crop((x, y, x + width, y + height))


class PrintedKit:
    def __init__(self, folder):
        self.folder = Path(folder)
        self.manifest = json.loads((self.folder / "manifest.json").read_bytes())
        self.counts = Counter((piece["kind"], piece["side"]) for piece in self.manifest["pieces"])
        self.pdf = cache(lambda name: Pdf(self.folder / name))

    def pieces(self, kind, side="front"):
        """Never none, as a test that loops over them would then pass unseen."""
        assert self.counts[kind, side], f"the kit has no {side} of a {kind}"
        return [piece for piece in self.manifest["pieces"] if piece["kind"] == kind and piece["side"] == side]

    def piece(self, kind, piece_id, side="front"):
        (found,) = (piece for piece in self.pieces(kind, side) if piece["id"] == piece_id)
        return found

    def text(self, piece):
        return self.pdf(piece["file"]).text(piece["page"], piece["box_mm"])

    def image(self, piece, dpi=100):
        return self.pdf(piece["file"]).crop(piece["page"], piece["box_mm"], dpi)
