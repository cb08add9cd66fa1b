"""Chooses a kit's retail box."""

from punchboard.components.own.showcase import with_own_pieces
from punchboard.components.retail_box.box import RetailBox
from punchboard.components.retail_box.plain import PlainBox
from punchboard.components.workshop import Kit
from punchboard.families.lookup import family_named
from punchboard.model.imprint import Imprint
from punchboard.model.spec import GameSpec


def has_box(spec: GameSpec | None) -> bool:
    return bool(spec and (spec.pieces or family_named(spec.family).showcase))


def retail_box(kit: Kit, imprint: Imprint | None) -> RetailBox | None:
    """A rule family's box has its theme's look, and any other is plain."""
    showcase = kit.spec and family_named(kit.spec.family).showcase
    shown = with_own_pieces(kit, showcase(kit.workshop, kit.spec, kit.built_in.pieces) if showcase else None)
    return (RetailBox if showcase else PlainBox)(kit.workshop, kit.title, shown, imprint) if shown else None
