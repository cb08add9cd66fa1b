"""The pieces of a race through a two-sided maze."""
