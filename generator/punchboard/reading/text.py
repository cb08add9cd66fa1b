"""Bytes become text: by their byte order mark, as UTF-8, or else by chardet's guess."""

import codecs
import re
import unicodedata
from collections.abc import Hashable

import webencodings

from punchboard.core.diagnostics import InputError, Place, Problems, UsageError, error
from punchboard.core.languages import base_language
from punchboard.core.patterns import pattern
from punchboard.core.wording import phrase

_BINARY = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF-", b"\x89PNG", b"\xff\xd8\xff", b"GIF89a", b"\x1f\x8b")
_CONTROL = pattern("[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\ufffd\ud800-\udfff]")
_INVISIBLE = pattern("[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\u200b\ufeff\ud800-\udfff]")
_OPENS_BLOCK = (
    r"(?:[:{(\[>]|\b(?i:do|then|begin|else|dann|то))$|^[A-Z]{4,} "
    r"|^(?i:if|for|while|def|repeat|loop|function|procedure|wiederhole|solange|нц|нач)\b"
)
# The encodings that are guessed, each with the languages that it is for.
_LATIN = {
    "cp1252": "ca da de en es eu fi fr ga gl id is it ms nb nl nn no pt sv",
    **dict.fromkeys(("cp1250", "iso8859-2"), "bs cs hr hu pl ro sk sl sq sr"),
    **{"cp1254": "az tr", "cp1257": "et lt lv", "cp1258": "vi"},
}
_ENCODINGS = {
    **_LATIN,
    **dict.fromkeys(("cp1251", "cp866", "koi8-r", "koi8-u", "iso8859-5"), "be bg kk mk ru sr uk"),
    **dict.fromkeys(("cp1253", "iso8859-7"), "el"),
    **{"cp1255": "he yi", "cp1256": "ar fa ur", "cp874": "th", "cp949": "ko"},
    **{"cp932": "ja", "euc_jis_2004": "ja", "gb18030": "zh", "big5hkscs": "zh"},
}
# What is added to chardet's confidence, which is about 0.05 for a word and 0.3 for a page.
_FOR_THE_LANGUAGE, _FOR_THE_COMMONEST = 0.05, {"cp1252": 0.01, "cp1250": 0.001, "cp1251": 0.001}


def decode(
    data: bytes, file: str, lang: str | None = None, encoding: str | None = None, problems: Problems | None = None
) -> str:
    """Turns a file's bytes into composed (NFC) text. Raises InputError if it is no text, or damaged.

    `lang` helps the guess, and `encoding`, the name of any Python codec, replaces it. A guess other than Unicode goes
    to `problems` as a warning.
    """
    try:
        text = data.decode(encoding) if encoding else _guessed(data, file, lang, problems or Problems())
    except LookupError:
        raise UsageError(f"there is no encoding “{encoding}”; try utf-8, utf-16, cp1251 or cp1252") from None
    except UnicodeError as cause:
        name = encoding or "utf-8"
        before = data[: getattr(cause, "start", 0)].decode(name if name.startswith("utf") else "latin-1", "replace")
        raise InputError(error("encoding.invalid", _after(before, file), encoding=name.upper())) from None
    # Joined files have byte order marks inside; DOS programs end a file with Ctrl-Z.
    text = text.replace("\ufeff", "").rstrip("\x1a\x00")
    if found := _CONTROL.search(text):
        place = _after(text[: found.start()], file)
        if found[0] == "\ufffd":
            raise InputError(error("encoding.lost-letter", place))
        raise InputError(error("encoding.control-character", place, code_point=ord(found[0])))
    return unicodedata.normalize("NFC", text)


def _guessed(data: bytes, file: str, lang: str | None, problems: Problems) -> str:
    if data.startswith(_BINARY):
        raise InputError(error("not-text", Place(file)))
    text, used = webencodings.decode(data, "utf-8")
    if used.name != "utf-8" or data.startswith(codecs.BOM_UTF8) or text.encode() == data:
        return str(text)
    if len(text) - len(text.encode("ascii", "ignore")) >= 2 * text.count("\ufffd"):
        return data.decode("utf-8")  # most letters are UTF-8: for one bad byte, any other reading would garble them all
    encoding = _likeliest_encoding(data, base_language(lang or ""))
    problems.warning("guessed-encoding", Place(file), encoding=encoding)
    return data.decode(encoding, "replace")


