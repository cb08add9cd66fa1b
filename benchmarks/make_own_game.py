"""Writes a game of different cards, with icons in their text and ten pictures: make_own_game.py FOLDER [CARDS]"""

import csv
import random
import sys
from pathlib import Path

from PIL import Image

GAME = """format: 2
id: many
title: Many cards
palette: {Beast: "#7a2e1d", Spell: "#1d4f7a", Relic: "#4f6b2a"}
pieces:
  cards: {kind: cards, size: poker, table: cards.csv, front: card.svg, back: art/0.jpg}
"""
LAYOUT = """<svg xmlns="http://www.w3.org/2000/svg" width="69mm" height="94mm" viewBox="-3 -3 69 94">
<rect data-name="@fill Type" x="-3" y="-3" width="69" height="94"/>
<rect x="4" y="51" width="55" height="25" rx="2" fill="#fff8e8"/>
<rect data-name="@picture art/{Art}.jpg" x="4" y="13" width="55" height="31" rx="2"/>
<rect data-name="@box Name middle" x="5" y="4" width="53" height="8"/>
<text x="5" y="10" font-size="5" font-weight="bold" fill="#fff">{Name}</text>
<rect data-name="@box Text" x="6" y="53" width="51" height="21"/>
<text x="6" y="57" font-size="3.4">{Text}</text>
<circle data-name="@repeat Cost" cx="6" cy="47.5" r="1.8" fill="#f7c948"/>
<g data-name="@if Attack"><circle cx="9" cy="81" r="3.6" fill="#fff"/>
<text x="9" y="82.6" font-size="4.6" text-anchor="middle">{Attack}</text></g>
<text x="58" y="84" font-size="2.6" fill="#fff" text-anchor="end">{Type} · {#}</text>
</svg>
"""
ICONS = {
    "fire": "M5 0Q11 7 5 10Q-1 7 5 0",
    "shield": "M1 1H9V6L5 10 1 6Z",
    "star": "M5 0 6 4 10 5 6 6 5 10 4 6 0 5 4 4Z",
}
WORDS = [
    "ash",
    "bright",
    "cinder",
    "deep",
    "ember",
    "frost",
    "grove",
    "hollow",
    "iron",
    "juniper",
    "kindled",
    "lantern",
    "moss",
    "night",
    "oak",
    "pale",
]


def make_own_game(folder: Path, cards: int = 1000) -> Path:
    chance = random.Random(1)
    for part in ("art", "icons"):
        (folder / part).mkdir(parents=True, exist_ok=True)
    (folder / "game.yaml").write_text(GAME, encoding="utf-8")
    (folder / "card.svg").write_text(LAYOUT, encoding="utf-8")
    for name, path in ICONS.items():
        icon = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10"><path d="{path}"/></svg>'
        (folder / f"icons/{name}.svg").write_text(icon)
    for number in range(10):
        views = ((-2 + number / 9 + shift, -1, 1, 1) for shift in (0, 0.1, 0.2))
        channels = [Image.effect_mandelbrot((744, 1039), view, 30) for view in views]
        Image.merge("RGB", channels).save(folder / f"art/{number}.jpg")
    with (folder / "cards.csv").open("w", encoding="utf-8", newline="") as file:
        table = csv.writer(file)
        table.writerow(["Name", "Type", "Cost", "Attack", "Art", "Text"])
        for number in range(cards):
            name, rest = (" ".join(chance.choices(WORDS, k=count)) for count in (2, chance.randint(4, 18)))
            one, other = chance.sample(sorted(ICONS), 2)
            text = f"**{chance.choice(WORDS).title()}.** Pay {number % 7} :{one}: and take :{other}: *from* {rest}."
            kind = chance.choice(("Beast", "Spell", "Relic"))
            table.writerow([f"{name.title()} {number}", kind, number % 6, number % 9 or "", number % 10, text])
    return folder


if __name__ == "__main__":
    make_own_game(Path(sys.argv[1]), *map(int, sys.argv[2:]))
