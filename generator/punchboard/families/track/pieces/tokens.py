"""Number tokens, and the labels that match them."""

from dataclasses import replace

from punchboard.components.piece import Piece
from punchboard.components.sorts import Craft, Token
from punchboard.components.workshop import Workshop
from punchboard.core.geometry import PT, Box, Size
from punchboard.core.words import Words
from punchboard.scene import paths
from punchboard.scene.items import Item, Role, Shape
from punchboard.text.style import TextStyle

_TOKEN = 30.0
_LABEL = Size(30, 40)
_NUMBER = TextStyle("bold", 36, 8, align="centre", leading=0.9, translated=False)
_UPSIDE_DOWN = str.maketrans("69", "96")


def tokens(workshop: Workshop, count: int) -> list[Piece]:
    size, outline = workshop.style.token_outline(_TOKEN)
    usual = Size(_TOKEN, _TOKEN)
    front = workshop.art.face("token-front", size, ("number",), (), usual)
    back = workshop.art.face("token-back", size, (), (), usual)
    return [
        Piece(
            "token",
            str(n),
            Token(),
            size,
            (*front.items, *_numeral(workshop, n, front.slots["number"])),
            back.items,
            outline,
        )
        for n in range(1, count + 1)
    ]


def labels(workshop: Workshop, count: int) -> list[Piece]:
    art = workshop.art.face("label", _LABEL, ("number",))
    numbers = range(1, count + 1)
    return [
        Piece("label", str(n), Craft(), _LABEL, (*art.items, *_numeral(workshop, n, art.slots["number"])))
        for n in numbers
    ]


def reads_otherwise_upside_down(number: int) -> bool:
    digits = str(number)
    turned = digits[::-1].translate(_UPSIDE_DOWN)
    return set(digits) <= set("0689") and turned != digits and not turned.startswith("0")


def _numeral(workshop: Workshop, number: int, box: Box) -> list[Item]:
    # Sized for two digits at least, so that 1 and 36 look alike.
    widest = workshop.type.fit(Words("0" * max(2, len(str(number)))), _NUMBER, box.size)
    style = replace(workshop.inked(_NUMBER), size=widest.size)
    if not reads_otherwise_upside_down(number):
        return [*workshop.type.set(Words(str(number)), style, box)]
    em = widest.size * PT
    lines = workshop.type.fit(Words(str(number)), style, box.size).plain_lines(box.moved(0, -em * 0.08))
    bar = Box(lines[0].x, lines[0].y + em * 0.08, 2 * (box.centre[0] - lines[0].x), em * 0.085)
    return [*lines, Shape(paths.rectangle(bar, em), workshop.ink, role=Role.MARK)]
