"""Finding objectives, conditions and orders that ask the wrong squads, or too much of them."""

from collections.abc import Iterator

from game.content.checks.plot import PlacedCondition, PlacedObjective, Plot
from game.content.problems import Problem, Steps
from game.content.script import ScriptedOrder, Verb
from game.content.spelling import quote
from game.content.story import Goal

_AGAINST_OTHERS = (Goal.ROUT, Goal.CAPTURE)
_FOR_ONESELF = (Goal.HOLD, Goal.REACH, Goal.ESCORT, Goal.SURVIVE)


def wrong_squads(plot: Plot) -> Iterator[Problem]:
    for placed in plot.objectives:
        yield from (problem.under(*placed.steps) for problem in _in_objective(plot, placed))
    for test in plot.tests():
        yield from (problem.under(*test.steps) for problem in _in_condition(plot, test))
    for steps, order, squad in plot.orders():
        if complaint := order.target and _about_target(plot, order, plot.sides[squad]):
            yield Problem(f"{quote(order.target)} {complaint}", (*steps, "target"))


def _in_objective(plot: Plot, placed: PlacedObjective) -> Iterator[Problem]:
    _, objective, side, squads = placed
    goal, who = objective.goal, quote(objective.who)
    own = [plot.sides[number] == side for number in squads]
    if goal in _AGAINST_OTHERS and any(own):
        yield Problem(f"{who} is on this objective's own side; name an enemy", ("who",))
    elif goal in _FOR_ONESELF and not all(own):
        yield Problem(f"{who} is an enemy; name those of this side who are to do it", ("who",))
    elif goal is Goal.CAPTURE:
        mounted = [number for number in squads if _has_mounts(plot, number)]
        yield from _too_many(objective.count or 1, plot.strength(mounted), "mounts to take")
    elif goal is Goal.ROUT and not any(plot.squads[number].troop for number in squads):
        yield Problem("there are no fighters to rout; for a herd, use `capture`", ("who",))
    else:
        yield from _too_many(objective.count or 1, plot.strength(squads), "who could do it")
    if objective.seconds and objective.deadline and objective.deadline < objective.seconds:
        message = f"it fails before its {objective.seconds:g} `seconds` are up; allow more time"
        yield Problem(message, ("deadline",))


def _in_condition(plot: Plot, test: PlacedCondition) -> Iterator[Problem]:
    _, condition, squads = test
    if condition.inside:
        yield from _too_many(condition.count or 1, plot.strength(squads), "who could go there")
    elif condition.losses:
        yield from _too_many(
            condition.losses, plot.strength(squads), "who could be lost", ("losses",)
        )
    elif condition.beaten and not any(
        plot.squads[n].troop for n in plot.labelled[condition.beaten]
    ):
        message = f"{quote(condition.beaten)} is a herd, which cannot be beaten; try `losses`"
        yield Problem(message, ("beaten",))


def _about_target(plot: Plot, order: ScriptedOrder, side: int) -> str:
    if order.do is Verb.MOUNT:
        mounted = any(
            _has_mounts(plot, number) for number in plot.labelled_with_herds[order.target]
        )
        return "" if mounted else "has no mounts to take"
    own = [plot.sides[number] == side for number in plot.labelled[order.target]]
    if not own:
        return "has no fighters; to mean a herd, give it an `id`"
    if order.do is Verb.AID:
        return "" if any(own) else "is an enemy; only friends can be aided"
    return "is on this squad's own side; name an enemy" if all(own) else ""


def _has_mounts(plot: Plot, number: int) -> bool:
    squad = plot.squads[number]
    return bool(squad.troop.mount if squad.troop else squad.mount)


def _too_many(wanted: int, there: int, what: str, steps: Steps = ("count",)) -> Iterator[Problem]:
    if wanted > there:
        yield Problem(f"this needs {wanted:,}, but the level has {there:,} {what}", steps)
