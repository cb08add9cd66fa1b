"""The choices that change how pieces are drawn, as opposed to where they are placed."""

from pathlib import Path
from typing import Literal

from punchboard.components.options import PieceOptions
from punchboard.core.geometry import Size
from punchboard.core.records import record
from punchboard.core.sizes import CARD_SIZES, PAPERS, token_size
from punchboard.scene import paths
from punchboard.scene.paths import Outline

POKER_CARD = CARD_SIZES["poker"]
Backs = Literal["printed", "folded", "blank"]


@record
class Style(PieceOptions):
    """What the user has chosen, and what the target needs."""

    page: Size = PAPERS["a4"]
    """Of the booklet."""
    sheet: Size = PAPERS["a4"]
    """The paper for pieces, which may be too small for a page."""
    margin: float = 0
    """The edge of a page that must stay clear, if that is more than the booklet leaves anyway."""
    folded_booklet: bool = False
    """True if four pages share a sheet, so that one page too many leaves three blank."""
    both_sides: bool = False
    """True if pages are printed on both sides of a sheet."""
    backs: Backs = "printed"
    """What the pieces have behind: a print on the sheet's other side, one that is folded over, or none."""
    card: Size = POKER_CARD
    precut: Size | None = None
    """The size of a perforated card, label or index card. `card` is then as large as the printer can fill it."""
    text_scale: float = 1
    """Above 1 for large print on cards."""
    bleed: float = 3
    """How far art runs on past the cut. A target may use less."""
    piece_bleed: float | None = None
    """The same for a game's own pieces other than boards, if it differs."""
    ready_made: bool = False
    """True if a factory cuts the pieces and mounts the board."""
    fixed_art: bool = False
    """True if no art may give way to a long text, so that every language gets the same colour plates."""
    is_published: bool = False
    """True if box and booklet have an imprint: that in `imprint_file`, or else the edition's own."""
    imprint_file: Path | None = None
    shares_box_with: tuple[str, ...] = ()
    """The editions that have one box."""
    in_box_of: str | None = None
    """The edition that gives the pieces, if this one gives only its booklet and its words on the box."""
    wooden: tuple[str, ...] = ()
    """Which of "die" and "pawns" are bought, and not folded."""

    def token_outline(self, usual: float) -> tuple[Size, Outline | None]:
        """Gives the size and the cut of a token or chip, whose width in the game is `usual`."""
        width = token_size(self.token_size) or usual
        size = Size(width, width)
        return size, None if self.token_shape == "square" or self.quick else paths.ellipse(size.box)
