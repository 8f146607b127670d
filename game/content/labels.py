"""The names by which one part of a level refers to another.

They are gathered before the level is read, so that a reference may come before what it names and
every faulty one is reported at once. A reference is stored as its label was first spelt.
"""

from collections.abc import Iterator
from contextlib import AbstractContextManager
from contextvars import ContextVar
from dataclasses import dataclass
from enum import StrEnum
from functools import partial
from typing import Annotated, Any

from pydantic import AfterValidator, GetCoreSchemaHandler, GetJsonSchemaHandler
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import CoreSchema, core_schema

from game.content.model import Name, holding
from game.content.problems import Problem, refusal, unknown
from game.content.spelling import fold, printable, quote


class Label(StrEnum):
    """A kind of label, as a message calls it."""

    SIDE = "side"
    SQUAD = "squad with the id"
    RESERVE = "squad in reserve with the id"
    ZONE = "zone"
    MOMENT = "trigger or objective with the id"


class Labels:
    def __init__(self, level: dict[str, Any]) -> None:
        sides, triggers = list(_objects(level, "sides")), list(_objects(level, "triggers"))
        squads = [squad for side in sides for squad in _objects(side, "squads")]
        objectives = [each for side in sides for each in _objects(side, "objectives")]
        zones = level.get("zones")
        written = {
            Label.SIDE: [side.get("name") for side in sides],
            Label.SQUAD: [squad.get("id") for squad in squads],
            Label.ZONE: list(zones) if isinstance(zones, dict) else [],
            Label.MOMENT: [each.get("id") for each in (*objectives, *triggers)],
        }
        self._known = {kind: _by_fold(names) for kind, names in written.items()}
        reserves = _by_fold([squad.get("id") for squad in squads if squad.get("reserve")])
        self._known[Label.RESERVE] = {key: self._known[Label.SQUAD][key] for key in reserves}
        lists = (each.get("bring") for each in triggers)
        brought = (names if isinstance(names, list) else [names] for names in lists)
        self._brought = _by_fold([name for names in brought for name in names])
        self._declared: set[tuple[Label, str]] = set()

    @staticmethod
    def current() -> "Labels":
        return _current.get(None) or Labels({})

    def in_force(self) -> AbstractContextManager[None]:
        return holding(_current, self)

    def resolve(self, name: str, *kinds: Label) -> str:
        for kind in kinds:
            if known := self._known[kind].get(fold(name)):
                return known
        if kinds == (Label.RESERVE,) and fold(name) in self._known[Label.SQUAD]:
            mend = 'give that squad "reserve": true'
            raise refusal(Problem(f"{quote(name)} is on the field from the start; {mend}"))
        raise refusal(unknown(" or ".join(kinds), name, self.names(*kinds)))

    def names(self, *kinds: Label) -> list[str]:
        return [each for kind in kinds for each in reversed(self._known[kind].values())]

    def declare(self, name: str, kind: Label) -> str:
        """Squads may share an id, but not with a side. Other labels stand for one thing."""
        key = fold(name)
        is_a_side, is_declared = key in self._known[Label.SIDE], (kind, key) in self._declared
        taken = is_a_side if kind is Label.SQUAD else is_declared
        if taken:
            raise refusal(Problem(f"{quote(name)} names something else already; choose another"))
        self._declared.add((kind, key))
        return self._known[kind].get(key, name)

    def is_brought(self, squad: str) -> bool:
        return fold(squad) in self._brought


def _objects(parent: dict[str, Any], key: str) -> Iterator[dict[str, Any]]:
    if not isinstance(written := parent.get(key), list | tuple):
        return
    for each in written:
        if isinstance(each, dict):
            yield {fold(spelt): value for spelt, value in each.items()}


def _by_fold(names: list[Any]) -> dict[str, str]:
    tidy = [printable(name).strip() for name in names if isinstance(name, str)]
    return {fold(name): name for name in dict.fromkeys(tidy[::-1])}


@dataclass(frozen=True)
class RefersTo:
    """Marks a name that must be a label of one of these kinds."""

    kinds: tuple[Label, ...]

    def __get_pydantic_core_schema__(self, kind: type, handler: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.no_info_after_validator_function(self._resolve, handler(kind))

    def __get_pydantic_json_schema__(
        self, schema: CoreSchema, handler: GetJsonSchemaHandler
    ) -> JsonSchemaValue:
        return handler(schema) | {"x-refers-to": [kind.name.lower() for kind in self.kinds]}

    def _resolve(self, name: str) -> str:
        return Labels.current().resolve(name, *self.kinds)


def _declare(kind: Label, name: str) -> str:
    return Labels.current().declare(name, kind)


_current: ContextVar[Labels] = ContextVar("labels")

SquadId = Annotated[Name, AfterValidator(partial(_declare, Label.SQUAD))]
ZoneId = Annotated[Name, AfterValidator(partial(_declare, Label.ZONE))]
MomentId = Annotated[Name, AfterValidator(partial(_declare, Label.MOMENT))]

Who = Annotated[Name, RefersTo((Label.SIDE, Label.SQUAD))]
"""A side by its name, or the squads that have an id."""
SquadName = Annotated[Name, RefersTo((Label.SQUAD,))]
SideName = Annotated[Name, RefersTo((Label.SIDE,))]
ReserveName = Annotated[Name, RefersTo((Label.RESERVE,))]
ZoneName = Annotated[Name, RefersTo((Label.ZONE,))]
MomentName = Annotated[Name, RefersTo((Label.MOMENT,))]
