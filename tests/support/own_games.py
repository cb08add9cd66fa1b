"""Small games of one's own, written into a folder."""

import io
import textwrap

from PIL import Image

import punchboard
from support.printed import PrintedKit

NAMESPACES = 'xmlns="http://www.w3.org/2000/svg" xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape"'


def svg(body, width=63, height=88):
    """A drawing in millimetres. `name="..."` is short for an Inkscape label."""
    body = body.replace(' name="', ' inkscape:label="')
    return f'<svg {NAMESPACES} width="{width}mm" height="{height}mm" viewBox="0 0 {width} {height}">\n{body}\n</svg>'


class OwnGame:
    """`pieces` is the YAML under that key, `more` any further keys, and `files` are texts or bytes by their paths."""

    def __init__(self, tmp_path, pieces, files, more=""):
        self.path, self.out = tmp_path / "own", tmp_path / "out"
        entries = textwrap.indent(textwrap.dedent(pieces).strip(), "  ")
        self.write("game.yaml", f"format: 2\nid: own\ntitle: Own Game\npieces:\n{entries}\n{more}\n")
        for name, content in files.items():
            self.write(name, content)

    def write(self, name, content):
        (file := self.path / name).parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content if isinstance(content, bytes) else content.encode())

    def build(self, **settings):
        """Builds it, and keeps the warnings."""
        settings = {"paper": "a4"} | settings if "target" not in settings else settings
        built = punchboard.build(self.path, out=self.out, **settings)
        self.warnings = built.warnings
        return PrintedKit(built.folder)

    def faults(self, **settings):
        """The code, the file's name and the line of all that stops a build."""
        try:
            punchboard.build(self.path, out=self.out, **settings)
        except punchboard.InputError as refusal:
            self.diagnostics = refusal.diagnostics
            assert not self.out.exists()
            return [
                (each.code, each.file and each.file.replace("\\", "/").rpartition("/")[2], each.line)
                for each in self.diagnostics
            ]
        raise AssertionError("it was built")


class Face:
    """One printed side of a piece, read back. Positions are millimetres from the piece's top left."""

    def __init__(self, kit, kind, piece_id, side="front"):
        self.piece = piece = kit.piece(kind, piece_id, side)
        self._pdf, (self._x, self._y, *self.size) = kit.pdf(piece["file"]), piece["box_mm"]
        self.text = kit.text(piece)

    def colour(self, x, y):
        return self._pdf.image(self.piece["page"], 127).getpixel((int((self._x + x) * 5), int((self._y + y) * 5)))

    @property
    def letters(self):
        """Each with its size in points, and its left, top, right and bottom."""
        return [
            (letter, size, (x - self._x, y - self._y, x - self._x + wide, y - self._y + tall))
            for letter, size, (x, y, wide, tall) in self._pdf.characters(self.piece["page"])
            if 0 <= x - self._x <= self.size[0] and 0 <= y - self._y <= self.size[1]
        ]

    @property
    def extent(self):
        """Left, top, right and bottom of all its text."""
        left, top, right, bottom = zip(*(box for _, _, box in self.letters), strict=True)
        return min(left), min(top), max(right), max(bottom)

    @property
    def sizes(self):
        return {size for _, size, _ in self.letters}

    @property
    def fonts(self):
        return self._pdf.fonts(self.piece["page"])


def cards(tmp_path, body, table, more="", **files):
    """A game of poker cards with one layout. In the names of `files`, "__" is a slash and the last "_" a full stop."""
    named = {".".join(name.replace("__", "/").rsplit("_", 1)): content for name, content in files.items()}
    layout = body if body.startswith(("<svg", "<?xml")) else svg(body)
    entry = "cards: {kind: cards, size: poker, table: cards.csv, front: card.svg}"
    return OwnGame(tmp_path, entry, {"card.svg": layout, "cards.csv": table, **named}, more)


def faces(game, kind="cards", **settings):
    kit = game.build(only=kind, **settings)
    return [Face(kit, kind, piece["id"]) for piece in kit.pieces(kind)]


def png(colour, size=(800, 800), right_half=None):
    image = Image.new("RGBA", size, colour)
    if right_half:
        image.paste(right_half, (size[0] // 2, 0, *size))
    image.save(stream := io.BytesIO(), "PNG")
    return stream.getvalue()
