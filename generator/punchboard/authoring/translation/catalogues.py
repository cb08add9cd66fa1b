"""Writes an edition's catalogue of one kind of segment: each source once, in the game's order."""

import textwrap
from collections.abc import Iterator, Mapping, Sequence

from babel.messages.pofile import escape

from punchboard.authoring.translation.po_text import header
from punchboard.model.segments import Kind, Stored
from punchboard.model.translation import Change, Text, Translation, fingerprint

_MOST_SPOTS = 40
_ADVICE: Mapping[Kind, str] = {
    "tables": "The cells of the game's tables. Keep each :icon:.",
    "layouts": "The words that stand in the game's layouts. Keep each {Column} and :icon:.",
    "rulebook": "The rulebook, as Markdown. Keep each {{ fact }}, :icon: and picture.",
}
_HOW = "Write in msgstr. Leave msgid and the “#:” lines, by which a translation is found when its source changes."
_UNUSED = "#. No longer in the game. It is kept in case it comes back, and may be deleted.\n"


def catalogue_bytes(kind: Kind, translation: Translation, changes: Sequence[Change]) -> bytes:
    """A stale translation stays under the source that it was made from, until it is corrected or confirmed."""
    changed, stored = {change.text.key: change for change in changes}, translation.stored[kind]
    texts = [text for text in translation.texts.values() if text.segment and text.segment.kind == kind]
    entries, notes = dict[str, Stored](), dict[str, str]()
    remarks = {entry.source: entry.remarks for entry in stored}
    for text in texts:
        new = _entry(text, changed.get(text.key))
        if new.source != text.original.forms[0]:
            notes[new.source] = (
                notes.get(new.source, "") + f"#. Stale, as the source is now {escape(text.original.forms[0])}\n"
            )
        if earlier := entries.get(new.source):  # an edited cell still shares it with those that it was equal to
            is_its_own = new.source == text.original.forms[0]
            new = (new if is_its_own else earlier)._replace(spots=(*new.spots[: _MOST_SPOTS // 2], *earlier.spots))
        entries[new.source] = new._replace(remarks=new.remarks or remarks.get(new.source, ()))
    replaced = {text.stored for text in texts}
    for entry in stored:
        if entry.translation and entry not in replaced and entry.source not in entries:
            entries[entry.source], notes[entry.source] = entry._replace(spots=()), _UNUSED
    written = ("".join(_lines(entry, notes.get(source, ""))) for source, entry in entries.items())
    return "\n".join([header(f"{_ADVICE[kind]}\n{_HOW}", translation.lang), *written]).encode()


def _entry(text: Text, change: Change | None) -> Stored:
    source, spots = text.original.forms[0], text.segment.spots if text.segment else ()
    entry = (text.stored or Stored(source, "", text.translation.place))._replace(spots=spots)
    if change is None:
        return entry if text.earlier_source else entry._replace(source=source)
    return entry._replace(source=source, translation=change.forms[0], unsure=change.source != fingerprint([source]))


def _lines(entry: Stored, note: str) -> Iterator[str]:
    # The advice above the header is read as a remark on the first entry.
    yield from (f"# {remark}\n" for remark in entry.remarks if remark not in (*_ADVICE.values(), _HOW))
    yield note
    spots = " ".join(entry.spots[:_MOST_SPOTS])
    yield from (f"#: {line}\n" for line in textwrap.wrap(spots, 110, break_long_words=False, break_on_hyphens=False))
    yield "#, fuzzy\n" * (entry.unsure and bool(entry.translation))
    yield f"msgid {escape(entry.source)}\nmsgstr {escape(entry.translation)}\n"
