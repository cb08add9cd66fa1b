format: 1
publisher: Heron Games
address: 1 Heron Way
ean: 2001234567893
logo: logo.svg
