"""The JSON Schema of game.yaml. Running this module prints it, for content/game.schema.json."""

import json

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue, models_json_schema
from pydantic_core import core_schema

from punchboard.families.lookup import family_named
from punchboard.model.spec import GAME_FORMAT, family_names


class _ForEditors(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: object) -> bool:
        return False

    def dict_schema(self, schema: core_schema.DictSchema) -> JsonSchemaValue:
        """A key that is no id is an error in the model, so it must not pass here as some other key."""
        made = super().dict_schema(schema)
        return made | {"additionalProperties": False} if "patternProperties" in made else made


def game_schema() -> str:
    """Writes the schema. `family` chooses the rest, so that an editor reports the faults of that family alone."""
    specs = {name: family_named(name).spec for name in (*family_names(), None)}
    references, shared = models_json_schema(
        [(spec, "validation") for spec in specs.values()], schema_generator=_ForEditors
    )
    schema = {
        "$schema": _ForEditors.schema_dialect,
        "title": f"punchboard game.yaml, formats 1 to {GAME_FORMAT}",
        "type": "object",
        "required": ["format"],
        "properties": {"format": {"enum": list(range(1, GAME_FORMAT + 1))}, "family": {"enum": family_names()}},
        "allOf": [
            {
                "if": {"required": ["family"], "properties": {"family": {"const": family}}}
                if family
                else {"not": {"required": ["family"]}},
                "then": references[spec, "validation"],
            }
            for family, spec in specs.items()
        ],
        **shared,
    }
    return json.dumps(schema, indent=2) + "\n"


if __name__ == "__main__":
    print(game_schema(), end="")
