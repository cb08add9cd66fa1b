"""The Game Crafter."""

from punchboard.targets.shops.shop import Shop


class Target(Shop):
    vendor = "gamecrafter"
