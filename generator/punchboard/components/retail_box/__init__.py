"""The two-part box in which a publisher sells a game."""
