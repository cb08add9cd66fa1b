"""Display lists become PDF and pixels."""
