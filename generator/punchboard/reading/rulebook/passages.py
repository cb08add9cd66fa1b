"""Lists what a translator gets of a rulebook, and what a translation must keep."""

import re
from collections.abc import Iterator

from punchboard.core.diagnostics import Place, Problems
from punchboard.model.rulebook import (
    CallOut,
    Figures,
    Heading,
    Illustration,
    Lettering,
    Passage,
    Prose,
    Rulebook,
    all_parts,
)
from punchboard.reading.rulebook.inline import read_inline


def translatable_passages(rulebook: Rulebook) -> list[Passage]:
    """Lists the passages that have words, in the order of reading. Of equal ones, only the first."""
    first: dict[str, Passage] = {}
    for passage in _passages(rulebook):
        inlines = read_inline(passage, rulebook.references, Problems())
        text = "".join(each.text for each in inlines if isinstance(each, Lettering) and each.kind == "text")
        if any(map(str.isalpha, re.sub(r":\w[\w-]*:", "", text))):
            first.setdefault(passage.source, passage)
    return list(first.values())


def live_parts(source: str) -> list[str]:
    """Lists the facts and the pictures of a passage, as `{{ count.battle }}` and `![](piece:battle/imp)`."""
    return [
        f"![]({each.target})" if isinstance(each, Illustration) else f"{{{{ {each.text} }}}}"
        for each in read_inline(Passage(source, Place(""), "paragraph"), {}, Problems())
        if isinstance(each, Illustration) or (isinstance(each, Lettering) and each.kind == "fact")
    ]


def _passages(rulebook: Rulebook) -> Iterator[Passage]:
    for part in all_parts(rulebook.parts):
        match part:
            case Heading(text=text) | Prose(text=text) | CallOut(title=Passage() as text):
                yield text
            case Figures(pictures):
                yield from (picture.caption for picture in pictures if picture.caption)
