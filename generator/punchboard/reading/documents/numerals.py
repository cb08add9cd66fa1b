"""The numbers of a list, as a word processor writes them."""

_ALPHABETS = {
    "a": "abcdefghijklmnopqrstuvwxyz",
    "а": "абвгдежзиклмнопрстуфхцчшщыэюя",
    "α": "αβγδεζηθικλμνξοπρστυφχψω",
    "א": "אבגדהוזחטיכלמנסעפצקרשת",
    "أ": "أبجدهوزحطيكلمنسعفصقرشت",
    "ア": "アイウエオカキクケコサシスセソ",
    "가": "가나다라마바사아자차카타파하",
    "ก": "กขคงจฉชซฌญ",
    "①": "①②③④⑤⑥⑦⑧⑨⑩⑪⑫⑬⑭⑮⑯⑰⑱⑲⑳",
    "一": "一二三四五六七八九十",
}
_ROMAN = {"c": 100, "xc": 90, "l": 50, "xl": 40, "x": 10, "ix": 9, "v": 5, "iv": 4, "i": 1}


def numeral(number: int, first: str) -> str:
    """A number in the series that begins with `first`, such as "A" or "i". Digits if the series is unknown."""
    written, alphabet = "", _ALPHABETS.get(first.lower(), "")
    if first in ("i", "I") and 0 < number < 400:
        for sign, value in _ROMAN.items():
            times, number = divmod(number, value)
            written += sign * times
    elif 0 < number <= len(alphabet):
        written = alphabet[number - 1]
    return (written.upper() if first.isupper() else written) or str(number)
