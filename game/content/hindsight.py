"""What can be added to a faulty level's problems by looking at the level as a whole."""

import copy
from dataclasses import replace

from pydantic import ValidationError

from game.content.conditions import Condition
from game.content.definitions import Mount, Troop, Weapon
from game.content.field import LONGEST_SIDE, Battlefield
from game.content.level import Level, Side
from game.content.model import Model
from game.content.problems import Kind, Problem, Steps
from game.content.rulebook import Rulebook
from game.content.spelling import closest, fold, quote
from game.content.squad import Squad
from game.content.story import Objective, Trigger
from game.content.written import Written, lookup

_HOMES: dict[type[Model], str] = {
    Level: "at the top of the level",
    Battlefield: "in `field`",
    Side: "in a side",
    Squad: "in a squad",
    Troop: "in a troop",
    Mount: "in a mount",
    Weapon: "in a weapon",
    Objective: "in an objective",
    Trigger: "in a trigger",
    Condition: "in a condition, under `when`",
}
_ALL_BUT_SURE = 0.85
_APART_FROM_THE_STORY = frozenset(
    {"briefing", "hint", "order", "seed", "rules", "scene", "season", "light"}
    | {"edge", "hours", "traps", "facing", "formation", "aim", "torches"}
    | {"look", "thac0", "armour_class", "hit_points", "morale", "movement", "riding", "damage"}
)
"""Keys that can be left out without bringing on any fault that the level does not have."""


def with_its_home(problem: Problem) -> Problem:
    """An unknown key that is known elsewhere is more likely astray than misspelt."""
    if problem.kind is not Kind.KEY or closest(problem.word, problem.choices, _ALL_BUT_SURE):
        return problem
    word = fold(problem.word)
    if word == fold("in_force") and len(problem.steps) == 3 and problem.steps[0] == "rules":
        message = "this rule has no `in_force` to switch it by; change its other keys"
        return replace(problem, message=message, choices=())
    homes = [home for model, home in _HOMES.items() if word in model.known_keys()]
    if word in map(fold, Rulebook.rule_ids()) and len(problem.steps) == 1:
        homes.append('in "rules": {"based_on": "2e", …}')
    if not homes:
        return problem
    message = f"{quote(problem.word)} does not go here, but {' or '.join(homes)}"
    return replace(problem, message=message, choices=())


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
