"""Guessing what a faulty level was meant to be, so that the other checks can still be run."""

import copy

from pydantic import ValidationError

from game.content.field import LONGEST_SIDE
from game.content.level import Level
from game.content.problems import Kind, Problem, Steps
from game.content.raw_json import Written, lookup
from game.content.spelling import closest, fold

_APART_FROM_THE_STORY = frozenset(
    {"briefing", "hint", "order", "seed", "rules", "scene", "season", "light"}
    | {"edge", "hours", "traps", "facing", "formation", "aim", "torches"}
    | {"look", "thac0", "armour_class", "hit_points", "morale", "movement", "riding", "damage"}
)
"""Keys that can be left out without bringing on any fault that the level does not have."""


def as_meant(data: Written, problems: list[Problem]) -> Level | None:
    """The level with each slip taken for its likely mend, or passed over. None if one cannot be."""
    changes = [change for problem in problems for change in _changes(problem)]
    if not changes:
        return None
    data = copy.deepcopy(data)
    # The deepest come first, since the way to them may lead through a key that is to change.
    for steps, new_key, value in sorted(changes, key=lambda change: -len(change[0])):
        holder, step = lookup(data, *steps[:-1]), steps[-1]
        if isinstance(holder, dict):
            old = holder.pop(next((k for k in holder if fold(k) == fold(str(step))), step), None)
            if new_key:
                holder[new_key] = old if value is None else value
        elif isinstance(holder, list) and isinstance(step, int):
            holder[step] = value
    try:
        return Level.model_validate(data)
    except ValidationError:
        return None


def _changes(problem: Problem) -> list[tuple[Steps, str | int | None, Written]]:
    """Each is a place, the key that it is to have if any, and its new value if any."""
    steps = problem.steps
    if not steps or problem.kind not in (Kind.KEY, Kind.VALUE):
        return []
    if guess := closest(problem.word, problem.choices):
        return [(steps, guess, None) if problem.kind is Kind.KEY else (steps, steps[-1], guess)]
    apart = next((n for n, step in enumerate(steps, 1) if step in _APART_FROM_THE_STORY), 0)
    if apart and "orders" not in steps:  # an order may have nothing else in it
        return [(steps[:apart], None, None)]
    # On open ground nothing is out of reach, so only the story is judged.
    open_ground = (("field",), "field", {"size": [LONGEST_SIDE, LONGEST_SIDE]})
    if steps[0] == "field":
        return [open_ground]
    return [open_ground, (steps, "at", [0, 0])] if steps[-1] == "at" else []
