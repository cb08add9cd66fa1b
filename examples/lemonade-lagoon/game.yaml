format: 2
id: lemonade-lagoon
title: Lemonade Lagoon
source_language: en
rules: {players: [2, 4], age: 7, minutes: [15, 25]}

palette:
  accent: "#0f7189"
  Helper: "#bdeef2"
  Fan: "#ffd0d4"
  Rascal: "#bccdf2"
  Gourmet: "#ffdf91"
  lemon: "#ffdd4a"
  berry: "#f2707f"
  mint: "#86d694"
  coconut: "#c9935f"

pieces:
  guests:
    kind: cards
    name: guest cards
    size: poker
    table: guests.csv
    front: ["art/waters/{Type}.svg", layouts/guest.svg]
    back: layouts/back.svg
    translate: [Name, Type, When, Text, Saying]
    count: 27
    expect:
      - {unique: Name}
      - {column: Type, among: [Helper, Fan, Rascal, Gourmet]}
      - {column: Pearls, between: [1, 8]}
      - {column: Fruit, among: fruit.Id}
      - {where: {Type: Helper}, count: 4}
      - {where: {Type: [Helper, Fan, Rascal]}, filled: Text}
      - {tell_apart: Type}
  tiles:
    kind: tiles
    name: lagoon tiles
    shape: hex
    size: 60
    table: tiles.csv
    front: [layouts/water.svg, "layouts/{Kind}.svg"]
    translate: [Name]
    count: 19
    expect:
      - {where: {Kind: harbour}, count: 1}
      - {where: {Kind: rocks}, count: 2}  # three could shut the boat out of a corner
      - {tell_apart: Name}
  fruit:
    kind: tokens
    name: fruit tokens
    shape: circle
    size: 20
    table: fruit.csv
    front: layouts/fruit.svg
    back: layouts/fruit.svg
    count: 48
    expect:
      - {tell_apart: Fruit}
  boat: {kind: standees, name: boat, size: [36, 40], radius: 8, front: art/boat.svg}
  reminders:
    kind: cards
    name: reminder cards
    size: poker
    table: reminders.csv
    front: layouts/turn.svg
    back: layouts/turn.svg
    count: 4

rulebook: rules.md
