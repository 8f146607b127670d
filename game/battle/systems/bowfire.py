"""Bowfire: drawing and loosing. A shot is rolled as it leaves, and does its damage as it lands."""

from game.battle import flights
from game.battle.arms import arm, fit_to_shoot, spend
from game.battle.blows import take_turn
from game.battle.clock import ROUND
from game.battle.components import Weapon
from game.battle.consequences import befall
from game.battle.events import Happening
from game.battle.falling import MISHAP
from game.battle.kernels.actions import lands, may_begin, wind_up
from game.battle.kernels.geometry import distance, is_foe
from game.battle.kernels.motion import STANDING
from game.battle.kernels.task_kinds import keeps_place
from game.battle.situation import (
    aims_at_mount,
    approach_of,
    fighter_of,
    separation_of,
    target_of,
)
from game.battle.state import State
from game.battle.systems.system import System
from game.battle.table import Table
from game.battle.vocabulary import NOBODY, Flag, Pose, Task
from game.compiled import kernel
from game.rules.missiles import loose, shots_per_round, stray_shot, why_not_shoot
from game.rules.situation import Approach, Fighter, Forbidden, Range, aimed_body, range_band

_DRAWING = 22  # ticks
_HOLDING = 4  # ticks before he tries again
_BESIDE = 1.8  # metres from its mark within which a miss may strike another


class Bowfire(System):
    def process(self) -> None:
        state = self.state
        flights.land_missiles(state)
        if shooters := _shots_due(state.body.table, state.tick):
            flights.launch(state, [each for row in shooters if (each := _shoot(state, row))])


def _shoot(state: State, row: int) -> flights.Flight | None:
    body, mark = state.body, state.body.mark[row]
    if not (state.is_active(row) and state.is_present(mark)) or body.bow[row] == NOBODY:
        return None
    weapon = body.bow[row]
    shooter, span = fighter_of(state, row, weapon), separation_of(state, row, mark)
    if forbidden := why_not_shoot(shooter, state.book):
        weapon = fit_to_shoot(state, shooter)
    if weapon == NOBODY or (band := range_band(shooter.weapon, span)) is None:
        _hold_back(state, row, forbidden)
        return None
    return _loose(state, shooter, weapon, mark, band)


def _hold_back(state: State, row: int, forbidden: Forbidden | None) -> None:
    """He stays at full draw for a moment, and tries again."""
    body = state.body
    for column in (body.impact_at, body.pose_from, body.pose_until):
        column[row] += _HOLDING
    if forbidden and forbidden.rule and state.tick - body.held_back_at[row] > 3 * ROUND:
        body.held_back_at[row] = state.tick
        state.dice.note(forbidden.rule)
        state.tell(Happening.HELD_BACK, row, body.mark[row])


def _loose(
    state: State, shooter: Fighter, weapon: int, mark: int, band: Range
) -> flights.Flight | None:
    body, book, row = state.body, state.book, shooter.body
    target = fighter_of(state, mark)
    approach = approach_of(state, row, mark, aims_at_mount(state, shooter, target), band)
    result = loose(shooter, target, approach, book, state.dice)
    take_turn(state, row, round(ROUND / shots_per_round(shooter, book)))
    body.weapon[row] = weapon
    victim = aimed_body(target, approach.at_mount).body if result.hit else NOBODY
    if result.made and not result.hit and body.flags[mark] & Flag.ENGAGED:
        victim = _stray(state, shooter, mark, approach)
    state.tell(Happening.SHOT, row, mark, result.hit, weapon, at=mark)
    befall(state, row, result.actor, MISHAP)
    if not result.made:
        return None
    spend(state, row, weapon)
    if result.actor.unloaded:
        state.get(row, Weapon).unloaded = True
        arm(state, row)
    elif body.bow[row] == NOBODY:
        state.tell(Happening.OUT_OF_ARROWS, row)
    return flights.flight(state, row, weapon, mark, victim)


def _stray(state: State, shooter: Fighter, mark: int, approach: Approach) -> int:
    beside = [target_of(state, row) for row in state.around(mark, _BESIDE) if row != shooter.body]
    approach = approach._replace(at_mount=False)
    struck = stray_shot(shooter, beside, approach, state.book, state.dice)
    return struck.body if struck else NOBODY


@kernel
def _shots_due(bodies: Table, tick: int) -> list[int]:
    due = []
    for row in range(len(bodies)):
        me = bodies[row]
        if me.bow == NOBODY or me.target == NOBODY:
            continue
        if me.task != Task.SHOOT and not keeps_place(me.task):
            continue
        target = bodies[me.target]
        closing = me.in_ranks and me.speed > STANDING
        limit = me.far_range if me.task == Task.SHOOT and not closing else me.fair_range
        steady = me.mount != NOBODY or me.speed <= STANDING
        if not (steady and is_foe(me, target) and distance(me, target) <= limit):
            continue
        if lands(me, Pose.SHOOT.value, tick):
            me.mark = me.target
            due.append(row)
        elif may_begin(me, tick, _DRAWING):
            rapid = me.pose == Pose.SHOOT and tick < me.ready_at
            wind_up(me, Pose.SHOOT.value, me.target, tick, _DRAWING)
            if rapid:  # his rate leaves no time for a full draw
                me.impact_at = me.ready_at
            me.weapon = me.bow
    return due
