"""A teacher's questions as cards, an answer key and a worksheet."""
