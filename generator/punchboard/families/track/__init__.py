"""The `track` family: a race along a loop and up a path, with decks of cards."""
