"""Senses: who is near, and whom each fighter means to attack."""

from game.battle.clock import CENSUS
from game.battle.kernels.census import take_census
from game.battle.kernels.geometry import FAR, distance, gap, is_foe
from game.battle.kernels.neighbours import Grid, fill, gather, rider_or_self
from game.battle.kernels.tasks import MOST_WEIGHED, choose_task, heed_mount
from game.battle.systems.system import System
from game.battle.table import Record, Table
from game.battle.vocabulary import NOBODY, Flag, Status, Task
from game.compiled import kernel

_ARMS_LENGTH = 1.8  # metres within which a fighter is engaged
_CLOSE = 6.0  # metres within which a foe is `near`


class Senses(System):
    def process(self) -> None:
        state = self.state
        _look_about(state.body.table, state.squad.table, state.grid, state.tick)


@kernel
def _look_about(bodies: Table, squads: Table, grid: Grid, tick: int) -> None:
    fill(grid, bodies)
    if tick % CENSUS == 0:
        take_census(bodies, squads)
    for row in range(len(bodies)):
        me = bodies[row]
        if me.think_at > tick or me.is_mount or me.status >= Status.DEAD:
            continue
        _find_near_foe(bodies, grid, me, tick)
        me.threat = me.near
        if me.near == NOBODY and squads[me.squad].nearest != NOBODY:
            me.threat = _nearest_of(bodies, squads[squads[me.squad].nearest], me, row)
        if me.target != NOBODY:
            bodies[me.target].hunters -= 1
        me.task, me.target = choose_task(bodies, squads, me, row, tick)
        if me.mount != NOBODY:
            heed_mount(bodies, me, bodies[me.mount])
        if me.target != NOBODY:
            bodies[me.target].hunters += 1


@kernel
def _find_near_foe(bodies: Table, grid: Grid, me: Record, tick: int) -> None:
    me.near, me.near_gap = NOBODY, FAR
    for index in range(gather(grid, bodies, me.x, me.y, me.radius + _CLOSE)):
        row = rider_or_self(bodies, grid.found[index])
        if is_foe(me, bodies[row]) and gap(me, bodies[row]) < me.near_gap:
            me.near, me.near_gap = row, gap(me, bodies[row])
    if me.near_gap > max(_ARMS_LENGTH, me.reach * (me.task == Task.MELEE)):
        me.flags &= ~Flag.ENGAGED.value
    elif not me.flags & Flag.ENGAGED:
        me.flags |= Flag.ENGAGED.value
        me.engaged_since = tick


@kernel
def _nearest_of(bodies: Table, squad: Record, me: Record, row: int) -> int:
    nearest, least = NOBODY, FAR
    stride = squad.count // MOST_WEIGHED + 1
    for index in range(squad.first + row % stride, squad.first + squad.count, stride):
        if is_foe(me, bodies[index]) and distance(me, bodies[index]) < least:
            nearest, least = index, distance(me, bodies[index])
    return nearest
