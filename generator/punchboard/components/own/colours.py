"""The colours of a game's boxes and page heads, if all its pieces are its own."""

from collections.abc import Mapping

from punchboard.components.rulebook.look import accent_of
from punchboard.scene.colour import colour


def house_colours(palette: Mapping[str, str]) -> dict[str, str]:
    """Gives the plain theme its colours. Unless the palette names `box`, that is the rulebook's accent."""
    box = colour(palette["box"]) if "box" in palette else accent_of(palette)
    return {"box": str(box), "mount": str(box.tinted(0.7))}
