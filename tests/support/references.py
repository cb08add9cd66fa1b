"""Compares what is printed with stored pictures of it. `--renew-references` stores them anew."""

import shutil
from pathlib import Path

from PIL import Image, ImageChops, ImageOps

from support.printed import Pdf, PrintedKit

_PIECE_DPI, _PAGE_DPI = 75, 44
_LONGEST_SIDE = 520  # pixels
_STEP = 17
"""Pictures keep 16 levels a channel, which halves their size. One step is no change: PDFium's smoothing varies."""


def pictures_of_pages(pdf, name, pages):
    dpi = {page: min(_PAGE_DPI, _LONGEST_SIDE * 25.4 / max(pdf.size(page))) for page in pages}
    return {f"{name}-{page}": pdf.image(page, dpi[page]) for page in pages}


def pictures_of_kit(folder, worded_only=False, booklet_pages=None):
    """Each side of the first piece of each kind, the first sheet of each file, and the booklet's pages.

    `worded_only` leaves out what has no letters on it, and so is the same in every language.
    """
    kit, pictures = PrintedKit(folder), {}
    firsts = {(piece["kind"], piece["side"]): piece for piece in reversed(kit.manifest["pieces"])}
    worded = {piece["file"] for piece in firsts.values() if any(map(str.isalpha, kit.text(piece)))}
    for (kind, side), piece in firsts.items():
        is_page = max(piece["box_mm"][2:]) * _PIECE_DPI / 25.4 > _LONGEST_SIDE
        if not is_page and (piece["file"] in worded or not worded_only):
            pictures[f"{kind}-{side}"] = kit.image(piece, _PIECE_DPI)
    for name in kit.manifest["written"]:
        if name == "whole-kit.pdf" or (worded_only and name not in worded and not name.startswith("info/")):
            continue
        pdf = Pdf(kit.folder / name)
        pages = pdf.pages[:booklet_pages] if name == "rules.pdf" else [1]
        pictures |= pictures_of_pages(pdf, f"page-{Path(name).stem}", pages)
    return pictures


def differences(pictures, stored, scratch):
    """A line for each picture that is not as it is stored. It names a picture of the difference, in `scratch`."""
    known = {path.stem: path for path in stored.glob("*.webp")}
    faults = [f"{name} is no longer printed" for name in sorted(known.keys() - pictures.keys())]
    faults += [f"{name} has no reference" for name in sorted(pictures.keys() - known.keys())]
    for name in sorted(known.keys() & pictures.keys()):
        before, now = Image.open(known[name]).convert("RGB"), _coarse(pictures[name])
        changed = _changed_pixels(before, now)
        if before.size != now.size or changed.getbbox():
            scratch.mkdir(parents=True, exist_ok=True)
            _side_by_side(before, now, changed).save(scratch / f"{name}.png")
            faults.append(f"{name} differs in {changed.histogram()[255]} pixels: see {scratch / name}.png")
    return faults


def renew(pictures, stored, scratch):
    """Rewrites only the pictures that differ, so that the history shows what has changed."""
    differences(pictures, stored, scratch)
    stored.mkdir(parents=True, exist_ok=True)
    for path in stored.glob("*.webp"):
        if path.stem not in pictures or (scratch / f"{path.stem}.png").exists():
            path.unlink()
    for name, picture in pictures.items():
        if not (stored / f"{name}.webp").exists():
            _coarse(picture).save(stored / f"{name}.webp", lossless=True)
    shutil.rmtree(scratch, ignore_errors=True)


def _coarse(picture):
    return picture.point(lambda level: round(level / _STEP) * _STEP)


def _changed_pixels(before, now):
    red, green, blue = ImageChops.difference(before, now.crop((0, 0, *before.size))).split()
    return ImageChops.lighter(ImageChops.lighter(red, green), blue).point(lambda level: 255 * (level > _STEP))


def _side_by_side(before, now, changed):
    """The reference, what is printed now, and the reference faded with the changed pixels in red."""
    marked = ImageOps.grayscale(before).point(lambda level: 190 + level // 4).convert("RGB")
    marked.paste("red", mask=changed)
    width = max(before.width, now.width) + 8
    sheet = Image.new("RGB", (3 * width, max(before.height, now.height)), "grey")
    for index, picture in enumerate((before, now, marked)):
        sheet.paste(picture, (index * width, 0))
    return sheet
