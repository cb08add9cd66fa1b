"""Fills, checks and prints the studio's table of questions."""
