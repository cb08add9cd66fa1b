"""Open Trivia DB encodes every text in one of three ways, and does not say in which."""

import base64
import re
from collections.abc import Callable
from urllib.parse import unquote, unquote_plus

from punchboard.reading.questions.html_text import entities
from punchboard.reading.questions.source import Source

_BASE64_TYPES = ("bXVsdGlwbGU=", "Ym9vbGVhbg==")


def decoded_results(source: Source, document: object) -> bool:
    """Decodes the texts in place. False if the document is not from Open Trivia DB."""
    results = document
    if isinstance(document, dict):
        if (code := document.get("response_code")) not in (None, "0", "0.0"):
            raise source.refusal("no-questions.open-trivia-db", response_code=code)
        results = document.get("results")
    items = results if isinstance(results, list) else []
    records = [item for item in items if isinstance(item, dict) and "incorrect_answers" in item]
    decode = _decoder(source, records)
    for record in records:
        for key, value in record.items():
            try:
                record[key] = (
                    [decode(str(item)) for item in value] if isinstance(value, list) else decode(str(value or ""))
                )
            except ValueError:
                raise source.refusal("json-syntax.base64", field=key) from None
    return bool(records)


def _decoder(source: Source, records: list[dict[str, object]]) -> Callable[[str], str]:
    if any(record.get("type") in _BASE64_TYPES for record in records):
        return lambda text: base64.b64decode(text, validate=True).decode()
    questions = "".join(str(record.get("question")) for record in records)
    if " " not in questions and re.search("%[0-9A-F]{2}", questions):
        return unquote if "%20" in questions else unquote_plus
    return str if source.options.html is False else entities
