"""The Markdown of a rulebook: CommonMark with GitHub's tables, and rules for facts, formulas and sizes of pictures."""

import re
from collections.abc import Callable
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, reference
from markdown_it.rules_inline import StateInline

from punchboard.core import limits

_FACT = re.compile(r"\{\{([^{}]*)\}\}")
_FORMULA = re.compile(r"(?s)\\\((?:[^\\]|\\[^()])++\\\)|\\\[(?:[^\\]|\\[^][])++\\\]|\$\$[^$]++\$\$|\$[^$\s][^$]*+\$")
_ATTRIBUTES = re.compile(r"\{:?([^{}]*)\}")
_FOOTNOTE = re.compile(r"\[\^([^\]\s]{1,20})\]")
_LOOSE_PICTURE = re.compile(r'!\[([^][]*)\]\(((?:[^()]|\([^()]*\)){1,300}?)(?: =(\d+%?)?x(\d+)?)?(?: "([^"]*)")?\)')
_TIGHT_HEADING = re.compile(r"(#{2,6}|#(?![0-9a-fA-F]{3,8}\b))([^\W\d_].*)")


class _Markdown(MarkdownIt):
    """Leaves addresses as they were typed: they are printed, or name files, and are never followed."""

    def normalizeLink(self, url: str) -> str:
        return url

    def validateLink(self, url: str) -> bool:
        return True


@cache
def markdown() -> MarkdownIt:
    parser = _Markdown("commonmark", {"maxNesting": 2 * limits.NESTING}).enable(["table", "strikethrough"])
    # Inline text is parsed passage by passage, and an escaped sign stays apart, so that `\:` starts no icon.
    parser.core.ruler.disable(["inline", "text_join"])
    parser.block.ruler.at("reference", _reference)
    parser.block.ruler.after("heading", "tight_heading", _tight_heading, {"alt": ["paragraph", "blockquote"]})
    parser.inline.ruler.before("escape", "formula", _rule("formula", _FORMULA, _is_formula))
    parser.inline.ruler.before("escape", "fact", _rule("fact", _FACT))
    parser.inline.ruler.before("link", "footnote", _rule("footnote", _FOOTNOTE))
    parser.inline.ruler.after("fact", "attributes", _attributes)
    parser.inline.ruler.after("image", "loose_picture", _loose_picture)
    return parser


def _reference(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Reads the definition of a link. That of a footnote looks the same, and must stay text."""
    is_footnote = state.src.startswith("[^", state.bMarks[start] + state.tShift[start])
    return not is_footnote and reference(state, start, end, silent)


def _tight_heading(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Reads `##Setup`, with no space, as older programs did. A tag such as `#spell` stays text."""
    found = _TIGHT_HEADING.fullmatch(state.src, state.bMarks[start] + state.tShift[start], state.eMarks[start])
    if not found or state.is_code_block(start) or (found[1] == "#" and not found[2][0].isupper()):
        return False
    if not silent:
        state.line = start + 1
        state.push("heading_open", f"h{len(found[1])}", 1).map = [start, state.line]
        state.push("inline", "", 0).content = found[2].rstrip(" #")
        state.push("heading_close", f"h{len(found[1])}", -1)
    return True


def _rule(
    name: str, pattern: re.Pattern[str], holds: Callable[[str], bool] = bool
) -> Callable[[StateInline, bool], bool]:
    """Makes a rule that keeps what a pattern matches from being read as Markdown."""

    def rule(state: StateInline, silent: bool) -> bool:
        if not (found := pattern.match(state.src, state.pos, state.posMax)) or not holds(found[0]):
            return False
        if not silent:
            state.push(name, "", 0).content = found[found.lastindex or 0]
        state.pos = found.end()
        return True

    return rule


def _is_formula(source: str) -> bool:
    """Tells a formula from brackets that an editor has escaped, and from the text between two prices."""
    body = source[2:-2] if source[1] in "([$" else source[1:-1]
    if re.search(r"\\[A-Za-z]{2}|\^|_[{\d]", body) or source.startswith("$$"):
        return True
    has_word = re.search(r"[^\W\d_]{3}", body)
    return (source.startswith("\\(") and ("=" in body or not has_word)) or (source.startswith("\\[") and "=" in body)


def _attributes(state: StateInline, silent: bool) -> bool:
    """Reads `{width=60mm}` after a picture."""
    found = _ATTRIBUTES.match(state.src, state.pos, state.posMax)
    if silent or not found or state.pending.strip(" ") or not state.tokens or state.tokens[-1].type != "image":
        return False
    state.tokens[-1].info, state.pending, state.pos = found[1], "", found.end()
    return True


def _loose_picture(state: StateInline, silent: bool) -> bool:
    """Reads a picture that CommonMark takes for text: with spaces in its name, or with `=300x200` after it."""
    if not (found := _LOOSE_PICTURE.match(state.src, state.pos, state.posMax)):
        return False
    if not silent:
        token = state.push("image", "img", 0)
        token.content, token.attrs = found[1], {"src": found[2].strip(), "title": found[5] or ""}
        token.info = " ".join(f"{name}={size}" for name, size in (("width", found[3]), ("height", found[4])) if size)
    state.pos = found.end()
    return True
