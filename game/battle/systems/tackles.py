"""Tackles: the leap from the saddle, clinging on, and taking the other man's seat."""

from game.battle import links
from game.battle.blows import take_turn
from game.battle.clock import ROUND
from game.battle.components import Clinging, Leaping
from game.battle.consequences import conclude
from game.battle.events import Happening
from game.battle.kernels.actions import may_begin
from game.battle.kernels.geometry import gap, is_foe, length
from game.battle.kernels.motion import SADDLE_HEIGHT
from game.battle.situation import fighter_of, steed_of
from game.battle.state import State
from game.battle.systems.system import System
from game.battle.table import Table
from game.battle.vocabulary import NOBODY, Flag, Task
from game.compiled import kernel
from game.rules import grabs
from game.rules.result import Result

_LEAPING = 9  # ticks
_ALONGSIDE = 1.2  # metres
_MATCHED = 7.0
"""The greatest difference of velocity, in metres a second, at which a rider will leap."""


class Tackles(System):
    def process(self) -> None:
        state, body = self.state, self.state.body
        for leap in state.due(Leaping):
            attacker, rider = fighter_of(state, leap.row), fighter_of(state, body.grip[leap.row])
            attacker.mount = steed_of(state, leap.from_mount)
            result = grabs.tackle(attacker, rider, state.book, state.dice)
            grapple(state, Happening.TACKLE, leap.row, rider.body, result)
        for hold in state.due(Clinging):
            clinger, rider = fighter_of(state, hold.row), fighter_of(state, body.grip[hold.row])
            clinger.grip_bonus = hold.grip
            result = grabs.cling(clinger, rider, state.book, state.dice)
            grapple(state, Happening.CLING, hold.row, rider.body, result)
        if alongside := _leaps_due(body.table, state.tick):
            _leap(state, alongside)


def _leap(state: State, rows: list[int]) -> None:
    """One man at a time leaps at a rider. The rest keep their saddles until that is settled."""
    body = state.body
    taken = {body.grip[hold.row] for hold in (*state.every(Leaping), *state.every(Clinging))}
    for row in rows:
        mount, mark = body.mount[row], body.target[row]
        if mount != NOBODY and mark != NOBODY and body.mount[mark] != NOBODY and mark not in taken:
            taken.add(mark)
            links.empty_hands(state, row)
            links.take_hold(state, row, mark, Leaping(row, state.tick + _LEAPING, mount))
            body.z[row] += SADDLE_HEIGHT


def grapple(state: State, what: Happening, row: int, rider: int, result: Result) -> None:
    """Conclude any attempt that may leave a man hanging on a rider, or in his saddle."""
    mount, fate = state.body.mount[rider], result.actor
    take_turn(state, row)
    conclude(state, what, row, rider, result)
    if fate.clinging:
        links.take_hold(state, row, rider, Clinging(row, state.tick + ROUND, fate.grip_bonus))
        if what is not Happening.CLING:
            state.tell(Happening.CLINGS, row, rider)
    elif fate.seizes:
        links.seat(state, row, mount)
        state.tell(Happening.SEIZED_MOUNT, row, mount)


@kernel
def _leaps_due(bodies: Table, tick: int) -> list[int]:
    due = []
    for row in range(len(bodies)):
        me = bodies[row]
        if me.task == Task.TACKLE and me.target != NOBODY and may_begin(me, tick, _LEAPING):
            mark = bodies[me.target]
            matched = length(mark.vx - me.vx, mark.vy - me.vy) < _MATCHED
            able = me.can_tackle and not me.flags & Flag.HELD
            if is_foe(me, mark) and gap(me, mark) < _ALONGSIDE and matched and able:
                due.append(row)
    return due
