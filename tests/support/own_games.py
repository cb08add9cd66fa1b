"""Small games of one's own, written into a folder."""

import textwrap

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
