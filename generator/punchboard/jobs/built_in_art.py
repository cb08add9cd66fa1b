"""The art of the built-in games, which is drawn once, when the package is built."""

from collections import defaultdict
from collections.abc import Iterable

from punchboard.art.library import ArtLibrary, stored_art
from punchboard.components.workshop import Kit
from punchboard.core.diagnostics import Problems
from punchboard.families.lookup import family_named
from punchboard.jobs.kit import open_workshop
from punchboard.jobs.load import load
from punchboard.reading.edition import read_source
from punchboard.targets.home.target import Target
from punchboard.targets.press.layout import Factory


def games_art(names: Iterable[str]) -> dict[str, bytes]:
    """Draws each game for a home printer, on the usual papers, and for a press. Gives each theme's file for `ready`."""
    themes: defaultdict[str, list[ArtLibrary]] = defaultdict(list)
    for game in map(load, names):
        edition, libraries = read_source(game), dict[float, ArtLibrary]()
        for target in (Target(paper="a4"), Target(paper="letter"), Factory()):
            workshop = open_workshop(game, edition, style := target.style(), Problems())
            workshop.art = libraries.setdefault(style.bleed, ArtLibrary(game.spec.theme, workshop.palette, style.bleed))
            components = family_named(game.spec.family).components(workshop, game, edition)
            target.lay_out(Kit(game.id, workshop.say("title"), tuple(components), workshop, game.spec))
        themes[game.spec.theme] += libraries.values()
    return {f"art-{theme}": stored_art(libraries) for theme, libraries in themes.items()}
