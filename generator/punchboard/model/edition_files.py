"""The small files that an edition may have beside its words."""

from typing import Literal

from pydantic import Field

from punchboard.model.spec import Fonts, Name, Spec

SETTINGS_FILE = "edition.yaml"
RECORD_FILE = "translation.yaml"
SOURCES_FILE = "sources.json"
"""The words behind the record's fingerprints. They stand apart, as a build seldom needs them."""


class EditionSettings(Spec):
    """edition.yaml."""

    format: Literal[1] = 1
    fonts: Fonts = Fonts()


class TranslationRecord(Spec):
    """translation.yaml, which `translate` keeps."""

    format: Literal[1] = 1
    adapted: tuple[Name, ...] = Field(default=(), description="cards that were written anew, and are never stale")
    sources: dict[str, str] = Field(default_factory=dict, description="what each text was translated from")
