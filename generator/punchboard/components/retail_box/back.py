"""The underside of the retail box: what the game is, what is inside, the warning, and who publishes it."""

import math
from collections.abc import Sequence
from dataclasses import replace

from punchboard.components.barcode import barcode
from punchboard.components.cover import fact_words
from punchboard.components.miniature import miniature
from punchboard.components.retail_box.parts import columns, plate, two_texts, warning
from punchboard.components.showcase import Showcase
from punchboard.components.workshop import Workshop
from punchboard.core.geometry import Box, Size, rotate, translate
from punchboard.core.words import Words
from punchboard.model.imprint import Imprint
from punchboard.scene.items import Group, Item, Picture
from punchboard.text.style import TextStyle

_SLOTS = ("table", "title", "subtitle", "intro", "facts", "heading", "contents")
_TITLE = TextStyle("title", 44, 12, align="centre", leading=1.05, balance=True)
_SUBTITLE = TextStyle("bold", 15, 8, align="centre", leading=1.15, balance=True)
_INTRO = TextStyle("text", 15, 7, align="centre", leading=1.32, balance=True)
_FACTS = TextStyle("bold", 12, 7, align="centre")
_HEADING = TextStyle("title", 15, 8, align="centre", leading=1)
_CAPTION = TextStyle("medium", 11, 6, align="centre", leading=1.12, balance=True)
_CAPTION_HEIGHT = 11.5
_MOST_IN_A_ROW = 9
_ROOMY = Size(40, 34)


def back(
    workshop: Workshop, size: Size, title: Words, shown: Showcase, imprint: Imprint | None, logo: Picture | None
) -> list[Item]:
    wide = shown.table.size.width > shown.table.size.height
    art = workshop.face("box/back", size, ("legal",), _SLOTS, wide=wide)
    slots = art.slots
    if workshop.art.is_bare("box/back", size):
        return [*art.items, plate(slots["legal"]), *legal(workshop, slots["legal"], imprint, logo)]
    facts = fact_words(workshop, shown)
    texts = (
        (title, _TITLE, "title"),
        (workshop.say("subtitle"), _SUBTITLE, "subtitle"),
        (workshop.say("intro"), _INTRO, "intro"),
        (facts[0]._replace(text=" · ".join(fact.text for fact in facts)), _FACTS, "facts"),
        (workshop.say("box.contents"), _HEADING, "heading"),
    )
    return [
        *art.items,
        Group((miniature(shown.table, slots["table"]),), rotate(-2 if wide else -4, slots["table"].centre)),
        *(
            line
            for words, style, slot in texts
            for line in workshop.type.set(words, workshop.inked(style), slots[slot])
        ),
        *contents(workshop, shown, slots["contents"]),
        *legal(workshop, slots["legal"], imprint, logo),
    ]


def contents(workshop: Workshop, shown: Showcase, box: Box, is_roomy: bool = False) -> list[Item]:
    """Pictures each kind of piece over its count, in as many rows as there is room for. More are only listed."""
    total = len(shown.contents)
    rows = math.ceil(total / max(_MOST_IN_A_ROW, box.width // 26))
    if rows > 1 and box.height / rows < 2 * _CAPTION_HEIGHT:
        listed = shown.contents[0][1]._replace(text=" · ".join(words.text for _, words in shown.contents))
        return [*workshop.type.set(listed, workshop.inked(_CAPTION), box)]
    if is_roomy:
        rows = max(rows, min(math.ceil(total / (box.width // _ROOMY.width)), int(box.height / _ROOMY.height)))
    tall = min(box.height / rows, 2 * _ROOMY.height if is_roomy else math.inf)
    top, items = box.centre[1] - rows * tall / 2, list[Item]()
    for row in range(rows):
        some = shown.contents[math.ceil(total * row / rows) : math.ceil(total * (row + 1) / rows)]
        items += _row(workshop, some, box._replace(y=top + row * tall, height=tall))
    return items


def _row(workshop: Workshop, shown: Sequence[tuple[Picture, Words]], box: Box) -> list[Item]:
    weights = [1 + len(words.text) / 40 + picture.size.width / picture.size.height / 5 for picture, words in shown]
    places, items = columns(box, weights, 4, workshop.rtl), list[Item]()
    rooms = [Box(place.x, place.bottom - _CAPTION_HEIGHT, place.width, _CAPTION_HEIGHT) for place in places]
    captions = [(words, room) for (_, words), room in zip(shown, rooms, strict=True)]
    size = min(workshop.type.fit(words, _CAPTION, room.size).size for words, room in captions)
    for (picture, _), place, (words, room) in zip(shown, places, captions, strict=True):
        items.append(miniature(picture, place._replace(height=place.height - _CAPTION_HEIGHT - 1.5)))
        items += workshop.type.set(words, replace(workshop.inked(_CAPTION), size=size), room, "top")
    return items


def legal(
    workshop: Workshop, box: Box, imprint: Imprint | None, logo: Picture | None, warns: bool = True
) -> list[Item]:
    """Sets any barcode, logo and address from the far end, and the warning in the room that is left."""
    items, free = list[Item](), box

    def take(width: float) -> Box:
        nonlocal free
        free, taken = columns(free, (free.width - width - 5, width), 5, workshop.rtl)
        return taken

    if imprint and imprint.ean:
        code = barcode(workshop, imprint.ean)
        items.append(Group(code.items, translate(take(code.size.width).x, box.centre[1] - code.size.height / 2)))
    if logo:
        wide = min(box.width / 8, 22 * logo.size.width / logo.size.height)
        items.append(logo.fitted(Box.centred(take(wide).centre, Size(wide, 22))))
    if imprint:
        items += two_texts(workshop, imprint.publisher, imprint.address, take(box.width * 0.23), 10.5)
    if not warns:
        return items
    advice = workshop.say("safety.under-three")
    advice = advice._replace(text=f"{advice.text}\n{workshop.say('box.keep').text}")
    return items + warning(workshop, "box/warning", 36, advice, free)
