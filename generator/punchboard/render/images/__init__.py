"""Display lists become PNG files of exact sizes, for the targets that take images."""
