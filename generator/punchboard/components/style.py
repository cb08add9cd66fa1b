"""The choices that change how pieces are drawn, as opposed to where they are placed."""

from dataclasses import dataclass

from punchboard.core.geometry import Size
from punchboard.core.paper import PAPERS
from punchboard.scene import paths
from punchboard.scene.paths import Outline

POKER_CARD = Size(63, 88)


@dataclass(frozen=True)
class Style:
    page: Size = PAPERS["a4"]
    """Of the booklet."""
    margin: float = 0
    """The edge of a page that must stay clear, if that is more than the booklet leaves anyway."""
    folded_booklet: bool = False
    """True if four pages share a sheet, so that one page too many leaves three blank."""
    card: Size = POKER_CARD
    text_scale: float = 1
    """Above 1 for large print on cards."""
    token: float | None = None
    """The width of tokens and chips, in place of the game's own."""
    square_tokens: bool = False
    bleed: float = 3
    """How far art runs on past the cut. A target may use less."""
    variant: str = "standard"
    """The rules that the reference cards show."""
    tokens: int | None = None
    """How many number tokens, in place of the game's own count."""
    blank_cards: int = 0
    """How many cards to write on, for each deck."""
    board_scale: float = 1
    """How large the board will be printed, for what must fit under it."""
    ready_made: bool = False
    """True if a factory cuts the pieces and mounts the board."""
    fixed_art: bool = False
    """True if no art may give way to a long text, so that every language gets the same colour plates."""

    def token_outline(self, usual: float) -> tuple[Size, Outline | None]:
        size = Size(self.token or usual, self.token or usual)
        return size, None if self.square_tokens else paths.ellipse(size.box)
