"""Word files. Tracked changes count as accepted; the page's header and footer are not read."""

import re
from collections.abc import Iterable, Iterator
from xml.etree.ElementTree import Element

from punchboard.core import limits
from punchboard.core.diagnostics import Place
from punchboard.model.questions import Picture
from punchboard.model.styled import PLAIN, Run, Style, styled
from punchboard.reading.documents import latex, omml
from punchboard.reading.documents.blocks import FLOATING, PICTURE, Block, Content, Document, Grid, Unread
from punchboard.reading.documents.docx_styles import Numbering, Styles, margin_of, value
from punchboard.reading.documents.symbols import in_unicode
from punchboard.reading.tables.looks import ground
from punchboard.reading.tables.open_xml import Package, is_on
from punchboard.reading.tables.workbook import unpacked
from punchboard.reading.tables.xml_stream import elements

_SIGNS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_SHAPES = {"wsp", "chart", "relIds", "contentPart", "shape", "oval", "rect", "roundrect", "polyline"}


def read(data: bytes, document: Document) -> None:
    with unpacked(data, document.file, "damaged-document") as archive:
        reader = _Reader(Package(archive, document.file), document)
        wanted = ["p", "tbl", "altChunk"]
        data = archive.read(reader.main)
        if data.count(b"</w:p>") + data.count(b"<w:p/>") > 2 * limits.PARAGRAPHS:  # those of text boxes are there twice
            raise limits.too_big("paragraphs", limits.PARAGRAPHS, Place(document.file))
        body = elements(data, document.file, wanted, most_in_one=limits.TABLE_ELEMENTS)
        document.blocks.extend(reader.blocks(body))


