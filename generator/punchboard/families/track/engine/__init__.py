"""The rules of a race along a track, as seeded steps."""
