"""The Game Crafter."""

from punchboard.targets.gamecrafter.settings import Options
from punchboard.targets.shops.shop import Shop


class Target(Shop, Options):
    vendor = "gamecrafter"
