"""What can be chosen about printing at home. The first of each is the default."""

FLIPS = ("long-edge", "short-edge")
BY_HAND = ("manual", "manual-reversed")
DUPLEX = (*FLIPS, *BY_HAND, "fold", "none")
FEEDS = ("auto", *BY_HAND)
CUTS = ("shared", "bleed")
INKS = ("full", "low", "mono")
TOKEN_SHAPES = ("circle", "square")
BOARDS = ("sheets", "one-page")
BOOKLETS = ("pages", "folded")

MARGIN = 6.35
MARGINS = (0, 25)
NO_PRINTER = "none"
