"""How often each space is visited, shown on the board as it is printed."""

from collections.abc import Sequence
from dataclasses import replace

from punchboard.components.miniature import miniature
from punchboard.core.geometry import PT, Box, fit
from punchboard.play.playtest import HeatMap
from punchboard.reports.simulation.charts import INK, NOTE, Charts
from punchboard.scene import paths
from punchboard.scene.colour import WHITE, Colour
from punchboard.scene.items import Group, Item, Picture, Shape, Stamp, Stroke, Text
from punchboard.text.style import SMALLEST, TextStyle

# Each is darker than the last, so the order holds in grey and for every kind of colour vision.
_HEAT = (Colour(255, 250, 205), Colour(254, 200, 90), Colour(244, 120, 52), Colour(196, 36, 64), Colour(84, 16, 84))
_LEGEND_STEPS = 40
_SMALLEST_NUMBERED = 5.5


def heat(share: float) -> Colour:
    position = share * (len(_HEAT) - 1)
    index = min(int(position), len(_HEAT) - 2)
    return _HEAT[index].mixed(_HEAT[index + 1], position - index)


def draw(charts: Charts, heat_map: HeatMap, most: float, room: Box) -> list[Item]:
    matrix, items = fit(heat_map.board.size, room), [miniature(_faded(heat_map.board, heat_map.fade), room)]
    for patch in heat_map.patches:
        box, fill = matrix.box(patch.box), heat(patch.visits / most)
        items.append(Shape(paths.rectangle(box, box.width * heat_map.rounding), fill, Stroke(INK, 0.25)))
        if box.width >= _SMALLEST_NUMBERED:
            ink = max(INK, WHITE, key=fill.contrast)
            style = TextStyle("bold", max(SMALLEST, min(16, round(box.width * 0.3 / PT))), SMALLEST, ink, "centre")
            items += charts.text(f"{patch.visits:.{1 if patch.visits < 9.95 else 0}f}", box, style)
            if patch.name and box.width >= 3 * _SMALLEST_NUMBERED:
                foot = Box(box.x, box.bottom - 5.5, box.width, 4)
                items += charts.text(patch.name, foot, replace(NOTE, colour=ink), "centre")
        if patch.badge:
            side = box.width * 0.5
            items.append(patch.badge.fitted(Box(box.x - side * 0.25, box.y - side * 0.3, side, side)))
    return items


def legend(charts: Charts, most: float, box: Box) -> list[Item]:
    bar = Box(box.x + 10, box.y, box.width - 20, box.height)
    step = bar.width / _LEGEND_STEPS
    items: list[Item] = [
        Shape(paths.rectangle(Box.between(bar.x + n * step, bar.y, bar.right, bar.bottom)), heat(n / _LEGEND_STEPS))
        for n in range(_LEGEND_STEPS)
    ]
    items += charts.text("0", Box(box.x, box.y, 8.5, box.height), NOTE, "end")
    items += charts.text(f"{most:.1f}", Box(bar.right + 1.5, box.y, 8.5, box.height), NOTE)
    return [*items, Shape(paths.rectangle(bar), stroke=Stroke(INK, 0.2))]


def _faded(picture: Picture, share: float) -> Picture:
    stamps: dict[int, Stamp] = {}

    def fade(items: Sequence[Item]) -> tuple[Item, ...]:
        return tuple(map(paler, items))

    def paler(item: Item) -> Item:
        if isinstance(item, Shape):
            stroke = item.stroke and replace(item.stroke, colour=item.stroke.colour.tinted(share))
            return replace(item, fill=item.fill and item.fill.tinted(share), stroke=stroke)
        if isinstance(item, Group):
            return replace(item, items=fade(item.items))
        if isinstance(item, Stamp):
            return stamps.get(id(item)) or stamps.setdefault(id(item), replace(item, items=fade(item.items)))
        return replace(item, colour=item.colour.tinted(share / 2)) if isinstance(item, Text) else item

    return Picture(picture.size, fade(picture.items))
