"""The shipped JSON Schema is the model's, and the format's page names all that it allows."""

import json
import re
from typing import get_args

import pytest
import yaml
from jsonschema import Draft202012Validator
from typer.testing import CliRunner

from punchboard.cli.main import app
from punchboard.core.data import CONTENT
from punchboard.families.schema import game_schema
from punchboard.model.cards import CardSpec
from punchboard.model.effects import Action, Who

ROOT = CONTENT.parent
GAMES = [*CONTENT.glob("*/game.yaml"), *ROOT.glob("examples/*/game.yaml")]


@pytest.fixture(scope="module")
def shipped():
    return CliRunner().invoke(app, ["schema"]).stdout


def faults(schema, text):
    return list(Draft202012Validator(json.loads(schema)).iter_errors(yaml.safe_load(text)))


def test_the_shipped_schema_is_the_models(shipped):
    Draft202012Validator.check_schema(json.loads(shipped))
    assert json.loads(shipped) == json.loads(game_schema()), (
        "run: python -m punchboard.families.schema > content/game.schema.json"
    )


@pytest.mark.parametrize("path", GAMES, ids=lambda path: path.parent.name)
def test_every_game_is_valid(shipped, path):
    assert not faults(shipped, path.read_text(encoding="utf-8"))


@pytest.mark.parametrize(
    ("game", "old", "new", "where"),
    [
        ("gift-tree", "do: roll-back", "do: fly", "$.rules.spaces.snowman.do"),
        ("gift-tree", "tokens: 36", "tokens: -1", "$.components.tokens"),
        ("gift-tree", "  age: 8", "  age: 8\n  aeg: 8", "$.rules"),
        ("gift-tree", "  cocoa: {picture", "  Hot Cocoa: {picture", "$.toys"),
        ("gift-tree", "family: track", "family: chess", "$.family"),
        ("meerkat-burrow", '"#c93a22"', "red", "$.players.red.colour"),
        ("meerkat-burrow", "1, 1, 2, 2, 3, 3", "1, 2, 3", "$.rules.die"),
    ],
)
def test_a_mistake_is_one_fault_at_its_own_key(shipped, game, old, new, where):
    text = (CONTENT / game / "game.yaml").read_text(encoding="utf-8").replace(old, new)
    assert [fault.json_path for fault in faults(shipped, text)] == [where]


@pytest.mark.parametrize(
    ("old", "new", "where"),
    [
        ("", "", None),
        ("kind: tiles", "kind: tile", "$.pieces.terrain.kind"),
        ("size: 60", "size: [60, 60, 60]", "$.pieces.terrain.size"),
        ("shape: hex", "shape: octagon", "$.pieces.terrain.shape"),
        ("count: 24", "count: many", "$.pieces.damage.count"),
        ("{unique: Name}", "{uniqe: Name}", "$.pieces.battle.expect[1]"),
        ("  mat:", "  The Mat:", "$.pieces"),
    ],
)
def test_a_game_of_ones_own_is_valid_until_it_has_a_mistake(shipped, old, new, where):
    example = re.search(r"(?s)```yaml\n(.*?)```", (ROOT / "docs/own-games.md").read_text(encoding="utf-8"))[1]
    assert [fault.json_path for fault in faults(shipped, example.replace(old, new))] == ([where] if where else [])


def test_the_reference_names_every_key_and_effect(shipped):
    page = "".join((ROOT / f"docs/{name}.md").read_text(encoding="utf-8") for name in ("game-format", "own-games"))
    named = {part for code in re.findall(r"`([^`\n]+)`", page) for part in re.split(r"[.{}:, ]+", code)}
    keys = {key for model in json.loads(shipped)["$defs"].values() for key in model["properties"]}
    assert not {*keys, *CardSpec.model_fields, *get_args(Action), *get_args(Who)} - named
