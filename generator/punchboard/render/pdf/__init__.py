"""Replays display lists as PDF."""
