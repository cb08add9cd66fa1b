import pytest

from punchboard.core.geometry import Size
from punchboard.families.maze.pieces.diagrams import side_by_side
from punchboard.scene.colour import BLACK
from punchboard.scene.items import Group, Picture, Shape


@pytest.mark.parametrize(("rtl", "lefts", "sense"), [(False, [0, 20], 1), (True, [0, 40], -1)])
def test_steps_and_their_arrows_follow_the_direction_of_reading(rtl, lefts, sense):
    items = side_by_side([Picture(Size(10, 5), ()), Picture(Size(30, 5), ())], 10, BLACK, rtl).items
    assert [item.transform.e for item in items if isinstance(item, Group)] == lefts
    (_, tail), (_, tip), *_ = next(item.outline for item in items if isinstance(item, Shape))
    assert (tip[0] - tail[0]) * sense > 0
