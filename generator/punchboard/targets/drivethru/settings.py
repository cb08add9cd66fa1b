"""The settings of `drivethru`."""

from punchboard.targets.settings import CmykOptions

Options = CmykOptions
