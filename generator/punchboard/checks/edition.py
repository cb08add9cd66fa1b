"""Reads an edition, and checks its words against its cards and its source."""

from punchboard.checks.card_words import check_card_words
from punchboard.checks.messages import check_begun, check_messages, check_stale
from punchboard.core.diagnostics import InputError, Problems
from punchboard.core.languages import PSEUDO
from punchboard.model.game import Edition, Game
from punchboard.model.spec import GameSpec
from punchboard.model.stand_ins import filled_in, pseudo_edition
from punchboard.reading.edition import read_cards_alone, read_edition, read_source
from punchboard.reading.topics import printable_messages
from punchboard.reading.translation.texts import read_translation


def checked_edition(game: Game[GameSpec], lang: str, draft: bool, problems: Problems) -> Edition:
    """Gives the words to print. A `draft` shows the source's where it has none."""
    if lang == PSEUDO:
        return pseudo_edition(checked_edition(game, game.spec.source_language, True, problems))
    try:
        source = edition = read_edition(game, lang, problems)
    except InputError:
        if lang == game.spec.source_language and not draft:  # its cards can be checked without its messages
            problems.extend(check_card_words(game, read_cards_alone(game, lang)))
        raise
    if draft or lang != game.spec.source_language:
        with problems.collecting():
            source = read_source(game)
    if draft:
        edition = filled_in(edition, source, game.cards)
    elif lang != game.spec.source_language:
        needed = printable_messages(game, source.messages)
        if unfinished := list(check_begun(edition, source, game.cards, needed)):
            raise InputError(*unfinished)
        with problems.collecting():
            problems.extend(check_stale(read_translation(game, lang, problems)))
    problems.extend(check_card_words(game, edition))
    problems.extend(check_messages(edition.messages, source.messages))
    return edition
