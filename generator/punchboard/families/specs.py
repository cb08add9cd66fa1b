"""The rule families, by the name that game.yaml gives them."""

from punchboard.families.maze.spec import MazeSpec
from punchboard.families.track.spec import TrackSpec
from punchboard.model.spec import GameSpec

SPECS: dict[str, type[GameSpec]] = {"track": TrackSpec, "maze": MazeSpec}
