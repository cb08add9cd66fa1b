"""A small game of one's own, and a translator who works in its exported CSV file."""

import csv
import re

from punchboard.jobs.load import load
from punchboard.jobs.translate import editions, exchange, review
from support.own_games import OwnGame, svg

LAYOUT = svg(
    '<text x="5" y="10" font-size="4">{Name}</text>\n<text x="5" y="18" font-size="4">{Type}</text>\n'
    '<rect name="@box Text" x="5" y="30" width="53" height="20"/><text x="6" y="35" font-size="4">{Text}</text>\n'
    '<text x="5" y="70" font-size="4">Cost {Cost}</text>\n<text x="5" y="76" font-size="4">Ember</text>\n'
    '<text name="@if Type is Spell" x="5" y="82" font-size="4">7</text>'
)
HEADER = "Id,Name,Type,Cost,Text\n"
DRAKE = "drake,Ash Drake,Creature,3,Deal 2 :fire: to **each** foe.\n"
IMP = "imp,Imp,Creature,1,+1 :fire:\n"
BOLT = "bolt,Bolt,Spell,5,Draw {two} cards.\n"
GERMAN = {
    "Own Game": "Eigenes Spiel",
    "Battle": "Kampf",
    "Ash Drake": "Aschedrache",
    "Imp": "Kobold",
    "Bolt": "Blitz",
    "Creature": "Kreatur",
    "Spell": "Zauber",
    "Deal 2 :fire: to **each** foe.": "**Jeder** Feind erleidet 2 :fire:.",
    "Draw {two} cards.": "Ziehe {zwei} Karten.",
    "Cost {Cost}": "{Cost} Gold",
    "Ember": "Glut",
}


def translate(game, lang, words, file):
    """Imports all that is missing, without the export, which is slow. `words` gives a source's translation, or None."""
    texts = (editions.translation_of(load(game), lang) if (game / lang).exists() else editions.start(game, lang)).texts
    rows = [
        (f"{key} [{form}]", words(text.original.forms[-1]))
        for key, text in texts.items()
        for form in range(len(text.translation.forms))
        if text.state == "missing" and not text.optional
    ]
    with file.open("w", encoding="utf-8", newline="") as stream:
        csv.writer(stream).writerows([("Key", "Translation"), *rows])
    exchange.import_file(game, lang, file)


class Translated(OwnGame):
    def __init__(self, tmp_path, files=None, more="", pieces=""):
        entry = "battle: {kind: cards, size: poker, table: cards.csv, front: card.svg, translate: [Name, Type, Text]}"
        usual = {"cards.csv": HEADER + DRAKE + IMP + BOLT, "card.svg": LAYOUT}
        usual["icons/fire.svg"] = svg('<rect width="10" height="10"/>', 10, 10)
        super().__init__(tmp_path, pieces or entry, usual | (files or {}), more)
        self.sent = tmp_path / "sent.csv"

    def export(self, lang="de", todo=False):
        """Starts the edition if need be. Gives the rows, with each title cut to its first word."""
        if not (self.path / lang).exists():
            editions.start(self.path, lang)
        self.sent.unlink(missing_ok=True)
        if not exchange.export(self.path, lang, self.sent, todo=todo).file:
            return []
        with self.sent.open(encoding="utf-8-sig", newline="") as file:
            titles, *rows = csv.reader(file)
        return [dict(zip((re.match(r"\w+", title)[0] for title in titles), row, strict=True)) for row in rows]

    def send_back(self, rows, words, lang="de"):
        """`words` gives a source's translation, or None."""
        with self.sent.open("w", encoding="utf-8", newline="") as file:
            filled = (row | {"Translation": words(row["Source"]) or row["Translation"]} for row in rows)
            csv.writer(file).writerows([rows[0], *(row.values() for row in filled)])
        return exchange.import_file(self.path, lang, self.sent)

    def translate(self, words=GERMAN.get, lang="de"):
        translate(self.path, lang, words, self.sent)
        return self

    def status(self, lang="de"):
        return review.status(self.path, lang)[0]

    def having(self, state, lang="de"):
        """The keys of the texts that a build needs, found without drawing."""
        return [text.key for text in editions.translation_of(load(self.path), lang).having(state) if not text.optional]

    def read(self, name):
        return (self.path / name).read_text(encoding="utf-8")

    def edit(self, name, old, new):
        """Gives the line of the change."""
        text = self.read(name)
        self.write(name, text.replace(old, new))
        return text[: text.index(old)].count("\n") + 1

    def texts(self, **settings):
        """What is printed on each card, by its id."""
        kit = self.build(**{"only": "battle"} | settings)
        return {piece["id"]: " ".join(kit.text(piece).split()) for piece in kit.pieces("battle")}
