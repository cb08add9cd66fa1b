"""Reads what Markdown takes for one paragraph. A line of it may be a marker or a row of pictures."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from punchboard.core.diagnostics import Place, Problems
from punchboard.model.rulebook import (
    Alignment,
    Figures,
    Illustration,
    Lettering,
    Marker,
    MarkerKind,
    Part,
    Passage,
    PassageKind,
    Prose,
)
from punchboard.reading.rulebook.inline import References, read_inline

_BREAK = r"(?:page[-_ ]?break|new[-_ ]?page|clearpage)"
_CONTENTS = r"(?:toc|contents|table[-_ ]of[-_ ]contents)"
_MARKERS: dict[MarkerKind, str] = {
    "page-break": rf"\\(?:{_BREAK}|page)(?:\{{\}})?|\{{\{{<? *{_BREAK} *>?\}}\}}|<!-+ *{_BREAK} *-+>|<{_BREAK} */?>"
    rf"|\[{_BREAK}\]|-{{3,}} *{_BREAK} *-{{3,}}|<<<|\+\+\+|<!-- *break *-->|<br [^<>]*break-[^<>]*>",
    "contents": rf"\{{\{{ *{_CONTENTS} *\}}\}}|\[\[?_?{_CONTENTS}_?\]\]?|<!-- *toc *-->|\\tableofcontents|\{{:toc\}}",
    "components": r"\{\{ *components *\}\}",
}
_PICTURE = re.compile(r"!\[[^][]*\]\([^()]*\) ?\{[^{}]*\} *|<img[^<>]*> *")
_FOREIGN = re.compile(rf"(?i)^(?::::+|!!!) *\w+|(?<!`)\{{%[^%]*%\}}|(?<![`\\])\\{_BREAK}|<!-+ *{_BREAK} *-+>(?!`)")
_UNSPACED = "[\u3000-\u30ff\u3400-\u9fff\uff00-\uffef]"


def marker_kind(line: str) -> MarkerKind | None:
    """Gives the kind of the Marker that a line stands for, or None."""
    return next((kind for kind, form in _MARKERS.items() if re.fullmatch(form, line.strip(" \t"), re.I)), None)


def passage_of(lines: Sequence[str], place: Place, kind: PassageKind) -> Passage:
    """Joins lines, so that wrapping them anew leaves a translation valid."""
    source, wraps, joint = "", [], ""
    for line in lines:
        text = line.strip(" \t")
        if joint:
            is_unspaced = joint == " " and re.fullmatch(_UNSPACED * 2, source[-1:] + text[:1])
            source += "" if is_unspaced or not text else "\n" if re.match(r"\[\^\S+\]:", text) else joint
            wraps.append(len(source))
        text, breaks = re.subn(r"(?i) *(?:(?<!\\)\\|<br */?>)$", "", text)
        source += re.sub(r"^(\[\^\S+\]):", r"\1", text)
        joint = "\n" if breaks or line.endswith("  ") else " "
    return Passage(source, place, kind, tuple(wraps))


class Paragraphs:
    def __init__(self, references: References, problems: Problems) -> None:
        self._references = references
        self._problems = problems

    def read(self, content: str, place: Place, kind: PassageKind, align: Alignment = "start") -> Iterator[Part]:
        def sort(numbered: tuple[int, str]) -> object:
            return (kind != "table cell" and marker_kind(numbered[1])) or self._is_pictures(numbered[1])

        for what, alike in groupby(enumerate(content.split("\n"), place.line or 1), sort):
            numbers, lines = zip(*alike, strict=True)
            passage = passage_of(lines, place._replace(line=numbers[0]), kind)
            if isinstance(what, str) and (marker := marker_kind(lines[0])):
                yield Marker(marker, passage.place)
            elif what:
                yield Figures(self._pictures(passage))
            else:
                yield from self._prose(passage, align)

    def _prose(self, passage: Passage, align: Alignment) -> Iterator[Part]:
        """A picture that is to stand beside the text is taken out of it."""
        if foreign := _FOREIGN.search(passage.source):
            self._problems.warning("ignored-markdown.foreign", passage.place_of(foreign[0]), quote=foreign[0])
        for found in _PICTURE.finditer(source := passage.source):
            alone = Passage(found[0], passage.place_of(found[0]), passage.kind)
            if not source.count("`", 0, found.start()) % 2 and any(each.side for each in self._pictures(alone)):
                yield Figures(self._pictures(alone))
                wraps = tuple(at - len(found[0]) * (at > found.start()) for at in passage.wraps)
                passage = Passage(passage.source.replace(found[0], "", 1), passage.place, passage.kind, wraps)
        is_text = passage.source.strip() and "<" not in passage.source and "&" not in passage.source
        if is_text or any(map(_shows, read_inline(passage, self._references, self._problems))):
            yield Prose(passage, align)

    def _is_pictures(self, line: str) -> bool:
        if "![" not in line and "<img" not in line.lower():
            return False
        inlines = read_inline(Passage(line, Place(""), "paragraph"), self._references, Problems())
        return {type(each) for each in inlines if _shows(each)} == {Illustration}

    def _pictures(self, passage: Passage) -> tuple[Illustration, ...]:
        inlines = read_inline(passage, self._references, self._problems)
        return tuple(each for each in inlines if isinstance(each, Illustration))


def _shows(inline: object) -> bool:
    if isinstance(inline, Lettering):
        return inline.kind == "fact" or bool(inline.text.strip())
    return isinstance(inline, Illustration)
