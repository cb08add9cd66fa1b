"""The one renderer: a layout is made into parts once, and each record is then drawn through them."""
