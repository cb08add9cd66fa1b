"""Images of exact sizes, rendered in other processes."""

import io
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from PIL import Image

from punchboard import InputError
from punchboard.core.geometry import Box
from punchboard.render.images import shots
from punchboard.render.images.shots import Shot, prepare_shots
from punchboard.scene import paths
from punchboard.scene.colour import Colour
from punchboard.scene.items import Shape
from support.worker_jobs import die


def lower_half(red, pixels=(41, 30), **more):
    return Shot(
        (Shape(paths.rectangle(Box(-9, 5, 30, 30)), Colour(red, 0, 0)),), Box(-2, 0, 14, 10), pixels, 300, **more
    )


def opened(shot):
    return Image.open(io.BytesIO(prepare_shots([shot], lambda step: None)()[shot]))


def test_a_large_image_has_its_exact_size_and_no_seam_between_strips():
    image = opened(lower_half(200, (2001, 4600)))
    assert (image.size, image.mode, round(image.info["dpi"][0])) == ((2001, 4600), "RGB", 300)
    assert sorted(image.getcolors()) == [(2001 * 2300, (200, 0, 0)), (2001 * 2300, (255, 255, 255))]


def test_what_is_not_drawn_can_be_see_through():
    image = opened(lower_half(200, see_through=True))
    assert (image.getpixel((5, 5))[3], image.getpixel((5, 25))) == (0, (200, 0, 0, 255))


def test_equal_shots_are_rendered_once_and_progress_counts_them():
    steps = []
    prepare_shots([lower_half(1), lower_half(2), lower_half(1)], steps.append)()
    assert steps == ["image 1 of 2", "image 2 of 2"]


def test_threads_may_render_at_once():
    with ThreadPoolExecutor(3) as threads:
        images = threads.map(lambda red: opened(lower_half(red)), (10, 20, 30))
    assert [image.getpixel((5, 25))[0] for image in images] == [10, 20, 30]


def test_a_script_with_no_main_guard_runs_once(tmp_path):
    script = tmp_path / "script.py"
    script.write_text(
        "from punchboard.core.geometry import Box\n"
        "from punchboard.render.images.shots import Shot, prepare_shots\n"
        "print(len(prepare_shots([Shot((), Box(0, 0, n, n), (2000, 2000), 72) for n in (1, 2)], len)()))\n"
    )
    assert subprocess.run([sys.executable, script], capture_output=True, text=True, check=True).stdout == "2\n"


def test_a_worker_that_dies_is_reported(monkeypatch):
    monkeypatch.setattr(shots, "png", die)
    with pytest.raises(InputError, match="cannot-render"):
        opened(lower_half(1))
