"""Built-in games with one edit that keeps a file from being read."""

from support.broken import Break, assert_found, each_of

BREAKS = [
    Break("yaml-syntax", "  tokens: 36", "\ttokens: 36"),
    Break("newer-format", "^format: 1", "format: 3"),
    Break("unknown-key", "^source_language", "source_langauge"),
    Break("missing-key", "  pawns: 6\n", "", at="^components:"),
    Break("duplicate-key", "  pawns: 6", "  tokens: 6"),
    Break("bad-value", "tokens: 36", "tokens: many"),
    Break("bad-value", "do: roll-back", "do: roll-away"),
    Break("bad-value", "^family: track", "family: trail"),
    Break("bad-value", "options: 3", "options: 30", "cards.yaml"),
    Break("po-syntax", 'msgstr "Gift Tree"', 'msgstr "Gift Tree', "en/messages.po"),
    Break("bad-header", "id,text", "number,words", "en/cards.csv"),
    Break("open-quote", "^little-24,", 'little-24,"', "en/cards.csv"),
    Break("extra-cells", r"^tales-03,.*", r"\g<0>,stray", "en/cards.csv"),
    Break("template", None, "<svg>{{ no_such_value }}</svg>", "templates/art/token-back.svg.j2"),
    Break("bad-art", None, "<svg><g></svg>", "art/token-back.svg"),
]


@each_of(BREAKS)
def test_an_unreadable_file(copy_of, case, severity):
    assert_found(copy_of("gift-tree"), case, severity)


def test_a_maze_that_is_drawn_wrongly(copy_of):
    assert_found(copy_of("meerkat-burrow"), Break("bad-value", r"\| O       C       O \|", "| O       C       O"))
