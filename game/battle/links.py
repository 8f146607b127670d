"""What joins one body to another: saddles, reins, ropes and grips. Nothing else changes them."""

import numpy as np

from game.battle.arms import arm
from game.battle.bodies import Phase
from game.battle.clock import ROUND
from game.battle.components import (
    Bucking,
    Climbing,
    Clinging,
    Leaping,
    Mount,
    Rider,
    Roping,
    Swarmed,
    Weapon,
)
from game.battle.events import Happening
from game.battle.kernels.motion import STANDING
from game.battle.radii import radius_of
from game.battle.situation import run_up_needed
from game.battle.state import State
from game.battle.vocabulary import NOBODY, Flag, Pose, Status
from game.rules.ids import Rule

_FRIGHT = 5 * ROUND // 3
"""Ticks for which a mount runs on after losing its rider."""


def is_loose(state: State, row: int) -> bool:
    """Whether a body is a mount on its feet that nobody rides."""
    body = state.body
    return body.is_mount[row] and body.rider[row] == NOBODY and state.is_active(row)


def seat(state: State, row: int, mount: int) -> None:
    body = state.body
    unlead(state, mount)
    state.attach(row, Rider(mount))
    body.mount[row], body.rider[mount] = mount, row
    body.x[row], body.y[row], body.z[row] = body.x[mount], body.y[mount], body.z[mount]
    body.radius[row], body.runs_until[mount] = body.radius[mount], 0
    body.needs_run_up[row] = run_up_needed(state, row)
    body.think_at[row] = state.tick
    claim(state, mount, row)
    arm(state, row)
    if state.breed(mount).bonded and state.get(mount, Mount).owner != row:
        state.attach(mount, Bucking(mount, state.tick))


def unseat(state: State, row: int, *, frightened: bool = True) -> None:
    """Part a rider from his mount, where they are. Any hand or rope that holds him lets go."""
    body = state.body
    mount = body.mount[row]
    state.detach(row, Rider)
    state.detach(row, Swarmed)
    state.detach(mount, Bucking)
    state.flag(row, Flag.CHARGING, on=False)
    body.mount[row] = body.rider[mount] = NOBODY
    body.radius[row], body.run_up[row] = radius_of(state.troop(row)), 0
    body.phase[row] = Phase.RUN_IN
    body.think_at[row] = body.think_at[mount] = state.tick
    if frightened:
        body.runs_until[mount] = state.tick + (_FRIGHT if body.speed[mount] > STANDING else ROUND)
    state.get(row, Weapon).unloaded = False
    arm(state, row)
    for hanger in [*state.every(Leaping), *state.every(Clinging)]:
        if body.grip[hanger.row] == row:
            let_go(state, hanger.row)
    for roping in state.every(Roping):
        if roping.holding and body.rope[roping.row] == row:
            cast_off(state, roping.row)


def take_hold(state: State, row: int, rider: int, hold: Leaping | Clinging) -> None:
    if state.body.mount[row] != NOBODY:
        unseat(state, row)
    let_go(state, row)
    state.attach(row, hold)
    clinging = isinstance(hold, Clinging)
    state.body.grip[row] = rider
    state.body.status[row] = Status.CLINGING if clinging else Status.BUSY
    state.body.status_until[row] = hold.due + 1
    state.pose(row, Pose.CLING if clinging else Pose.LEAP, hold.due - state.tick)


def let_go(state: State, row: int) -> None:
    if state.body.grip[row] != NOBODY:
        state.body.grip[row], state.body.status[row] = NOBODY, Status.ACTIVE
        state.detach(row, Leaping)
        state.detach(row, Clinging)
        state.pose(row, Pose.IDLE)


def rope(state: State, row: int, rider: int, roping: Roping) -> None:
    state.attach(row, roping)
    state.body.rope[row] = rider
    if roping.holding:
        state.flag(rider, Flag.HELD)
        state.body.think_at[rider] = state.tick


def cast_off(state: State, row: int) -> None:
    rider, state.body.rope[row] = state.body.rope[row], NOBODY
    state.detach(row, Roping)
    others = (each for each in state.every(Roping) if state.body.rope[each.row] == rider)
    state.flag(rider, Flag.HELD, any(each.holding for each in others))


def has_hand_free(state: State, row: int) -> bool:
    """Whether a fighter could lead one more mount."""
    return state.body.leading[row] < state.book.mounting.lead_limit


def lead(state: State, row: int, mount: int) -> None:
    """Catch a loose mount, and take it along if there is a hand free for it."""
    body = state.body
    unlead(state, mount)
    body.runs_until[mount] = 0
    if has_hand_free(state, row):
        body.rope[mount] = row
        body.leading[row] += 1
        if body.side[mount] != body.side[row]:
            state.dice.note(Rule.MOUNTING)
    claim(state, mount, row)


def led_by(state: State, row: int) -> list[int]:
    if not state.body.leading[row]:
        return []
    table = state.body.table
    return np.flatnonzero(table["is_mount"] & (table["rope"] == row)).tolist()


def unlead(state: State, mount: int) -> None:
    """Free a mount from a leading rein or a tether."""
    state.flag(mount, Flag.TETHERED, on=False)
    if (leader := state.body.rope[mount]) != NOBODY:
        state.body.rope[mount] = NOBODY
        state.body.leading[leader] -= 1


def claim(state: State, mount: int, taker: int) -> None:
    body = state.body
    if body.side[mount] != body.side[taker]:
        body.side[mount] = body.side[taker]
        if body.side[mount] != body.livery[mount]:
            state.dice.note(Rule.HORSE_PRIZE)
            if state.breed(mount).saddlebags:
                state.dice.note(Rule.FRAGILE_GOODS)
        state.tell(Happening.CAUGHT, mount, taker)


def empty_hands(state: State, row: int) -> None:
    """A fighter drops all that he holds, and gives up getting into a saddle."""
    body = state.body
    let_go(state, row)
    state.detach(row, Climbing)
    if body.rope[row] != NOBODY:
        cast_off(state, row)
    for mount in led_by(state, row):
        unlead(state, mount)


def remove(state: State, row: int, status: Status) -> None:
    """Take a body out of the battle, with everything that tied it to others."""
    body = state.body
    if body.is_mount[row]:
        unlead(state, row)
        if body.rider[row] != NOBODY:
            unseat(state, body.rider[row])
    else:
        empty_hands(state, row)
        if body.mount[row] != NOBODY:
            unseat(state, row)
    state.end_passing_states(row)
    body.status[row], body.target[row] = status, NOBODY
    body.flags[row] &= Flag.LEADER | Flag.ROUTED
