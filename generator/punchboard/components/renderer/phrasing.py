"""A drawn text as a phrase: fixed words and columns, each with its look. A translation replaces the fixed words."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from punchboard.art.layout.reader import FIELD
from punchboard.art.layout.texts import DrawnText, Look
from punchboard.core.words import Words
from punchboard.model.records import comparable
from punchboard.text.marks import with_marks_read

_STARS = ("", "**", "*")


class Stretch(NamedTuple):
    text: str
    look: Look
    is_column: bool = False


def stretches_of(text: DrawnText, wraps: bool) -> list[Stretch]:
    """Joins a text's lines. If it `wraps`, those that the drawing program has ended run on."""
    letters: list[tuple[str, Look]] = []
    first = next(look for line in text.lines for _, look in line.letters)
    for line in text.lines:
        letters += line.letters
        letters.append((" " if wraps and line.runs_on else "\n", letters[-1][1] if letters else first))
    return list(_with_columns(letters[:-1]))


def _with_columns(letters: Sequence[tuple[str, Look]]) -> Iterator[Stretch]:
    written, at = "".join(letter for letter, _ in letters), 0
    for found in [*FIELD.finditer(written), None]:
        for look, alike in groupby(letters[at : found.start() if found else None], lambda pair: pair[1]):
            yield Stretch("".join(letter for letter, _ in alike), look)
        if found:
            yield Stretch(found[1] or found[0][0], letters[found.start() + 1][1], bool(found[1]))
            at = found.end()


def has_words(stretches: Sequence[Stretch]) -> bool:
    """Tells whether there is anything to translate."""
    fixed = "".join(stretch.text for stretch in stretches if not stretch.is_column)
    return any(map(str.isalpha, re.sub(r":\w[\w-]*:", "", fixed)))


def escaped(text: str) -> str:
    return re.sub(r"[*\\]", r"\\\g<0>", text)


def source_text(stretches: Sequence[Stretch]) -> str:
    """Writes the phrase for a translator. Stars mark the words that are drawn in a second and a third look."""
    stars = dict(zip(_looks(stretches), _STARS, strict=False))

    def written(stretch: Stretch) -> str:
        if stretch.is_column:
            return f"{{{stretch.text}}}"
        text, mark = re.sub(r"[{}]", r"\g<0>\g<0>", escaped(stretch.text)), stars.get(stretch.look, "")
        return re.sub(r"\S(.*\S)?", lambda words: f"{mark}{words[0]}{mark}", text)

    return "".join(map(written, stretches))


def translated(stretches: Sequence[Stretch], translation: str) -> list[Stretch]:
    """Gives the stretches of a translation of `source_text`, in the looks of the source."""
    looks, letters = _looks(stretches), list[tuple[str, Look]]()
    usual = looks[0]
    bold = usual._replace(typeface=usual.typeface._replace(weight=700))
    slanted = usual._replace(typeface=usual.typeface._replace(italic=True))
    marked = with_marks_read(Words(translation), lambda name, is_sure: None)
    for text, emphasis, _ in marked.spans or [(marked.text, None, None)]:
        rank = 1 if emphasis and emphasis.bold else 2 if emphasis and emphasis.italic else 0
        letters += [(letter, looks[rank] if rank < len(looks) else (usual, bold, slanted)[rank]) for letter in text]
    own = {comparable(stretch.text): stretch.look for stretch in stretches if stretch.is_column}
    return [
        stretch._replace(look=own.get(comparable(stretch.text), usual)) if stretch.is_column else stretch
        for stretch in _with_columns(letters)
    ]


def _looks(stretches: Sequence[Stretch]) -> list[Look]:
    """Lists the looks of the fixed words, the most used first."""
    fixed = (stretch for stretch in stretches if not stretch.is_column)
    return [look for look, _ in Counter(s.look for s in fixed for letter in s.text if letter.strip()).most_common()]
