"""Replays display lists in less ink: as a pastel edition, or as line art to colour in."""
