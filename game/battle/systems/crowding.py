"""What a crowd on foot does to a rider: pulling him down, and swarming his mount."""

from game.battle.blows import take_turn
from game.battle.clock import ROUND
from game.battle.components import Swarmed
from game.battle.consequences import conclude
from game.battle.events import Happening
from game.battle.kernels.actions import lands, may_begin, wind_up
from game.battle.kernels.geometry import direction, gap, is_foe, length
from game.battle.kernels.motion import AIRBORNE, MILLING
from game.battle.kernels.neighbours import Grid, gather
from game.battle.situation import fighter_of
from game.battle.state import State
from game.battle.systems.hooves import lash_out
from game.battle.systems.system import System
from game.battle.systems.tackles import grapple
from game.battle.table import Table
from game.battle.vocabulary import NOBODY, Flag, Pose, Status, Task
from game.compiled import kernel
from game.rules import grabs

GRASP = 1.5
"""The open space across which a man counts as one of a crowd."""
_GRABBING = 10  # ticks
_HAND = 0.7  # its reach, in metres
_LOOKS_EVERY = 10  # ticks
_ALL_ROUND = 0.55
"""A crowd surrounds a mount if the mean of its directions is shorter than this."""


class Crowding(System):
    def process(self) -> None:
        state, body = self.state, self.state.body
        for row in _grabs_due(body.table, state.tick):
            mark = body.mark[row]
            still_there = state.is_active(row) and state.is_present(mark)
            if still_there and state.tick - body.grabbed_at[mark] >= ROUND:
                _pull_down(state, row, mark)
        if state.tick % _LOOKS_EVERY == 0:
            self._watch_for_swarms()

    def _watch_for_swarms(self) -> None:
        state, book = self.state, self.state.book
        least = min(book.swarm.men, book.swarm.large)
        surrounded = {}
        for row in _surrounded(state.body.table, state.grid, least):
            crowd = _crowd(state, row)
            if grabs.can_swarm([state.troop(man).size for man in crowd], book):
                surrounded[row] = crowd
                if not state.find(row, Swarmed):
                    state.attach(row, Swarmed(row, state.tick + book.swarm.rounds * ROUND))
        for swarmed in state.every(Swarmed):
            if swarmed.row not in surrounded:
                state.detach(swarmed.row, Swarmed)
            elif swarmed.due <= state.tick:
                crowd = surrounded[swarmed.row]
                for man in filter(state.is_active, crowd):
                    _reach_for(state, man, swarmed.row)
                result = grabs.swarm(fighter_of(state, swarmed.row), book, state.dice)
                conclude(state, Happening.SWARM, crowd[0], swarmed.row, result)


def _crowd(state: State, rider: int) -> list[int]:
    body = state.body
    return [
        row
        for row in state.around(rider, GRASP)
        if body.side[row] != body.side[rider] and body.mount[row] == NOBODY
        if state.is_active(row) and not (body.is_mount[row] or body.flags[row] & Flag.ROUTED)
    ]


def _reach_for(state: State, row: int, rider: int) -> None:
    state.pose(row, Pose.GRAB, _GRABBING)
    state.body.mark[row] = rider


def _pull_down(state: State, row: int, mark: int) -> None:
    """One attempt by all who are grabbing at a rider."""
    body, book = state.body, state.book
    attacker, rider = fighter_of(state, row), fighter_of(state, mark)
    if grabs.why_not_pull_down(attacker, rider, book):
        return
    helpers = [
        man
        for man in _crowd(state, mark)
        if man != row and body.task[man] == Task.PULL_DOWN
        if body.ready_at[man] <= state.tick + _GRABBING
        if state.tick - body.trampled_at[man] >= ROUND
        if not grabs.why_not_pull_down(fighter_of(state, man), rider, book)
    ]
    for man in helpers:
        take_turn(state, man)
        _reach_for(state, man, mark)
    body.grabbed_at[mark] = state.tick
    sizes = [state.troop(man).size for man in helpers]
    result = grabs.pull_down(attacker, rider, sizes, book, state.dice)
    grapple(state, Happening.PULL_DOWN, row, mark, result)
    if result.target.free_attacks and state.is_present(row):
        lash_out(state, rider.steed.body, row)


@kernel
def _grabs_due(bodies: Table, tick: int) -> list[int]:
    due = []
    for row in range(len(bodies)):
        me = bodies[row]
        if me.task != Task.PULL_DOWN or me.target == NOBODY or tick - me.trampled_at < ROUND:
            continue
        mark = bodies[me.target]
        at_hand = gap(me, mark) < _HAND + 0.2 * mark.speed
        new_round = tick + _GRABBING // 2 - mark.grabbed_at >= ROUND
        if lands(me, Pose.GRAB.value, tick):
            if gap(me, bodies[me.mark]) < 2 * GRASP:
                due.append(row)
        elif at_hand and new_round and may_begin(me, tick, _GRABBING):
            wind_up(me, Pose.GRAB.value, me.target, tick, _GRABBING)
    return due


@kernel
def _surrounded(bodies: Table, grid: Grid, least: int) -> list[int]:
    """The riders who have come to a stop with at least this many foes on foot all round them."""
    riders = []
    for row in range(len(bodies)):
        me = bodies[row]
        moving = me.speed > MILLING or me.z > AIRBORNE
        if me.mount == NOBODY or not me.flags & Flag.ENGAGED or moving:
            continue
        men, east, south = 0, 0.0, 0.0
        for index in range(gather(grid, bodies, me.x, me.y, me.radius + GRASP)):
            man = bodies[grid.found[index]]
            if is_foe(me, man) and man.status == Status.ACTIVE:
                way_x, way_y, _ = direction(man.x - me.x, man.y - me.y)
                men, east, south = men + 1, east + way_x, south + way_y
        if men >= max(least, 1) and length(east, south) < _ALL_ROUND * men:
            riders.append(row)
    return riders