def _likeliest_encoding(data: bytes, lang: str) -> str:
    import chardet

    own = [name for name, languages in _ENCODINGS.items() if lang in languages.split()]
    usual = own[0] if own else "cp1252"
    # Words in another script are runs of high bytes, or of pairs that begin with one.
    # A high byte that stands alone is an accent, or a sign such as ×.
    has_runs = re.search(rb"[\x80-\xff]{2}|(?:[\x80-\xff].){3}", data)
    possible = _ENCODINGS.keys() if has_runs else _LATIN.keys() | own
    sample = b"\n".join(line for line in data.splitlines() if not line.isascii())  # the others would drown these
    guesses = chardet.detect_all(
        sample, ignore_threshold=True, include_encodings=possible, no_match_encoding=usual, compat_names=False
    )
    scores = {guess["encoding"] or usual: guess["confidence"] for guess in guesses}
    return max(
        scores, key=lambda name: scores[name] + _FOR_THE_LANGUAGE * (name in own) + _FOR_THE_COMMONEST.get(name, 0)
    )


def _after(text: str, file: str) -> Place:
    return Place(file, unix_lines(text).count("\n") + 1)


def unix_lines(text: str) -> str:
    """Turns every line end into a line feed, also the doubled return that careless programs write."""
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def control_in(text: str) -> str:
    """Gives the first control character, or nothing. A file of plain text that holds one is refused as damaged."""
    found = None if text.isprintable() else _CONTROL.search(text.replace("\ufffd", ""))
    return found[0] if found else ""


def warn_of_control(text: str, place: Place, problems: Problems, **values: Hashable) -> None:
    """Is called before a text is tidied, where an escape, a document or a database can bring a control character.

    It is no error, as scripts rely on such files being printed.
    """
    if found := control_in(text):
        advice = phrase("backslash-in-json") if place.file.lower().endswith(".json") else None
        problems.warning("encoding.left-out", place, advice, code_point=ord(found), **values)


def visible(text: str) -> str:
    """A composed text, without the characters that nobody sees."""
    return _INVISIBLE.sub("", unix_lines(unicodedata.normalize("NFC", text)))


def tidy(text: str) -> str:
    """Trims lines and makes spaces single. A program keeps its indents and spaces.

    Editors strew no-break spaces: they stay only in "5 kg" and French marks.
    """
    if text.isprintable():  # so it has no line break, no invisible character and no space but the plain one
        return " ".join(unicodedata.normalize("NFC", text).split())
    text = re.sub(r"(?<![\d«])\xa0(?![?!:;»])", " ", unicodedata.normalize("NFC", text))
    lines = _INVISIBLE.sub("", text).splitlines()
    if is_program(lines) or is_figure(lines):
        return trimmed("\n".join(line.expandtabs(4).rstrip() for line in lines))
    tidied = (re.sub(r"\s{2,}|\t", " ", line).strip() for line in lines)
    return re.sub(r"\n{3,}", "\n\n", "\n".join(tidied)).strip()


def trimmed(text: str) -> str:
    """Like `strip`, but the first of several lines keeps an indent that may matter, as in a program's output."""
    if "\n" not in (bare := text.strip()):
        return bare
    indented = text[: len(text) - len(text.lstrip())].rpartition("\n")[2] + bare
    return indented if indented.startswith("  ") or is_figure(indented.split("\n")) else bare


def indent_of(line: str) -> int:
    return len(line.expandtabs(4)) - len(line.expandtabs(4).lstrip())


def is_figure(lines: list[str]) -> bool:
    """Whether lines without words make a shape by their indents, as a triangle of stars does."""
    indents = [indent_of(line) for line in lines if line.strip()]
    is_shaped = len(set(indents)) > 2 or (len(set(indents)) == 2 and not any(map(str.isalnum, "".join(lines))))
    return is_shaped and not any(re.search(r"[^\W\d_]{2}|\\[(\[]|\$.+\$", line) for line in lines)


def is_program(lines: list[str]) -> bool:
    """Whether a line opens a block and the next is indented further. Otherwise spaces are strays."""
    widths = [indent_of(line) if line.strip() else 0 for line in lines]
    pairs = zip(lines, widths, widths[1:], strict=False)
    return any(after >= width + 2 and re.search(_OPENS_BLOCK, line.strip()) for line, width, after in pairs)
