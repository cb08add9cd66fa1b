"""A drawing as a layout: its named objects and its texts are marked, to be filled in later."""
