"""Mounting, dismounting, and catching loose mounts."""

from game.battle import links
from game.battle.clock import ROUND
from game.battle.components import Climbing
from game.battle.consequences import conclude_test
from game.battle.events import Happening
from game.battle.falling import alight
from game.battle.kernels.geometry import gap
from game.battle.kernels.task_kinds import is_errand
from game.battle.situation import fighter_of, steed_of
from game.battle.systems.system import System
from game.battle.table import Table
from game.battle.vocabulary import NOBODY, Flag, Pose, Status, Task
from game.compiled import kernel
from game.rules.falls import is_flier_failing, leap_clear, why_not_leap_clear
from game.rules.ids import Rule
from game.rules.saddle import why_not_climb

_STIRRUP, _BRIDLE = 0.8, 1.5  # the metres from which each can be reached


class Mounting(System):
    def process(self) -> None:
        state, body = self.state, self.state.body
        for climb in state.due(Climbing):
            state.detach(climb.row, Climbing)
            if links.is_loose(state, climb.mount) and not body.flags[climb.mount] & Flag.BOLTING:
                links.seat(state, climb.row, climb.mount)
                state.dice.note(Rule.MOUNTING)
                state.tell(Happening.MOUNTED, climb.row, climb.mount)
        for row in _at_hand(body.table):
            if body.task[row] == Task.DISMOUNT:
                self._dismount(row)
            elif links.is_loose(state, body.target[row]):
                self._take(row, body.target[row])

    def _dismount(self, row: int) -> None:
        state, book = self.state, self.state.book
        rider = fighter_of(state, row)
        if is_flier_failing(rider) and not why_not_leap_clear(rider, book):
            conclude_test(state, Happening.LEAP_CLEAR, row, leap_clear(rider, book, state.dice))
        elif not why_not_climb(rider.steed):
            if rule := self._forced_by(row, rider.steed.body):
                state.dice.note(rule)
            alight(state, row, book.mounting.rounds, frightened=False)
            state.dice.note(Rule.MOUNTING)
            state.tell(Happening.DISMOUNTED, row)

    def _forced_by(self, row: int, mount: int) -> Rule | None:
        """The rule that puts him on foot, if he was not told to dismount."""
        body = self.state.body
        if body.duty[row] == Task.DISMOUNT:
            return None
        if not body.must_dismount[row]:
            return Rule.DARKNESS
        return Rule.BOLTING if body.flags[mount] & Flag.SHY else Rule.SKITTISH_MOUNT

    def _take(self, row: int, mount: int) -> None:
        state, body = self.state, self.state.body
        if body.task[row] == Task.CATCH:
            if body.rope[mount] == NOBODY:
                links.lead(state, row, mount)
                body.focus[row] = NOBODY
            return
        if why_not_climb(steed_of(state, mount)):
            body.runs_until[mount] = 0  # he has it by the bridle
        elif state.tick >= body.stays_until[mount]:
            ticks = state.book.mounting.rounds * ROUND
            state.attach(row, Climbing(row, state.tick + ticks, mount))
            state.pose(row, Pose.CLIMB, ticks)
            body.status[row], body.runs_until[mount] = Status.BUSY, 0
            body.status_until[row] = body.stays_until[mount] = state.tick + ticks


@kernel
def _at_hand(bodies: Table) -> list[int]:
    """Those who are to dismount, and those who have reached the mount that they were sent for."""
    rows = []
    for row in range(len(bodies)):
        me = bodies[row]
        if not is_errand(me.task) or me.status != Status.ACTIVE:
            continue
        riding = me.mount != NOBODY
        if me.task == Task.DISMOUNT:
            if riding and not (me.flags & Flag.HELD or bodies[me.mount].flags & Flag.BOLTING):
                rows.append(row)
        elif me.task == (Task.CATCH if riding else Task.MOUNT) and me.target != NOBODY:
            mount = bodies[me.target]
            if (
                gap(me, mount) < (_BRIDLE if riding else _STIRRUP)
                and not mount.flags & Flag.BOLTING
            ):
                rows.append(row)
    return rows
