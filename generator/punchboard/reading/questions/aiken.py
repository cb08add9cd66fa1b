"""Moodle's Aiken format: a question, lettered options, and a line such as "ANSWER: B"."""

import re

from punchboard.core.wording import phrase
from punchboard.reading.questions.entries import RawQuestion, add_entries
from punchboard.reading.questions.source import Source, excerpt

OPTION = re.compile(r"([A-Z])[).]\s*(\S.*)")
KEY = re.compile(r"ANSWER\s*:\s*(.*)", re.I)


def read(source: Source) -> None:
    entries: list[RawQuestion] = []
    entry: RawQuestion | None = None
    broken = False
    for number, line in enumerate(map(str.strip, source.lines), 1):
        if not line:
            continue
        option, key = OPTION.fullmatch(line), KEY.fullmatch(line)
        if broken and (option or key):
            continue
        broken = False
        if entry and key:
            entry.key, entry = key[1], None
        elif entry and option and ord(option[1]) - ord("A") == len(entry.options):
            entry.options.append(option[2])
        elif key or (entry and entry.options and option):
            source.bad("aiken-syntax", source.at(number), quote=excerpt(line))
            if entry:  # with a letter missing, its key cannot be trusted
                entries.pop()
            entry, broken = None, True
        elif entry and not entry.options:
            entry.question += "\n" + line
        else:
            entry = RawQuestion(source.at(number), line)
            entries.append(entry)
            source.check_count(len(entries))
    add_entries(source, entries, "letter", key_name=phrase("answer-lines"))
