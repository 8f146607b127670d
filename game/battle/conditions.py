"""Answering a level's conditions."""

from collections.abc import Sequence

from game.battle.clock import TICKS_PER_SECOND
from game.battle.frame import NEVER, Standing
from game.battle.headcounts import are_beaten, count_inside, losses, rows_of, unbroken
from game.battle.kernels.geometry import separation
from game.battle.state import State
from game.content.conditions import Condition, Deed

DEEDS = tuple(Deed)
_NEAR = 30.0  # metres, for a condition that gives no distance


def holds(state: State, condition: Condition, own: Sequence[int]) -> bool:
    """`own` are the squads that it is about, unless it names others."""
    squads = state.labelled.get(condition.who, own)
    if condition.after is not None or condition.since:
        began = moment(state, condition.since)
        return began != NEVER and state.tick >= began + (condition.after or 0) * TICKS_PER_SECOND
    if counted := tally(state, condition, own):
        return counted[0] >= counted[1]
    if condition.near:
        return _are_near(state, squads, state.labelled[condition.near], condition.within or _NEAR)
    if condition.beaten:
        return are_beaten(state, state.labelled[condition.beaten])
    if condition.alarm:
        return state.cast.sides.index(condition.alarm) not in state.sleeping
    if condition.unless:
        return not holds(state, condition.unless, squads)
    answers = (holds(state, each, squads) for each in condition.all or condition.any or ())
    return all(answers) if condition.all else any(answers)


def tally(state: State, condition: Condition, own: Sequence[int]) -> tuple[int, int] | None:
    """For a condition that counts something: how many there are, and how many it needs."""
    squads, needed = state.labelled.get(condition.who, own), condition.count or 1
    if condition.inside:
        present = unbroken(state, rows_of(state, squads))
        return count_inside(state, present, condition.inside), needed
    if condition.losses:
        return losses(state, squads), condition.losses
    if condition.did:
        return int(state.squad.table["deeds"][squads, DEEDS.index(condition.did)].sum()), needed
    return None


def moment(state: State, name: str | None) -> int:
    """The tick at which a trigger fired or an objective was met. With no name, the start."""
    if name is None:
        return 0
    if (trigger := state.trigger_numbers.get(name)) is not None:
        return state.fired[trigger]
    progress = state.progress[state.objective_numbers[name]]
    return progress.since if progress.standing is Standing.MET else NEVER


def _are_near(state: State, squads: Sequence[int], others: Sequence[int], within: float) -> bool:
    squad = state.squad

    def middles(numbers: Sequence[int]) -> list[tuple[float, float]]:
        present = (n for n in numbers if any(map(state.is_present, state.members(n))))
        return [(squad.x[n], squad.y[n]) for n in present]

    theirs = middles(others)
    return any(separation(one, other) <= within for one in middles(squads) for other in theirs)
