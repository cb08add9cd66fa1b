"""MakePlayingCards."""

from punchboard.targets.mpc.settings import Options
from punchboard.targets.shops.shop import Shop


class Target(Shop, Options):
    vendor = "mpc"
