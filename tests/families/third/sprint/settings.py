from dataclasses import dataclass

from punchboard.core.settings import setting
from punchboard.play.settings import PlaySettings


@dataclass(frozen=True)
class SprintSettings(PlaySettings):
    head_start: int | None = setting(None, "Points that the last seat starts with.", metavar="N")


SETTINGS = SprintSettings
