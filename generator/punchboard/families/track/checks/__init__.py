"""The checks of the `track` family."""
