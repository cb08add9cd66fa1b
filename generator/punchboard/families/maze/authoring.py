"""Writes other mazes into a game.yaml, and keeps all else in it, comments too."""

import json
from collections.abc import Sequence
from dataclasses import replace
from typing import cast

import yaml

from punchboard.authoring.edits import edited_yaml
from punchboard.core.diagnostics import InputError, Place, error
from punchboard.families.maze.engine.generator import generate_mazes, with_mazes
from punchboard.families.maze.grid import Maze
from punchboard.families.maze.maze_text import write_maze
from punchboard.families.maze.playtest import MazePlaytest
from punchboard.families.maze.spec import MazeSpec
from punchboard.model.game import Game
from punchboard.play.simulator import playing_time, times_agree
from punchboard.reading.text import decode


def renew_mazes(files: dict[str, bytes], game: Game[MazeSpec], seed: int, difficulty: str) -> str:
    """Generates a pair of mazes for the game, and corrects its playing time if they change that."""
    mazes, file = generate_mazes(game.spec, seed, difficulty), game.places.file
    files["game.yaml"] = _with_drawn_mazes(files["game.yaml"], file, mazes)
    (way,) = MazePlaytest.ways(game.spec)
    minutes = playing_time(MazePlaytest, replace(game, spec=with_mazes(game.spec, mazes)), way)
    if minutes and not times_agree(game.spec.rules.minutes, minutes):
        files["game.yaml"] = edited_yaml(
            files["game.yaml"], file, lambda spec: spec["rules"].update(minutes=list(map(str, minutes)))
        )
    return f"Its mazes are new: seed {seed}, {difficulty}, with {len(mazes[0].walls)} walls a side."


def _with_drawn_mazes(game_yaml: bytes, file: str, mazes: Sequence[Maze]) -> bytes:
    """Replaces the drawings in a game.yaml that has been read as a game already, and so is sound."""
    text = decode(game_yaml, file)
    line_end = "\r\n" if "\r\n" in text else "\n"
    _, board = _entry(cast(yaml.Node, yaml.compose(text, yaml.SafeLoader)), "board", file)
    _, sides = _entry(board, "sides", file)
    for (_, side), maze in reversed(list(zip(sides.value, mazes, strict=True))):
        key, old = _entry(side, "maze", file)
        lines = [json.dumps(line, ensure_ascii=False) for line in write_maze(maze)]
        indent = line_end + " " * (key.start_mark.column + 2)
        new = f" [{', '.join(lines)}]" if side.flow_style else "".join(f"{indent}- {line}" for line in lines)
        # A block ends where the next key starts, which is past the comments between them.
        last = old.value[-1] if isinstance(old, yaml.SequenceNode) and not old.flow_style else old
        end = len(text[: last.end_mark.index].rstrip())
        if "&" in text[key.end_mark.index : end] or end <= key.end_mark.index:
            raise _not_written_out("maze", file, key)
        text = f"{text[: key.end_mark.index]}:{new}{text[end:]}"
    return text.encode()


def _entry(mapping: yaml.Node, name: str, file: str) -> tuple[yaml.Node, yaml.MappingNode]:
    for key, value in mapping.value:
        if key.value == name:
            return key, value
    raise _not_written_out(name, file, mapping)


def _not_written_out(name: str, file: str, near: yaml.Node) -> InputError:
    place = Place(file, near.start_mark.line + 1)
    return InputError(error("bad-value.aliased-maze", place, key=name))
