"""Reads one passage, or its translation: words with emphasis, facts, formulas, links and pictures."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping

from markdown_it.token import Token

from punchboard.core.diagnostics import Problems
from punchboard.core.words import Emphasis
from punchboard.model.rulebook import Illustration, Inline, Lettering, LinkEnd, Passage
from punchboard.reading.rulebook import tags
from punchboard.reading.rulebook.pictures import with_settings
from punchboard.reading.rulebook.syntax import markdown

References = Mapping[str, Mapping[str, str]]
_NEW_LINE = "\0"
_SILENT = (*tags.STRUCTURES, *tags.PARTS_OF_STRUCTURES, *tags.DECORATIONS, "img")


def read_inline(passage: Passage, references: References, problems: Problems) -> list[Inline]:
    parser, reader = markdown(), _Reader(passage, problems)
    tokens = parser.inline.parse(passage.source, parser, {"references": references}, [])
    return list(_with_fresh_lines([inline for token in tokens for inline in reader.read(token)]))


def _with_fresh_lines(inlines: list[Inline]) -> Iterator[Inline]:
    """Turns each call for a new line into a line break, unless nothing stands before it or after it."""
    has_begun = is_wanted = False
    for inline in inlines:
        text = inline.text if isinstance(inline, Lettering) and inline.kind == "text" else "something"
        if text == _NEW_LINE:
            is_wanted = has_begun
        elif not (is_wanted and text.isspace()):
            yield from [Lettering("\n", Emphasis())] * is_wanted
            yield inline
            has_begun, is_wanted = has_begun or not text.isspace(), False


class _Reader:
    def __init__(self, passage: Passage, problems: Problems) -> None:
        self._passage = passage
        self._problems = problems
        self._open = Counter[str]()
        self._address = ""

    @property
    def _emphasis(self) -> Emphasis:
        bold, italic, underlined, struck = (self._open[name] > 0 for name in ("bold", "italic", "underlined", "struck"))
        shift = self._open["raised"] > 0, self._open["lowered"] > 0
        return Emphasis(bold, italic, underlined, struck, "raised" if shift[0] else "lowered" if shift[1] else "")

    def read(self, token: Token) -> Iterator[Inline]:
        match token.type:
            case "text" | "text_special" if token.content:
                if token.type == "text" and (brace := re.search(r"\{\{.{0,30}", token.content)):
                    self._problems.error("bad-markdown.open-fact", self._passage.place_of(brace[0]), quote=brace[0])
                yield Lettering(token.content, self._emphasis, "code" if self._open["code"] > 0 else "text")
            case "softbreak" | "hardbreak":
                yield Lettering("\n", self._emphasis)
            case "code_inline":
                yield Lettering(token.content, self._emphasis, "code")
            case "formula":
                yield Lettering(token.content.replace("\n", " "), self._emphasis, "formula")
            case "fact":
                yield Lettering(token.content.strip(), self._emphasis, "fact")
            case "footnote":
                yield Lettering(token.content, self._emphasis._replace(shift="raised"))
            case "image":
                said = dict.fromkeys(filter(None, (token.content.strip(), str(token.attrs.get("title", "")))))
                yield self._picture(str(token.attrs["src"]), "\n".join(said), token.info)
            case "link_open":
                self._address = "" if token.markup == "autolink" else str(token.attrs["href"])
            case "link_close":
                yield from self._link_end()
            case "html_inline":
                yield from self._html(token.content)
            case _ if token.tag in tags.EMPHASES:
                self._open[tags.EMPHASES[token.tag]] += token.nesting

    def _link_end(self) -> list[Inline]:
        address, self._address = self._address, ""
        return [LinkEnd(address)] if address else []

    def _picture(self, target: str, caption: str, settings: str) -> Illustration:
        place = self._passage.place_of(target)
        picture = Illustration(target, place, Passage(caption, place, "caption") if caption else None)
        return with_settings(picture, settings, self._problems)

    def _html(self, source: str) -> Iterator[Inline]:
        (name, closes, attributes), place = tags.read_tag(source), self._passage.place_of(source)
        if name in tags.EMPHASES:
            self._open[tags.EMPHASES[name]] = max(0, self._open[tags.EMPHASES[name]] + (-1 if closes else 1))
        elif name == "br":
            yield Lettering("\n", self._emphasis)
        elif name == "img" and not closes:
            settings = [f"{key}={attributes[key]}" for key in ("width", "height") if attributes.get(key)]
            sides = [side for side in ("left", "right") if side in (attributes.get("align"), attributes.get("float"))]
            yield self._picture(attributes.get("src", ""), attributes.get("title", ""), " ".join(settings + sides))
        elif name == "ul":  # Markdown has no other way to put a list into a table's cell
            self._open[name] += -1 if closes else 1
            yield from [Lettering(_NEW_LINE, Emphasis())] * (closes and not self._open[name])
        elif name == "li":
            indent = "\u2003" * (self._open["ul"] - 1)
            yield from [] if closes else [Lettering(_NEW_LINE, Emphasis()), Lettering(f"{indent}•\u00a0", Emphasis())]
        elif name == "a":
            yield from self._link_end()
            self._address = attributes.get("href", "")
        elif name in tags.STRUCTURES and not closes:
            self._problems.error("bad-markdown.html", place, tag=name)
        elif name in tags.DECORATIONS and not closes:
            self._problems.warning("ignored-markdown.html", place, tag=name)
        elif name not in _SILENT and not source.startswith("<!--"):  # words in angle brackets
            yield Lettering(source, self._emphasis)
            self._problems.warning("ignored-markdown.tag", place, quote=source)
