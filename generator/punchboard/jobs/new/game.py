"""A game folder of one's own."""

from collections.abc import Sequence
from pathlib import Path

from punchboard.authoring.edits import edited_messages, edited_yaml
from punchboard.authoring.folder import folder_files, id_for, refuse_existing, with_id, write_folder
from punchboard.authoring.new_game.questions import add_questions
from punchboard.core.diagnostics import Problems, UsageError
from punchboard.core.languages import closest_language, require_language_code
from punchboard.families.lookup import family_named
from punchboard.jobs.load import GameRef, choose_languages, load
from punchboard.jobs.new.theme import load_theme, own_questions
from punchboard.model.game import Game
from punchboard.model.piles import Origins
from punchboard.model.questions import Question
from punchboard.model.spec import GameSpec


def new(
    folder: Path,
    source: GameRef,
    *,
    questions: Sequence[Question] | None = None,
    lang: str | None = None,
    title: str | None = None,
    theme: str | None = None,
    problems: Problems | None = None,
    maze_seed: int | None = None,
    maze_difficulty: str | None = None,
) -> list[str]:
    """Writes a new game, and returns what the user should know about it, a sentence each. Warnings go to `problems`.

    With `questions` or `lang` the game has one edition. Raises InputError, with nothing written, if it would not build.
    """
    refuse_existing(folder)
    problems, told = problems or Problems(), list[str]()
    game = original = load(source)
    if lang is not None:
        require_language_code(lang)
    if theme is not None:
        game = load_theme(theme, original)
        if questions is None:
            written_in = closest_language(lang or "", original.languages) or original.spec.source_language
            if own := own_questions(original, written_in, problems):
                questions, lang = own, written_in
                told.append(f"It keeps the {len(own)} questions of your own, in {written_in}.")
            else:
                told.append("It has the theme's questions on general knowledge; --questions FILE puts in your own.")
    family, files = family_named(game.spec.family), folder_files(game.folder)
    languages = _editions(game, lang, questions is not None, told)
    _keep_editions(files, game, languages)
    origins = Origins({}, {})
    if questions is not None:
        origins, sentences = add_questions(files, family, game, languages[0], questions, lang or languages[0], problems)
        told += sentences
    if title is not None:
        _set_title(files, game, languages, title)
    if maze_seed is not None:
        told.append(family.renew_board(files, game, maze_seed, maze_difficulty or "normal"))
    elif maze_difficulty is not None:
        raise UsageError("--maze-difficulty is for new mazes; add --maze-seed with any number")
    files["game.yaml"] = with_id(files["game.yaml"], id_for(folder, game.id))
    if questions is not None or title is not None:
        from punchboard.jobs.new.trial import retimed, try_out

        problems.extend(try_out(files, game.folder, origins, title is not None))
        if origins.lost_decks and not problems.has_errors:  # their spaces now ask everyone, which takes longer
            files["game.yaml"] = retimed(files)
    problems.raise_errors()
    write_folder(folder, files)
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
    words = " ".join(title.encode(errors="replace").decode().split())
    if not words:
        raise UsageError("--title cannot be empty")
    for lang in languages:
        name = f"{lang}/messages.po"
        files[name] = edited_messages(files.get(name, b""), str(game.folder / name), lang, {"title": words})
