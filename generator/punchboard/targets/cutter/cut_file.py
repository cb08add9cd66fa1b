"""The SVG for one sheet. It is as large as the paper, and its unit is the millimetre."""

from collections.abc import Iterable

from punchboard.scene import paths
from punchboard.scene.paths import Outline
from punchboard.sheets.sheet import Sheet


def cut_file(sheet: Sheet, corner: float) -> bytes:
    """Writes a sheet's folds and cuts as SVG.

    `corner` rounds the pieces that have no outline of their own. Folds come first, while the sheet is whole.
    """
    width, height = sheet.paper.size
    folds = [paths.transformed(p.piece.folds, p.matrix) for p in sheet.placements if p.piece.folds]
    cuts = [
        paths.transformed(p.piece.outline or paths.rectangle(p.piece.size.box, corner), p.matrix)
        for p in sheet.placements
    ]
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:g}mm" height="{height:g}mm" '
        f'viewBox="0 0 {width:g} {height:g}">',
        *(_group("fold", "#0000ff", folds) if folds else ()),
        *_group("cut", "#ff0000", cuts),
        "</svg>\n",
    ]
    return "\n".join(lines).encode()


def _group(name: str, colour: str, outlines: Iterable[Outline]) -> list[str]:
    """Writes paths of one colour.

    Cutting programs tell lines apart by colour, and not all of them pass a group's style on to its paths.
    """
    style = f'fill="none" stroke="{colour}" stroke-width="0.2"'
    return [f'<g id="{name}">', *(f'  <path d="{_data(outline)}" {style}/>' for outline in outlines), "</g>"]


def _data(outline: Outline) -> str:
    return " ".join(" ".join([op, *(f"{value:.3f}" for value in values)]) for op, values in outline)
