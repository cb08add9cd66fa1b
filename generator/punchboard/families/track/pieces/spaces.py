"""How a kind of space looks, wherever it is shown."""

from punchboard.components.cards.records import Look
from punchboard.components.workshop import Workshop
from punchboard.families.track.spec import Deck, TrackSpec
from punchboard.scene.items import Picture


def space_art(spec: TrackSpec, kind: str) -> dict[str, str | None]:
    """The values that a template needs to draw it."""
    ornament, toy = spec.ornaments.get(kind), spec.toys.get(kind)
    return {
        "colour": ornament.colour if ornament else None,
        "pattern": ornament.pattern if ornament else None,
        "picture": toy.picture if toy else None,
    }


def space_picture(workshop: Workshop, spec: TrackSpec, kind: str) -> Picture:
    if ornament := spec.ornaments.get(kind):
        return workshop.art.draw("ornament", colour=ornament.colour, pattern=ornament.pattern)
    return workshop.art.draw("toy", picture=spec.toys[kind].picture)


def deck_look(workshop: Workshop, spec: TrackSpec, deck: Deck) -> Look:
    if ornament := spec.ornaments.get(deck.ornament or ""):
        return Look(ornament.colour, ornament.pattern)
    return Look(str(workshop.colour("orange")), None, deck.picture or "star")


def kinds_on(spec: TrackSpec, route: str) -> list[str]:
    """The kinds of space on the "loop" or the "path", each once: the path's as met, the loop's as declared."""
    declared = [kind for kind in (*spec.ornaments, *spec.toys) if kind in spec.rules.spaces]
    if route == "loop":
        return [kind for kind in declared if any(space.kind == kind for space in spec.board.loop)]
    return list(dict.fromkeys(space.kind for space in spec.board.path if space.kind in declared))
