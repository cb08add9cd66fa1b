"""The comparison notices a change, shows it, and forgets it once the references are renewed."""

from PIL import Image

from support.references import differences, renew


def dot_at(x):
    picture = Image.new("RGB", (20, 10), "white")
    picture.putpixel((x, 5), (200, 200, 255))
    return picture


def test_one_moved_pixel_fails_with_a_picture_of_the_difference(tmp_path):
    stored, scratch = tmp_path / "stored", tmp_path / "scratch"
    renew({"card": dot_at(3), "gone": dot_at(3)}, stored, scratch)
    now = {"card": dot_at(4), "new": dot_at(4)}

    assert differences(now, stored, scratch) == [
        "gone is no longer printed",
        "new has no reference",
        f"card differs in 2 pixels: see {scratch / 'card.png'}",
    ]
    assert (2, (255, 0, 0)) in Image.open(scratch / "card.png").getcolors()

    renew(now, stored, scratch)
    assert differences(now, stored, scratch) == []
