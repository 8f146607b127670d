"""Aid: heaving a dead mount off a friend, and healing."""

from game.battle.arms import spend
from game.battle.blows import take_turn
from game.battle.clock import ROUND
from game.battle.consequences import befall
from game.battle.errands import patient
from game.battle.events import Happening
from game.battle.falling import Cause
from game.battle.kernels.actions import lands, may_begin, wind_up
from game.battle.kernels.geometry import gap
from game.battle.kernels.motion import STANDING
from game.battle.situation import fighter_of, target_of
from game.battle.systems.system import System
from game.battle.table import Table
from game.battle.vocabulary import NOBODY, Pose, Status, Task
from game.compiled import kernel
from game.rules.falls import frees_pinned
from game.rules.missiles import land, why_not_shoot

_TENDING = 24  # ticks
_AT_HIS_SIDE = 2.0  # metres


class Aiding(System):
    def process(self) -> None:
        state, body = self.state, self.state.body
        for row in _aid_due(body.table, state.tick):
            if body.status[body.mark[row]] == Status.PINNED and body.mark[row] != row:
                self._heave(row, body.mark[row])
            elif body.salve[row] != NOBODY:
                self._heal(row, patient(state, body.mark[row]))

    def _heave(self, row: int, friend: int) -> None:
        state, body = self.state, self.state.body
        take_turn(state, row)
        freed = frees_pinned(row, state.book, state.dice)
        state.tell(Happening.HEAVE, row, friend, freed, at=friend)
        if freed:
            body.status[friend] = Status.PRONE
            body.status_until[friend] = state.tick + state.book.common_ground.rise_rounds * ROUND

    def _heal(self, row: int, hurt: int) -> None:
        state, body, book = self.state, self.state.body, self.state.book
        healer = fighter_of(state, row, body.salve[row])
        if hurt == NOBODY or why_not_shoot(healer, book):
            return
        take_turn(state, row, round(ROUND / healer.weapon.rate))
        spend(state, row, body.salve[row])
        target = target_of(state, hurt)
        fate = land(row, healer.weapon, target, body.is_mount[hurt], book, state.dice).target
        state.tell(Happening.HEAL, row, hurt, amount=-int(fate.damage + fate.mount_damage), at=hurt)
        befall(state, target.body, fate, Cause(row))


@kernel
def _aid_due(bodies: Table, tick: int) -> list[int]:
    due = []
    for row in range(len(bodies)):
        me = bodies[row]
        if me.task != Task.AID or me.target == NOBODY:
            continue
        friend = bodies[me.target]
        pose = Pose.GRAB.value if friend.status == Status.PINNED else Pose.CAST.value
        beside = gap(me, friend) < _AT_HIS_SIDE and me.speed <= STANDING
        if lands(me, pose, tick):
            due.append(row)
        elif beside and may_begin(me, tick, _TENDING):
            wind_up(me, pose, me.target, tick, _TENDING)
            me.weapon = me.weapon if me.salve == NOBODY else me.salve
    return due
