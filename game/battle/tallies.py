"""What each side has left, and what it has won."""

from typing import NamedTuple

import numpy as np

from game.battle.state import State
from game.battle.vocabulary import Flag, Status


class Prizes(NamedTuple):
    mounts: int
    gold: int
    """For those mounts, what is in their saddlebags, and ransoms."""


def standing(state: State, side: int) -> int:
    """Fighters not slain, fled or yielded. Those in flight when their side lost have fled."""
    table = state.body.table
    there = (table["side"] == side) & ~table["is_mount"] & (table["status"] < Status.DEAD)
    if state.outcome and state.outcome.winner != side:
        there &= table["flags"] & Flag.ROUTED == 0
    return int(there.sum())


def prizes(state: State, side: int) -> Prizes:
    table = state.body.table
    taken = table["is_mount"] & (table["side"] == side) & (table["livery"] != side)
    breeds = list(map(state.breed, np.flatnonzero(taken & (table["hit_points"] > 0)).tolist()))
    prisoners = np.flatnonzero(table["captor"] == side).tolist()
    gold = sum(breed.value + breed.saddlebags for breed in breeds)
    return Prizes(len(breeds), gold + sum(state.troop(row).ransom for row in prisoners))
