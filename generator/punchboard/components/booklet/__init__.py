"""Booklets: a template gives the order of things, and they flow onto pages."""
