"""Finished art is the same whatever it is drawn for, so pieces that must differ each need a file of their own."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from pathlib import Path

from punchboard.art.library import ArtLibrary
from punchboard.art.pictures import picture_bytes
from punchboard.checks.findings import Findings
from punchboard.core.diagnostics import Place, error, warning
from punchboard.core.wording import Phrase, phrase


def check_differ(art: ArtLibrary, what: str, name: str, keys: Iterable[object]) -> Findings:
    """Refuses one picture for several of the pieces that have the art `name`. `what` words those pieces."""
    for place, alike, advice in _sharing_variants(art, name, keys):
        yield error("pieces-alike.art", place, advice, pieces=phrase(f"alike.{what}"), alike=alike)


def warn_if_alike(art: ArtLibrary, what: str, name: str, keys: Iterable[object]) -> Findings:
    """Warns of the same, for pieces with which one can still play."""
    for place, alike, advice in _sharing_variants(art, name, keys):
        yield warning("art-alike", place, advice, pieces=phrase(f"alike.{what}"), alike=alike)


def check_named_differ(art: ArtLibrary, what: str, names: Mapping[str, str], remedy: str) -> Findings:
    """Refuses one picture for several things, each of which has the name of its art in `names`."""
    for place, alike in _sharing(art, names):
        yield error("pieces-alike.art", place, phrase(remedy), pieces=phrase(f"alike.{what}"), alike=alike)


def _sharing_variants(
    art: ArtLibrary, name: str, keys: Iterable[object]
) -> list[tuple[Place, tuple[str, ...], Phrase]]:
    found = _sharing(art, {str(key): art.variant(name, key) for key in keys})
    return [
        (place, alike, phrase("give-each-a-file", example=f"art/{name}s/{alike[-1]}{Path(place.file).suffix.lower()}"))
        for place, alike in found
    ]


def _sharing(art: ArtLibrary, names: Mapping[str, str]) -> list[tuple[Place, tuple[str, ...]]]:
    """Finds the keys whose art is one file, or copies of one."""
    by_content = defaultdict[bytes, list[str]](list)
    for key, name in names.items():
        if art.is_finished(name):
            by_content[picture_bytes(Path(art.place_of(name).file))].append(key)
    return [(art.place_of(names[keys[-1]]), tuple(keys)) for keys in by_content.values() if len(keys) > 1]
