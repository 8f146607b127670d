"""The JSON Schemas of a level and a campaign as they are written, with names and `based_on`."""

import json
from typing import Any

from pydantic.json_schema import GenerateJsonSchema

from game.content.campaign import Campaign
from game.content.catalogue import Definition
from game.content.definitions import Mount, Pictured, Troop, Weapon
from game.content.level import Level
from game.content.model import Model
from game.content.rulebook import Rulebook
from game.paths import ASSETS

Schema = dict[str, Any]

SCHEMA_FILE = ASSETS / "level.schema.json"
CAMPAIGN_SCHEMA_FILE = ASSETS / "campaign.schema.json"
KINDS: dict[str, type[Definition]] = {
    kind.__name__: kind for kind in (Troop, Mount, Weapon, Rulebook)
}

_BOUNDS = {"ge": "minimum", "le": "maximum", "gt": "exclusiveMinimum", "lt": "exclusiveMaximum"}


class _Generator(GenerateJsonSchema):
    def generate_inner(self, schema: Any) -> Schema:  # noqa: ANN401
        # pydantic leaves its own names on the bounds of a number that has a validator.
        generated = super().generate_inner(schema)
        for ours, standard in _BOUNDS.items():
            if ours in generated:
                generated[standard] = generated.pop(ours)
        return generated

    def field_title_should_be_set(self, schema: object) -> bool:
        return False


def level_schema() -> Schema:
    return _schema_of(Level)


def campaign_schema() -> Schema:
    return _schema_of(Campaign)


def schema_text(schema: Schema) -> str:
    return json.dumps(schema, indent=2)


def _schema_of(file: type[Model]) -> Schema:
    schema = file.model_json_schema(schema_generator=_Generator)
    definitions = schema["$defs"]
    for model in KINDS.keys() & definitions.keys():
        definitions[model] = _name_or_object(KINDS[model], definitions[model])
    for entry in Rulebook.model_fields.values():
        # A level gives only the part of a rulebook's entry that it changes.
        definitions.get(getattr(entry.annotation, "__name__", None), {}).pop("required", None)
    return {"$schema": _Generator.schema_dialect, **schema}


def _name_or_object(kind: type[Definition], whole: Schema) -> Schema:
    # The enum is there for completion; any other string may name one of the level's own.
    name: Schema = {"enum": list(kind.library())}
    if issubclass(kind, Pictured):
        name = {"anyOf": [name, {"type": "string"}]}
        whole["properties"]["look"]["enum"] = kind.looks()
    based_on = {"description": f"The {kind.noun} that supplies every field not given here.", **name}
    whole["properties"] = {"based_on": based_on, **whole["properties"]}
    whole.pop("required", None)
    return {"description": whole["description"], "anyOf": [name, whole]}
