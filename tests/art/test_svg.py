"""SVG as editors save it comes out as it looks; what cannot be printed is refused."""

import pytest

from punchboard.art.markup import MarkupError
from punchboard.art.svg.reader import read_svg
from punchboard.core.geometry import Box
from punchboard.render.pixels import render
from punchboard.scene.items import Role, Shape, walk

RED, WHITE = (255, 0, 0), (255, 255, 255)


def svg(body, view="0 0 20 10"):
    return read_svg(f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view}">\n{body}</svg>', {})


def halves(picture):
    image = render(picture.size, picture.items, 254)
    return image.getpixel((50, 50)), image.getpixel((150, 50))


@pytest.mark.parametrize(
    "body",
    [
        '<rect x="10" width="10" height="10" rx="2" fill="#f00"/>',
        '<circle cx="15" cy="5" r="3" style="fill:red;fill-opacity:1;stroke:none"/>',
        '<style>.st0,.st1{fill:#FF0000;}</style><ellipse class="st1" cx="15" cy="5" rx="3" ry="2"/>',
        '<g fill="red" transform="translate(20) scale(-1 1)"><polygon points="1,1 9,1 5,9"/></g>',
        '<path transform="rotate(180 10 5)" d="M2 5a3 3 0 1 0 6 0q-3-6-6 0z" fill="rgb(255,0,0)"/>',
        '<defs><rect id="a" width="8" height="8"/></defs><use xlink:href="#a" x="10" fill="red"/>',
        '<clipPath id="c"><rect x="10" width="10" height="10"/></clipPath>'
        '<rect width="20" height="10" fill="red" clip-path="url(#c)"/>',
        '<defs><rect id="a" x="10" width="8" height="8" fill="red"/></defs><use href="#a" width="100%" height="100%"/>',
        '<rect x="50%" width="50%" height="100%" fill="red" fill-opacity="0.996"/>',
        '<svg:circle cx="15" cy="5" r="3" fill="red"/><text x="1"><tspan/></text><marker><path d="M0 0H9V9"/></marker>',
        '<circle cx="15" cy="5" r="1" fill="red" stroke="blue" stroke-width="4" paint-order="markers stroke fill"/>',
        '<linearGradient id="s"><stop style="stop-color:#ff0000;stop-opacity:1"/></linearGradient>'
        '<linearGradient id="t" xlink:href="#s"/><circle cx="15" cy="5" r="3" style="fill:url(#t)"/>',
        '<path fill-rule="evenodd" fill="red" d="M0 0H20V10H0ZM1 1H9V9H1Z"/>',
        '<sodipodi:namedview/><rect width="9" height="9" display="none"/>'
        '<line x1="12" y1="5" x2="18" y2="5" stroke="red" stroke-width="2"/>',
    ],
)
def test_it_is_drawn_where_it_belongs(body):
    assert halves(svg(body)) == (WHITE, RED)


def test_the_view_box_may_start_anywhere_and_slots_follow_it():
    picture = svg('<g transform="scale(2)"><rect data-slot="name" width="2" height="1"/></g>', "-10 -5 20 10")
    assert (picture.slots, picture.items[0].items) == ({"name": Box(10, 5, 4, 2)}, ())


def test_roles_are_inherited():
    picture = svg('<g class="decor"><circle r="1"/><circle r="1" class="mark"/></g><circle r="1"/>')
    roles = [item.role for item, _ in walk(picture.items) if isinstance(item, Shape)]
    assert roles == [Role.DECOR, Role.MARK, Role.FIGURE]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("<text>Hi</text>", "only paths"),
        ('<image href="../a.png"/>', "only paths"),
        ('<use href="../other.svg#a"/>', "not an id in this file"),
        ('<circle r="1" fill="url(#g)"/>', "gradient"),
        ('<circle r="1" opacity="0.5"/>', "opacity"),
        ('<circle r="1" filter="url(#f)"/>', "filter"),
        ('<circle r="1" fill="rede"/>', "not an opaque colour"),
        ('<circle r="nan"/>', "not a length"),
        ('<path d="M1"/>', "malformed"),
        ('<g id="a"><use href="#a"/></g>', "refers to itself"),
        ("<g>", "malformed"),
    ],
)
def test_what_cannot_be_printed_is_refused_with_its_line(body, cause):
    with pytest.raises(MarkupError, match=cause) as failure:
        svg(body)
    assert failure.value.line == 2


def test_entities_are_off():
    with pytest.raises(MarkupError, match="entities"):
        read_svg('<!DOCTYPE svg [<!ENTITY a "b">]><svg viewBox="0 0 1 1">&a;</svg>', {})
