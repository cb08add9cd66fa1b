"""What can be set for a simulated race in a maze."""

from dataclasses import dataclass

from punchboard.core.settings import setting
from punchboard.play.settings import PlaySettings


@dataclass(frozen=True)
class MazeSettings(PlaySettings):
    tiles: int | None = setting(None, "Tiles for each player in a maze. Default: the short game's.", metavar="N")


SETTINGS = MazeSettings
