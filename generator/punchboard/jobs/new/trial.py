"""Draws a new game before it is written, and times it."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import reduce
from operator import getitem
from pathlib import Path
from tempfile import TemporaryDirectory

from punchboard.authoring.edits import Data, edited_yaml
from punchboard.authoring.folder import write_folder
from punchboard.authoring.new_game.trial import Trial
from punchboard.core.diagnostics import Problem, Problems
from punchboard.families.lookup import family_named
from punchboard.jobs.kit import draw_kit
from punchboard.jobs.load import load
from punchboard.model.piles import Origins
from punchboard.play.simulator import playing_time
from punchboard.reading.edition import read_edition
from punchboard.targets.home import target as home


@contextmanager
def _on_disk(files: Mapping[str, bytes]) -> Iterator[Path]:
    with TemporaryDirectory() as scratch:
        write_folder(folder := Path(scratch, "game"), files)
        yield folder


def retimed(files: Mapping[str, bytes]) -> bytes:
    """Gives the game.yaml of a sound game whose rules have changed, with the minutes that they now take."""
    with _on_disk(files) as folder:
        game = load(folder)
    if not (playtest := family_named(game.spec.family).playtest()):
        return files["game.yaml"]

    def set_minutes(spec: Data) -> None:
        for way in playtest.ways(game.spec):
            if way.minutes and (minutes := playing_time(playtest, game, way)):
                reduce(getitem, way.keys, spec)["minutes"] = list(map(str, minutes))

    return edited_yaml(files["game.yaml"], game.places.file, set_minutes)


def try_out(files: Mapping[str, bytes], source: Path, origins: Origins, titled: bool) -> list[Problem]:
    """Draws every edition. `source` is where the files came from, and `titled` says that the title is the user's."""
    trial = Trial(origins, titled)
    target = home.Target(paper="a4")
    with _on_disk(files) as folder, trial.inherited.collecting():
        game = load(folder)
        for lang in game.languages:
            found, edition = Problems(), read_edition(game, lang, Problems())
            with found.collecting():
                kit = draw_kit(game, lang, target.style(), found)
                trial.look_at(kit, game.cards)
                target.lay_out(kit)
            trial.trace(edition, found)
    return trial.problems(folder, source)
