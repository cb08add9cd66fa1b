"""The order of text that runs from right to left, mixed with numbers and Latin."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import Any

from punchboard.core.languages import RIGHT_TO_LEFT_TEXT
from punchboard.text.shaping import Run

_LEFT_ISOLATE, _RIGHT_ISOLATE, _END_OF_ISOLATE = "\u2066", "\u2067", "\u2069"
_ISOLATE_MARK = re.compile("[\u2066-\u2069]")
_NEUTRAL = "\ufffc"
_FLAG_DASHES = re.compile(r"(?<![\w-])--(?=[A-Za-z])")
_LETTER_OR_SUM = re.compile(r"[^\W\d_]|[=+−×÷*/<>:]|(?<!\d)-")
_DEEPEST_BRACKETS = 63


def resolved(text: str, rtl: bool) -> tuple[str, list[int] | None]:
    """The text without the marks that isolate parts of it, and its levels.

    python-bidi's algorithm is older than isolates. Each part is resolved alone, and is neutral to what surrounds it.
    """
    if text.isascii() or not _ISOLATE_MARK.search(text):
        return text, levels(text, rtl)
    plain, parts = _ISOLATE_MARK.sub("", text), list(_parts(text))
    if levels(plain, rtl) is None:
        return plain, None
    outside = "".join(_NEUTRAL * len(part) if mark else part for mark, part in parts)
    found, start = _levels(outside, rtl), 0
    for mark, part in parts:
        if mark and part:
            follows = rtl and not any(map(str.isalpha, part)) and levels(part, rtl) is not None
            inner = _levels(part, mark == _RIGHT_ISOLATE or follows, guess=mark != _LEFT_ISOLATE)
            above = found[start] + 2 - found[start] % 2
            found[start : start + len(part)] = [above + level for level in inner]
        start += len(part)
    return plain, found


def _parts(text: str) -> Iterator[tuple[str, str]]:
    """Each stretch of the text, after the mark that isolates it, if any. An isolate within another is part of it."""
    depth, mark, start = 0, "", 0
    for found in _ISOLATE_MARK.finditer(text):
        before, depth = depth, max(0, depth - 1) if found[0] == _END_OF_ISOLATE else depth + 1
        if not before or not depth:
            yield mark, _ISOLATE_MARK.sub("", text[start : found.start()])
            mark, start = found[0] if depth else "", found.end()
    yield mark, _ISOLATE_MARK.sub("", text[start:])


def levels(text: str, rtl: bool) -> list[int] | None:
    """Each character's bidirectional level, or None if all of the text runs from left to right.

    In a right-to-left edition, a paragraph of Latin words or of arithmetic still runs from left to right. One of bare
    numbers follows the edition, so that "2–6" reads the same alone as in a sentence.
    """
    if not RIGHT_TO_LEFT_TEXT.search(text) and (not rtl or not text or _LETTER_OR_SUM.search(text)):
        return None
    return _levels(text, rtl)


def _levels(text: str, rtl: bool, guess: bool = True) -> list[int]:
    from bidi import algorithm

    text = _FLAG_DASHES.sub("aa", text)  # they belong to the flag, and not to the sentence round it
    base = 1 if rtl else algorithm.get_base_level(text) if guess else 0
    state = algorithm.get_empty_storage() | {"base_level": base, "base_dir": "LR"[base]}
    algorithm.get_embedding_levels(text, state)
    characters = list(state["chars"])
    for character in characters:
        character["type"] = character["type"] or "L"  # an unassigned code point has none
    algorithm.explicit_embed_and_overrides(state)
    algorithm.resolve_weak_types(state)
    for run in state["runs"]:
        _resolve_brackets(state["chars"][run["start"] : run["start"] + run["length"]], run["sor"])
    algorithm.resolve_neutral_types(state, False)
    algorithm.resolve_implicit_levels(state, False)
    found: list[int] = []
    for character in characters:
        # Joiners are left out of the algorithm, but must be shaped with the letter before them.
        found.append(found[-1] if found and character["orig"] == "BN" else character["level"])
    return found


def _resolve_brackets(characters: list[dict[str, Any]], before: str) -> None:
    """Rule N0, which python-bidi lacks: both brackets of a pair take one direction."""

    def strong(part: list[dict[str, Any]]) -> list[str]:
        return ["L" if c["type"] == "L" else "R" for c in part if c["type"] in ("L", "R", "EN", "AN")]

    for start, end in _bracket_pairs(characters):
        if inside := strong(characters[start + 1 : end]):
            embedding = "LR"[characters[start]["level"] % 2]
            context = [before, *strong(characters[:start])][-1]
            characters[start]["type"] = characters[end]["type"] = embedding if embedding in inside else context


def _bracket_pairs(characters: list[dict[str, Any]]) -> list[tuple[int, int]]:
    from bidi.mirror import MIRRORED

    pairs, closers, starts = [], list[str](), list[int]()
    for index, sign in ((index, c["ch"]) for index, c in enumerate(characters) if c["type"] == "ON"):
        if sign in MIRRORED and unicodedata.category(sign) == "Ps":
            if len(starts) == _DEEPEST_BRACKETS:
                break
            closers.append(MIRRORED[sign])
            starts.append(index)
        elif sign in closers:
            depth = len(closers) - 1 - closers[::-1].index(sign)
            pairs.append((starts[depth], index))
            del closers[depth:], starts[depth:]
    return sorted(pairs)


def visual_order(runs: Sequence[Run]) -> tuple[Run, ...]:
    """One line's runs from left to right (rule L2 of the bidirectional algorithm)."""
    ordered = list(runs)
    for level in range(max((run.level for run in runs), default=0), 0, -1):
        start = 0
        for index in range(len(ordered) + 1):
            if index == len(ordered) or ordered[index].level < level:
                ordered[start:index] = ordered[start:index][::-1]
                start = index + 1
    return tuple(ordered)
