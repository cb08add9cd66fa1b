"""Why a formula cannot be set."""

from collections.abc import Hashable

from punchboard.core.wording import phrase


class FormulaError(Exception):
    """`cause` is one of the phrases "formula.…" in wording.toml."""

    def __init__(self, key: str, /, **values: Hashable) -> None:
        super().__init__(key)
        self.cause = phrase(f"formula.{key}", **values)
