"""The fold-up box that a family makes for its cards."""
