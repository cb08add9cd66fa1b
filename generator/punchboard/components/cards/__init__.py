"""Cards of any game or deck."""
