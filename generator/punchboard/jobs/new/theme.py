"""A theme is a folder with another board, action cards, rules and wording, and with questions to start from."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from punchboard.core.data import TEMPLATES, built_in_games
from punchboard.core.diagnostics import Place, Problems, UsageError, did_you_mean
from punchboard.core.files import inside
from punchboard.jobs.load import load
from punchboard.model.game import Game
from punchboard.model.questions import Picture, Question
from punchboard.model.spec import GameSpec
from punchboard.reading.edition import read_edition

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
    """Those that the user wrote. A built-in game's questions belong to its own theme."""
    built_in = [other for other in map(load, built_in_games()) if lang in other.languages]
    known = {question.question for other in built_in for question in _questions(other, lang, Problems())}
    alike: dict[Question, list[Question]] = {}
    for question in _questions(game, lang, problems):
        if question.question not in known:
            alike.setdefault(replace(question, place=Place("")), []).append(question)
    return [replace(copies[0], copies=len(copies)) for copies in alike.values()]


def _questions(game: Game[GameSpec], lang: str, problems: Problems) -> Iterator[Question]:
    if not game.cards:
        return
    edition = read_edition(game, lang, problems)
    for card in game.cards:
        words = (edition.cards or {}).get(card.id)
        if words and game.spec.deck_kinds.get(card.deck) == "questions":
            category = edition.messages.say(f"topic.{card.topic}" if card.topic else f"deck.{card.deck}", problems).text
            picture = _own_picture(game.folder, card.picture) if card.picture else None
            yield Question(
                words.text, words.answer, words.place, words.options, words.right_options, None, category, picture
            )


def _own_picture(folder: Path, name: str) -> Picture | None:
    paths = (inside(folder, f"art/pictures/{name}{suffix}") for suffix in (".png", ".jpg", ".jpeg"))
    return next((Picture(path.name, path) for path in paths if path.is_file()), None)
