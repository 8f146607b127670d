"""Counting squads and their members, for conditions, objectives and victory."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from game.battle.state import State
from game.battle.vocabulary import Flag, Status

Rows = NDArray[np.intp]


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
