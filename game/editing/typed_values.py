"""An entry's value as the text that is typed for it, and back."""

import re
from math import inf

from game.content.raw_json import Written, as_number
from game.content.schema import Schema
from game.editing.forms import Entry, Form
from game.editing.tidy import flat, short


def as_typed(entry: Entry) -> str:
    if isinstance(entry.value, list) and entry.form is Form.NUMBERS:
        return ", ".join(map(str, entry.value))
    if entry.value is None or isinstance(entry.value, str):
        return entry.value or ""
    return flat(entry.value)


def from_typed(entry: Entry, text: str) -> Written:
    """None if nothing is typed. Raises ValueError."""
    schema = entry.slot.schema
    if entry.form is Form.TEXT:
        return text.strip()[: schema.get("maxLength")] or None
    if not (words := re.findall(r"[^\s,;x×\[\]]+", text.replace("−", "-"))):
        return None
    bounds = schema.get("prefixItems", [schema])
    numbers = [number for word in words if (number := as_number(word)) is not None]
    if len(bounds) != len(words) or len(numbers) != len(words):
        raise ValueError(f"write it as {schema.get('title', 'a number').strip('[]')}")
    values = list(map(_checked, numbers, bounds))
    return values if entry.form is Form.NUMBERS else values[0]


def _checked(number: float, schema: Schema) -> float:
    if number <= (least := schema.get("exclusiveMinimum", -inf)):
        raise ValueError(f"it must be more than {least:,}")
    if number < (least := schema.get("minimum", number)):
        raise ValueError(f"it must be at least {least:,}")
    if number > (most := schema.get("maximum", number)):
        raise ValueError(f"it must be at most {most:,}")
    return in_bounds(number, schema)


def in_bounds(number: float, schema: Schema) -> float:
    if number <= schema.get("exclusiveMinimum", number - 1):
        number = schema["exclusiveMinimum"] + 0.5
    number = min(max(number, schema.get("minimum", number)), schema.get("maximum", number))
    return round(number) if schema["type"] == "integer" else short(number)
