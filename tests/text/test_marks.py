"""The marks in a cell."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from punchboard.core.words import Span, Words
from punchboard.text.marks import icon_names, with_marks_read


def read(text):
    """Bold is shown in capitals, italics between slashes, and an icon in brackets."""
    words = with_marks_read(Words(text), lambda name, is_sure: name if name in ("fire", "2") else None)
    return "".join(
        f"[{box}]" if box else ("/{}/" if emphasis.italic else "{}").format(text.upper() if emphasis.bold else text)
        for text, emphasis, box in words.spans or [Span(words.text)]
    )


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("**a** *b* ***c***", "A /b/ /C/"),
        ("**a *b* c**", "A /B/ C"),
        ("*a **b** c*", "/a //B// c/"),
        ("**a *b***", "A /B/"),
        ("(**a**), *b*.", "(A), /b/."),
        ("2*3*4, x * y * z, 5* and *open", "2*3*4, x * y * z, 5* and *open"),
        ("*****", "*****"),
        ("前**a**后", "前A后"),
        (r"\*a\* \:fire: a \n b \\n", "*a* :fire: a\nb \\n"),
        (":2::fire: 2:fire: 3 :fire:", "[2][fire] 2[fire] 3\u00a0[fire]"),
        ("10:2:45 Cost::fire:", "10:2:45 Cost:[fire]"),
    ],
)
def test_marks_are_read(typed, shown):
    assert read(typed) == shown


def test_only_colons_that_are_plainly_an_icon_must_name_one():
    assert icon_names("10:30:45 a:b:c :fier: 2:wood: 1:2: Note: this: :3:") == ["fier", "wood"]


@given(st.text("ab *:\\n2", max_size=14))
def test_no_letter_is_lost(text):
    words = with_marks_read(Words(text), lambda name, is_sure: None)
    assert [letter for letter in words.text if letter in "ab2"] == [letter for letter in text if letter in "ab2"]
