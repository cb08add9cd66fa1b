"""Every edition that ships is finished, and builds."""

import re

import pytest

import punchboard
from punchboard.core.data import CONTENT, built_in_games
from punchboard.core.plurals import plurals_of
from punchboard.jobs.translate.editions import translation_of

EDITIONS = [(name, lang) for name in built_in_games() for lang in punchboard.load(name).languages]


def test_the_editions_that_are_promised_ship():
    both = {(name, lang) for name in ("gift-tree", "meerkat-burrow") for lang in ("en", "de", "ru", "fr", "es")}
    assert set(EDITIONS) >= both | {("meerkat-burrow", "ar")}


@pytest.mark.parametrize(("name", "lang"), [edition for edition in EDITIONS if edition[1] != "en"])
def test_an_edition_has_every_text_from_todays_source(name, lang):
    translation = translation_of(punchboard.load(name), lang)
    assert [text.key for text in translation.texts.values() if text.state in ("missing", "stale")] == []
    assert "title" in translation.records[translation.folder].sources


@pytest.mark.parametrize(("name", "lang"), EDITIONS)
@pytest.mark.sampled
def test_an_edition_builds_as_a_finished_kit(printed, name, lang):
    kit = printed(name, lang)
    assert "draft" not in kit.manifest
    assert "[" not in kit.pdf("rules.pdf").text() + kit.pdf("start-here.pdf").text()


def test_every_catalogue_declares_the_plural_forms_that_translate_writes():
    declared = {path: re.search(r"nplurals=(\d)", path.read_text("utf-8"))[1] for path in CONTENT.rglob("*.po")}
    assert [path for path, count in declared.items() if int(count) != plurals_of(path.parent.name).count] == []
