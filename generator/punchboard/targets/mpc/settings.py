"""The settings of `mpc`."""

from punchboard.targets.settings import ShopOptions

Options = ShopOptions
