"""Text in the fonts Symbol and Wingdings, whose letters stand for other signs."""

from functools import cache

_WINGDINGS = {
    **dict.fromkeys((0x6F, 0x70, 0x71, 0x72, 0xA8, 0xA1, 0x6D), "☐"),
    **dict.fromkeys((0x6C, 0x6E, 0x9F, 0xA7), "•"),
    **{0x78: "☒", 0xFD: "☒", 0xFE: "☑", 0xFC: "✓", 0xFB: "✗", 0x4A: "☺", 0x4C: "☹", 0x20: " "},
    **{0xDF: "←", 0xE0: "→", 0xE1: "↑", 0xE2: "↓", 0xE7: "←", 0xE8: "→", 0xF0: "⇒", 0xF3: "⇔", 0xD8: "➢"},
}
_WINGDINGS_2 = {0xA3: "☐", 0x2A: "☐", 0x99: "☐", 0x52: "☑", 0x53: "☒", 0x54: "☒", 0x50: "✓", 0x4F: "✗", 0x20: " "}
_PRIVATE = 0xF000


def in_unicode(text: str, font: str) -> str:
    """What a text shows. A sign that is not known becomes a private one, which no font can print unnoticed."""
    return (
        text.translate(_signs(font.lower())) if font.lower().startswith(("symbol", "wingdings", "webdings")) else text
    )


@cache
def _signs(font: str) -> dict[int, str]:
    known = _WINGDINGS if font == "wingdings" else _WINGDINGS_2 if font == "wingdings 2" else {}
    if font == "symbol":
        from reportlab.pdfbase.rl_codecs import RL_Codecs

        RL_Codecs.register()
        known = {code: sign for code in range(32, 256) if (sign := bytes([code]).decode("symbol", "ignore"))}
    return {start + code: known.get(code, chr(_PRIVATE + code)) for start in (0, _PRIVATE) for code in range(32, 256)}
