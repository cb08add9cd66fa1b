# What DriveThruCards asks for in a poker deck. Lengths are millimetres.
# To change a figure, put it in a file of your own, under "format: 1", and pass that to --vendor-settings.
format: 1
bleed: 3.175
safe_margin: 3.175
ink_limit: 240          # per cent, all inks together
image_dpi: 300          # a coarser picture gets a warning
card: [63.5, 88.9]
# For a game's own decks: bridge, mini, tarot, square and jumbo. These are unconfirmed; compare them with the shop's templates.
other_cards: [[57.15, 88.9], [41.275, 63.5], [69.85, 120.65], [88.9, 88.9], [88.9, 139.7]]
