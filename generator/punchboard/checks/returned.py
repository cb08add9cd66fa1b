"""Decides what a translator's file changes in an edition, and finds what is wrong with it."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import replace

from punchboard.checks.findings import Findings
from punchboard.checks.messages import check_message
from punchboard.checks.segments import check_segment
from punchboard.core.diagnostics import Place, Problems, error, warning
from punchboard.core.languages import kindred_languages
from punchboard.core.wording import Phrase, and_more
from punchboard.core.words import card_subject, message_subject
from punchboard.model.messages import PLACEHOLDER
from punchboard.model.segments import kind_of
from punchboard.model.translation import (
    REVIEW,
    TOO_LONG,
    UNSURE,
    Change,
    Returned,
    ReturnedFile,
    Text,
    Translation,
    exact_fingerprint,
    fingerprint,
)
from punchboard.reading.card_words import CardRow, card_words, tidy_cell
from punchboard.reading.translation.pairing import most_alike

_DAMAGE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ufffd\ud800-\udfff]")
_INSIDE_A_WORD = re.compile(r"\?[a-zà-öø-ž]")
_WHOLE_WORD = re.compile(r"(?<![\w?])\?{2,}")
_STATUSES = ("", "missing", "stale", "adapted", "done", REVIEW, TOO_LONG, UNSURE)


def check_address(returned: ReturnedFile, translation: Translation, place: Place) -> Findings:
    """Reports a file that is for another game or language. A region that an editor added, as in fr_FR, is allowed."""
    if returned.game and re.sub(r"[\s_]+", "-", returned.game.lower()) != translation.game:
        yield error("wrong-game", place, expected=translation.game, found=returned.game)
    if returned.lang and not kindred_languages(returned.lang, [translation.lang]):
        yield error("wrong-language", place, expected=translation.lang, found=returned.lang)


def changes_in(returned: Sequence[Returned], translation: Translation, problems: Problems) -> list[Change]:
    """What the rows change in the edition. An empty cell changes nothing, so a file may hold any part of the work."""
    changes, rows = [], _by_key(_with_todays_keys(returned, translation), translation, problems)
    if lost := list(_check_letters(rows, translation)):
        problems.extend(lost)  # whatever else seems wrong follows from this
        return []
    problems.extend(_check_statuses(returned))
    untracked = {text.key for text in translation.untracked}
    for key, row in rows.items():
        text = translation.texts[key]
        current = tuple(map(tidy_cell, text.translation.forms))
        forms = tuple(row.forms.get(index, old) for index, old in enumerate(current))
        seen_source, _, seen = (row.stamp if "-" in row.stamp else text.stamp).partition("-")
        untouched = exact_fingerprint(forms) == seen
        if forms == current:
            forms = text.translation.forms
        elif untouched and any(current):
            problems.warning("newer-translation", row.place, subject=_subject(text), key=key)
            continue
        else:
            problems.extend(_check_text(text, forms, row.place, translation.lang))
        unsure = row.status == UNSURE or (row.status in ("stale", REVIEW) and untouched)
        outdated = seen_source != fingerprint(text.original.forms) and key not in untracked
        if not (forms == text.translation.forms and ((unsure and text.is_in_doubt) or outdated)):
            changes.append(Change(text, forms, UNSURE if unsure else seen_source, row.source))
    problems.extend(_check_answers(changes, translation, rows))
    return changes


def _with_todays_keys(returned: Sequence[Returned], translation: Translation) -> list[Returned]:
    """Finds each segment again, though rows and passages were moved, removed or edited after the export.

    It is the one with the source that the translator saw; else the same cell, or the passage that is most like it.
    """
    texts = [(text, text.segment) for text in translation.texts.values() if text.segment]
    by_source = {(each.kind, fingerprint([each.source])): text.key for text, each in texts}
    by_cell = {spot: text.key for text, each in texts if each.kind == "tables" for spot in each.spots}
    by_earlier = {
        (each.kind, fingerprint([text.earlier_source])): text.key for text, each in texts if text.earlier_source
    }
    keys, edited = dict[int, str](), dict[int, str]()
    for index, row in enumerate(returned):
        key, seen = row.key.lower(), row.stamp.partition("-")[0]
        kind = kind_of(key)
        if key in translation.texts and seen in ("", fingerprint(translation.texts[key].original.forms)):
            keys[index] = key
        elif kind and (kind, seen) in by_source:
            keys[index] = by_source[kind, seen]
        elif found := by_cell.get(key) or (kind and by_earlier.get((kind, seen))):
            edited[index] = found
    taken = {*keys.values(), *edited.values()}
    for kind in ("layouts", "rulebook"):
        lost = [i for i, row in enumerate(returned) if kind_of(row.key) == kind and i not in keys | edited]
        free = [text for text, each in texts if each.kind == kind and text.key not in taken]
        pairs = most_alike([returned[index].source for index in lost], [text.original.forms[0] for text in free])
        edited |= {lost[old]: free[new].key for old, new in pairs.items()}
    # A cell that was changed to equal another has that one's translation.
    taken = set(keys.values())
    for index, key in edited.items():
        keys[index] = "" if key in taken else key
        taken.add(key)
    return [row._replace(key=keys.get(index, row.key)) for index, row in enumerate(returned) if keys.get(index) != ""]


def _subject(text: Text) -> Phrase:
    if text.segment:
        return text.segment.subjects[0]
    return card_subject(text.card.id) if text.card else message_subject(text.key)


def _by_key(returned: Sequence[Returned], translation: Translation, problems: Problems) -> dict[str, Returned]:
    """Joins the rows of each text, as a workbook has one for each plural form."""
    keys, rows = {key.lower(): key for key in translation.texts}, dict[str, Returned]()
    for row in returned:
        forms = {
            index: unicodedata.normalize("NFC", tidy_cell(form)) for index, form in row.forms.items() if form.strip()
        }
        key = keys.get(row.key.lower())
        if not forms:
            continue
        if key is None or max(forms) >= len(translation.texts[key].translation.forms):
            problems.error("unknown-text", row.place, game=translation.game, quote=row.key)
            continue
        first = rows.setdefault(key, row._replace(forms=forms))
        if any(first.forms.get(index, form) != form for index, form in forms.items()):
            subject = _subject(translation.texts[key])
            problems.error("duplicate-key.translation", row.place, subject=subject, key=key, other=first.place)
        status = row.status if row.status in (UNSURE, "adapted") else first.status
        rows[key] = first._replace(forms={**first.forms, **forms}, status=status)
    return rows


def _check_letters(rows: Mapping[str, Returned], translation: Translation) -> Findings:
    texts = translation.texts
    lost = [
        (key, row.place)
        for key, row in rows.items()
        if any(
            has_lost_letters(form, tidy_cell(texts[key].translation.forms[index]), texts[key].original.forms[-1])
            for index, form in row.forms.items()
        )
    ]
    if lost:
        (key, place), more = lost[0], and_more(len(lost) - 1)
        yield error("encoding.lost-letters", place, subject=_subject(texts[key]), key=key, more=more)


def has_lost_letters(text: str, before: str, source: str) -> bool:
    """Whether letters have become "?", as when text is saved in a code page that lacks them.

    `before` is what the text is to replace. Question marks that it or the source has too are taken as meant.
    """
    if "?" not in text or text == before:
        return False
    pairs = zip(text, before, strict=False) if len(text) == len(before) else ()
    if any(new == "?" and old.isalpha() and not old.isascii() for new, old in pairs):
        return True
    return _looks_lost(text) and not _looks_lost(before) and not _looks_lost(source)


def _looks_lost(text: str) -> bool:
    only_marks = "??" in text and not any(map(str.isalpha, PLACEHOLDER.sub("", text)))
    return only_marks or bool(_INSIDE_A_WORD.search(text)) or len(_WHOLE_WORD.findall(text)) > 1


def _check_statuses(returned: Sequence[Returned]) -> Findings:
    """Warns of each unknown status once, where it first stands."""
    first = {row.status: row.place for row in reversed(returned) if row.status not in _STATUSES}
    for status, place in reversed(first.items()):
        yield warning("unknown-status", place, quote=status, unsure=UNSURE)


def _check_text(text: Text, forms: tuple[str, ...], place: Place, lang: str) -> Findings:
    if found := _DAMAGE.search("".join(forms)):
        yield error("encoding.stray-character", place, subject=_subject(text), key=text.key, code_point=ord(found[0]))
    if text.segment:
        yield from check_segment(text.segment, forms[0], place)
    elif not text.card:
        yield from check_message(text.key, replace(text.translation, forms=forms, place=place), text.original, lang)


def _check_answers(changes: Sequence[Change], translation: Translation, rows: Mapping[str, Returned]) -> Findings:
    new = {change.text.key: change.forms for change in changes if change.forms != change.text.translation.forms}
    cards: dict[str, dict[str, str]] = {}
    for text in translation.texts.values():
        if text.card and text.card.options and not text.card.right:
            cards.setdefault(text.card.id, {})[text.column] = new.get(text.key, text.translation.forms)[0]
    for card, cells in cards.items():
        edited = [key for column in cells if (key := f"{card}/{column}") in new]
        if edited and all(cells.values()) and not card_words(CardRow(cells, rows[edited[-1]].place)).right_options:
            place, answer = rows[edited[-1]].place, cells.get("answer", "")
            yield error("answer-not-an-option.imported", place, subject=card_subject(card), quote=answer)
