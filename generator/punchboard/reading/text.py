"""Bytes become text, in whichever of the usual encodings they were saved."""

import codecs
import re
import unicodedata

from punchboard.core.diagnostics import InputError, Place, UsageError, error

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}
_BINARY = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF-", b"\x89PNG", b"\xff\xd8\xff", b"GIF89a", b"\x1f\x8b")
_CONTROL = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\ufffd\ud800-\udfff]")
_TYPICAL_UTF_8 = re.compile(rb"[\xc3\xd0\xd1][\x80-\x84\x86-\xb7\xb9\xba\xbc-\xbf]|\xe2[\x80-\x9f][\x80-\xbf]")


def decode(data: bytes, file: str, lang: str | None = None, encoding: str | None = None) -> str:
    """Composed (NFC) text. `lang` helps to tell code pages apart; `encoding` replaces the guess. Raises InputError."""
    if encoding is None and data.startswith(_BINARY):
        raise InputError(error("not-text", Place(file)))
    name = encoding or _detect(data, file, lang)
    try:
        text = data.decode(name)
    except LookupError:
        raise UsageError(f"there is no encoding “{name}”; try utf-8, utf-16, cp1251 or cp1252") from None
    except UnicodeError as cause:
        before = data[: getattr(cause, "start", 0)].decode(name if name.startswith("utf") else "latin-1", "replace")
        raise InputError(error("encoding.invalid", _after(before, file), encoding=name.upper())) from None
    # Joined files have byte order marks inside; DOS programs end a file with Ctrl-Z.
    text = text.replace("\ufeff", "").rstrip("\x1a\x00")
    if encoding is None:
        text = _undo_double_encoding(text)
    if found := _CONTROL.search(text):
        place = _after(text[: found.start()], file)
        if found[0] == "\ufffd":
            raise InputError(error("encoding.lost-letter", place))
        raise InputError(error("encoding.control-character", place, code_point=ord(found[0])))
    return unicodedata.normalize("NFC", text)


def unix_lines(text: str) -> str:
    """Every line end becomes a line feed, also the doubled return that careless programs write."""
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def _detect(data: bytes, file: str, lang: str | None) -> str:
    for mark, name in _MARKS.items():
        if data.startswith(mark):
            return name
    start = data[:4000].rstrip(b"\0")
    even, odd = start[::2].count(0), start[1::2].count(0)
    if even + odd > len(start) / 50 and min(even, odd) * 4 < max(even, odd):
        return "utf-16-be" if even > odd else "utf-16-le"
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        lenient = data.decode("utf-8", "replace")
        broken = lenient.count("\ufffd")
        whole = len(lenient) - len(lenient.encode("ascii", "ignore")) - broken
        if b"\0" in start or whole > 3 * broken or len(_TYPICAL_UTF_8.findall(data)) * 4 >= broken:
            return "utf-8"  # damaged, or two encodings in one file: decoding names the line
        from punchboard.reading.code_pages import guess_code_page

        if page := guess_code_page(data, lang):
            return page
        raise InputError(error("encoding.unknown", Place(file))) from None
    return "utf-8"


def _undo_double_encoding(text: str) -> str:
    """Excel opens UTF-8 as a Windows code page, and saves "ä" as "Ã¤". Real text never turns back into valid UTF-8."""
    for page, signs in (("cp1252", "ÃÐâ"), ("cp1251", "РС")):
        if any(sign in text for sign in signs):
            try:
                return text.encode(page).decode("utf-8").replace("\ufeff", "")
            except UnicodeError:
                continue
    return text


def _after(text: str, file: str) -> Place:
    return Place(file, unix_lines(text).count("\n") + 1)
