"""The settings of `gamecrafter`."""

from punchboard.targets.settings import ShopOptions

Options = ShopOptions
