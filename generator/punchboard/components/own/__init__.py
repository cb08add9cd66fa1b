"""The pieces that a game declares under `pieces`."""
