"""The settings that change how a game's pieces are drawn. Whatever draws finds them in `workshop.style`."""

from dataclasses import dataclass

from punchboard.core.settings import Settings, check_range, setting
from punchboard.core.sizes import TOKEN_SIZES, token_size


@dataclass(frozen=True)
class PieceOptions(Settings):
    blank_cards: int = setting(0, "Add so many cards to write on, for each deck.", metavar="N", span=(0, 500))
    variant: str = setting("standard", "The rules that the reference cards show. Default: {default}.", games_only=True)
    tokens: int | None = setting(
        None, "How many number tokens and labels.", metavar="N", span=(1, 999), games_only=True
    )
    token_shape: str = setting(
        "circle", "Of tokens and chips: {choices}.", choices=("circle", "square"), games_only=True
    )
    token_size: str | float | None = setting(
        None, "Of tokens and chips, to suit a punch: 25 (mm), 1in, 1.5in.", metavar="SIZE", games_only=True
    )
    board_scale: float = setting(
        1,
        "From {least} to {most}: 0.5 for travel, 2 for a classroom.",
        metavar="FACTOR",
        span=(0.4, 4),
        unit=", such as 0.7 for 70%",
        games_only=True,
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        check_range("token-size", token_size(self.token_size), TOKEN_SIZES, " mm, or add “in” for inches")
