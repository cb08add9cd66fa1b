"""Reads the first page of a PDF file as a display list."""
