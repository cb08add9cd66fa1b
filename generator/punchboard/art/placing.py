"""The function `place`, with which a template draws other art."""

from collections.abc import Callable

from markupsafe import Markup, escape

from punchboard.core.geometry import Box, Size, fit, rotate, scale, translate
from punchboard.scene.sharpness import pixels_of_art


def placer(find: Callable[..., tuple[str, Size]]) -> Callable[..., Markup]:
    """`find` takes the art's name, its pixels and its values, and gives its address and its size."""

    def place(
        name: str, x: float, y: float, size: float, /, turn: float = 0, flip: bool = False, **values: object
    ) -> Markup:
        """Draws art centred on (x, y), with its longer side `size` long."""
        address, own_size = find(name, pixels_of_art(size), **values)
        centred = fit(own_size, Box.centred((0, 0), Size(size, size)))
        matrix = translate(x, y) @ rotate(turn) @ scale(-1 if flip else 1, 1) @ centred
        return Markup(f'<use href="{escape(address)}" transform="matrix({escape(" ".join(map(str, matrix)))})"/>')

    return place
