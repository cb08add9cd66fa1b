"""The model becomes pieces and booklet pages, which do not know where they will be printed."""
