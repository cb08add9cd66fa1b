"""The checks of a `maze` game."""
