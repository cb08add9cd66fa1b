"""What a translator gets of a rulebook."""

from punchboard.core.diagnostics import Problems
from punchboard.reading.rulebook.document import read_rulebook
from punchboard.reading.rulebook.passages import live_parts, translatable_passages

RULES = """\
#\u00a0Title {#top}

A **wrapped**
paragraph,\\
broken.

-\u00a0Item :fire:
  > [!NOTE] Mind
  > Quoted

| Head | 12 |
|---|---|
| Head | {{ age }} :fire: |

![Caption](a.png){right} Beside
<!-- a comment -->

    code
"""


def test_each_passage_with_words_is_listed_once_with_its_line_and_kind(tmp_path):
    (tmp_path / "rules.md").write_bytes(RULES.replace("\n", "\r\n").encode("utf-16"))
    passages = translatable_passages(read_rulebook(tmp_path / "rules.md", "en", problems := Problems()))
    assert [(each.place.line, each.kind, each.source) for each in passages] == [
        (1, "heading", "Title"),
        (3, "paragraph", "A **wrapped** paragraph,\nbroken."),
        (7, "list item", "Item :fire:"),
        (8, "heading", "Mind"),
        (9, "paragraph", "Quoted"),
        (11, "table cell", "Head"),
        (15, "caption", "Caption"),
        (15, "paragraph", "Beside"),
    ]
    assert not list(problems)


def test_the_live_parts_of_a_passage_leave_out_code():
    assert live_parts("{{age}} `{{ title }}` ![x](piece:a/b){3em}") == ["{{ age }}", "![](piece:a/b)"]
