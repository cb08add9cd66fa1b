"""Makes the files of a first game from any table of cards."""
