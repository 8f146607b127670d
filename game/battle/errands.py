"""The orders that are neither a march nor an attack. Each says whether it is still in hand."""

import numpy as np

from game.battle.clock import ROUND
from game.battle.kernels.land import nearest_open
from game.battle.links import has_hand_free, is_loose
from game.battle.orders import Aid, Dismount, MountUp, SetWeapons, Withdraw
from game.battle.party import Party
from game.battle.state import State
from game.battle.vocabulary import NOBODY, Status
from game.content.level import Edge

_STRAYS_WITHIN = 40.0
"""How far from the mount named, or else from themselves, fighters look for others."""


def run_errand(state: State, party: Party) -> bool:
    match order := party.order:
        case SetWeapons():
            return len(party.orders) == 1 or state.tick < party.since + 2 * ROUND
        case MountUp():
            return _share_out_mounts(state, party, order)
        case Dismount():
            return party.mounted
        case Aid():
            return any(can_aid(state, row, order.target) for row in party.fighters)
        case Withdraw():
            head_for_home(state, party)
            return True
    return False


def patient(state: State, row: int) -> int:
    """Which of a friend's bodies has lost more hit points, or NOBODY if neither has lost any."""
    body = state.body
    pair = [each for each in (row, body.mount[row]) if state.is_present(each)]
    lost = {
        each: state.cast.kinds[body.kind[each]].hit_points - body.hit_points[each] for each in pair
    }
    return max((each for each in pair if lost[each]), key=lost.__getitem__, default=NOBODY)


def can_aid(state: State, row: int, friend: int) -> bool:
    if state.body.status[friend] == Status.PINNED and row != friend:
        return True
    return state.body.salve[row] != NOBODY and patient(state, friend) != NOBODY


def head_for_home(state: State, party: Party) -> None:
    """Send each fighter to the nearest point of his side's edge."""
    body, (width, height) = state.body, state.level.field.size
    edge = state.level.sides[state.squad.side[party.squad]].edge
    for row in party.fighters:
        x = {Edge.WEST: 0.0, Edge.EAST: width}.get(edge, body.x[row])
        y = {Edge.NORTH: 0.0, Edge.SOUTH: height}.get(edge, body.y[row])
        body.goal_x[row], body.goal_y[row] = nearest_open(state.land.region, x, y)


def free_mounts(state: State, fighters: tuple[int, ...], named: int | None) -> list[int]:
    """The loose mounts that these fighters could go for: the one named, then the nearest."""
    body, table = state.body, state.body.table
    side, riding = body.side[fighters[0]], body.mount[fighters[0]] != NOBODY
    rows = np.flatnonzero(
        table["is_mount"] & (table["rider"] == NOBODY) & (table["status"] == Status.ACTIVE)
    )
    centre = fighters[0] if named is None else named
    east, south = table["x"][rows] - body.x[centre], table["y"][rows] - body.y[centre]
    spans = east * east + south * south
    order = np.argsort(spans, kind="stable")
    near = rows[order][spans[order] <= _STRAYS_WITHIN * _STRAYS_WITHIN].tolist()
    # A friend may take a led mount to ride it, but there is no sense in catching it again.
    return [
        row for row in near if body.rope[row] == NOBODY or (body.side[row] == side and not riding)
    ]


def _share_out_mounts(state: State, party: Party, order: MountUp) -> bool:
    body = state.body
    seekers = [row for row in party.fighters if not party.mounted or has_hand_free(state, row)]
    mounts = free_mounts(state, party.fighters, order.mount)
    for row in party.fighters:
        if row in seekers and body.focus[row] in mounts and is_loose(state, body.focus[row]):
            mounts.remove(body.focus[row])
            seekers.remove(row)
        else:
            body.focus[row] = NOBODY
    for mount in mounts[: len(seekers)]:
        x, y = body.x[mount], body.y[mount]
        row = min(seekers, key=lambda row: abs(body.x[row] - x) + abs(body.y[row] - y))
        seekers.remove(row)
        body.focus[row] = mount
    return any(body.focus[row] != NOBODY for row in party.fighters)
