"""Names lead somewhere."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from functools import cache

from punchboard.art.library import ArtLibrary
from punchboard.checks.findings import Findings
from punchboard.core.data import TEMPLATES
from punchboard.core.diagnostics import Place, did_you_mean, error
from punchboard.core.wording import phrase


def check_name(what: str, name: str, known: Collection[str], place: Place) -> Findings:
    if name not in known:
        yield error("unknown-name", f"there is no {what} called “{name}”", place, did_you_mean(name, known))


def check_names(what: str, uses: Iterable[tuple[str, Place]], known: Collection[str]) -> Findings:
    """One error for each name, however often it stands, as after something is renamed."""
    places = defaultdict(list)
    for name, place in uses:
        places[name].append(place)
    for name, (first, *others) in places.items():
        lines = ", ".join(str(place.line) for place in others[:5]) + ", …" * (len(others) > 5)
        again = f", here and on line{'s' * (len(others) > 1)} {lines}" if others else ""
        yield from (
            found.with_values(text=found.worded().message + again) for found in check_name(what, name, known, first)
        )


def check_art(art: ArtLibrary, wanted: Iterable[tuple[str, str | None, Place]]) -> Findings:
    """Each of `wanted` is a group of art, such as "pictures", a name in it, and where that name stands."""
    has = cache(art.has)  # many cards share a picture
    for group, name, place in wanted:
        if name is not None and not has(f"{group}/{name}"):
            advice, subject = art.remedy(f"{group}/{name}"), phrase("art", name=f"{group}/{name}")
            yield error("missing-art.named", place, advice, subject=subject, name=name, group=group)


def check_theme(art: ArtLibrary, theme: str, needed: str, place: Place) -> Findings:
    """`needed` is art that every theme for this family of games has."""
    if not art.has(needed):
        themes = [path.parent.name for path in TEMPLATES.glob(f"art/*/{needed}.*")]
        message = f"there is no theme “{theme}” for this family of games"
        yield error("unknown-theme", message, place, did_you_mean(theme, themes))
