"""The base of every model that is read from a YAML file."""

from pydantic import BaseModel, ConfigDict


class Spec(BaseModel):
    """Frozen, and strict about keys: a misspelt one is an error, not a silent default."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)
