"""Answering a level's conditions, and the head counts that they and its objectives need."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from game.battle.clock import TICKS_PER_SECOND
from game.battle.duties import separation
from game.battle.frame import NEVER, Standing
from game.battle.state import State
from game.battle.vocabulary import Flag, Status
from game.content.conditions import Condition, Deed

Rows = NDArray[np.intp]
DEEDS = tuple(Deed)
_NEAR = 30.0


def holds(state: State, condition: Condition, own: Sequence[int]) -> bool:
    """`own` are the squads that it is about, unless it names others."""
    squads, needed = state.labelled.get(condition.who, own), condition.count or 1
    if condition.after is not None or condition.since:
        began = moment(state, condition.since)
        return began != NEVER and state.tick >= began + (condition.after or 0) * TICKS_PER_SECOND
    if condition.inside:
        return (
            count_inside(state, unbroken(state, rows_of(state, squads)), condition.inside) >= needed
        )
    if condition.near:
        return _are_near(state, squads, state.labelled[condition.near], condition.within or _NEAR)
    if condition.beaten:
        return are_beaten(state, state.labelled[condition.beaten])
    if condition.losses:
        return losses(state, squads) >= condition.losses
    if condition.did:
        return bool(state.squad.table["deeds"][squads, DEEDS.index(condition.did)].sum() >= needed)
    if condition.alarm:
        return state.cast.sides.index(condition.alarm) not in state.sleeping
    if condition.unless:
        return not holds(state, condition.unless, squads)
    answers = (holds(state, each, squads) for each in condition.all or condition.any or ())
    return all(answers) if condition.all else any(answers)


def moment(state: State, name: str | None) -> int:
    """The tick at which a trigger fired or an objective was met. With no name, the start."""
    if name is None:
        return 0
    if (trigger := state.trigger_numbers.get(name)) is not None:
        return state.fired[trigger]
    progress = state.progress[state.objective_numbers[name]]
    return progress.since if progress.standing is Standing.MET else NEVER


def rows_of(state: State, squads: Sequence[int]) -> Rows:
    """The members of those that have come on."""
    members = map(state.members, squads)
    return np.concatenate([np.arange(0), *(np.arange(each.start, each.stop) for each in members)])


def unbroken(state: State, rows: Rows) -> Rows:
    table = state.body.table
    present, routed = table["status"][rows] < Status.DEAD, table["flags"][rows] & Flag.ROUTED
    return np.compress(present & (routed == 0), rows)


def inside(state: State, rows: Rows, zone: str) -> Rows:
    table = state.body.table
    return rows[state.level.zones[zone].shape.distance(table["x"][rows], table["y"][rows]) <= 0]


def count_inside(state: State, rows: Rows, zone: str) -> int:
    return len(inside(state, rows, zone))


def strength(state: State, squads: Sequence[int]) -> int:
    """How many they had at first, with those still in reserve."""
    return sum(state.squads[squad].count for squad in squads)


def losses(state: State, squads: Sequence[int]) -> int:
    """How many are slain, or have yielded or left the field."""
    return int((state.body.table["status"][rows_of(state, squads)] >= Status.DEAD).sum())


def have_come_on(state: State, squads: Sequence[int]) -> bool:
    return all(state.squad.count[squad] for squad in squads)


def is_fighting(state: State, squad: int) -> bool:
    return bool(state.squad.fighting[squad]) and not state.morale(squad).routed


def are_beaten(state: State, squads: Sequence[int]) -> bool:
    return have_come_on(state, squads) and not any(is_fighting(state, each) for each in squads)


def _are_near(state: State, squads: Sequence[int], others: Sequence[int], within: float) -> bool:
    squad = state.squad

    def middles(numbers: Sequence[int]) -> list[tuple[float, float]]:
        present = (n for n in numbers if any(map(state.is_present, state.members(n))))
        return [(squad.x[n], squad.y[n]) for n in present]

    theirs = middles(others)
    return any(separation(one, other) <= within for one in middles(squads) for other in theirs)
