"""However a sample is damaged, reading it gives whole questions or a message."""

import random
from pathlib import Path

import pytest

from punchboard.core.diagnostics import InputError, Problems
from punchboard.reading.questions.files import read_upload
from punchboard.reading.questions.formats import FORMATS
from punchboard.reading.questions.options import ReadOptions
from support.damage import FUZZ, damaged, reworded

SAMPLES = sorted((Path(__file__).parents[2] / "samples" / "decks").iterdir())


def check(data, name, options):
    try:
        questions = read_upload(data, name, options, Problems()).questions
    except InputError as refusal:
        assert any(problem.severity == "error" and problem.hint for problem in refusal.diagnostics)
        return
    assert questions
    for question in questions:
        assert (question.question or question.picture) and question.answer
        assert bool(question.options) == bool(question.right)
        assert all(question.options[index] in question.answer for index in question.right)


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.name)
def test_damaged_samples(path):
    dice = random.Random(path.name)
    for _ in range(40 * FUZZ):
        options = ReadOptions(format=dice.choice([None, dice.choice(list(FORMATS))]), html=dice.choice([None, True]))
        check(dice.choice([damaged, damaged, reworded])(path.read_bytes(), dice), path.name, options)
