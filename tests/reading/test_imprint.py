"""An imprint is printed on the box, so a guess about its letters is not kept quiet."""

from punchboard.core.diagnostics import Problems
from punchboard.reading.imprint import read_imprint


def test_a_guessed_encoding_is_reported(tmp_path):
    path, problems = tmp_path / "imprint.yaml", Problems()
    path.write_bytes("format: 1\npublisher: Bären Verlag\naddress: Große Straße 1, Köln\n".encode("cp1252"))
    assert read_imprint(path, problems=problems).publisher.text == "Bären Verlag"
    assert [(found.code, found.values) for found in problems] == [("guessed-encoding", {"encoding": "cp1252"})]
