"""Reads finished PDF/X files back, and judges them by a press's rules."""
