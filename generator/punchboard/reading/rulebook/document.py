"""Reads a rulebook's file into its parts."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from markdown_it.rules_block.table import escapedSplit
from markdown_it.tree import SyntaxTreeNode

from punchboard.core import limits
from punchboard.core.diagnostics import Place, Problems
from punchboard.core.files import read_bytes
from punchboard.model.rulebook import (
    CALL_OUTS,
    Alignment,
    CallOut,
    Heading,
    Listing,
    Marker,
    Part,
    Passage,
    PassageKind,
    Rulebook,
    Table,
    Verbatim,
)
from punchboard.reading.rulebook import tags
from punchboard.reading.rulebook.inline import References
from punchboard.reading.rulebook.paragraphs import Paragraphs, marker_kind, passage_of
from punchboard.reading.rulebook.syntax import markdown
from punchboard.reading.text import decode, visible

_FRONT_MATTER = re.compile(r"---[ \t]*\n[\w-]+:.*\n(?:.*\n){0,200}?(?:---|\.\.\.)[ \t]*\n")
_MARKS = re.compile(r"(?m)^(?:[ \xa0]*+(?:#{1,6}|>|[-*+]|\d{1,9}[.)])[ \xa0])++|\{[^{}\n]*+\}")
_ALIGNS: dict[str, Alignment] = {"center": "centre", "right": "end"}
_OTHER_CALL_OUTS = {"info": "note", "hint": "tip", "attention": "warning", "danger": "caution"}
_BLOCK_TAG = re.compile(rf"(?is)({tags.COMMENT}|</?(?:h[1-6r]|page-?break|{'|'.join(tags.WRAPPERS)})\b[^<>]*>)")
_ANCHOR = re.compile(r""" *\{#([^\s{}]+)[^{}]*\}$|<a +(?:name|id)=["']?([^"'<> ]+)["']? */?>(?:</a>)?""")


def read_rulebook(path: Path, lang: str, problems: Problems) -> Rulebook:
    """Raises InputError if the file cannot be read. Faults of single parts go to `problems`."""
    place = Place(str(path))
    text = visible(decode(read_bytes(path), str(path), lang, problems=problems))
    if len(re.sub(r"data:image/[\w+;,/=-]+", "", text)) > limits.RULEBOOK_CHARACTERS:
        raise limits.too_big("rulebook", limits.RULEBOOK_CHARACTERS, place)
    if matter := _FRONT_MATTER.match(text):
        problems.warning("ignored-markdown.front-matter", place._replace(line=1))
        text = "\n" * matter[0].count("\n") + text[matter.end() :]
    text = _MARKS.sub(lambda marks: marks[0].replace("\xa0", " "), text)  # editors strew no-break spaces
    found: dict[str, Any] = {}
    if not (tokens := markdown().parse(re.sub(r"(?m)^\f$", "<!-- pagebreak -->", text), found)):
        problems.warning("ignored-markdown.empty", place)
    if deep := next((token for token in tokens if token.level > limits.NESTING and token.map), None):
        raise limits.too_big("nesting", limits.NESTING, place._replace(line=(deep.map or [0])[0] + 1))
    references = found.get("references", {})
    for label, definition in references.items():
        if not re.search(r"[/#<>]|\.\w", definition["href"]) and text.upper().count(f"[{label}]") < 2:
            problems.warning("ignored-markdown.definition", place._replace(line=definition["map"][0] + 1))
    reader = _Reader(place, text.split("\n"), references, problems)
    return Rulebook(place, reader.parts(SyntaxTreeNode(tokens).children, "paragraph", is_top=True), references)


class _Reader:
    def __init__(self, place: Place, lines: list[str], references: References, problems: Problems) -> None:
        self._file = place.file
        self._lines = lines
        self._problems = problems
        self._paragraphs = Paragraphs(references, problems)
        self._anchors: list[str] = []
        self._told: set[str] = set()
        self._aligns: list[Alignment] = ["start"]

    def parts(self, nodes: Iterable[SyntaxTreeNode], kind: PassageKind, is_top: bool = False) -> tuple[Part, ...]:
        return self._allowed((part for node in nodes for part in self._read(node, kind)), is_top)

    def _allowed(self, parts: Iterable[Part], is_top: bool = False) -> tuple[Part, ...]:
        kept = []
        for part in parts:
            if not is_top and isinstance(part, Marker) and part.kind == "page-break":
                self._problems.error("bad-markdown.inner-break", part.place)
            else:
                kept.append(part)
        return tuple(kept)

    def _place(self, node: SyntaxTreeNode) -> Place:
        return Place(self._file, (node.map or (0, 0))[0] + 1)

    def _read(self, node: SyntaxTreeNode, kind: PassageKind) -> Iterator[Part]:
        place = self._place(node)
        match node.type:
            case "heading":
                yield from self._heading(int(node.tag[1]), node.children[0].content, place)
            case "paragraph":
                yield from self._paragraph(node.children[0].content, place, kind)
            case "bullet_list" | "ordered_list":
                yield from self._listing(node)
            case "blockquote":
                yield self._call_out(node)
            case "table":
                yield self._table(node)
            case "hr":
                yield Marker("rule", place)
            case "html_block":
                yield from self._html(node.content, place, kind)
            case "fence" if node.info.strip() == "math":
                yield from self._paragraph(f"$${' '.join(node.content.split())}$$", place, kind)
            case _:
                yield Verbatim(node.content.rstrip("\n").expandtabs(4), place)

    def _paragraph(self, content: str, place: Place, kind: PassageKind) -> Iterator[Part]:
        self._anchors += (found[2] for found in _ANCHOR.finditer(content) if found[2])
        return self._paragraphs.read(content, place, kind, self._aligns[-1])

    def _heading(self, level: int, content: str, place: Place) -> Iterator[Part]:
        if kind := marker_kind(content):  # with a rule right under it, a marker looks like a heading
            yield Marker(kind, place)
            return
        anchors, self._anchors = (*self._anchors, *(one or two for one, two in _ANCHOR.findall(content))), []
        if (text := passage_of(_ANCHOR.sub("", content).split("\n"), place, "heading")).source:
            yield Heading(level, text, anchors)

    def _listing(self, node: SyntaxTreeNode) -> Iterator[Part]:
        """A page break that is typed right under an item belongs to it for Markdown. It parts the list."""
        number, items = int(node.attrs.get("start", 1)) if node.type == "ordered_list" else None, []
        for item in node.children:
            parts = [part for inner in item.children for part in self._read(inner, "list item")]
            ends_page = bool(parts) and isinstance(parts[-1], Marker) and parts[-1].kind == "page-break"
            items.append(self._allowed(parts[:-1] if ends_page else parts))
            if ends_page:
                yield from (Listing(tuple(items), number), parts[-1])
                number, items = None if number is None else number + len(items), []
        if items:
            yield Listing(tuple(items), number)

    def _call_out(self, node: SyntaxTreeNode) -> CallOut:
        first = node.children[0].children[0].content if node.children and node.children[0].type == "paragraph" else ""
        if not (found := re.match(r"\\?\[!(\w+)\\?\][-+]? *(.*)\n?", first)):
            return CallOut(self.parts(node.children, "paragraph"))
        place, name = self._place(node.children[0]), found[1].lower()
        kind = _OTHER_CALL_OUTS.get(name, name)
        title = found[2].strip() or ("" if kind in CALL_OUTS else name.capitalize())
        rest = self._paragraph(first[found.end() :], place._replace(line=(place.line or 0) + 1), "paragraph")
        parts = (*self._allowed(rest), *self.parts(node.children[1:], "paragraph"))
        return CallOut(
            parts, kind if kind in CALL_OUTS else "note", Passage(title, place, "heading") if title else None
        )

    def _table(self, node: SyntaxTreeNode) -> Table:
        rows = [row for section in node.children for row in section.children]
        styles = (str(cell.attrs.get("style", "")).rpartition(":")[2] for cell in rows[0].children)
        aligns = tuple(_ALIGNS.get(style, "start") for style in styles)
        for place in map(self._place, rows):
            typed = escapedSplit(self._lines[(place.line or 1) - 1].lstrip("> \t").removeprefix("|"))
            if place != self._place(node) and any(cell.strip() for cell in typed[len(aligns) :]):
                self._problems.error("bad-markdown.long-row", place, columns=len(aligns))

        def cell(content: str, place: Place, align: Alignment) -> tuple[Part, ...]:
            return self._allowed(self._paragraphs.read(content, place, "table cell", align))

        read = (
            tuple(
                cell(each.children[0].content, self._place(row), align)
                for each, align in zip(row.children, aligns, strict=True)
            )
            for row in rows
        )
        return Table(tuple(read), aligns)

    def _html(self, content: str, place: Place, kind: PassageKind) -> Iterator[Part]:
        """Reads the text between the tags that end a paragraph, such as <p> and <h1>."""
        line, level = place.line or 1, 0
        if re.match(r"\s*<!--(?!.*-->)", content, re.S):
            self._problems.error("bad-markdown.open-comment", place)
            return
        for index, source in enumerate(_BLOCK_TAG.split(content)):
            here = place._replace(line=line + source[: len(source) - len(source.lstrip())].count("\n"))
            line += source.count("\n")
            if index % 2:
                tag = tags.read_tag(source)
                level = int(tag.name[1]) if re.fullmatch(r"h\d", tag.name) and not tag.closes else 0
                yield from self._tag(tag, source, here)
            elif level:
                yield from self._heading(level, source.strip(), here)
            else:
                yield from self._paragraph(source.strip(), here, kind)

    def _tag(self, tag: tags.Tag, source: str, place: Place) -> Iterator[Part]:
        said = " ".join(f"{name}:{value}" for name, value in tag.attributes.items()).lower()
        breaks = re.search(r"break-(?:before|after):(?!avoid|auto)|class:.*(?:page-?break|new-?page)|class:page$", said)
        if kind := "page-break" if breaks else marker_kind(source):
            yield Marker(kind, place)
        elif tag.name == "hr":
            yield Marker("rule", place)
        self._anchors += filter(None, [tag.attributes.get("id")])
        if tag.name in tags.WRAPPERS and tag.closes:
            self._aligns[1:] = self._aligns[1:-1]
        elif tag.name in tags.WRAPPERS and not source.endswith("/>"):
            side = "center" if tag.name == "center" else tag.attributes.get("align", tag.attributes.get("text-align"))
            self._aligns.append(_ALIGNS.get(side or "", self._aligns[-1]))
            has_look = tag.attributes.keys() - {"align", "text-align", "id", "markdown"}
            if not breaks and (has_look or tag.name in ("details", "blockquote")) and tag.name not in self._told:
                self._told.add(tag.name)
                self._problems.warning("ignored-markdown.html", place, tag=tag.name)
