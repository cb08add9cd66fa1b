"""Guesses a deck's language from its script and its commonest words."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import islice

_SCRIPTS = {
    "ru": "[а-яё]",
    "el": "[ά-ώ]{2}",
    "he": "[א-ת]",
    "ar": "[ء-ي]",
    "hi": "[ऀ-ॿ]",
    "zh": "[一-鿿]",
    "ko": "[가-힣]",
}
_RELATIVES = {
    "ru": {"kk": "[әғқңұ]", "be": "ў", "uk": "[іїєґ]", "sr": "[јљњћђ]", "bg": "ъ(?![еёюя])\\w"},
    "zh": {"ja": "[ぁ-ヿ]"},
    "ar": {"fa": "[پچژگی]"},
}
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
    "hu": "melyik hány mennyi az és egy van volt nem hol ki mit milyen ő ű",
    "fi": "mikä mitä kuka kuinka missä millä minä monta on oli ovat ja ä",
    "ro": "care este sunt cine cel mai din și în ă ș ț",
    "id": "apa yang adalah berapa siapa dari dan ini dengan",
    "vi": "là của gì có không nào một trong được đ ư ơ",
}
_ALPHABETS = {
    **{"en": "", "de": "äöüß", "es": "áéíóúüñ", "fr": "àâæçéèêëîïôœùûü", "it": "àèéìòù", "pt": "áâãàçéêíóôõú"},
    **{"nl": "éëïèö", "pl": "ąćęłńóśźż", "cs": "áčďéěíňóřšťúůýž", "sv": "åäöé", "tr": "çğıöşüâî", "fi": "äöå"},
    **{"hu": "áéíóöőúüű", "ro": "ăâîșțşţ", "id": ""},
}
"""A language's letters beyond a to z."""


def guess_language(texts: Iterable[str], header_lang: str | None = None) -> str | None:
    """Guesses the language of some texts. The header's language decides where the text does not."""
    text = " ".join(islice(texts, 600))[:20_000].lower()
    if not text:
        return header_lang
    last = max(set(text))  # a script that begins after it need not be sought
    letters = {lang: len(re.findall(signs, text)) if signs[1] <= last else 0 for lang, signs in _SCRIPTS.items()}
    lang = max(letters, key=letters.__getitem__)
    if letters[lang] and letters[lang] > len(re.findall("[a-z]", text)) / (1.5 if lang != header_lang else 10):
        relatives = _RELATIVES.get(lang, {}).items()
        return next((name for name, signs in relatives if len(re.findall(signs, text)) > letters[lang] / 100), lang)
    seen = Counter(re.findall(r"\w\w+|\b[yèé]\b", text) + re.findall("[ß-öø-ž¿ơưșț]", text))
    accents = {sign: count for sign, count in seen.items() if len(sign) == 1 and sign > "¿"}

    def votes(lang: str) -> float:
        # Neighbours share short words, so one word proves little, and letters that a language lacks speak against it.
        met = [seen[word] for word in _WORDS[lang].split() if seen[word]]
        foreign = sum(count for sign, count in accents.items() if sign not in _ALPHABETS.get(lang, sign))
        return (sum(met) if len(met) > 1 else min(sum(met), 2)) - foreign / 2 + 2.5 * (lang == header_lang)

    lang = max(_WORDS, key=votes)
    return lang if votes(lang) >= max(2, len(text.split()) / 50) else header_lang
