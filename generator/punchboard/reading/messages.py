"""Reads PO files whose msgid is a key. An edition's own messages replace the common ones of its language."""

from functools import lru_cache
from pathlib import Path

from punchboard.core.data import COMMON_MESSAGES
from punchboard.core.diagnostics import Place, Problem, Problems
from punchboard.core.files import read_bytes
from punchboard.core.languages import kindred_languages
from punchboard.core.plurals import plurals_of
from punchboard.model.messages import Message, Messages
from punchboard.reading.po_file import parse_po
from punchboard.reading.text import decode


def common_catalogues(lang: str) -> list[Path]:
    """The built-in PO files of a language, one for each topic. Where two have a key, the later one holds."""
    languages = kindred_languages(lang, (path.name for path in COMMON_MESSAGES.iterdir()))
    return [path for shared in languages for path in sorted((COMMON_MESSAGES / shared).glob("*.po"))]


def read_messages(lang: str, own: Path | None, problems: Problems) -> Messages:
    by_key: dict[str, Message] = {}
    for path in [*common_catalogues(lang), *([own] if own else [])]:
        by_key |= read_catalogue(path, lang, problems)
    return Messages(lang, by_key, plurals_of(lang).form, Place(str(own or COMMON_MESSAGES / lang), 1))


def read_catalogue(path: Path, lang: str, problems: Problems) -> dict[str, Message]:
    messages, found = _catalogue(read_bytes(path), str(path), lang)
    problems.extend(found)
    return dict(messages)


@lru_cache(maxsize=128)
def _catalogue(data: bytes, file: str, lang: str) -> tuple[dict[str, Message], tuple[Problem, ...]]:
    """Parses a PO file, once: every edition is compared with the source's catalogues."""
    problems = Problems()
    entries = parse_po(decode(data, file, lang, problems=problems), file, lang, problems).entries
    return {entry.ids[0]: entry.message for entry in entries}, tuple(problems)
