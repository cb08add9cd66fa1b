"""The `gamecrafter` target: images for The Game Crafter."""
