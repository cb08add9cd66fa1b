"""Starts an edition, and marks its texts."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from punchboard.authoring.translation.edition_files import changed_files, file_with
from punchboard.authoring.translation.po_text import header
from punchboard.checks.segments import all_segments
from punchboard.core.data import CONTENT, is_built_in
from punchboard.core.diagnostics import Problems, UsageError, closest
from punchboard.core.files import inside, write_files
from punchboard.core.languages import usual_spelling
from punchboard.jobs.load import GameRef, journal_home, load
from punchboard.model.game import Game
from punchboard.model.spec import LANGUAGE_PATTERN, GameSpec
from punchboard.model.translation import Change, Text, Translation, fingerprint
from punchboard.reading.edition import read_edition
from punchboard.reading.translation.segments import check_ids
from punchboard.reading.translation.texts import read_translation

_NOT_LANGUAGES = ("all", "art")


def start(game: GameRef, lang: str) -> Translation:
    """Makes the edition's folder, with an empty entry for each of the game's own texts."""
    loaded, lang = load(game), usual_spelling(lang)
    refuse_installed(loaded)
    if not re.fullmatch(LANGUAGE_PATTERN, lang) or lang in _NOT_LANGUAGES:
        raise UsageError(f"“{lang}” is not a language code; use one such as fr, pt-BR or zh-Hant")
    if lang in map(usual_spelling, loaded.languages):
        raise UsageError(f"{loaded.id} has the edition “{lang}” already; `translate export` gives its texts")
    translation = _read(loaded, lang)
    own = Path(loaded.folder, loaded.spec.source_language)
    blank: dict[Path, list[Change]] = {}
    for text in translation.texts.values():
        if not text.segment and Path(text.original.place.file).parent in (own, loaded.folder):
            blank.setdefault(text.file, []).append(Change(text, ("",) * len(text.translation.forms), ""))
    files = {inside(loaded.folder, f"{lang}/messages.po"): header("", lang).encode()}
    files |= changed_files(translation, [], translation.records[translation.folder].adapted)
    write_files(
        files | {path: file_with(path, translation, texts) for path, texts in blank.items()},
        home=journal_home(loaded.folder),
    )
    return _read(loaded, lang)


def mark(game: GameRef, lang: str, state: str, names: Sequence[str] = ()) -> int:
    """Marks cards as "adapted" or "reviewed", or texts as "done", from today's source. Returns how many that were.

    `names` are keys, card ids, deck names, and beginnings of segments' keys.
    None means all; an adapted card then stays adapted.
    """
    if state not in ("adapted", "reviewed", "done"):
        raise UsageError(f"a text can be marked as adapted, reviewed or done, not as “{state}”")
    loaded = load(game)
    refuse_installed(loaded)
    translation = translation_of(loaded, lang)
    texts = _named(translation, names) if names else list(translation.texts.values())
    cards, adapted = {text.card.id for text in texts if text.card}, set(translation.records[translation.folder].adapted)
    if state == "reviewed":
        if names and not cards & adapted:
            raise UsageError("only adapted cards are reviewed; any other text can be marked as done")
        cards &= {*translation.to_review, *(text.whole for text in translation.untracked)}
    if state != "done":
        if state == "adapted" and (not cards or (names and not all(text.card for text in texts))):
            raise UsageError("only cards can be adapted; a message can be marked as done")
        write_files(
            changed_files(translation, _confirmed(t for t in texts if t.whole in cards), adapted | cards),
            home=journal_home(loaded.folder),
        )
        return len(cards)
    texts = [text for text in texts if text.state != "missing" and (names or text.state != "adapted")]
    changes = _confirmed([*texts, *(() if names else translation.untracked)])
    write_files(
        changed_files(translation, changes, adapted - cards if names else adapted), home=journal_home(loaded.folder)
    )
    return len(texts)


def _confirmed(texts: Iterable[Text]) -> list[Change]:
    translated = (text for text in texts if text.state != "missing")
    return [Change(text, text.translation.forms, fingerprint(text.original.forms)) for text in translated]


def edition_named(game: Game[GameSpec], lang: str) -> str:
    found = {usual_spelling(code): code for code in game.languages}.get(usual_spelling(lang))
    if found is None:
        raise UsageError(f"{game.id} has no “{lang}” edition; make one with `punchboard translate start`")
    if found == game.spec.source_language:
        raise UsageError(f"{found} is the language that {game.id} is translated from; name another")
    return found


def translation_of(game: Game[GameSpec], lang: str) -> Translation:
    return _read(game, edition_named(game, lang))


def refuse_installed(game: Game[GameSpec]) -> None:
    if is_built_in(game.folder) and CONTENT.parent.name == "_data":
        raise UsageError(
            f"{game.id} is part of the installed program, and an upgrade would undo your work; "
            f"make a folder of your own first: punchboard new my-game --from {game.id}"
        )


def _read(game: Game[GameSpec], lang: str) -> Translation:
    """Reads an edition beside its source. It refuses files with faults, as a row that cannot be read could be lost."""
    problems = Problems()
    read_edition(game, game.spec.source_language, problems)
    problems.extend([*game.problems, *check_ids(game)])
    translation = read_translation(game, lang, problems, all_segments(game, problems))
    problems.raise_errors()
    return translation


def _named(translation: Translation, names: Iterable[str]) -> list[Text]:
    known: dict[str, list[Text]] = {}
    for text in translation.texts.values():
        addresses = (text.key, *text.segment.spots) if text.segment else ()
        starts = ("/".join(address.split("/")[:parts]) for address in addresses for parts in (1, 2, 3))
        for name in {text.key, *starts, *((text.card.id, text.card.deck) if text.card else ())}:
            known.setdefault(name, []).append(text)
    for name in names:
        if name not in known:
            meant = closest(name, known)
            raise UsageError(
                f"there is no text, card or deck “{name}”" + (f"; did you mean “{meant}”?" if meant else "")
            )
    return list({text.key: text for name in names for text in known[name]}.values())
