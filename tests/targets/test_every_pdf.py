"""Each kind of PDF is sound by qpdf, and looks the same in Poppler and PDFium."""

import io
import subprocess
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageFilter

from support.printed import Pdf
from support.tools import need

DPI = 100  # below this, the two differ in how bold they draw a hairline
CALLS = [
    "build gift-tree --lang ru --tuck-box",
    "build meerkat-burrow --lang ar --ink mono --booklet folded",
    "build meerkat-burrow --lang de --target press",
    "build meerkat-burrow --lang en --target cutter",
    "deck q.csv --answer-key --worksheet",
    "deck q.csv --target drivethru",
    "calibrate",
    "check meerkat-burrow --lang en --report sight.pdf",
    "simulate meerkat-burrow --games 30 --report play.pdf",
    "translate proof meerkat-burrow fr",
]


def unlike(one, other):
    """The share of pixels that differ by more than the two renderers' edges and CMYK conversions do."""
    whole_pixels = (0, 0, one.width - 1, one.height - 1)
    one, other = (image.crop(whole_pixels).filter(ImageFilter.BoxBlur(4)) for image in (one, other))
    return sum(ImageChops.difference(one, other).convert("L").histogram()[60:]) / (one.width * one.height)


def by_poppler(file, page):
    ran = subprocess.run(
        [need("pdftoppm"), "-r", str(DPI), "-f", str(page), "-l", str(page), file], capture_output=True, check=True
    )
    assert ran.stderr == b""
    return Image.open(io.BytesIO(ran.stdout))


@pytest.mark.parametrize("call", CALLS)
@pytest.mark.slow
def test_it_is_sound_and_looks_alike(run, call):
    Image.linear_gradient("L").convert("RGBA").rotate(30).resize((600, 600)).save("ramp.png")
    Path("q.csv").write_text("Question,Answer,Picture\nH₂O?,שלום,ramp.png\nनमस्ते 🐸,x²,\n", encoding="utf-8")
    assert run(*call.split()).exit_code == 0
    files = sorted(Path().rglob("*.pdf"))
    assert files
    for file in files:
        checked = subprocess.run([need("qpdf"), "--check", file], capture_output=True, text=True, check=False)
        assert checked.returncode == 0, checked.stdout + checked.stderr
        pdf = Pdf(file)
        for page in {1, len(pdf.pages)}:
            assert unlike(pdf.image(page, DPI), by_poppler(file, page)) < 0.005, (file, page)


def test_different_pages_are_told_apart(run):
    run("build", "meerkat-burrow", "--lang", "en", "--only", "board")
    (file,) = Path().rglob("board.pdf")
    assert unlike(Pdf(file).image(1, DPI), by_poppler(file, 2)) > 0.05
