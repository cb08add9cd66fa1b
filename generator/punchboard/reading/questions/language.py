"""Guesses a deck's language from its script and its commonest words."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import islice

_SCRIPTS = {
    "ru": "[а-яё]",
    "el": "[α-ωά-ώ]{2}",
    "he": "[א-ת]",
    "ar": "[ء-ي]",
    "hi": "[ऀ-ॿ]",
    "zh": "[一-鿿]",
    "ko": "[가-힣]",
}
_RELATIVES = {"ru": ("uk", "[іїєґ]"), "zh": ("ja", "[ぁ-ヿ]"), "ar": ("fa", "[پچژگی]")}
_WORDS = {
    "en": "the what which who how many is are of and does do has where when why with this these to true it",
    "de": "der die das ist sind wie was welche welcher welches wer wo viele viel und ein eine hat von heißt mit ß ä",
    "es": "el los las qué cuál cuántos cuántas cómo quién dónde es son una y del tiene ¿ ñ",
    "fr": "le les quel quelle quels combien est sont une et des du dans qui où ce quoi œ ê",
    "it": "il gli che quale qual quanti quante chi è sono di della dove cosa ha",
    "pt": "os qual quais quantos quantas quem é são uma não onde tem ã õ",
    "nl": "het een wat welke hoeveel hoe waar zijn van heeft",
    "pl": "jest jak ile co który która jaki jaka się gdzie kto ł ą ę ż",
    "cs": "jaký jaké kolik který kdo kde jsou ř ě ů",
    "sv": "vad vilken vilket hur många är och vem å",
    "tr": "nedir hangi hangisi kaç bir ve ğ ş ı",
}


def guess_language(texts: Iterable[str], header_lang: str | None = None) -> str | None:
    """Guesses the language of some texts. The header's language decides where the text does not."""
    text = " ".join(islice(texts, 600))[:20_000].lower()
    letters = {lang: len(re.findall(pattern, text)) for lang, pattern in _SCRIPTS.items()}
    lang = max(letters, key=letters.__getitem__)
    if letters[lang] > len(re.findall("[a-z]", text)) / (1.5 if lang != header_lang else 10):
        relative, signs = _RELATIVES.get(lang, (lang, "$"))
        return relative if len(re.findall(signs, text)) > letters[lang] / 100 else lang
    seen = Counter(re.findall(r"\w\w+|\b[yèé]\b", text) + re.findall("[ßä¿ñœêãõłąężřěůåğşı]", text))
    votes = {
        lang: sum(seen[word] for word in words.split()) + 2.5 * (lang == header_lang) for lang, words in _WORDS.items()
    }
    lang = max(votes, key=votes.__getitem__)
    return lang if votes[lang] >= 2 else header_lang
