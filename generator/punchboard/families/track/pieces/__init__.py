"""The pieces of the `track` family."""
