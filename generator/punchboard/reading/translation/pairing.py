"""Finds the stored translation of each segment, also after its source has been changed or moved."""

from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher

from punchboard.model.segments import Segment, Stored

_ALIKE = 0.6
_MOST_COMPARISONS = 250_000  # past this, a text was not edited but replaced


def plain(source: str) -> str:
    """Evens out the spaces and line ends, whose change leaves a translation valid."""
    return " ".join(source.split())


def paired(segments: Sequence[Segment], stored: Sequence[Stored]) -> dict[Segment, Stored]:
    """Pairs segments of one kind with their entries. A pair whose sources differ is stale."""
    written = [entry for entry in stored if entry.translation]
    by_source = {plain(entry.source): entry for entry in written} | {entry.source: entry for entry in written}
    pairs = {
        each: entry for each in segments if (entry := by_source.get(each.source, by_source.get(plain(each.source))))
    }
    if segments and segments[0].kind == "tables":
        return pairs | dict(_by_address([each for each in segments if each not in pairs], written, set(pairs.values())))
    used = set(pairs.values())
    free = [entry for entry in written if entry.spots and entry not in used]
    waiting = [each for each in segments if each not in pairs]
    for new, old in most_alike([each.source for each in waiting], [entry.source for entry in free]).items():
        pairs[waiting[new]] = free[old]
    return pairs | dict(_by_position(segments, [entry for entry in stored if entry.spots], pairs))


def most_alike(new: Sequence[str], old: Sequence[str]) -> dict[int, int]:
    """Pairs texts that are edits of each other, by their indices and the most alike first."""
    if len(new) * len(old) > _MOST_COMPARISONS:
        return {}
    before, now = ([_trigrams(text) for text in texts] for texts in (old, new))
    scores = ((_likeness(one, other), i, j) for i, one in enumerate(now) for j, other in enumerate(before))
    pairs: dict[int, int] = {}
    for _, i, j in sorted((score for score in scores if score[0] >= _ALIKE), key=lambda score: -score[0]):
        if i not in pairs and j not in pairs.values():
            pairs[i] = j
    return pairs


def _trigrams(text: str) -> set[str]:
    spaced = f"  {plain(text).casefold()}  "
    return {spaced[at : at + 3] for at in range(len(spaced) - 2)}


def _likeness(one: set[str], other: set[str]) -> float:
    return 2 * len(one & other) / (len(one) + len(other))


def _by_address(
    waiting: Sequence[Segment], written: Sequence[Stored], used: set[Stored]
) -> Iterator[tuple[Segment, Stored]]:
    """A cell that has left its equals for quite other words, as from one type to a new one, starts afresh."""
    at = {spot: entry for entry in reversed(written) for spot in entry.spots}
    for segment in waiting:
        for entry in filter(None, map(at.get, segment.spots)):
            if entry not in used or most_alike([segment.source], [entry.source]):
                yield segment, entry
                break


def _by_position(
    segments: Sequence[Segment], stored: Sequence[Stored], pairs: dict[Segment, Stored]
) -> Iterator[tuple[Segment, Stored]]:
    """Pairs texts that were written anew, if as many of them stand between the same neighbours as before."""
    now, used = [pairs.get(each, each).source for each in segments], set(pairs.values())
    for how, i1, i2, j1, j2 in SequenceMatcher(None, now, [entry.source for entry in stored], False).get_opcodes():
        new = [each for each in segments[i1:i2] if each not in pairs]
        old = [entry for entry in stored[j1:j2] if entry not in used]
        if how == "replace" and len(new) == len(old):
            together = zip(new, old, strict=True)
            yield from ((each, entry) for each, entry in together if entry.translation and each.spots == entry.spots)
