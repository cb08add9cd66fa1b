"""MakePlayingCards."""

from punchboard.targets.shops.shop import Shop


class Target(Shop):
    vendor = "mpc"
