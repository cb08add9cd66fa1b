"""A teacher's questions in a new game: how they get there, and how a fault is traced back to them."""
