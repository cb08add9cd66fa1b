"""Style sheets and style attributes, parsed and matched by tinycss2 and cssselect2."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any

import tinycss2

from punchboard.art.markup import Element, MarkupError
from punchboard.core import limits
from punchboard.core.wording import phrase

Rule = tuple[str, str, bool]
"""A property, its value, and whether that is important."""
_OUR_MEDIA = {"", "all", "screen", "only screen", "(prefers-color-scheme:light)"}


@lru_cache(maxsize=4096)
def declarations(text: str) -> tuple[Rule, ...]:
    return tuple(
        (
            part.name if part.name.startswith("--") else part.lower_name,
            tinycss2.serialize(part.value).strip(),
            part.important,
        )
        for part in tinycss2.parse_blocks_contents(text, skip_comments=True, skip_whitespace=True)
        if part.type == "declaration"
    )


def matching_rules(root: Element, sheets: Iterable[Element]) -> dict[Element, list[Rule]]:
    """Finds the rules for each element, in rising order of precedence."""
    from xml.etree import ElementTree

    import cssselect2

    matcher, elements, unindexed = cssselect2.Matcher(), dict[object, Element](), 0
    for sheet in sheets:
        for rule in _rules(tinycss2.parse_stylesheet(sheet.text, True, True), sheet.line):
            try:
                selectors = cssselect2.compile_selector_list(rule.prelude)
            except (cssselect2.SelectorError, NotImplementedError):
                continue  # a browser passes over it too
            for selector in (each for each in selectors if not each.pseudo_element):
                matcher.add_selector(selector, declarations(tinycss2.serialize(rule.content)))
                unindexed += not (selector.id or selector.class_name)

    def mirrored(element: Element) -> ElementTree.Element:
        twin = ElementTree.Element(element.tag, element.attributes)
        twin.extend(map(mirrored, element.children))
        elements[twin] = element
        return twin

    tree, found = cssselect2.ElementWrapper.from_xml_root(mirrored(root)), dict[Element, list[Rule]]()
    work = unindexed * len(elements)
    for wrapper in tree.iter_subtree():
        if work > limits.SVG_STYLE_MATCHES:
            raise MarkupError(phrase("too-many-style-rules", limit=limits.SVG_STYLE_MATCHES), root.line)
        rules = found[elements[wrapper.etree_element]] = [
            rule for *_, block in matcher.match(wrapper) for rule in block
        ]
        work += len(rules)
    return found


def _rules(parts: Iterable[Any], line: int) -> Iterator[Any]:
    for part in parts:
        if part.type == "qualified-rule":
            yield part
        elif (
            part.type == "at-rule"
            and part.lower_at_keyword == "import"
            and "font" not in tinycss2.serialize(part.prelude)
        ):
            raise MarkupError(phrase("imported-style"), line + part.source_line - 1)
        elif part.type == "at-rule" and part.lower_at_keyword == "media" and part.content:
            queries = tinycss2.serialize(part.prelude).lower().replace(": ", ":").split(",")
            if _OUR_MEDIA & set(map(str.strip, queries)):
                yield from _rules(tinycss2.parse_rule_list(part.content, True, True), line)
