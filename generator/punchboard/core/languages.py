"""Facts about language codes."""

import re
from collections.abc import Iterable, Sequence

from punchboard.core.diagnostics import UsageError
from punchboard.core.patterns import pattern
from punchboard.core.system import system_locale

_RIGHT_TO_LEFT = frozenset({"ar", "ckb", "dv", "fa", "he", "ps", "sd", "ug", "ur", "yi"})
_RIGHT_TO_LEFT_SCRIPTS = frozenset({"adlm", "arab", "hebr", "nkoo", "rohg", "syrc", "thaa"})

RIGHT_TO_LEFT_TEXT = pattern("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u200f]")

_COMMAS = {**dict.fromkeys(("ar", "ckb", "fa", "ps", "ug", "ur"), "،"), "ja": "、", "zh": "，"}

_BEYOND_ALPHABETS = pattern("[^\0-\u058f]")  # Latin, Greek, Cyrillic and Armenian

PSEUDO = "pseudo"
"""Stands for the source edition with every text made longer."""


def reaches(text: str, first: str) -> bool:
    """Tells quickly whether a text has `first` or a later character. That is U+0590 or later.

    Rare scripts are sought only in a text that has.
    """
    return not text.isascii() and bool(far := _BEYOND_ALPHABETS.findall(text)) and max(far) >= first


def plain_code(lang: str) -> str:
    """Spells a code in the one way in which codes are compared: "pt-br" for "pt_BR"."""
    return lang.replace("_", "-").lower()


def base_language(lang: str) -> str:
    """Drops the region and script: "pt" for "pt-BR" and for "pt_BR"."""
    return plain_code(lang).partition("-")[0]


def is_right_to_left(lang: str) -> bool:
    """Tells a language's direction. A script in the code, as in "pa-Arab" or "sd-Deva", overrules its usual one."""
    script = next((tag for tag in plain_code(lang).split("-")[1:] if len(tag) == 4), None)
    return script in _RIGHT_TO_LEFT_SCRIPTS if script else base_language(lang) in _RIGHT_TO_LEFT


def closest_language(wanted: str, offered: Iterable[str]) -> str | None:
    by_code = {plain_code(lang): lang for lang in offered}
    return by_code.get(plain_code(wanted)) or by_code.get(base_language(wanted))


def chosen_language(wanted: str | None, offered: Sequence[str], what: str) -> str:
    """Gives the language that is wanted or, with no wish, the system's or English. `what` is offered in them."""
    found = closest_language(wanted or system_locale(), offered)
    if wanted and not found:
        raise UsageError(f"there is no {what} in “{wanted}”; use one of: {', '.join(offered)}")
    return found or "en"


def kindred_languages(lang: str, offered: Iterable[str]) -> list[str]:
    """Lists the languages whose text serves `lang`, the general first: "pt" for "pt-BR", but not "zh" for "zh-TW"."""
    by_code = {plain_code(code): code for code in offered}
    base, *tags = plain_code(lang).split("-")
    traditional = base == "zh" and {"tw", "hk", "mo"} & set(tags)
    other_script = traditional or any(len(tag) == 4 and tag != "hans" for tag in tags)
    codes = dict.fromkeys([*([] if other_script else [base]), "-".join([base, *tags])])
    return [by_code[code] for code in codes if code in by_code]


def usual_spelling(lang: str) -> str:
    """Spells a code in the usual way: "pt-BR" for "pt_br", and "zh-Hant" for "ZH-hant"."""
    base, *tags = plain_code(lang).split("-")
    return "-".join([base, *({2: tag.upper(), 4: tag.title()}.get(len(tag), tag) for tag in tags)])


def comma(lang: str) -> str:
    return _COMMAS.get(base_language(lang), ",")


def isolated(text: str, lang: str) -> str:
    """A name, flag or number for a sentence in `lang`. From right to left, it keeps a direction of its own.

    The language's own words are left alone, as they may have to join a letter before them.
    """
    return f"\u2068{text}\u2069" if text and is_right_to_left(lang) and not RIGHT_TO_LEFT_TEXT.search(text) else text


def require_language_code(lang: str) -> None:
    if not re.fullmatch(r"[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8})*", lang):
        raise UsageError(f"“{lang}” is not a language code; use one such as en, de or pt-BR")
