"""Lassoing: the throw, the hold, and the trial of strength."""

from game.battle import links
from game.battle.abilities import why_not_target
from game.battle.blows import take_turn
from game.battle.clock import ROUND
from game.battle.components import Bolting, Roping
from game.battle.consequences import conclude
from game.battle.events import Happening
from game.battle.kernels.actions import lands, may_begin, wind_up
from game.battle.kernels.geometry import distance, length
from game.battle.orders import Manner
from game.battle.reining import bring_up_short
from game.battle.situation import fighter_of, separation_of, target_of
from game.battle.state import State
from game.battle.systems.system import System
from game.battle.table import Table
from game.battle.vocabulary import NOBODY, Flag, Pose, Task
from game.compiled import kernel
from game.rules import grabs
from game.rules.result import Result

_SWINGING = 22  # ticks
_UNTIL_IT_FLIES = 0.5  # seconds
_TAUT = 10
"""Ticks for which the rope stays on after it has pulled one of the two down."""
_SLACK = 1.2
"""How much further than its range a rope already swinging will go."""
_STOPPING_SHORT = 0.65  # the share of its speed that a roped mount loses


class Lassoing(System):
    def process(self) -> None:
        state, body = self.state, self.state.body
        for roping in state.every(Roping):
            if roping.holding and _is_run_out(state, roping.row):
                roping.due = state.tick
        for roping in state.due(Roping):
            _end_hold(state, roping)
        for row in _throws_due(body.table, state.tick):
            if state.is_active(row) and body.lasso[row] != NOBODY:
                _throw(state, row, state.rider_or_self(body.mark[row]))


def _is_run_out(state: State, row: int) -> bool:
    """Whether a runaway at either end has taken all the rope, so that the tug cannot wait."""
    body, rider = state.body, state.body.rope[row]
    mounts = {body.mount[row], body.mount[rider]} - {NOBODY}
    runaway = any(body.flags[mount] & Flag.BOLTING for mount in mounts)
    return runaway and separation_of(state, row, rider) > body.lasso_range[row]


def _end_hold(state: State, roping: Roping) -> None:
    body, row = state.body, roping.row
    rider = body.rope[row]
    links.cast_off(state, row)
    if roping.holding and body.mount[rider] != NOBODY:
        thrower, target = fighter_of(state, row, body.lasso[row]), fighter_of(state, rider)
        take_turn(state, row)
        result = grabs.tug(thrower, target, state.book, state.dice)
        _settle(state, Happening.TUG, row, rider, result)


def _throw(state: State, row: int, mark: int) -> None:
    body, book = state.body, state.book
    if why_not_target(state, row, mark, Manner.LASSO):
        return
    thrower, target = fighter_of(state, row, body.lasso[row]), target_of(state, mark)
    if grabs.why_not_lasso(thrower, target, book):
        return
    take_turn(state, row)
    result = grabs.lasso(thrower, target, book, state.dice)
    _settle(state, Happening.LASSO, row, mark, result)
    if not result.target.held:
        return
    state.tell(Happening.ROPED, mark, row)
    mount = state.mount_or_self(mark)
    bring_up_short(state, mount, _STOPPING_SHORT)
    if mount == mark:
        links.lead(state, row, mount)
        if bolting := state.find(mount, Bolting):
            bolting.due = state.tick
    else:
        until = state.tick + book.lasso.held_rounds * ROUND
        links.rope(state, row, mark, Roping(row, until, holding=True))
        state.pose(row, Pose.HAUL)


def _settle(state: State, what: Happening, row: int, mark: int, result: Result) -> None:
    conclude(state, what, row, mark, result)
    if result.made and (result.target.prone or result.actor.prone) and state.is_present(row):
        links.rope(state, row, mark, Roping(row, state.tick + _TAUT, holding=False))


@kernel
def _throws_due(bodies: Table, tick: int) -> list[int]:
    due = []
    for row in range(len(bodies)):
        me = bodies[row]
        if me.lasso == NOBODY:
            continue
        if lands(me, Pose.THROW.value, tick):
            mark = bodies[me.mark]
            if length(distance(me, mark), mark.z - me.z) <= _SLACK * me.lasso_range:
                due.append(row)
        elif me.task == Task.LASSO and me.target != NOBODY and may_begin(me, tick, _SWINGING):
            mark = bodies[me.target]
            # He judges where the two of them will be when the rope leaves his hand.
            east = mark.x - me.x + (mark.vx - me.vx) * _UNTIL_IT_FLIES
            south = mark.y - me.y + (mark.vy - me.vy) * _UNTIL_IT_FLIES
            within = length(length(east, south), mark.z - me.z) <= me.lasso_range
            if within and not (me.flags | mark.flags) & Flag.HELD:
                wind_up(me, Pose.THROW.value, me.target, tick, _SWINGING)
                me.weapon = me.lasso
    return due
