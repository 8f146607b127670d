"""Melee: each fighter strikes once a round at a foe within his reach."""

from game.battle.blows import meet, strike
from game.battle.bodies import Phase
from game.battle.kernels.actions import is_unruly, lands, may_begin, wind_up
from game.battle.kernels.geometry import FRONT, ahead, gap, is_foe
from game.battle.kernels.motion import MILLING, PENNED
from game.battle.kernels.task_kinds import keeps_place
from game.battle.systems.system import System
from game.battle.table import Record, Table
from game.battle.vocabulary import NOBODY, Flag, Pose, Task
from game.compiled import kernel

_STROKE = 14  # ticks
_LUNGE = 1.0
"""Metres beyond his reach at which a blow already begun still finds its man."""
_TOGETHER = 3
"""Two blows meet if they would land within this many ticks of each other."""


class Melee(System):
    def process(self) -> None:
        state, body = self.state, self.state.body
        for row in _blows_due(body.table, state.tick):
            mark = body.mark[row]
            struck = body.impact_at[row] != state.tick  # already, in answer to another's blow
            if struck or not (state.is_active(row) and state.is_present(mark)):
                continue
            answering = body.pose[mark] == Pose.STRIKE and body.mark[mark] == row
            if answering and 0 <= body.impact_at[mark] - state.tick <= _TOGETHER:
                meet(state, row, strike, mark, strike)
            else:
                strike(state, row, mark)


@kernel
def _blows_due(bodies: Table, tick: int) -> list[int]:
    due = []
    for row in range(len(bodies)):
        me = bodies[row]
        if me.is_mount:
            continue
        if lands(me, Pose.STRIKE.value, tick):
            if gap(me, bodies[me.mark]) <= me.reach + _LUNGE:
                due.append(row)
        elif me.near != NOBODY and may_begin(me, tick, _STROKE) and _is_steady(bodies, me):
            if me.task == Task.MELEE and me.target != NOBODY and _can_hit(me, bodies[me.target]):
                wind_up(me, Pose.STRIKE.value, me.target, tick, _STROKE)
            elif _is_free_to_fight(me, row, bodies[me.near]) and _can_hit(me, bodies[me.near]):
                wind_up(me, Pose.STRIKE.value, me.near, tick, _STROKE)
    return due


@kernel
def _is_steady(bodies: Table, me: Record) -> bool:
    """Whether he is on his feet, or on a mount that he can fight from."""
    return bool(me.mount == NOBODY or not (me.must_dismount or is_unruly(bodies[me.mount])))


@kernel
def _is_free_to_fight(me: Record, row: int, foe: Record) -> bool:
    if foe.grip == row or me.task == Task.MELEE:
        return True
    idle = keeps_place(me.task) or me.task == Task.CHARGE or me.stalled > PENNED
    return bool(me.speed < MILLING and idle)


@kernel
def _can_hit(me: Record, foe: Record) -> bool:
    # A blow at a rider on his way in belongs to the charge.
    coming_in = foe.flags & Flag.CHARGING and foe.phase != Phase.RIDE_THROUGH
    facing = me.mount != NOBODY or ahead(me, foe) >= FRONT
    return bool(is_foe(me, foe) and gap(me, foe) <= me.reach and facing and not coming_in)
