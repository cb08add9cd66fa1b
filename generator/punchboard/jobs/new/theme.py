"""A theme is a folder with another board, action cards, rules and wording, and with questions to start from."""

from dataclasses import replace

from punchboard.authoring.new_game.questions import questions_in
from punchboard.core.data import TEMPLATES, built_in_games
from punchboard.core.diagnostics import Place, Problems, UsageError, did_you_mean
from punchboard.jobs.load import load
from punchboard.model.game import Game
from punchboard.model.questions import Question
from punchboard.model.spec import GameSpec

_THEMES = TEMPLATES / "themes"


def themes() -> list[str]:
    return sorted(path.parent.name for path in _THEMES.glob("*/game.yaml"))


def load_theme(name: str, game: Game[GameSpec]) -> Game[GameSpec]:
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
