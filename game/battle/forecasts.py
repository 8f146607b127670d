"""What would come of an order. Nothing here changes the battle."""

from dataclasses import replace

import numpy as np

from game.battle import dispatch
from game.battle.abilities import attacker, why_not_attack_body
from game.battle.arms import fit_to_shoot, sidearm
from game.battle.clock import TICK, TICKS_PER_SECOND
from game.battle.formations import Places
from game.battle.kernels.geometry import FAR, length
from game.battle.kernels.land import Land
from game.battle.kernels.motion import SKIMMING, ride
from game.battle.orders import Aid, Attack, Manner, MountUp, Move, Order, Point, Refusal
from game.battle.situation import (
    aims_at_mount,
    approach_of,
    run_up_needed,
    separation_of,
    target_of,
)
from game.battle.state import State
from game.battle.systems.movement import count_run_up
from game.battle.table import Table
from game.battle.vocabulary import NOBODY, Flag
from game.compiled import kernel
from game.content.definitions import WeaponKind
from game.content.drill import Stance
from game.rules.odds import Odds, odds
from game.rules.situation import Fighter, Range, Target, range_band

_LONGEST_CHARGE = 40 * TICKS_PER_SECOND
_TICKS_TO_A_POINT = 4
_CROWD = 5
"""How many helpers can get at one rider from one side."""
_NEAR_ENOUGH_TO_HELP = 5.0


def forecast(state: State, row: int, manner: Manner, target_row: int) -> Odds | Refusal:
    """The odds of a fighter's attack on a body as it stands, once he has come to grips."""
    body, target_row = state.body, state.rider_or_self(target_row)
    if not (state.is_fighter(row) and state.is_present(target_row)):
        return Refusal("They are out of the battle.")
    if refusal := why_not_attack_body(state, row, manner, target_row):
        return refusal
    if manner is Manner.MELEE and _must_swoop(state, row):
        manner = Manner.CHARGE
    actor, target = attacker(state, row, manner), target_of(state, target_row)
    assert actor, "with no weapon for it he would have refused"
    actor.prone, band = False, Range.SHORT
    span = separation_of(state, row, target_row)
    if manner is Manner.SHOOT:
        fit_to_shoot(state, actor)
        band = _band(state, row, range_band(actor.weapon, span))
    elif body.must_dismount[row]:
        actor.mount = None
        if manner is Manner.MELEE:
            actor.weapon = state.cast.weapons[sidearm(state, row)]
    elif actor.mount:
        reach = body.lasso_range[row] if manner is Manner.LASSO else body.reach[row]
        actor.mount.moved |= span - body.radius[row] - body.radius[target_row] > reach
        _ride_in(actor, manner, target)
    approach = approach_of(state, row, target_row, aims_at_mount(state, actor, target), band)
    helpers = [actor.size] * _helpers(state, actor) if manner is Manner.PULL_DOWN else []
    answer = odds(manner.action(state.book), actor, target, state.book, approach, helpers)
    return answer if isinstance(answer, Odds) else Refusal(*answer)


def _band(state: State, row: int, now: Range | None) -> Range:
    """One who holds his place shoots from it if he can. Others close to medium range first."""
    holds = state.party_of(row).drill.stance is Stance.HOLD
    return now if now is Range.SHORT or (holds and now is not None) else Range.MEDIUM


def _must_swoop(state: State, row: int) -> bool:
    body, mount = state.body, state.body.mount[row]
    return body.can_charge[row] and body.flies[mount] and not body.hovers[mount]


def _ride_in(rider: Fighter, manner: Manner, target: Target) -> None:
    """Give his mount the speed and height at which it will come to grips."""
    steed = rider.steed
    if manner in (Manner.CHARGE, Manner.RIDE_DOWN):
        rider.charging, steed.moved = True, True
        steed.speed, steed.hovering = steed.kind.movement, False
    elif manner is not Manner.MELEE:
        return
    aloft = steed.kind.flies and (manner is Manner.CHARGE or steed.kind.hovers)
    steed.altitude = max(target.altitude, SKIMMING) if aloft else 0


def _helpers(state: State, actor: Fighter) -> int:
    mates = filter(state.is_present, state.party_of(actor.body).fighters)
    near = sum(separation_of(state, actor.body, row) < _NEAR_ENOUGH_TO_HELP for row in mates)
    return min(near - 1, _CROWD)


def charge_path(state: State, row: int, target: int) -> tuple[Places, bool]:
    """The curve that a rider would take straight at a body, and whether it makes a charge."""
    body = state.body
    goal = body.x[target], body.y[target]
    if body.mount[row] == NOBODY:
        return np.array([(body.x[row], body.y[row]), goal]), False
    ghost = body.table[[body.mount[row]]]
    reach = body.charge_reach[row] + body.radius[row] + body.radius[target]
    points = _ride_at(ghost, state.land, goal, reach, state.tick)
    mount = ghost[0]
    made = mount["run_up"] >= run_up_needed(state, row) and mount["speed"] >= mount["gallop_speed"]
    return np.array([*points, goal]), bool(made)


@kernel
def _ride_at(ghost: Table, land: Land, goal: Point, reach: float, tick: int) -> list[Point]:
    """Ride a copy of a mount, alone on the field, and give a point of its way now and then."""
    me = ghost[0]
    me.to_x, me.to_y = goal
    me.haste = me.allowed_speed = FAR
    me.beyond, me.stop_within, me.swerve = 30.0, 0.0, 0.0
    points = []
    for step in range(_LONGEST_CHARGE):
        if step % _TICKS_TO_A_POINT == 0:
            points.append((me.x, me.y))
        ride(me, land, 1.0, 0.0, tick + step)
        me.x, me.y, me.speed = me.x + me.vx * TICK, me.y + me.vy * TICK, length(me.vx, me.vy)
        count_run_up(me, me.speed * TICK)
        if length(goal[0] - me.x, goal[1] - me.y) < reach:
            break
    return points


def obvious_orders(state: State, side: int, fighters: tuple[int, ...], target: int) -> list[Order]:
    """What these fighters would make of being pointed at a body."""
    body, target = state.body, state.rider_or_self(target)
    choices: dict[Order, list[int]] = {}
    alike: dict[tuple[int, ...], Order] = {}
    for row in filter(state.is_fighter, fighters):
        arms = body.party[row], body.lance[row], body.bow[row]
        if arms not in alike:
            options = _options(state, row, target)
            able = (each for each in options if not dispatch.refusal(state, side, each))
            alike[arms] = replace(next(able, options[-1]), fighters=())
        choices.setdefault(alike[arms], []).append(row)
    return [replace(order, fighters=tuple(rows)) for order, rows in choices.items()]


def _options(state: State, row: int, target: int) -> list[Order]:
    """From the most fitting to the last resort."""
    body, him = state.body, (row,)
    walk_up = Move(him, (body.x[target], body.y[target]))
    if body.is_mount[target]:
        # A rope takes one mount, and by hand they take its whole herd.
        ropes = [Attack(him, Manner.LASSO, target)] if body.flags[target] & Flag.BOLTING else []
        return [*ropes, MountUp(him, target), walk_up]
    if body.side[target] == body.side[row]:
        return [Aid(him, target), walk_up]
    first = next(iter(state.troop(row).weapons), None)
    manners = [Manner.CHARGE, Manner.MELEE]
    if first and first.kind is WeaponKind.LASSO:
        manners.insert(0, Manner.LASSO)
    elif first and first.shoots:
        manners.insert(0, Manner.SHOOT)
    return [Attack(him, manner, target) for manner in manners]
