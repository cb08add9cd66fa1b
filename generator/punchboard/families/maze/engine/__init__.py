"""The rules of a race through a two-sided maze, as seeded steps, and what makes a maze fair."""
