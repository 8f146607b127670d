"""The manual's field reference, written from the schema.

`python -m game.content.reference docs/levels.md` refreshes that page and the shipped schemas.
"""

import json
import sys
from pathlib import Path

from game.content.reference_tables import inventory
from game.content.schema import (
    CAMPAIGN_SCHEMA_FILE,
    SCHEMA_FILE,
    Schema,
    campaign_schema,
    level_schema,
    schema_text,
)

HEADING = "## Field reference\n"

_SECTIONS = {
    "Battlefield": "Field",
    **{name: name for name in ("Feature", "Prop", "Zone", "Side", "Squad", "Member", "Trap")},
    "ScriptedOrder": "Order",
    **{name: name for name in ("Objective", "Trigger", "Condition")},
    "Scene": "Scene",
    "StagedDie": "Die",
    **{name: name for name in ("Choice", "Change")},
    **{name: name for name in ("Troop", "Good", "Mount", "Weapon")},
}
_SCALARS = {"string": "text", "boolean": "true or false", "null": "null"}


def with_reference(page: str) -> str:
    """The page, with everything after HEADING written afresh."""
    schema = level_schema()
    definitions = schema["$defs"]
    sections = {"Level": schema} | {title: definitions[name] for name, title in _SECTIONS.items()}
    tables = (_section(title, model, definitions) for title, model in sections.items())
    return page.partition(HEADING)[0] + HEADING + "".join(tables) + inventory()


def _section(title: str, model: Schema, definitions: Schema) -> str:
    shipped = ""
    if "anyOf" in model:
        model = model["anyOf"][-1]
        shipped = f" The shipped ones are [listed below](#shipped-{title.lower()}s)."
    rows = [
        f"| `{key}` | {_values(field, definitions)} | {_default(key, field, model)} "
        f"| {field['description']} |\n"
        for key, field in model["properties"].items()
    ]
    head = "| key | value | default | meaning |\n|---|---|---|---|\n"
    return f"\n### {title}\n\n{model['description']}{shipped}\n\n{head}{''.join(rows)}"


def _default(key: str, field: Schema, model: Schema) -> str:
    if key in model.get("required", ()):
        return "required"
    default = field.get("default")
    return "" if default in (None, "", []) else _words([default])


def _values(field: Schema, definitions: Schema) -> str:
    if name := field.get("$ref", "").rpartition("/")[2]:
        if name in _SECTIONS:
            return f"[{_SECTIONS[name].lower()}](#{_SECTIONS[name].lower()})"
        return _words(definitions[name]["enum"]) if "enum" in definitions[name] else name.lower()
    if options := field.get("anyOf"):
        if "enum" in options[0] and options[-1] == {"type": "string"}:
            return "a name"
        return "; or ".join(_values(option, definitions) for option in options)
    if "enum" in field:
        return _words(field["enum"])
    if field["type"] == "array":
        return _list(field, definitions)
    if field["type"] == "object":
        return f"names, each with a {_values(field['additionalProperties'], definitions)}"
    if field["type"] in _SCALARS:
        length = f", up to {field['maxLength']:,} characters" if "maxLength" in field else ""
        return f"{field.get('title', _SCALARS[field['type']])}{length}"
    return _number(field)


def _list(field: Schema, definitions: Schema) -> str:
    if form := field.get("title"):
        return f"`{form}`"
    count = f"{field.get('minItems', 0)} to {field['maxItems']:,}"
    return f"list of {count}: {_values(field['items'], definitions)}"


def _number(field: Schema) -> str:
    kind = "whole number" if field["type"] == "integer" else "number"
    if "maximum" not in field:
        return kind
    least = field.get("minimum", f"over {field.get('exclusiveMinimum')}")
    return f"{kind}, {least} to {field['maximum']:,}".replace("-", "−")


def _words(words: list[object]) -> str:
    return ", ".join(f"`{word if isinstance(word, str) else json.dumps(word)}`" for word in words)


if __name__ == "__main__":
    manual = Path(sys.argv[1])
    manual.write_text(with_reference(manual.read_text("utf-8")), "utf-8")
    SCHEMA_FILE.write_text(schema_text(level_schema()) + "\n", "utf-8")
    CAMPAIGN_SCHEMA_FILE.write_text(schema_text(campaign_schema()) + "\n", "utf-8")
