"""Makes a game folder of one's own, from a game or a theme. It is drawn and timed before it is written."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import reduce
from operator import getitem
from pathlib import Path

from punchboard.authoring.edits import Data, edited_messages, edited_yaml
from punchboard.authoring.folder import (
    folder_files,
    given_title,
    id_for,
    on_disk,
    require_free_name,
    with_id,
    write_new_folder,
)
from punchboard.authoring.new_game.questions import add_questions, questions_in
from punchboard.authoring.new_game.trial import Trial
from punchboard.core.data import TEMPLATES, built_in_games
from punchboard.core.diagnostics import Place, Problem, Problems, UsageError, did_you_mean
from punchboard.core.languages import closest_language, require_language_code
from punchboard.families.lookup import family_named
from punchboard.jobs.kit import draw_kit
from punchboard.jobs.load import GameRef, choose_languages, load
from punchboard.model.game import Game
from punchboard.model.piles import Provenance
from punchboard.model.questions import Question
from punchboard.model.spec import GameSpec
from punchboard.play.simulator import mean_minutes, playing_time, times_agree
from punchboard.reading.edition import read_edition
from punchboard.targets.home import target as home

_THEMES = TEMPLATES / "themes"


def new(
    folder: Path,
    source: GameRef,
    *,
    questions: Sequence[Question] | None = None,
    adding: bool = False,
    lang: str | None = None,
    title: str | None = None,
    theme: str | None = None,
    problems: Problems | None = None,
    maze_seed: int | None = None,
    maze_difficulty: str | None = None,
) -> list[str]:
    """Writes a new game, and returns what the user should know about it, a sentence each. Warnings go to `problems`.

    `questions` replace the game's own or, if `adding`, join them.
    With `questions` or `lang` the game has one edition. Raises InputError, with nothing written, if it would not build.
    """
    require_free_name(folder)
    problems, told = problems or Problems(), list[str]()
    game = original = load(source)
    if lang is not None:
        require_language_code(lang)
    if theme is not None:
        game = load_theme(theme, original)
        if questions is None or adding:
            written_in = closest_language(lang or "", original.languages) or original.spec.source_language
            if own := own_questions(original, written_in, problems):
                questions, lang = [*own, *(questions or ())], written_in
                told.append(f"It keeps the {len(own)} questions of your own, in {written_in}.")
            elif not adding:
                told.append("It has the theme's questions on general knowledge; --questions FILE puts in your own.")
    family, files = family_named(game.spec.family), folder_files(game.folder)
    languages = _editions(game, lang, questions is not None, told)
    _keep_editions(files, game, languages)
    origins = Provenance({}, {})
    if questions is not None:
        origins, sentences = add_questions(
            files, family, game, languages[0], questions, lang or languages[0], problems, adding
        )
        told += sentences
        if adding and (others := [each for each in game.languages if each not in languages]):
            told.append(
                f"The editions in {', '.join(others)} would lack your questions, and are left out; "
                "--lang keeps another."
            )
    if title is not None:
        _set_title(files, game, languages, given_title(title))
    if maze_seed is not None:
        told.append(family.renew_board(files, game, maze_seed, maze_difficulty or "normal"))
    elif maze_difficulty is not None:
        raise UsageError("--maze-difficulty is for new mazes; add --maze-seed with any number")
    files["game.yaml"] = with_id(files["game.yaml"], id_for(folder, game.id))
    if questions is not None or title is not None:
        problems.extend(_try_out(files, game.folder, origins, title is not None))
        if questions is not None and not (adding or problems.has_errors):
            files["game.yaml"] = _retimed(files, origins.lost_decks)
    problems.raise_errors()
    write_new_folder(folder, files)
    themed = f" with the theme {theme}" if theme else ""
    return [f"Made {folder} from {original.id}{themed}, in {', '.join(languages)}.", *told]


def _editions(game: Game[GameSpec], lang: str | None, has_questions: bool, told: list[str]) -> Sequence[str]:
    if not has_questions:
        return choose_languages(game, lang or "all")
    if own := closest_language(lang or "", game.languages):
        return [own]
    (other,) = choose_languages(game, None)
    if lang:
        told.append(
            f"The game has no {lang} edition, so its board, action cards and booklet are in {other}. "
            f"--lang chooses among {', '.join(game.languages)}; punchboard translate starts a new edition."
        )
    else:
        told.append(f"The questions' language is not clear, so the game is in {other}; --lang chooses another.")
    return [other]


def _keep_editions(files: dict[str, bytes], game: Game[GameSpec], languages: Sequence[str]) -> None:
    unwanted = set(game.languages) - set(languages)
    for name in [name for name in files if name.partition("/")[0] in unwanted]:
        del files[name]
    if game.spec.source_language in unwanted:
        files["game.yaml"] = edited_yaml(
            files["game.yaml"], game.places.file, lambda spec: spec.update(source_language=languages[0])
        )


def _set_title(files: dict[str, bytes], game: Game[GameSpec], languages: Sequence[str], title: str) -> None:
    for lang in languages:
        name = f"{lang}/messages.po"
        files[name] = edited_messages(files.get(name, b""), str(game.folder / name), lang, {"title": title})


def themes() -> list[str]:
    return sorted(path.parent.name for path in _THEMES.glob("*/game.yaml"))


def load_theme(name: str, game: Game[GameSpec]) -> Game[GameSpec]:
    """Loads a theme: a folder with another board, action cards, rules and wording, and questions to start from."""
    if name not in themes():
        raise UsageError(f"there is no theme called “{name}”: {did_you_mean(name, themes())}")
    theme = load(_THEMES / name)
    if theme.spec.family != game.spec.family:
        raise UsageError(f"the theme {name} is for a {theme.spec.family} game such as gift-tree, and {game.id} is none")
    return theme


def own_questions(game: Game[GameSpec], lang: str, problems: Problems) -> list[Question]:
    """Gives the questions that the user wrote. A built-in game's questions belong to its own theme."""
    built_in = [other for other in map(load, built_in_games()) if lang in other.languages]
    known = {question.question for other in built_in for question in questions_in(other, lang, Problems())}
    alike: dict[Question, list[Question]] = {}
    for question in questions_in(game, lang, problems):
        if question.question not in known:
            alike.setdefault(replace(question, place=Place("")), []).append(question)
    return [replace(copies[0], copies=len(copies)) for copies in alike.values()]


