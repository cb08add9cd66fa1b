"""Templates that were compiled in advance draw the same, and never stand in for an edited one."""

import pytest

from punchboard.art import precompiled
from punchboard.art.helpers import HELPERS
from punchboard.art.sandbox import Sandbox
from punchboard.core.data import TEMPLATES

NAME = "art/classroom/trim/tails.svg.j2"
SOURCE = (TEMPLATES / NAME).read_bytes().decode()


@pytest.fixture
def file(tmp_path, monkeypatch):
    (tmp_path / NAME).parent.mkdir(parents=True)
    (tmp_path / NAME).write_bytes(SOURCE.encode())
    monkeypatch.setattr(precompiled, "TEMPLATES", tmp_path)
    monkeypatch.setattr(precompiled, "FILE", tmp_path / ".compiled")
    precompiled.FILE.write_bytes(precompiled.compile_all())
    precompiled._codes.cache_clear()
    yield precompiled.FILE
    precompiled._codes.cache_clear()


@pytest.mark.usefixtures("file")
def test_the_code_draws_what_the_source_does():
    values, sandbox = {**HELPERS, "colour": "red", "c": {"ink": "black", "cream": "white"}}, Sandbox()
    template = sandbox.template_class.from_code(sandbox, precompiled.precompiled(SOURCE, NAME, "here"), {})
    assert template.filename == "here"
    assert template.render(values) == sandbox.from_string(SOURCE).render(values)
    assert precompiled.precompiled(SOURCE + " ", NAME, "here") is None


def test_code_from_another_python_is_not_used(file):
    file.write_bytes(b"other-" + file.read_bytes())
    assert precompiled.precompiled(SOURCE, NAME, "here") is None