class _Reader:
    def __init__(self, package: Package, document: Document) -> None:
        self.main, self._archive, self._document = package.main_part(), package.archive, document
        self._links = package.links(self.main)
        parts = {link.kind: link.part for link in self._links.values() if link.part in package.archive}
        self._styles = Styles(package.find(parts["styles"], "style") if "styles" in parts else [])
        lists = package.find(parts["numbering"], "abstractNum", "num") if "numbering" in parts else []
        self._numbering = Numbering(lists, self._styles)
        self._pictures: dict[str, Picture] = {}

    def blocks(self, found: Iterable[Element], fill: str = "") -> Iterator[Block]:
        content = Content()
        for element in found:
            if element.tag == "tbl":
                rows = (row for row in _inside(element, "tr") if row.find("trPr/del") is None)
                yield Grid([self._row(row) for row in rows])
            elif element.tag == "altChunk":
                yield from self._paragraph(element, Content(insets=[Unread("object")]), fill)
            elif element.tag == "p":
                self._styles.mark_scripts(element, name := self._style_name(element))
                self._read(element, self._styles.named(name), content)
                # Where the end of a paragraph is deleted, its text runs on into the next.
                if not any(said.tag in ("del", "moveFrom") for said in _mark_of(element)):
                    yield from self._paragraph(element, content, fill)
                    content = Content()
            elif element.tag in ("sdt", "sdtContent", "customXml"):
                yield from self.blocks(element, fill)
        if content.runs:
            yield from self._paragraph(Element("p"), content, fill)

    def _row(self, row: Element) -> list[list[Block]]:
        cells: list[list[Block]] = [[] for _ in range(min(int(value(row, "trPr/gridBefore") or 0), limits.COLUMNS))]
        for cell in _inside(row, "tc"):
            cells.append(list(self.blocks(cell, ground(value(cell, "tcPr/shd", "fill")))))
            cells += [[] for _ in range(1, min(int(value(cell, "tcPr/gridSpan") or 1), 64))]
        self._document.count_cells(len(cells))
        return cells

    def _style_name(self, paragraph: Element) -> str:
        return value(paragraph, "pPr/pStyle") or self._styles.usual

    def _paragraph(self, element: Element, content: Content, fill: str) -> Iterator[Block]:
        """The paragraph, and after it what its text boxes hold."""
        name = self._style_name(element)
        lineage = self._styles.lineage(name)
        properties = [found for owner in (element, *lineage) for found in owner.findall("pPr")]
        fill = ground(value(element, "pPr/shd", "fill")) or fill
        paragraph = self._document.paragraph(content.runs, fill)
        label, paragraph.depth = self._numbering.next_label(properties, name)
        paragraph.label = label and styled([Run(label, self._styles.of_run(_mark_of(element), PLAIN))], fill)
        titles = (re.fullmatch(r"heading (\d)|title", value(style, "name").lower()) for style in lineage)
        paragraph.heading = next((int(title[1] or 0) + 1 for title in titles if title), 0)
        paragraph.insets, paragraph.margin = content.insets, margin_of(properties)
        yield paragraph
        for box in content.boxes:
            yield from self.blocks(box)

    def _read(self, parent: Element, style: Style, content: Content) -> None:
        font = value(parent, "rPr/rFonts", "ascii")
        for element in parent:
            if element.tag == "t":
                if (text := element.text or "").strip() and is_on(parent.find("rPr/vanish")):
                    self._document.remark("hidden-text")
                content.runs.append(Run(in_unicode(text, font), style))
            elif element.tag == "r":
                self._read(element, self._styles.of_run(element.find("rPr"), style), content)
            elif element.tag in _SIGNS:
                content.runs.append(Run(_SIGNS[element.tag], style))
            elif element.tag in ("del", "moveFrom"):
                self._document.remark("tracked-changes")
            elif not element.tag.endswith("Pr"):
                self._read_other(element, style, content)

    def _read_other(self, element: Element, style: Style, content: Content) -> None:
        match element.tag:
            case "sym":
                sign = chr(int(element.get("char", "20"), 16))
                content.runs.append(Run(in_unicode(sign, element.get("font", "")), style))
            case "oMath":
                written = (run for run in element.iter("r") if run.findtext("t", "").strip())
                for properties in next(written, element).iterfind("rPr"):
                    style = self._styles.of_run(properties, style)._replace(italic=False)
                bold = element.find(".//sty[@val='bi']") is not None or element.find(".//sty[@val='b']") is not None
                try:
                    text = latex.formula(omml.to_latex(element))
                    content.runs.append(Run(text, style._replace(bold=style.bold or bold)))
                except latex.UnknownPartError:
                    content.add_unread_equation("equation")
            case "checkBox":
                state = element.find("checked")
                content.runs.append(Run("☒" if is_on(element.find("default") if state is None else state) else "☐"))
            case "instrText" | "fldSimple" if re.match(r"\s*eq\b", element.get("instr") or element.text or "", re.I):
                content.add_unread_equation("old-equation")
            case "object" if re.search("Equation|Math", value(element, "OLEObject", "ProgID")):
                content.add_unread_equation("old-equation")
            case "object":  # a control is only a box to tick or type in
                content.insets += [Unread("object")] * (element.find("control") is None)
            case "drawing" | "pict":
                self._read_drawing(element, content)
            case "AlternateContent":
                self._read(element[0], style, content)
            case "footnoteReference" | "endnoteReference":
                content.insets.append(Unread("footnote"))
            case "commentReference":
                self._document.remark("comments")
            case "ruby":
                start = len(content.runs)
                self._read(element[-1], style, content)
                content.put_reading(start, "".join(text.text or "" for text in element.iterfind("rt//t")))
            case _:
                if element.tag in ("ins", "moveTo"):
                    self._document.remark("tracked-changes")
                self._read(element, style, content)

    def _read_drawing(self, drawing: Element, content: Content) -> None:
        parts = list(_outside_boxes(drawing))
        boxes = [part for part in parts if part.tag == "txbxContent"]
        images = [part.get("embed") or part.get("id", "") for part in parts if part.tag in ("blip", "imagedata")]
        images = [name for name in images if name] or [""] * any(part.tag == "blip" for part in parts)
        shapes = [part for part in parts if part.tag in _SHAPES and not _is_rule(part)]
        floats = any(part.tag == "anchor" or "position:absolute" in part.get("style", "") for part in parts)
        for name in images:
            if (link := self._links.get(name)) and link.part in self._archive:
                if link.part not in self._pictures:
                    self._pictures[link.part] = Picture(link.part.rpartition("/")[2], self._archive.read(link.part))
                content.runs.append(Run(FLOATING if floats else PICTURE))
                content.insets.append(self._pictures[link.part])
            else:
                content.insets.append(Unread("linked-picture"))
        if len(shapes) > len(boxes) + len(images):
            content.insets.append(Unread("drawing"))
        content.boxes += boxes


def _mark_of(paragraph: Element) -> Element:
    """The properties of the mark that ends a paragraph, which its number has too."""
    return next((found for own in paragraph.findall("pPr") for found in own.findall("rPr")), Element("rPr"))


def _inside(parent: Element, tag: str) -> Iterator[Element]:
    """The rows of a table or the cells of a row, also those in a content control."""
    for child in parent:
        if child.tag == tag:
            yield child
        elif child.tag in ("sdt", "sdtContent", "customXml"):
            yield from _inside(child, tag)


def _outside_boxes(parent: Element) -> Iterator[Element]:
    for child in parent:
        yield child
        if child.tag != "txbxContent":
            yield from _outside_boxes(child)


def _is_rule(shape: Element) -> bool:
    """Whether a shape is a level line, as under a heading or for an answer."""
    if value(shape, "spPr/prstGeom", "prst") in ("line", "straightConnector1"):
        return int(value(shape, "spPr/xfrm/ext", "cy") or 0) < 36_000  # 1 mm
    return shape.get("hr") == "t"
