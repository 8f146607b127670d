"""Telling where a key belongs, when it is known but stands in the wrong object."""

from dataclasses import replace

from game.content.conditions import Condition
from game.content.definitions import Mount, Troop, Weapon
from game.content.field import Battlefield
from game.content.level import Level, Side
from game.content.model import Model
from game.content.problems import Kind, Problem
from game.content.rulebook import Rulebook
from game.content.spelling import closest, fold, quote
from game.content.squad import Squad
from game.content.story import Objective, Trigger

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
