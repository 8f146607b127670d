"""Leaving the battle alive: by the edge of the field, or by yielding."""

from game.battle import links
from game.battle.events import Happening
from game.battle.kernels.geometry import length
from game.battle.state import State
from game.battle.systems.system import System
from game.battle.table import Table
from game.battle.vocabulary import NOBODY, Flag, Pose, Status, Task
from game.compiled import kernel

_LOOKS_EVERY = 10  # ticks
_AT_THE_EDGE = 2.5  # metres
_SURROUNDING, _ALONE = 2.5, 8.0  # metres within which foes count, and friends do


class Leaving(System):
    def process(self) -> None:
        state, body = self.state, self.state.body
        if state.tick % _LOOKS_EVERY:
            return
        for row in _ready_to_leave(body.table):
            if body.task[row] == Task.FLEE:
                _leave(state, row)
            elif _is_cornered(state, row):
                give_in(state, row, body.near[row])


def _leave(state: State, row: int) -> None:
    """With his mount, and any that he leads."""
    state.tell(Happening.LEFT_FIELD, row)
    for each in (row, state.body.mount[row], *links.led_by(state, row)):
        if each != NOBODY:
            links.remove(state, each, Status.FLED)


def _is_cornered(state: State, row: int) -> bool:
    body, side = state.body, state.body.side[row]

    def fighters(within: float) -> list[int]:
        return [n for n in state.around(row, within) if state.is_active(n) and not body.is_mount[n]]

    if any(body.side[other] == side for other in fighters(_ALONE)):
        return False
    return len(fighters(_SURROUNDING)) >= state.book.common_ground.yields_to


def give_in(state: State, row: int, captor: int) -> None:
    """He becomes the prisoner of the captor's side, and keeps his own livery."""
    if state.is_active(row):
        state.pose(row, Pose.YIELD)
    links.remove(state, row, Status.YIELDED)
    state.body.captor[row] = state.body.side[captor]
    state.tell(Happening.YIELDED, row, captor)


@kernel
def _ready_to_leave(bodies: Table) -> list[int]:
    """Those who have reached their edge, and unhorsed riders with a foe at hand."""
    rows = []
    for row in range(len(bodies)):
        me = bodies[row]
        if me.is_mount or me.status != Status.ACTIVE:
            continue
        if me.task == Task.FLEE:
            if length(me.goal_x - me.x, me.goal_y - me.y) < _AT_THE_EDGE:
                rows.append(row)
        elif me.may_yield and me.mount == NOBODY and me.flags & Flag.ENGAGED:
            rows.append(row)
    return rows