def _retimed(files: Mapping[str, bytes], has_new_rules: bool) -> bytes:
    """Gives the game.yaml of a sound game with the minutes that it now takes.

    Small decks are shuffled more often, and the spaces of a lost deck ask everyone. Times that still hold stay.
    """
    with on_disk(files) as folder:
        game = load(folder)
    if not (playtest := family_named(game.spec.family).playtest()):
        return files["game.yaml"]

    def set_minutes(spec: Data) -> None:
        for way in (way for way in playtest.ways(game.spec) if has_new_rules or way.tables):
            if not way.minutes or not (minutes := playing_time(playtest, game, way)):
                continue
            tables = {str(each.players): mean_minutes(playtest(game, each)) for each, _ in way.tables}
            stated = (*way.minutes, *(promised for _, promised in way.tables))
            if has_new_rules or not times_agree(stated, (*minutes, *tables.values())):
                rules = reduce(getitem, way.keys, spec)
                rules["minutes"] = list(map(str, minutes))
                rules.update({"minutes_for": {n: str(time) for n, time in tables.items()}} if tables else {})

    return edited_yaml(files["game.yaml"], game.places.file, set_minutes)


def _try_out(files: Mapping[str, bytes], source: Path, origins: Provenance, titled: bool) -> list[Problem]:
    """Draws every edition. `source` is where the files came from, and `titled` says that the title is the user's."""
    trial = Trial(origins, titled)
    target = home.Target(paper="a4")
    with on_disk(files) as folder, trial.inherited.collecting():
        game = load(folder)
        for lang in game.languages:
            found, edition = Problems(), read_edition(game, lang, Problems())
            with found.collecting():
                kit = draw_kit(game, lang, target.style(), found)
                trial.look_at(kit, game.cards)
                target.lay_out(kit)
            trial.trace(edition, found)
    return trial.problems(folder, source)
