"""Disengaging, in books that have it: leaving a melee by command, or at the price of free blows."""

from game.battle.blows import free_blow, take_turn
from game.battle.bodies import Phase
from game.battle.clock import ROUND, TICKS_PER_SECOND
from game.battle.events import Happening
from game.battle.kernels.geometry import LONGEST_REACH, ahead, gap, is_foe, length
from game.battle.kernels.motion import STANDING
from game.battle.reining import stay
from game.battle.situation import fighter_of, gap_of
from game.battle.systems.system import System
from game.battle.table import Table
from game.battle.vocabulary import NOBODY, Flag, Status, Task
from game.compiled import kernel
from game.rules.ids import Rule
from game.rules.saddle import disengage_distance, disengages

_LEAVING = 4.0
"""A rider means to leave if he is making for somewhere this many metres off."""


class Disengaging(System):
    def is_needed(self) -> bool:
        return self.state.book.disengage.in_force

    def process(self) -> None:
        state, body = self.state, self.state.body
        for row in _would_leave(body.table, state.tick):
            self._give_the_command(row)
        for row in _passed(body.table, state.tick):
            rider = body.passed_by[row]
            if state.is_active(row) and body.mount[rider] != NOBODY and not body.must_dismount[row]:
                state.dice.note(Rule.DISENGAGE)
                free_blow(state, row, rider, at_mount=body.mount[row] == NOBODY)

    def _give_the_command(self, row: int) -> None:
        state, body = self.state, self.state.body
        foes = [
            foe
            for foe in state.around(row, LONGEST_REACH)
            if body.side[foe] != body.side[row] and state.is_active(foe) and not body.is_mount[foe]
            if gap_of(state, row, foe) <= body.reach[foe]
        ]
        if not foes:
            return
        rider = fighter_of(state, row)
        mount = rider.steed.body
        take_turn(state, row)
        clear = disengages(rider, len(foes), state.book, state.dice)
        state.tell(Happening.DISENGAGE, row, success=clear)
        if not clear:
            stay(state, mount, ROUND)
            return
        seconds = disengage_distance(rider.steed) / body.trot_speed[mount]
        body.command_at[row] = state.tick + round(seconds * TICKS_PER_SECOND)
        for foe in foes:
            body.passed_by[foe], body.passed_at[foe] = row, body.command_at[row]


@kernel
def _would_leave(bodies: Table, tick: int) -> list[int]:
    """The riders in a melee who are setting off out of it. Each waits until he can act."""
    riders = []
    for row in range(len(bodies)):
        me = bodies[row]
        if me.mount == NOBODY or not me.flags & Flag.ENGAGED or tick < me.command_at:
            continue
        mount = bodies[me.mount]
        riding_by = me.phase == Phase.RIDE_THROUGH or mount.speed > mount.trot_speed
        heedless = me.flags & Flag.ROUTED or mount.flags & Flag.BOLTING
        going = mount.haste > 0 and length(mount.to_x - me.x, mount.to_y - me.y) > _LEAVING
        if going and me.task != Task.MELEE and not (riding_by or heedless):
            if tick >= me.ready_at:
                riders.append(row)
            else:
                mount.stays_until = max(mount.stays_until, tick + 2)
    return riders


@kernel
def _passed(bodies: Table, tick: int) -> list[int]:
    """The fighters who are owed a free blow at a rider going out of their reach."""
    rows = []
    for row in range(len(bodies)):
        me = bodies[row]
        if me.near == NOBODY or me.status != Status.ACTIVE or me.flags & Flag.ROUTED:
            continue
        rider = bodies[me.near]
        excused = me.passed_by == me.near and tick - me.passed_at < ROUND
        going = rider.speed > 2 * STANDING and ahead(rider, me) < 0 and rider.mount != NOBODY
        if going and not excused and is_foe(me, rider) and gap(me, rider) <= me.reach:
            me.passed_by, me.passed_at = me.near, tick
            rows.append(row)
    return rows
