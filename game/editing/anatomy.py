"""What the schema has to say about each place in a level."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from game.content.problems import Steps
from game.content.raw_json import Written, members
from game.content.schema import KINDS, Schema, level_schema
from game.content.spelling import fold, quote

DEFINITIONS = {"Troop": "troops", "Mount": "mounts", "Weapon": "weapons", "Rulebook": ""}
"""The models that can go by name, each with the key of a level's own."""


class Slot(NamedTuple):
    """What may stand in one place."""

    schema: Schema
    """With its reference followed, and without null. For a definition, that of the object."""
    model: str = ""
    nullable: bool = False

    @classmethod
    def of(cls, schema: Schema) -> "Slot":
        options = schema.get("anyOf", [])
        nullable = {"type": "null"} in options
        schema = {key: schema[key] for key in schema if key != "anyOf"} | next(iter(options), {})
        model = schema.get("$ref", "").rpartition("/")[2]
        referred = _whole()["$defs"].get(model, {})
        return cls(referred.get("anyOf", [referred])[-1] | schema, model, nullable)

    @property
    def keys(self) -> list[str]:
        return list(self.schema.get("properties", ()))

    @property
    def description(self) -> str:
        return str(self.schema.get("description", "")).replace("`", "")

    def within(self, step: str | int) -> "Slot":
        """An empty one, if nothing may stand there."""
        if isinstance(step, int):
            return Slot.of(self.schema.get("items", {}))
        if not self.keys:
            return Slot.of(self.schema.get("additionalProperties") or {})
        key = next((key for key in self.keys if fold(key) == fold(step)), None)
        return Slot.of(self.schema["properties"].get(key, {}))


def slot_at(steps: Steps) -> Slot:
    return slot_at(steps[:-1]).within(steps[-1]) if steps else Slot(_whole(), "Level")


def references(data: Written, kind: str, steps: Steps = ()) -> Iterator[tuple[Steps, str]]:
    """Every name that stands for a label of one kind, or for a definition of one model."""
    holder = slot_at(steps)
    for (step,), value in members(data):
        slot = holder if step == "based_on" else holder.within(step)
        if not isinstance(value, str):
            yield from references(value, kind, (*steps, step)) if slot.schema else ()
        elif kind in (slot.model, *slot.schema.get("x-refers-to", ())):
            yield (*steps, step), value


def unused_definitions(data: Written) -> Iterator[str]:
    """Those of a level's own that it never names, and that replace no shipped one."""
    for model, key in DEFINITIONS.items():
        if own := [str(steps[-1]) for steps, _ in members(data, key)]:
            names = (name for _, name in references(data, model))
            used = set(map(fold, (*names, *KINDS[model].library())))
            yield from (f"the {model.lower()} {quote(n)}" for n in own if fold(n) not in used)


_whole = cache(level_schema)
