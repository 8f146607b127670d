"""As much of a draft as can be read, whatever its faults."""

import copy
from collections.abc import Callable
from typing import TypeVar

from pydantic import ValidationError

from game.content.definitions import Troop
from game.content.field import Battlefield, Point
from game.content.level import MOST_SIDES, Level, Side
from game.content.problems import Kind, Steps, problems_in
from game.content.raw_json import Written, lookup, members
from game.content.spelling import fold

T = TypeVar("T")

_SEEN = ("troop", "mount", "count", "members", "at", "facing", "formation", "torches", "asleep")
_STAND_IN = {"troop": Troop.named("levy"), "at": [0, 0]}
_TRIES = 12


def field_of(data: Written) -> Battlefield | None:
    """Without its faulty parts. None if even its size is faulty."""
    written = copy.deepcopy(lookup(data, "field"))
    return _mended(written, Battlefield.model_validate, lambda steps: steps[:2])


def sides_of(data: Written) -> list[tuple[Steps, Written]]:
    """Those that have a number, and so colours of their own."""
    is_a_list = isinstance(lookup(data, "sides"), list)
    return list(members(data, "sides"))[:MOST_SIDES] if is_a_list else []


def armies_of(data: Written, size: Point) -> tuple[Level, list[Steps]]:
    """The sides on bare ground, and the way to each squad that is among them."""
    sides: list[Written] = []
    ways: dict[Written, Steps] = {}
    for steps, side in sides_of(data) or [((), None)]:
        squads = [dict(_STAND_IN)]  # since a side must have one
        for way, squad in members(side, "squads"):
            seen = {key: lookup(squad, key) for key in _SEEN}
            squads.append({key: seen[key] for key in seen if seen[key] is not None})
            squads[-1]["name"] = str(len(ways))
            ways[squads[-1]["name"]] = (*steps, *way)
        traps = lookup(side, "traps") or []
        sides.append({"name": str(len(sides)), "squads": squads, "traps": traps})
    tables = {key: lookup(data, key) or {} for key in ("weapons", "mounts", "troops")}
    bare = {"name": "Stage", "field": {"size": size}}
    level = _mended(copy.deepcopy(bare | tables | {"sides": sides}), Level.model_validate, _part)
    level = level or Level.model_validate(bare | {"sides": [{"name": "0", "squads": [_STAND_IN]}]})
    level = level.model_copy(update={"sides": tuple(map(_with_stand_in_hidden, level.sides))})
    return level, [ways.get(squad.name, ()) for _, squad in level.squads]


def _with_stand_in_hidden(side: Side) -> Side:
    """It stays in reserve for ever."""
    stand_in, *real = side.squads
    return side.model_copy(
        update={"squads": (stand_in.model_copy(update={"reserve": True}), *real)}
    )


def _part(steps: Steps) -> Steps:
    """A squad, a trap or a definition."""
    return steps[:4] if steps[:1] == ("sides",) else steps[:2]


def _mended(
    written: Written, read: Callable[[Written], T], part_of: Callable[[Steps], Steps]
) -> T | None:
    """Read it, taking out the part that each fault is in until there is none."""
    for _ in range(_TRIES):
        try:
            return read(written)
        except ValidationError as error:
            problems = [each for each in problems_in(error) if each.kind is not Kind.CONSEQUENCE]
            parts = {part_of(each.steps) for each in problems or problems_in(error)} - {()}
        holders = [(lookup(written, *steps[:-1]), steps[-1]) for steps in parts]
        for holder, step in sorted(
            holders, key=lambda each: -each[1] if isinstance(each[1], int) else 0
        ):
            if isinstance(holder, list) and isinstance(step, int):
                del holder[step : step + 1]
            elif isinstance(holder, dict):
                for key in [key for key in holder if fold(key) == fold(str(step))]:
                    del holder[key]
    return None
