"""The Markdown rulebook of a game, set as pages with its real counts and pieces."""
