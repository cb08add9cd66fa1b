"""Plays a game's rules: many times for figures, or once to be told."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from punchboard.components.style import Style
from punchboard.components.workshop import Workshop
from punchboard.core.diagnostics import Problems, UsageError
from punchboard.core.files import write_files
from punchboard.core.geometry import Size
from punchboard.families.lookup import family_named, play_settings
from punchboard.jobs.kit import check_game, open_workshop
from punchboard.jobs.load import GameRef, choose_languages, load
from punchboard.model.game import Edition, Game
from punchboard.model.spec import GameSpec
from punchboard.play import simulator
from punchboard.play.playtest import Playtest
from punchboard.play.settings import PlaySettings, chosen_settings
from punchboard.reading.edition import read_edition
from punchboard.reports.simulation.named import NamedResult, result_data
from punchboard.reports.simulation.terminal import story_lines


@dataclass(frozen=True)
class Simulation:
    games: int
    finished: int
    turns: Mapping[str, float | None]
    """`mean`, `p5`, `median` and `p95` of the finished games, like `minutes`. They are None if there was none."""
    minutes: Mapping[str, float | None]
    wins_by_seat: tuple[float, ...]
    """Shares, from the seat that starts."""
    details: Mapping[str, Any] = field(repr=False)
    """All that `punchboard simulate --json` prints."""


def simulate(
    game: GameRef,
    *,
    variant: str = PlaySettings.variant,
    players: int | None = None,
    games: int = PlaySettings.games,
    seed: int = PlaySettings.seed,
    **settings: Any,
) -> Simulation:
    """Plays in this process. Raises InputError if the game has errors, and UsageError for a setting it cannot take.

    `settings` are the other flags of the table by their Python names, such as `right_answers=0.8` or `tiles=8`.
    """
    playtest = set_up(game, {"variant": variant, "players": players, "games": games, "seed": seed, **settings})
    data = result_data(play(playtest))
    return Simulation(games, data["finished"], data["turns"], data["minutes"], tuple(data["wins_by_seat"]), data)


def set_up(game: GameRef, settings: Mapping[str, Any]) -> Playtest[Any, Any]:
    """Makes a game ready to be played. One with errors is refused, as its figures would mislead."""
    loaded = load(game)
    if not (playtest := family_named(name := loaded.spec.family).playtest()):
        cause = f"the family “{name}” has no model players" if name else "its game.yaml names no rule family"
        raise UsageError(f"{loaded.id} cannot be simulated, as {cause}, so there is nothing to play")
    chosen = chosen_settings(playtest.settings_type, settings, play_settings())
    Problems(check_game(loaded)).raise_errors()
    return playtest(loaded, chosen)


def play(
    playtest: Playtest[Any, Any], processes: int | None = 1, progress: Callable[[int], None] | None = None
) -> NamedResult:
    return NamedResult(playtest, simulator.simulate(playtest, processes, progress))


def open_edition(game: Game[GameSpec], lang: str | None) -> tuple[Workshop, Edition]:
    if lang == "all":
        raise UsageError(f"name one edition: {', '.join(game.languages)}")
    (language,), problems = choose_languages(game, lang), Problems()
    edition = read_edition(game, language, problems)
    problems.raise_errors()
    return open_workshop(game, edition, Style(), problems), edition


def tell_one_game(playtest: Playtest[Any, Any], lang: str | None) -> str:
    """Tells the first of the games that would be played."""
    workshop, edition = open_edition(playtest.game, lang)
    story = "\n".join(story_lines(workshop, playtest, edition, simulator.trace(playtest)))
    workshop.problems.raise_errors()
    return story


def write_report(workshop: Workshop, found: NamedResult, path: Path, paper: Size) -> None:
    from punchboard.reports.simulation.document import report_pdf

    pdf = report_pdf(workshop, found, paper)
    workshop.problems.raise_errors()
    write_files({path: pdf})
