"""Reads, checks and draws one edition. `check` and `build` both start here, so what is checked is what is printed."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from punchboard.art.library import ArtLibrary
from punchboard.checks.edition import checked_edition
from punchboard.checks.entry_names import check_entry_names
from punchboard.checks.finished_art import check_text_on_faces
from punchboard.checks.resolution import check_art_resolution
from punchboard.components.draft import marked_as_draft
from punchboard.components.sorts import Page
from punchboard.components.style import Style
from punchboard.components.workshop import Kit, Workshop
from punchboard.core.data import PLAIN_THEME
from punchboard.core.diagnostics import InputError, Problem, Problems
from punchboard.core.languages import PSEUDO, is_right_to_left
from punchboard.families.lookup import family_named
from punchboard.model.game import Edition, Game
from punchboard.model.spec import GameSpec
from punchboard.reading.edition import read_source
from punchboard.reading.palette import built_in_palette
from punchboard.text.fonts import FontSet
from punchboard.text.typesetter import TextRequest


def check_game(game: Game[GameSpec]) -> Iterable[Problem]:
    """Checks what no language changes. That only asks which art there is, and so needs no colours."""
    if game.spec.pieces or game.spec.rulebook:
        from punchboard.checks.expectations import check_tables

        yield from check_tables(game)
    yield from family_named(game.spec.family).check_game(game, ArtLibrary(game.spec.theme, {}, 0, game.folder))


def open_workshop(
    game: Game[GameSpec], edition: Edition, style: Style, problems: Problems, fonts: Sequence[Path] = ()
) -> Workshop:
    palette = built_in_palette() | game.spec.palette
    if game.spec.theme == PLAIN_THEME:
        from punchboard.components.own.colours import house_colours

        palette = house_colours(game.spec.palette) | palette
    typefaces = FontSet(edition.fonts, fonts, edition.font_files)
    fixed = None
    if (
        style.fixed_art
        and edition.lang != game.spec.source_language
        and (source := read_source(game)).fonts != edition.fonts
    ):
        # Text on the colour plates keeps the source's fonts, or each edition would need its own plates.
        fixed = FontSet(source.fonts, [*fonts, *edition.fonts.values()], source.font_files)
    workshop = Workshop(game.spec.theme, palette, edition.messages, style, problems, game.folder, typefaces, fixed)
    workshop.layout_texts, workshop.drawn_from_right = edition.layout_texts, is_right_to_left(game.spec.source_language)
    workshop.prints_as_typed = game.spec.format == 1
    workshop.suit_letters_to(option for card in (edition.cards or {}).values() for option in card.options)
    if style.is_published:
        from punchboard.reading.imprint import edition_imprint

        with problems.collecting():
            workshop.imprint = edition_imprint(
                style.imprint_file, game.folder, workshop.lang, problems, style.in_box_of
            )
    return workshop


def draw_kit(
    game: Game[GameSpec],
    lang: str,
    style: Style,
    problems: Problems,
    *,
    fonts: Sequence[Path] = (),
    draft: bool = False,
    like: Kit | None = None,
) -> Kit:
    """Checks and draws an edition, past errors as far as it can. Raises InputError if nothing can be drawn.

    `like` is another edition in the same style, whose art and language-free checks serve again.
    """
    family, draft = family_named(game.spec.family), draft or lang == PSEUDO
    with problems.collecting():
        problems.extend(() if like else check_game(game))
    with problems.collecting():
        if any(found.code == "unknown-theme" for found in problems):  # no piece has its art
            checked_edition(game, lang, draft, problems)
            raise InputError
        kit = draw_edition(game, lang, style, problems, fonts=fonts, draft=draft, like=like)
        if not like:
            problems.extend(family.check_printed(as_drawn(game, kit), kit.built_in))
            problems.extend(() if style.is_narrow else kit.workshop.art.unused_files())
            problems.extend(check_art_resolution(kit))
            problems.extend(check_text_on_faces(kit))
            problems.extend(_check_own(game, kit))
        return marked_as_draft(kit) if draft else kit
    raise InputError(*problems)


def as_drawn(game: Game[GameSpec], kit: Kit) -> Game[GameSpec]:
    """Gives the game as narrow as its kit is."""
    return replace(game, spec=kit.spec or game.spec, cards=kit.cards, left_out=kit.left_out)


def _check_own(game: Game[GameSpec], kit: Kit) -> Iterable[Problem]:
    yield from check_entry_names(game, kit.built_in.components)
    if any(each.tell_apart for entry in game.spec.pieces.values() for each in entry.expect):
        from punchboard.checks.sight.telling_apart import check_told_apart

        yield from check_told_apart(game, kit)


def draw_edition(
    game: Game[GameSpec],
    lang: str,
    style: Style,
    problems: Problems,
    *,
    fonts: Sequence[Path] = (),
    draft: bool = False,
    like: Kit | None = None,
    log: list[TextRequest] | None = None,
) -> Kit:
    """Draws an edition with the checks of its words only, and with no mark on a draft."""
    edition = checked_edition(game, lang, draft, problems)
    family, kinds = family_named(game.spec.family), game.spec.deck_kinds
    game = as_drawn(game, like) if like else family.narrowed(game, style, problems)
    workshop = open_workshop(game, edition, style, problems, fonts)
    workshop.type.lenient, workshop.type.log = draft, log
    if like:
        workshop.share_art(like.workshop)
    components = family.components(workshop, game, edition)
    is_keyed = any(part.pieces[0].sort == Page(is_key=True) for part in components if part.pieces)
    if style.has_key and not problems.has_errors and not is_keyed:
        problems.warning("no-effect.without-questions", None, game=game.id)
    if game.spec.pieces and not style.left_out:
        from punchboard.components.own.pieces import own_components

        components += own_components(workshop, game, edition)
    if game.rulebook and not style.left_out:
        from punchboard.components.rulebook.pages import rulebook_component

        with problems.collecting():
            components.append(rulebook_component(workshop, game, edition, game.rulebook, tuple(components)))
    counts = {name: records.count for name, records in game.records.items()}
    later = game.left_out - game.unused
    for_later = like.for_later if like else tuple(kinds.get(card.deck, "") for card in game.cards if card.id in later)
    return Kit(
        game.id,
        workshop.say("title"),
        tuple(components),
        workshop,
        game.spec,
        counts,
        edition.translation,
        game.left_out,
        for_later,
        cards=game.cards,
    )
