"""Reads, checks and draws one edition. `check` and `build` both start here, so what is checked is what is printed."""

from collections.abc import Sequence
from pathlib import Path

from punchboard.checks.card_words import check_card_words
from punchboard.checks.messages import check_begun, check_messages, check_stale
from punchboard.components.draft import marked_as_draft
from punchboard.components.style import Style
from punchboard.components.workshop import Kit, Workshop
from punchboard.core.diagnostics import InputError, Problems
from punchboard.core.languages import PSEUDO
from punchboard.families.registry import FAMILIES, check_game
from punchboard.model.game import Edition, Game
from punchboard.model.spec import GameSpec
from punchboard.model.stand_ins import filled_in, pseudo_edition
from punchboard.reading.edition import read_cards_alone, read_edition, read_source
from punchboard.reading.palette import built_in_palette
from punchboard.reading.topics import printable_messages
from punchboard.reading.translation.texts import read_translation
from punchboard.text.fonts import FontSet
from punchboard.text.typesetter import TextRequest


def open_workshop(
    game: Game[GameSpec], edition: Edition, style: Style, problems: Problems, fonts: Sequence[Path] = ()
) -> Workshop:
    palette, typefaces = built_in_palette() | game.spec.palette, FontSet(edition.fonts, fonts)
    return Workshop(game.spec.theme, palette, edition.messages, style, problems, game.folder, typefaces)


def draw_kit(
    game: Game[GameSpec],
    lang: str,
    style: Style,
    problems: Problems,
    *,
    fonts: Sequence[Path] | None = None,
    draft: bool = False,
    like: Kit | None = None,
) -> Kit:
    """Carries on past errors as far as it can, to find them all. Raises InputError if nothing can be drawn.

    `like` is another edition in the same style, whose art and language-free checks serve again.
    """
    family, draft = FAMILIES[game.spec.family], draft or lang == PSEUDO
    with problems.collecting():
        problems.extend(() if like else check_game(game))
    with problems.collecting():
        if any(found.code == "unknown-theme" for found in problems):  # no piece has its art
            _checked_edition(game, lang, draft, problems)
            raise InputError
        kit = draw_edition(game, lang, style, problems, fonts=fonts, draft=draft, like=like)
        problems.extend(() if like else family.check_printed(game, kit))
        return marked_as_draft(kit) if draft else kit
    raise InputError(*problems)


def draw_edition(
    game: Game[GameSpec],
    lang: str,
    style: Style,
    problems: Problems,
    *,
    fonts: Sequence[Path] | None = None,
    draft: bool = False,
    like: Kit | None = None,
    log: list[TextRequest] | None = None,
) -> Kit:
    """With the checks of its words only, and with no mark on a draft."""
    edition = _checked_edition(game, lang, draft, problems)
    workshop = open_workshop(game, edition, style, problems, fonts or ())
    workshop.type.lenient, workshop.type.log = draft, log
    if like:
        workshop.art = like.workshop.art
    components = FAMILIES[game.spec.family].components(workshop, game, edition)
    return Kit(game.id, workshop.say("title"), tuple(components), workshop, game.spec)


def _checked_edition(game: Game[GameSpec], lang: str, draft: bool, problems: Problems) -> Edition:
    if lang == PSEUDO:
        return pseudo_edition(_checked_edition(game, game.spec.source_language, True, problems))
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
